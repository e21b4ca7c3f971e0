// Package typeset sets text in boxes: it picks a font for each character, breaks
// lines and shrinks the type to fit. Widths are integers, so every CPU agrees.
package typeset

import (
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Fonts is the built-in faces with a pack's own.
type Fonts struct {
	own  []*font.Face
	sans *Family
}

// NewFonts returns the built-in faces with own as further fallbacks.
func NewFonts(own []*font.Face) *Fonts {
	f := &Fonts{own: own}
	f.sans = f.Family(font.Regular, font.Bold)
	return f
}

// Family returns a typeface that falls back on the other fonts. When bold is
// nil, the pack's first bold font is used, or else regular.
func (f *Fonts) Family(regular, bold *font.Face) *Family {
	var ownRegular, ownBold []*font.Face
	for _, face := range f.own {
		if face.IsBold() {
			ownBold = append(ownBold, face)
		} else {
			ownRegular = append(ownRegular, face)
		}
	}
	regularFaces := slices.Concat([]*font.Face{regular, font.Regular}, ownRegular, ownBold, []*font.Face{font.Symbols})
	first := []*font.Face{bold}
	if bold == nil {
		first = append(slices.Clone(ownBold), regular)
	}
	boldFaces := slices.Concat(first, []*font.Face{font.Bold}, ownBold, ownRegular, []*font.Face{font.SymbolsBold}, regularFaces)
	return &Family{
		regular: fallbacks{faces: regularFaces}, italic: fallbacks{faces: withItalics(regularFaces)},
		bold: fallbacks{faces: boldFaces}, boldItalic: fallbacks{faces: withItalics(boldFaces)},
	}
}

// withItalics puts each face's italic before it.
func withItalics(faces []*font.Face) (all []*font.Face) {
	for _, face := range faces {
		if face.Italic != nil {
			all = append(all, face.Italic)
		}
		all = append(all, face)
	}
	return all
}

// Line sets text on one line from at, with size in points, and returns its
// width. Characters that cannot be printed become U+FFFD.
func (f *Fonts) Line(text string, bold bool, size float64, colour scene.Colour, at scene.Point) ([]scene.Item, scene.Len) {
	s := f.endlessLine(Span{Text: text, Bold: bold}, &Style{Size: Points(size), Colour: colour})
	s.measure()
	if len(s.atoms) == 0 {
		return nil, 0
	}
	l := line{to: len(s.atoms), size: Points(size), style: s.paragraphs[0].style}
	return s.draw(nil, l, at), l.size.scale(s.width(0, l.to))
}

// CheckLine returns a fault if Line would put U+FFFD in place of any of a text's characters.
func (f *Fonts) CheckLine(text string) []Fault {
	return f.endlessLine(Span{Text: text}, &Style{Size: Smallest}).Check()
}

func (f *Fonts) endlessLine(span Span, style *Style) *Setter {
	const endless = 1 << 30
	span.Text, style.Family = oneLine.Replace(span.Text), f.sans
	var s Setter
	s.Reset(endless, endless)
	s.Paragraph(style)
	s.Add(span)
	return &s
}

// Family is a typeface in two weights, upright and italic. It is safe for concurrent use.
type Family struct{ regular, bold, italic, boldItalic fallbacks }

// Has reports whether the typeface has a style, so that it need not set it as another.
func (f *Family) Has(bold, italic bool) bool {
	face := f.fallbacks(bold, false).faces[0]
	return (!bold || face.IsBold() || face != f.regular.faces[0]) && (!italic || face.Italic != nil)
}

// fallbacks is the faces to try for a character, in order.
type fallbacks struct {
	faces []*font.Face
	once  sync.Once
	latin [0x180]int32 // the widths in faces[0]; 0 for what it lacks, or needs a closer look
}

func (f *Family) fallbacks(bold, italic bool) *fallbacks {
	c := &f.regular
	switch {
	case bold && italic:
		c = &f.boldItalic
	case bold:
		c = &f.bold
	case italic:
		c = &f.italic
	}
	c.once.Do(func() {
		for r := range rune(len(c.latin)) {
			if printable(r) && r != softHyphen && c.faces[0].Has(r) {
				c.latin[r] = int32(c.faces[0].Advance(r))
			}
		}
	})
	return c
}

// face returns the first face that has r, or nil.
func (c *fallbacks) face(r rune) *font.Face {
	for _, face := range c.faces {
		if face.Has(r) {
			return face
		}
	}
	return nil
}

// Size is a type size in quarters of a point.
type Size int

// Smallest is the size below which no text is set.
const Smallest Size = 7 * 4

// Points returns the size nearest to pt, and never less than Smallest.
func Points(pt float64) Size { return max(Smallest, Size(pt*4+0.5)) }

// A quarter point is 3175/36 micrometres, and widths are thousandths of an em.
const sizeNumerator, sizeDenominator = 3175, 36 * 1000

// scale turns thousandths of an em into a length.
func (s Size) scale(units int) scene.Len {
	return scene.Len(min(int64(units)*int64(s)*sizeNumerator/sizeDenominator, 1<<30))
}

// units turns a length into thousandths of an em.
func (s Size) units(length scene.Len) int {
	return int(int64(length) * sizeDenominator / (int64(s) * sizeNumerator))
}
