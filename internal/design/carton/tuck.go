package carton

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// Deck is the cards in one tuck box.
type Deck struct {
	Name    string
	Colour  scene.Colour
	Card    Face   // one that stands for them all, and gives no answer away
	Count   string // such as "68 cards"
	Numbers string // such as "IND-001 – IND-068"
	Glue    string // the word on the flaps that take it
}

// TuckSize returns the size of the flat tuck box with an inside.
func TuckSize(inside Block) (w, h scene.Len) {
	net := newTuckNet(inside)
	return net.W, net.H
}

// Tuck returns a tuck box, flat.
func (l *Look) Tuck(inside Block, deck Deck) (scene.Piece, []Unfit) {
	net, p := newTuckNet(inside), &painter{Look: l}
	ground, letters := scheme(deck.Colour)
	p.fill(net.Box().Inset(-scene.Bleed).Path(), ground)
	plain := func(line scene.Len) typeset.Style {
		return typeset.Style{Family: l.Text, Size: sized(line), Colour: letters, Align: typeset.Middle}
	}

	front := net.front
	p.rays(front, middle(part(front, 0, 30, 100, 48)), ground)
	p.headline(part(front, 6, 7, 88, 20), l.Title, 9*mm, letters)
	picture := part(front, 12, 31, 76, 46)
	p.show(deck.Card, middle(picture), picture.W, picture.H, -5)
	p.headline(part(front, 6, 81, 88, 14), deck.Name, 6*mm, letters)

	back := net.back
	p.headline(part(back, 6, 8, 88, 16), deck.Name, 7*mm, letters)
	p.write(part(back, 6, 25, 88, 16), deck.Count+"\n"+deck.Numbers, plain(5*mm), false)
	p.logo(part(back, 20, 45, 60, 18), typeset.Middle)
	p.write(part(back, 6, 65, 88, 29), l.SmallPrint, plain(3*mm), false)
	for _, panel := range []scene.Rect{front, back} {
		p.stripes(scene.Rect{X: panel.X, Y: panel.Y + panel.H - 3*mm, W: panel.W, H: 3 * mm})
	}

	for _, side := range net.sides {
		p.within(scene.Rotate(90).Then(scene.Translate(side.X+side.W, side.Y)), func() {
			p.headline(scene.Rect{X: 5 * mm, Y: mm, W: side.H - 10*mm, H: side.W - 2*mm}, deck.Name, 7*mm, letters)
		})
	}
	// The lid hangs from the back, and is read from the front.
	p.within(scene.Rotate(180).Then(scene.Translate(net.lid.X+net.lid.W, net.lid.Y+net.lid.H)), func() {
		p.headline(scene.Rect{W: net.lid.W, H: net.lid.H}.Inset(mm), deck.Name, 5*mm, letters)
	})
	for i, flap := range net.glued {
		// Glue holds better on bare paper.
		p.fill(flap.Path(), scene.White)
		room := scene.Rect{X: -20 * mm, Y: -3 * mm, W: 40 * mm, H: 6 * mm}
		p.within(scene.Rotate(float64(90-90*i)).Then(scene.Translate(middle(flap).X, middle(flap).Y)), func() {
			p.write(room, deck.Glue, typeset.Style{Family: l.Text, Size: typeset.Smallest, Colour: l.Ink, Align: typeset.Middle}, false)
		})
	}
	net.Front = p.items
	return net.Piece, p.unfit
}
