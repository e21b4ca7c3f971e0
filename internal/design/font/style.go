package font

// Weight returns how heavy the font calls itself: 400 is regular and 700 bold.
func (f *Face) Weight() int { return readTables(f.TTF)["OS/2"].u16(4) }

// IsItalic reports whether the font calls itself italic or oblique, or says that it slants.
func (f *Face) IsItalic() bool {
	const italicOrOblique, macItalic = 1 | 1<<9, 2
	t := readTables(f.TTF)
	return t["OS/2"].u16(62)&italicOrOblique != 0 || t["head"].u16(44)&macItalic != 0 || t["post"].u32(4) != 0
}
