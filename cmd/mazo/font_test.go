package main

import (
	"bytes"
	"encoding/binary"
	"os"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/image/font/gofont/gomono"
)

// oneGlyphFont writes a font that has only the character args[0] to the file
// args[1]. It stands in for a CJK font, which is too large to keep.
func oneGlyphFont(ts *testscript.TestScript, _ bool, args []string) {
	ttf := bytes.Clone(gomono.TTF)
	cmap := binary.BigEndian.Uint32(ttf[bytes.Index(ttf, []byte("cmap"))+8:])
	const glyph = 40
	r := uint16([]rune(args[0])[0])
	_, err := binary.Encode(ttf[cmap:], binary.BigEndian, []uint16{
		0, 1, 3, 1, 0, 12, // one map, for Unicode on Windows
		4, 32, 0, 4, 4, 1, 0, // of format 4, with two ranges
		r, 0xFFFF, 0, r, 0xFFFF, glyph - r, 1, 0, 0,
	})
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), ttf, 0o644))
}
