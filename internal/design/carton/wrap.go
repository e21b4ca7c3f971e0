package carton

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// Game is what the box of a whole game shows of it.
type Game struct {
	Cards         []Face // none gives an answer away
	Board         *Face  // nil for a game without one
	ContentsTitle string
	Contents      []string
}

// safe is how far type stays from a fold of a wrap, which is glued on by hand.
const safe = 5 * mm

// Lid returns the wrap of a lid with an outside.
func (l *Look) Lid(outside Block, game Game) (scene.Piece, []Unfit) {
	net, p := newWrapNet(outside), &painter{Look: l}
	ground, letters := scheme(l.Colours[0])
	face := net.face.Inset(safe)
	p.rays(net.Box().Inset(-scene.Bleed), middle(part(face, 0, 36, 100, 50)), ground)
	p.headline(part(face, 4, 3, 92, 29), l.Title, face.H*24/100, letters)
	p.fan(part(face, 4, 36, 92, 50), game.Cards)
	p.facts(part(face, 1, 90, 62, 8), typeset.Start)
	p.logo(part(face, 70, 86, 29, 12), typeset.End)
	for i := range 4 {
		side, place := net.side(i)
		p.within(place, func() {
			p.fill(scene.Rect{W: side.W, H: side.H + TurnIn + scene.Bleed}.Path(), ground)
			p.stripes(scene.Rect{Y: side.H - side.H/8, W: side.W, H: side.H/8 + TurnIn + scene.Bleed})
			room := scene.Rect{X: safe, Y: safe / 2, W: side.W - 2*safe, H: side.H*7/8 - safe}
			title := room
			if l.Logo != nil {
				title = part(room, 20, 0, 60, 100)
				p.logo(part(room, 0, 15, 17, 70), typeset.Start)
			}
			p.headline(title, l.Title, min(room.H*3/4, 22*mm), letters)
		})
	}
	net.Front = p.items
	return net.Piece, p.unfit
}

// facts sets each fact on a plate of its own.
func (p *painter) facts(box scene.Rect, align typeset.Align) {
	const gap = 3 * mm
	n := scene.Len(len(p.Facts))
	width := min(box.H*9/2, (box.W+gap)/max(n, 1)-gap)
	x := box.X + (box.W+gap-n*(width+gap))*scene.Len(align)/2
	for _, fact := range p.Facts {
		plate := scene.Rect{X: x, Y: box.Y, W: width, H: box.H}
		p.fill(art.Rounded(plate, box.H/2, box.H/2), scene.White)
		p.headline(scene.Rect{X: x + box.H/3, Y: box.Y, W: width - box.H*2/3, H: box.H}, fact, min(box.H*55/100, width/8), p.Ink)
		x += width + gap
	}
}

// Base returns the wrap of a base with an outside. Its face is the back of the box.
func (l *Look) Base(outside Block, game Game) (scene.Piece, []Unfit) {
	net, p := newWrapNet(outside), &painter{Look: l}
	ground, letters := scheme(l.Colours[0])
	face := net.face.Inset(safe)
	p.rays(net.Box().Inset(-scene.Bleed), middle(part(face, 0, 20, 60, 64)), ground)
	p.headline(part(face, 2, 1, 96, 15), l.Title, face.H*12/100, letters)
	if game.Board != nil {
		board := part(face, 4, 20, 53, 46)
		p.show(*game.Board, middle(board), board.W, board.H, -3)
		p.fan(part(face, 8, 56, 46, 29), game.Cards)
	} else {
		p.fan(part(face, 2, 28, 57, 46), game.Cards)
	}
	p.contents(part(face, 62, 19, 36, 65), game)
	p.facts(part(face, 62, 87, 36, 6), typeset.Middle)
	text := part(face, 2, 86, 57, 14)
	if l.Logo != nil {
		p.logo(part(face, 2, 87, 17, 11), typeset.Start)
		text = part(face, 21, 86, 38, 14)
	}
	p.write(text, l.SmallPrint, typeset.Style{Family: l.Text, Size: sized(face.H / 45), Colour: letters}, false)
	net.Front = p.items
	return net.Piece, p.unfit
}

// contents lists what the box holds, on a plate that is as tall as the list needs.
func (p *painter) contents(box scene.Rect, game Game) {
	const titleLines = 2
	pad, lines := box.W/14, scene.Len(len(game.Contents)+titleLines)
	line := min((box.H-2*pad)/lines, box.W/12)
	height := min(box.H, max(line, 4*mm)*(lines+1)+2*pad) // one more, for a long name
	box.Y, box.H = box.Y+(box.H-height)/2, height
	p.fill(art.Rounded(box, pad/2, pad/2), scene.White)
	box = box.Inset(pad)
	title := scene.Rect{X: box.X, Y: box.Y, W: box.W, H: max(line*titleLines, 4*mm)}
	p.set(title, game.ContentsTitle, typeset.Style{Family: p.Display, Size: sized(line * 3 / 2), Colour: p.Ink}, true, typeset.Start)
	box.Y, box.H = box.Y+title.H, box.H-title.H
	p.set(box, strings.Join(game.Contents, "\n"), typeset.Style{Family: p.Text, Size: sized(line), Colour: p.Ink}, false, typeset.Start)
}
