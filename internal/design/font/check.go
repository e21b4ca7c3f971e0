package font

import (
	"slices"

	"golang.org/x/image/font/sfnt"

	"github.com/mazo-cards/mazo/internal/diag"
)

// check refuses every font on which fpdf would panic, recurse for ever or write to
// standard output, all of which it does in place of returning an error.
func check(file []byte) error {
	switch string(file[:min(4, len(file))]) {
	case "\x00\x01\x00\x00", "true":
	case "":
		return diag.Msg("font.empty")
	case "OTTO":
		return diag.Msg("font.postscript")
	case "ttcf":
		return diag.Msg("font.collection")
	case "wOFF", "wOF2":
		return diag.Msg("font.web-font")
	default:
		return diag.Msg("font.not-truetype")
	}
	tables := readTables(file)
	if len(tables) == 0 {
		return diag.Msg("font.cut-short")
	}
	if tables["glyf"] == nil {
		return diag.Msg("font.no-outlines")
	}
	if rights := tables["OS/2"].u16(8); rights == 2 || rights&0x300 != 0 {
		return diag.Msg("font.not-embeddable")
	}
	if unicodeMap(tables["cmap"]) == nil {
		return diag.Msg("font.no-unicode-map")
	}
	if tables["name"].u16(0) != 0 {
		return diag.Msg("font.unsupported-names")
	}
	if name := damagedTable(tables); name != "" {
		return diag.Msg("font.damaged-table", "table", name)
	}
	if _, err := sfnt.Parse(file); err != nil {
		return diag.Msg("font.damaged", "cause", diag.Cause(err))
	}
	return nil
}

// damagedTable returns the name of the first table that is damaged, or "".
func damagedTable(t map[string]table) string {
	count, widths := t["maxp"].u16(4), t["hhea"].u16(34)
	os2, hasOS2 := t["OS/2"]
	switch head := t["head"]; {
	case len(head) < 54 || head.u16(18) < 16 || head.u16(50) > 1 || head.u16(52) != 0:
		return "head"
	case count == 0:
		return "maxp"
	case widths == 0 || widths > count || t["hhea"].u16(32) != 0:
		return "hhea"
	case len(t["hmtx"]) < 2*(count+widths):
		return "hmtx"
	case len(t["post"]) < 16:
		return "post"
	case hasOS2 && (len(os2) < 72 || os2.u16(0) > 1 && len(os2) < 90):
		return "OS/2"
	case !validNames(t["name"]):
		return "name"
	case !validMap(t["cmap"], count):
		return "cmap"
	case !validGlyphs(t["glyf"], t["loca"], t["head"].u16(50) == 1, count):
		return "glyf"
	}
	return ""
}

func validNames(names table) bool {
	if len(names) < 6+12*names.u16(2) {
		return false
	}
	for i := range names.u16(2) {
		record := names[6+12*i:]
		size := record.u16(8)
		if names.u16(4)+record.u16(10)+size > len(names) || record.u16(0) == 3 && record.u16(2) == 1 && size%2 != 0 {
			return false
		}
	}
	return true
}

func validMap(cmap table, count int) bool {
	if len(cmap) < 4+8*cmap.u16(2) {
		return false
	}
	for i := range cmap.u16(2) {
		if start := cmap.u32(8 + 8*i); start < 0 || start+2 > len(cmap) {
			return false
		}
	}
	glyphs := readGlyphs(unicodeMap(cmap))
	return glyphs != nil && int(slices.Max(glyphs)) < count
}

// maxParts bounds a glyph that is made of other glyphs, which also catches one
// that is made of itself.
const maxParts = 64

func validGlyphs(glyf, loca table, long bool, count int) bool {
	offset, size := func(i int) int { return 2 * loca.u16(2*i) }, 2
	if long {
		offset, size = func(i int) int { return loca.u32(4 * i) }, 4
	}
	if len(loca) < size*(count+1) {
		return false
	}
	glyphs := make([]table, count)
	for i := range glyphs {
		start, end := offset(i), offset(i+1)
		if start < 0 || end < start || end > len(glyf) || end > start && end-start < 10 {
			return false
		}
		glyphs[i] = glyf[start:end]
	}
	for i := range glyphs {
		if budget := maxParts; !validParts(glyphs, i, &budget) {
			return false
		}
	}
	return true
}

func validParts(glyphs []table, i int, budget *int) bool {
	const wideArguments, oneScale, more, twoScales, matrix = 1, 8, 32, 64, 128
	if *budget--; *budget < 0 || i >= len(glyphs) {
		return false
	}
	glyph := glyphs[i]
	if glyph.u16(0) < 1<<15 {
		return true
	}
	for at, flags := 10, more; flags&more != 0; {
		flags = glyph.u16(at)
		if at+4 > len(glyph) || !validParts(glyphs, glyph.u16(at+2), budget) {
			return false
		}
		at += 6 + 2*(flags&wideArguments)
		switch {
		case flags&oneScale != 0:
			at += 2
		case flags&twoScales != 0:
			at += 4
		case flags&matrix != 0:
			at += 8
		}
	}
	return true
}
