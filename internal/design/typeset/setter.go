package typeset

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

// The height of a line, and of its part above the baseline, in thousandths of an em.
const leading, ascent = 1180, 930

// Align is where text stands in the room left over, across or down.
type Align uint8

// The alignments. Each is the number of halves of the spare room that come first.
const (
	Start Align = iota
	Middle
	End
)

// Style is how a paragraph looks.
type Style struct {
	Family *Family
	Size   Size // before any shrinking
	Colour scene.Colour
	Align  Align
	Caps   bool
	Gap    scene.Len // above it, unless it comes first; it shrinks with the type
}

// Span is a stretch of a paragraph.
type Span struct {
	Text     string
	Bold     bool
	Italic   bool
	Editable bool // an overflow is blamed on such a span, if there is one
	Whole    bool // it stays on one line if it can, as an item of a list should
}

type paragraph struct {
	style                       *Style
	firstSpan, endSpan, endAtom int
}

type line struct {
	from, to int // atoms
	top      scene.Len
	size     Size
	style    *Style
}

// Setter sets the paragraphs of one box, and keeps its memory for the next. Call
// Reset, then Paragraph and Add for the text, then Check, and to draw it Fit and Set.
type Setter struct {
	w, h       scene.Len
	largest    Size
	spans      []Span
	paragraphs []paragraph
	atoms      []atom
	first      int // the first atom of the paragraph that is being measured
	lines      []line
	height     scene.Len
	wide       int // the first atom that sticks out of its line, or -1
}

// Reset starts a box of the given size.
func (s *Setter) Reset(w, h scene.Len) {
	s.w, s.h, s.largest = w, h, Smallest
	s.spans, s.paragraphs = s.spans[:0], s.paragraphs[:0]
}

// Paragraph starts a paragraph.
func (s *Setter) Paragraph(style *Style) {
	s.paragraphs = append(s.paragraphs, paragraph{style: style, firstSpan: len(s.spans), endSpan: len(s.spans)})
	s.largest = max(s.largest, style.Size)
}

// Add appends a span to the paragraph.
func (s *Setter) Add(span Span) {
	p := &s.paragraphs[len(s.paragraphs)-1]
	if p.style.Caps {
		span.Text = strings.ToUpper(span.Text)
	}
	span.Text = clean(span.Text)
	s.spans = append(s.spans, span)
	p.endSpan++
}

// Fit returns the largest size at which the text fits, or else Smallest. It is
// the size of the largest paragraph: the others shrink in step, and all reach
// Smallest together.
func (s *Setter) Fit() Size {
	if s.fits(s.largest) {
		return s.largest
	}
	const step = 2 // half a point
	steps := sort.Search(int(s.largest-Smallest)/step, func(i int) bool { return !s.fits(Smallest + Size(i+1)*step) })
	return Smallest + Size(steps)*step
}

// fits breaks the text into lines at a size, and reports whether they stay in the box.
func (s *Setter) fits(largest Size) bool {
	s.lines, s.height, s.wide = s.lines[:0], 0, -1
	from := 0
	for _, p := range s.paragraphs {
		size := Smallest
		if s.largest > Smallest {
			size += (p.style.Size - Smallest) * (largest - Smallest) / (s.largest - Smallest)
		}
		if from > 0 && from < p.endAtom {
			s.height += p.style.Gap * scene.Len(size) / scene.Len(p.style.Size)
		}
		for room := size.units(s.w); from < p.endAtom; {
			if s.height > s.h {
				return false
			}
			to := s.breakLine(from, room)
			s.lines = append(s.lines, line{from, to, s.height, size, p.style})
			from, s.height = to, s.height+size.scale(leading)
		}
	}
	return s.height <= s.h && s.wide < 0
}

// breakLine returns the end of the line that starts at an atom.
func (s *Setter) breakLine(from, room int) int {
	var best [forcedBreak]int // the last place to break, of each kind
	width := 0
	for i := from; ; i++ {
		a := &s.atoms[i]
		if width += a.width; width > room && a.width > 0 {
			if best[freeBreak] > 0 {
				return best[freeBreak]
			} else if best[weakBreak] > 0 {
				return best[weakBreak]
			} else if s.wide < 0 {
				s.wide = i
			}
		}
		if a.after == forcedBreak {
			return i + 1
		}
		if width+a.hyphen <= room || a.hyphen == 0 {
			best[a.after] = i + 1
		}
		width += a.spaces
	}
}

// Set appends the text to items, at a size no larger than Fit's, with the box's
// corner at the given point. It also returns the area that the lines take. Of
// text that overflows, it sets the lines that start in the box.
func (s *Setter) Set(items []scene.Item, corner scene.Point, down Align, size Size) ([]scene.Item, scene.Rect) {
	if !s.fits(size) {
		s.fits(Smallest)
	} else {
		s.improveBreaks()
	}
	top := corner.Y + max(0, s.h-s.height)*scene.Len(down)/2
	area := scene.Rect{X: corner.X + s.w, Y: top, H: s.height}
	right := corner.X
	for _, l := range s.lines {
		width := l.size.scale(s.width(l.from, l.to))
		x := corner.X + max(0, s.w-width)*scene.Len(l.style.Align)/2
		items = s.draw(items, l, scene.Point{X: x, Y: top + l.top + l.size.scale(ascent)})
		area.X, right = min(area.X, x), max(right, x+width)
	}
	area.W = max(0, right-area.X)
	return items, area
}

// draw appends a line's atoms, joined into runs as long as the faces allow.
func (s *Setter) draw(items []scene.Item, l line, at scene.Point) []scene.Item {
	units, before := 0, len(items)
	for i := l.from; i < l.to; {
		first, x := &s.atoms[i], at.X+l.size.scale(units)
		end := first.start
		for ; i < l.to; i++ {
			a := &s.atoms[i]
			if a != first && (a.face != first.face || a.face == nil || a.span != first.span || a.start != end) {
				break
			}
			end, units = a.end, units+a.width+a.spaces
		}
		face, text := first.face, s.spans[first.span].Text[first.start:end]
		if face == nil {
			face, text = font.Symbols, string(utf8.RuneError)
		} else if i == l.to && s.atoms[i-1].hyphen > 0 {
			text += "-"
		} else if i == l.to {
			text = strings.TrimRight(text, " ")
		}
		if text != "" {
			items = append(items, &scene.Text{
				At: scene.Point{X: x, Y: at.Y}, Font: face, Size: float64(l.size) / 4, Colour: l.style.Colour, Text: text,
			})
		}
	}
	kern(items[before:], l.style.Align)
	return items
}
