package proof

import (
	"math"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// flow sets text and runs it down pages. A proof lists cells that are too long for any
// card, so nothing here may shrink or cut a text.
type flow struct {
	pages   [][]scene.Item
	y       scene.Len
	heading block // repeated at the top of each page

	fonts  *typeset.Fonts
	family *typeset.Family
	setter typeset.Setter
}

func newFlow(fonts *typeset.Fonts) *flow {
	return &flow{pages: make([][]scene.Item, 1), y: top, fonts: fonts, family: fonts.Family(font.Regular, font.Bold)}
}

// paragraph is a text, or a list whose items run on in line.
type paragraph struct {
	text   string
	list   []string
	size   float64
	bold   bool
	colour scene.Colour
}

// block is a strip of the page, measured from its own top.
type block struct {
	shapes, texts []scene.Item
	height        scene.Len
}

func (b *block) add(other block) {
	b.texts, b.height = append(b.texts, other.texts...), max(b.height, other.height)
}

// block sets paragraphs in a column, from y down.
func (f *flow) block(c column, y scene.Len, paragraphs ...paragraph) (b block) {
	for _, p := range paragraphs {
		if p.text == "" && p.list == nil {
			continue
		}
		f.setter.Reset(c.width, math.MaxInt32/4)
		f.setter.Paragraph(&typeset.Style{Family: f.family, Size: typeset.Points(p.size), Colour: p.colour})
		f.setter.Add(typeset.Span{Text: f.breakLongWords(p.text, p, c.width), Bold: p.bold})
		for i, item := range p.list {
			if i > 0 {
				f.setter.Add(typeset.Span{Text: "    "})
			}
			f.setter.Add(typeset.Span{Text: f.breakLongWords(item, p, c.width), Whole: true})
		}
		f.setter.Check()
		var area scene.Rect
		b.texts, area = f.setter.Set(b.texts, scene.Point{X: c.x, Y: y}, typeset.Start, f.setter.Fit())
		y += area.H
		b.height = y
	}
	return b
}

// breakLongWords breaks each word that is wider than its column, as a web address often is.
func (f *flow) breakLongWords(text string, p paragraph, width scene.Len) string {
	const surelyFits = 8 // bytes
	measure := func(s string) scene.Len {
		_, w := f.fonts.Line(s, p.bold, p.size, p.colour, scene.Point{})
		return w
	}
	pieces := strings.Split(text, " ")
	for i, word := range pieces {
		if len(word) <= surelyFits || len(word) < 200 && measure(word) <= width {
			continue
		}
		var broken strings.Builder
		used := scene.Len(0)
		for _, r := range word {
			w := measure(string(r))
			if r == '\n' {
				used = -w
			} else if used+w > width-mm/2 {
				broken.WriteByte('\n')
				used = 0
			}
			broken.WriteRune(r)
			used += w
		}
		pieces[i] = broken.String()
	}
	return strings.Join(pieces, " ")
}

// start begins a section, on this page if there is room for some rows under its heading.
func (f *flow) start(heading block) {
	if f.heading = heading; f.y+heading.height+30*mm > bottom {
		f.turnPage()
	} else {
		f.draw(heading)
	}
}

func (f *flow) turnPage() {
	f.pages, f.y = append(f.pages, nil), top-4*mm
	f.draw(f.heading)
}

func (f *flow) draw(b block) {
	last := len(f.pages) - 1
	f.pages[last] = append(f.pages[last], &scene.Group{Transform: scene.Translate(0, f.y), Items: slices.Concat(b.shapes, b.texts)})
	f.y += b.height
}

// place adds a block, on a new page if this one is full. One that is taller than a page is
// parted between its lines, and each part shows its own stretch of the shapes.
func (f *flow) place(b block) {
	if f.y+b.height > bottom {
		f.turnPage()
	}
	const ascent = 4 * mm // more than that of any line
	for room := bottom - f.y; b.height > room; room = bottom - f.y {
		part, rest := block{}, block{height: b.height - room + ascent}
		part.shapes = []scene.Item{&scene.Group{Clip: scene.Rect{W: pageWidth, H: room}.Path(), Items: b.shapes}}
		rest.shapes = []scene.Item{&scene.Group{
			Transform: scene.Translate(0, ascent-room), Clip: scene.Rect{Y: room - ascent, W: pageWidth, H: rest.height + mm}.Path(), Items: b.shapes,
		}}
		for _, item := range b.texts {
			if text := *item.(*scene.Text); text.At.Y <= room {
				part.texts = append(part.texts, item)
			} else {
				text.At.Y += ascent - room
				rest.texts = append(rest.texts, &text)
			}
		}
		f.draw(part)
		f.turnPage()
		b = rest
	}
	f.draw(b)
}
