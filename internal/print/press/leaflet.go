package press

import (
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

const mm = scene.MM

var (
	grey     = scene.Colour{R: 90, G: 90, B: 90}
	hairline = &scene.Stroke{Colour: scene.Colour{R: 190, G: 190, B: 190}, Width: 150}
)

// Type sizes of a leaflet, in points.
const titleSize, headingSize, bodySize, tableSize = 20, 12, 9.5, 9

// leaflet is pages to be read: text and tables that flow from top to bottom.
type leaflet struct {
	pages  [][]scene.Item
	box    scene.Rect
	y      scene.Len
	family *typeset.Family
	setter typeset.Setter
}

// newLeaflet starts a leaflet with its title, under the pack's name.
func (p *plan) newLeaflet(title string) *leaflet {
	paper := p.opts.paper()
	return p.leafletIn(scene.Rect{W: paper.W, H: paper.H}.Inset(max(15*mm, paper.PastCaption()+2*mm)), title)
}

func (p *plan) blankLeaflet(box scene.Rect) *leaflet {
	return &leaflet{pages: make([][]scene.Item, 1), box: box, y: box.Y, family: p.Fonts.Family(font.Regular, font.Bold)}
}

func (p *plan) leafletIn(box scene.Rect, title string) *leaflet {
	l := p.blankLeaflet(box)
	l.row(0, cell{text: p.heading(), size: bodySize, colour: grey})
	l.row(2*mm, cell{text: title, size: titleSize, bold: true})
	return l
}

// cell is one column of a row. One without a width takes what the others leave.
type cell struct {
	text    string
	note    string       // a second paragraph, never bold
	picture *scene.Piece // shown in place of text
	width   scene.Len
	size    float64
	bold    bool
	colour  scene.Colour
	align   typeset.Align
}

const cellGap, pictureHeight = 3 * mm, 9 * mm

func (l *leaflet) draw(items ...scene.Item) {
	last := len(l.pages) - 1
	l.pages[last] = append(l.pages[last], items...)
}

func (l *leaflet) gap(height scene.Len) { l.y += height }

// row sets cells side by side, on a new page if this one is full, and leaves a
// gap after them.
func (l *leaflet) row(after scene.Len, cells ...cell) {
	spare := l.box.W + cellGap
	for _, c := range cells {
		spare -= c.width + cellGap
	}
	var items []scene.Item
	x, height := l.box.X, scene.Len(0)
	for _, c := range cells {
		if c.width == 0 {
			c.width = spare
		}
		set, h := l.set(c, x)
		items, x, height = append(items, set...), x+c.width+cellGap, max(height, h)
	}
	if l.y+height > l.box.Y+l.box.H {
		l.pages, l.y = append(l.pages, nil), l.box.Y
	}
	l.draw(&scene.Group{Transform: scene.Translate(0, l.y), Items: items})
	l.y += height + after
}

func (l *leaflet) set(c cell, x scene.Len) ([]scene.Item, scene.Len) {
	if c.picture != nil {
		picture, _ := thumbnail(*c.picture, scene.Rect{X: x, W: c.width, H: pictureHeight})
		return []scene.Item{picture}, pictureHeight
	}
	style := &typeset.Style{Family: l.family, Size: typeset.Points(c.size), Colour: c.colour, Align: c.align}
	l.setter.Reset(c.width, l.box.H)
	for i, text := range []string{c.text, c.note} {
		if text != "" {
			l.setter.Paragraph(style)
			l.setter.Add(typeset.Span{Text: text, Bold: c.bold && i == 0})
		}
	}
	if c.text == "" && c.note == "" {
		return nil, 0
	}
	l.setter.Check()
	items, area := l.setter.Set(nil, scene.Point{X: x}, typeset.Start, l.setter.Fit())
	return items, area.Y + area.H
}

func (l *leaflet) heading(text string) {
	const room = 20 * mm // for the heading and the start of what it heads
	if l.gap(3 * mm); l.y+room > l.box.Y+l.box.H {
		l.pages, l.y = append(l.pages, nil), l.box.Y
	}
	l.row(mm, cell{text: text, size: headingSize, bold: true})
}

func (l *leaflet) paragraph(text string) { l.row(3*mm/2, cell{text: text, size: bodySize}) }

func (l *leaflet) steps(steps ...string) {
	for i, step := range steps {
		l.row(mm, cell{text: strconv.Itoa(i+1) + ".", width: 4 * mm, size: bodySize, bold: true}, cell{text: step, size: bodySize})
	}
}

// tableRow sets a row with a rule under it.
func (l *leaflet) tableRow(cells ...cell) {
	for i := range cells {
		cells[i].size = tableSize
	}
	l.row(mm, cells...)
	l.draw(&scene.Shape{Path: scene.StraightLine(l.box.X, l.y, l.box.X+l.box.W, l.y), Stroke: hairline})
	l.gap(mm)
}

// thumbnail draws a piece's front at the top middle of a box, as large as fits,
// and also returns the matrix that puts it there.
func thumbnail(piece scene.Piece, box scene.Rect) (scene.Item, scene.Matrix) {
	zoom := min(float64(box.W)/float64(piece.W), float64(box.H)/float64(piece.H))
	m := scene.Scale(zoom, zoom).Then(scene.Translate(box.X+(box.W-scene.Len(zoom*float64(piece.W)))/2, box.Y))
	outline := piece.Outline(scene.Front)
	return &scene.Group{Items: []scene.Item{
		&scene.Group{Transform: m, Clip: outline, Items: piece.Front},
		&scene.Shape{Path: outline.Transform(m), Stroke: &scene.Stroke{Colour: grey, Width: 120}},
	}}, m
}

// centred sets one black line around a point of its baseline.
func (p *plan) centred(text string, bold bool, size float64, at scene.Point) scene.Item {
	items, width := p.Fonts.Line(text, bold, size, scene.Colour{}, scene.Point{})
	return &scene.Group{Transform: scene.Translate(at.X-width/2, at.Y), Items: items}
}
