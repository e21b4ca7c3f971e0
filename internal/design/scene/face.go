package scene

import (
	"iter"
	"math"

	"github.com/mazo-cards/mazo/internal/design/font"
)

// Side is one of a piece's two faces.
type Side uint8

// The sides.
const (
	Front Side = iota
	Back
)

// String returns "front" or "back".
func (s Side) String() string { return [...]string{"front", "back"}[s] }

// Box returns the piece's trim rectangle.
func (p Piece) Box() Rect { return Rect{W: p.W, H: p.H} }

// Face returns what is printed on one side.
func (p Piece) Face(side Side) []Item {
	if side == Back {
		return p.Back
	}
	return p.Front
}

// Outline returns the cut line as seen from one side.
func (p Piece) Outline(side Side) Path {
	if len(p.Cut) == 0 {
		return p.Box().Path()
	}
	return p.seenFrom(side, p.Cut)
}

// Creases returns the fold lines as seen from one side.
func (p Piece) Creases(side Side) Path { return p.seenFrom(side, p.Folds) }

func (p Piece) seenFrom(side Side, path Path) Path {
	if side == Back {
		return path.Transform(MirrorX(p.W))
	}
	return path
}

// Em returns the font size as a length.
func (t *Text) Em() Len { return Len(math.Round(t.Size * 25400 / 72)) }

// Glyphs yields each character, and how far it starts from At in thousandths of an em.
func (t *Text) Glyphs() iter.Seq2[rune, int] {
	return func(yield func(rune, int) bool) {
		x, kerns := t.Indent, t.Kerns
		for at, r := range t.Text {
			if len(kerns) > 0 && int(kerns[0].At) == at {
				x, kerns = x+int(kerns[0].By), kerns[1:]
			}
			if !yield(r, x) {
				return
			}
			x += t.Font.Advance(r)
		}
	}
}

// AppendGlyph appends the outline of r to path. The glyph starts offset thousandths
// of an em after origin, and scale is the length of one such thousandth.
func AppendGlyph(path Path, face *font.Face, r rune, origin Point, offset int, scale float64) Path {
	for _, from := range face.Outline(r) {
		to := Segment{Op: Op(from.Op)}
		for i, p := range from.P {
			to.P[i] = Point{origin.X + Len(math.Round((p.X+float64(offset))*scale)), origin.Y + Len(math.Round(p.Y*scale))}
		}
		path = append(path, to)
	}
	return path
}
