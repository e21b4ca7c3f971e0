package font

import (
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Op is a step of an outline. The values are those of scene.Op.
type Op uint8

// The steps. Move and Line use one point, Curve three (a cubic Bézier's two
// controls and its end) and Close none.
const (
	Move Op = iota
	Line
	Curve
	Close
)

// Point is a position in thousandths of an em from where the glyph starts on
// the baseline. Y grows downwards.
type Point struct{ X, Y float64 }

// Segment is one step of an outline with its points.
type Segment struct {
	Op Op
	P  [3]Point
}

type outlines struct {
	mu     sync.Mutex
	font   *sfnt.Font
	buffer sfnt.Buffer
	known  map[rune][]Segment
}

// Outline returns the shape of r, to be filled by the non-zero rule. The result
// is shared and must not be changed. A space has no segments.
func (f *Face) Outline(r rune) []Segment {
	m, o := f.read(), &f.outlines
	o.mu.Lock()
	defer o.mu.Unlock()
	if outline, ok := o.known[r]; ok {
		return outline
	}
	if o.known == nil {
		o.known = map[rune][]Segment{}
	}
	// A glyph whose points cannot be read is blank, as in a PDF viewer. At this
	// size one step of fixed point is one unit of the font, so nothing is rounded.
	segments, _ := f.parsed().LoadGlyph(&o.buffer, sfnt.GlyphIndex(m.glyph(r)), fixed.Int26_6(m.unitsPerEm), nil)
	o.known[r] = cubics(segments, float64(m.unitsPerEm))
	return o.known[r]
}

// parsed must be called with the outlines' lock held.
func (f *Face) parsed() *sfnt.Font {
	if f.outlines.font == nil {
		f.outlines.font, _ = sfnt.Parse(f.TTF) // check has shown that it parses
	}
	return f.outlines.font
}

func cubics(segments sfnt.Segments, unitsPerEm float64) []Segment {
	var outline []Segment
	var pen Point
	point := func(p fixed.Point26_6) Point {
		return Point{float64(p.X) * 1000 / unitsPerEm, float64(p.Y) * 1000 / unitsPerEm}
	}
	for i, s := range segments {
		p := point(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			outline, pen = append(outline, Segment{Move, [3]Point{p}}), p
		case sfnt.SegmentOpLineTo:
			outline, pen = append(outline, Segment{Line, [3]Point{p}}), p
		default: // TrueType's only curve is the quadratic.
			end := point(s.Args[1])
			outline, pen = append(outline, Segment{Curve, [3]Point{towards(pen, p), towards(end, p), end}}), end
		}
		if i == len(segments)-1 || segments[i+1].Op == sfnt.SegmentOpMoveTo {
			outline = append(outline, Segment{Op: Close})
		}
	}
	return outline
}

// towards returns the point two thirds of the way from a to b.
func towards(a, b Point) Point { return Point{(a.X + b.X + b.X) / 3, (a.Y + b.Y + b.Y) / 3} }
