package font

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gomono"
)

var builtIn = []*Face{Regular, Bold, Black, Serif, SerifBold, Symbols, SymbolsBold}

func document(face *Face) *fpdf.Fpdf {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.AddUTF8FontFromBytes("face", "", bytes.Clone(face.TTF))
	pdf.SetFont("face", "", 1000)
	return pdf
}

func TestAdvanceIsTheWidthInThePDF(t *testing.T) {
	for _, face := range builtIn {
		if err := check(face.TTF); err != nil {
			t.Errorf("%s: %v", face.Name, err)
		}
		pdf, glyphs := document(face), 0
		for r := rune(' '); r <= 0xFFFF; r++ {
			if !face.Has(r) {
				continue
			}
			glyphs++
			if got, want := face.Advance(r), pdf.GetStringSymbolWidth(string(r)); got != want {
				t.Fatalf("%s: U+%04X is %d wide, and fpdf says %d", face.Name, r, got, want)
			}
		}
		if glyphs < 500 {
			t.Errorf("%s has only %d glyphs", face.Name, glyphs)
		}
	}
}

func TestHas(t *testing.T) {
	// DejaVu Sans draws U+1F600, but fpdf cannot write it.
	for r, want := range map[rune]bool{'ñ': true, '♞': true, '漢': false, 0x1F600: false, 0xFFFF: false, 0: false, -1: false} {
		if Symbols.Has(r) != want {
			t.Errorf("Has(%U) = %v", r, !want)
		}
	}
	if Regular.IsBold() || !Bold.IsBold() {
		t.Error("the weights are wrong")
	}
}

func TestOutline(t *testing.T) {
	top, right, loops := 0.0, 0.0, 0
	for _, s := range Regular.Outline('B') {
		top, right = min(top, s.P[0].Y), max(right, s.P[0].X)
		if s.Op == Close {
			loops++
		}
	}
	if math.Abs(top+711) > 1 || right < 500 || right > float64(Regular.Advance('B')) || loops != 3 {
		t.Errorf("B reaches up to %v and across to %v in %d loops", top, right, loops)
	}
	if Regular.Outline(' ') != nil {
		t.Error("a space has an outline")
	}
}

// altered returns a font whose tables edit has changed in place.
func altered(from []byte, edit func(map[string]table)) []byte {
	ttf := bytes.Clone(from)
	edit(readTables(ttf))
	return ttf
}

func put(name string, at int, v uint16) []byte {
	return altered(gomono.TTF, func(t map[string]table) { binary.BigEndian.PutUint16(t[name][at:], v) })
}

func madeOfItself() []byte {
	glyph := Regular.read().glyph('é')
	return altered(Regular.TTF, func(t map[string]table) {
		start := 2 * t["loca"].u16(2*glyph)
		if t["head"].u16(50) == 1 {
			start = t["loca"].u32(4 * glyph)
		}
		binary.BigEndian.PutUint16(t["glyf"][start+12:], uint16(glyph))
	})
}

func TestParseGivesTheCause(t *testing.T) {
	for cause, ttf := range map[string][]byte{
		"empty":           nil,
		"PostScript":      []byte("OTTO\x00\x01"),
		"collection":      []byte("ttcf\x00\x01"),
		"web font":        []byte("wOF2"),
		"not a TrueType":  []byte("<html>"),
		"cut short":       gomono.TTF[:len(gomono.TTF)/2],
		"no TrueType":     bytes.Replace(gomono.TTF, []byte("glyf"), []byte("CFF2"), 1),
		"licence":         put("OS/2", 8, 2),
		"character map":   put("cmap", 2, 0),
		"table of names":  put("name", 0, 1),
		"its name table":  put("name", 2, 0xFFFF),
		"its head table":  put("head", 18, 0),
		"its hhea table":  put("hhea", 34, 0),
		"its hmtx table":  put("maxp", 4, 0xFFFF),
		"its post table":  bytes.Replace(gomono.TTF, []byte("post"), []byte("posx"), 1),
		"its glyf table)": madeOfItself(),
	} {
		if _, err := Parse(ttf); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

// FuzzParse changes a few bytes of one table, since random files never get past
// the first check. Whatever Parse accepts, fpdf must embed.
func FuzzParse(f *testing.F) {
	names := []string{"head", "hhea", "maxp", "OS/2", "name", "post", "cmap", "loca", "glyf", "hmtx"}
	for i := range names {
		f.Add(uint8(i), uint16(4), []byte{0xFF, 0xF0})
	}
	f.Fuzz(func(t *testing.T, which uint8, at uint16, patch []byte) {
		face, err := Parse(altered(gomono.TTF, func(tables map[string]table) {
			target := tables[names[int(which)%len(names)]]
			copy(target[int(at)%len(target):], patch)
		}))
		if err != nil {
			return
		}
		pdf := document(face)
		pdf.AddPage()
		for r := rune(' '); r < 0x250; r++ {
			if face.Has(r) {
				face.Outline(r)
				pdf.Text(0, 0, string(r))
			}
		}
		if err := pdf.Output(io.Discard); err != nil {
			t.Fatal(err)
		}
	})
}
