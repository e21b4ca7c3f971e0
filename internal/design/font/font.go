// Package font loads TrueType fonts and measures their glyphs.
package font

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"eliasnaur.com/font/roboto/robotoblack"
	"eliasnaur.com/font/roboto/robotoblackitalic"
	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotobolditalic"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotoregular"
)

// The built-in faces. Each is read when it is first used.
var (
	Regular     = &Face{Name: "roboto", TTF: robotoregular.TTF, Italic: &Face{Name: "roboto-italic", TTF: robotoitalic.TTF}}
	Bold        = &Face{Name: "roboto-bold", TTF: robotobold.TTF, Italic: &Face{Name: "roboto-bold-italic", TTF: robotobolditalic.TTF}}
	Black       = &Face{Name: "roboto-black", TTF: robotoblack.TTF, Italic: &Face{Name: "roboto-black-italic", TTF: robotoblackitalic.TTF}}
	Serif       = &Face{Name: "liberation-serif", TTF: liberationserifregular.TTF, Italic: &Face{Name: "liberation-serif-italic", TTF: liberationserifitalic.TTF}}
	SerifBold   = &Face{Name: "liberation-serif-bold", TTF: liberationserifbold.TTF, Italic: &Face{Name: "liberation-serif-bold-italic", TTF: liberationserifbolditalic.TTF}}
	Symbols     = &Face{Name: "dejavu-sans", TTF: dejavusans.TTF}
	SymbolsBold = &Face{Name: "dejavu-sans-bold", TTF: dejavusansbold.TTF}
)

// Face is one font file. Faces are compared by pointer, and their methods are
// safe for concurrent use.
type Face struct {
	Name string // unique among the faces of a run
	TTF  []byte // read only; fpdf writes to the slice that it is given, so give it a copy
	// Italic is the face of the same weight that goes with it, or nil.
	Italic *Face

	once     sync.Once
	metrics  *metrics
	outlines outlines
}

// Parse checks a pack's own font, so that nothing later can fail on it. An error
// gives the cause in an editor's words.
func Parse(ttf []byte) (*Face, error) {
	if err := check(ttf); err != nil {
		return nil, err
	}
	sum := sha256.Sum256(ttf)
	return &Face{Name: fmt.Sprintf("font-%x", sum[:6]), TTF: ttf}, nil
}

func (f *Face) read() *metrics {
	f.once.Do(func() { f.metrics = readMetrics(readTables(f.TTF)) })
	return f.metrics
}

// Has reports whether the face can print r. No face has a rune above U+FFFF,
// because fpdf cannot write one.
func (f *Face) Has(r rune) bool { return f.read().glyph(r) != 0 }

// Advance returns the width of r in thousandths of an em, as the PDF states it.
func (f *Face) Advance(r rune) int {
	m := f.read()
	return m.advance(m.glyph(r))
}

// IsBold reports whether the font calls itself semi-bold or heavier.
func (f *Face) IsBold() bool { return f.read().bold }
