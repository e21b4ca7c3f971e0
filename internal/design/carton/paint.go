package carton

import (
	"math"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// Look is what a pack's boxes show, besides its cards.
type Look struct {
	Title         string
	Facts         []string       // such as how many play, and for how long
	SmallPrint    string         // the credits and the brand's notice
	Ink           scene.Colour   // of type on white
	Colours       []scene.Colour // of the stages, categories or decks; at least one
	Text, Display *typeset.Family
	// Logo draws the brand's logo as large as a box holds it, and returns the room that it takes. It may be nil.
	Logo      func(box scene.Rect) (scene.Item, scene.Rect)
	LogoPlate scene.Colour // what the logo stands on
}

// Unfit is a text that its place on a box cannot hold.
type Unfit struct {
	Text string
	typeset.Fault
}

// painter collects the items of one panel after another.
type painter struct {
	*Look
	items []scene.Item
	unfit []Unfit
}

func (p *painter) fill(path scene.Path, c scene.Colour) {
	p.items = append(p.items, &scene.Shape{Path: path, Fill: &c})
}

// within draws in other coordinates, such as those of a side that is turned.
func (p *painter) within(m scene.Matrix, draw func()) {
	outer := p.items
	p.items = nil
	draw()
	p.items = append(outer, &scene.Group{Transform: m, Items: p.items})
}

// write sets a text halfway down a box, as large as fits.
func (p *painter) write(box scene.Rect, text string, style typeset.Style, bold bool) {
	p.set(box, text, style, bold, typeset.Middle)
}

func (p *painter) set(box scene.Rect, text string, style typeset.Style, bold bool, down typeset.Align) {
	if text == "" {
		return
	}
	var s typeset.Setter
	s.Reset(box.W, box.H)
	s.Paragraph(&style)
	s.Add(typeset.Span{Text: text, Bold: bold})
	for _, f := range s.Check() {
		p.unfit = append(p.unfit, Unfit{text, f})
	}
	p.items, _ = s.Set(p.items, point(box.X, box.Y), down, s.Fit())
}

// sized returns the type size whose lines are of a height.
func sized(height scene.Len) typeset.Size { return typeset.Points(float64(height) / 425) }

func (p *painter) headline(box scene.Rect, text string, line scene.Len, c scene.Colour) {
	p.write(box, text, typeset.Style{Family: p.Display, Size: sized(line), Colour: c, Align: typeset.Middle}, true)
}

// mix returns a colour that many hundredths of the way to another.
func mix(from, to scene.Colour, percent int) scene.Colour {
	blend := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return scene.Colour{R: blend(from.R, to.R), G: blend(from.G, to.G), B: blend(from.B, to.B)}
}

// scheme returns a ground made of a colour, and a colour of type that stands out from it.
// A light colour stays as it is, since yellow turns to mud when it is darkened.
func scheme(c scene.Colour) (ground, letters scene.Colour) {
	night := scene.Colour{R: 16, G: 16, B: 56}
	brightness := func() int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }
	if brightness() > 160 {
		return c, night
	}
	for brightness() > 85 {
		c = mix(c, night, 12)
	}
	return c, scene.White
}

// rays fills a box with a sunburst round a point.
func (p *painter) rays(box scene.Rect, centre scene.Point, ground scene.Colour) {
	const count = 18
	reach := float64(box.W + box.H)
	rim := func(step int) scene.Point {
		sin, cos := math.Sincos(math.Pi * (float64(step) + 0.5) / count)
		return point(centre.X+scene.Len(math.Round(reach*cos/100))*100, centre.Y+scene.Len(math.Round(reach*sin/100))*100)
	}
	var path scene.Path
	for i := range count {
		path = append(path, scene.Polygon(centre, rim(2*i), rim(2*i+1))...)
	}
	p.fill(box.Path(), ground)
	p.items = append(p.items, &scene.Group{Clip: box.Path(), Items: []scene.Item{&scene.Shape{Path: path, Fill: new(mix(ground, scene.White, 9+int(min(ground.R, ground.G))/10))}}})
}

// stripes fills a box with the game's colours, side by side.
func (p *painter) stripes(box scene.Rect) {
	n := scene.Len(len(p.Colours))
	for i, c := range p.Colours {
		from := box.W * scene.Len(i) / n
		p.fill(scene.Rect{X: box.X + from, Y: box.Y, W: box.W - from, H: box.H}.Path(), c)
	}
}

// Face is one side of a card or a board, to be shown on a box.
type Face struct {
	scene.Piece
	Side scene.Side
}

// show draws a face with a white edge, turned about a centre and scaled to fit a size.
func (p *painter) show(f Face, centre scene.Point, w, h scene.Len, degrees float64) {
	zoom := min(float64(w)/float64(f.W), float64(h)/float64(f.H))
	radius := min(f.W, f.H) / 20
	outline := art.Rounded(f.Box(), radius, radius)
	p.within(scene.Translate(-f.W/2, -f.H/2).Then(scene.Scale(zoom, zoom)).Then(scene.Rotate(degrees)).Then(scene.Translate(centre.X, centre.Y)), func() {
		p.items = append(p.items,
			&scene.Shape{Path: outline, Fill: &scene.White, Stroke: &scene.Stroke{Colour: scene.White, Width: radius * 2 / 3, Join: scene.RoundJoin}},
			&scene.Group{Clip: outline, Items: f.Face(f.Side)})
	})
}

// fan spreads cards across a box as a hand holds them, with the middle one on top.
func (p *painter) fan(box scene.Rect, cards []Face) {
	height := box.H * 84 / 100
	step := min(float64(height)*0.52, float64(box.W-height)/float64(max(len(cards)-1, 1)))
	for i := range cards {
		// From the outside in: the first, the last, the second…
		at := i / 2
		if i%2 == 1 {
			at = len(cards) - 1 - at
		}
		off := float64(at) - float64(len(cards)-1)/2
		centre := point(box.X+box.W/2+scene.Len(off*step), box.Y+height/2+scene.Len(off*off*float64(height)/36))
		p.show(cards[at], centre, height, height, 9*off)
	}
}

// logo puts the logo on a white plate, which suits it whatever its colours, at one end or
// in the middle of a box.
func (p *painter) logo(box scene.Rect, align typeset.Align) {
	if p.Logo == nil {
		return
	}
	pad := min(box.H, box.W) / 7
	_, room := p.Logo(box.Inset(pad))
	room.X = box.X + pad + (box.W-2*pad-room.W)*scene.Len(align)/2
	item, _ := p.Logo(room)
	p.fill(art.Rounded(room.Inset(-pad), pad, pad), p.LogoPlate)
	p.items = append(p.items, item)
}

// part returns a part of a box, given in hundredths of it.
func part(box scene.Rect, x, y, w, h scene.Len) scene.Rect {
	return scene.Rect{X: box.X + box.W/100*x, Y: box.Y + box.H/100*y, W: box.W / 100 * w, H: box.H / 100 * h}
}

func middle(box scene.Rect) scene.Point { return point(box.X+box.W/2, box.Y+box.H/2) }
