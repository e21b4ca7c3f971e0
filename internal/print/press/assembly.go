package press

import (
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/print/impose"
)

// assembly lists the whole box, whatever the run prints, and says how to make it.
func (p *plan) assembly() [][]scene.Item {
	l := p.newLeaflet(p.say("assembly.title"))
	l.steps(
		p.say("assembly.use-thick-card")+" "+p.say("assembly.actual-size"),
		p.say([...]string{"assembly.long-edge-step", "assembly.short-edge-step", "assembly.fold-step", "assembly.fronts-step"}[p.opts.Sides]),
		p.say("assembly.cut-step"),
	)
	l.gap(mm)
	x := l.box.X + 7*mm
	for _, key := range []struct {
		line func(scene.Path) []scene.Item
		name string
	}{{impose.CutLine, "assembly.cut-key"}, {impose.FoldLine, "assembly.fold-key"}} {
		name, width := p.Fonts.Line(p.say(key.name), false, bodySize, scene.Colour{}, scene.Point{X: x + 19*mm, Y: l.y + 2*mm})
		l.draw(append(key.line(scene.StraightLine(x, l.y+mm, x+16500, l.y+mm)), name...)...)
		x += 29*mm + width
	}
	l.gap(4 * mm)
	l.heading(p.say("assembly.contents-title"))
	for _, stack := range p.Stacks {
		if stack.Len == 0 {
			continue
		}
		piece := p.withInkSaver(stack.Piece(0))
		size := dimensions(sizeOf(piece))
		if stack.Deck && len(piece.Back) > 0 {
			piece.Front, piece.Cut = piece.Back, piece.Outline(scene.Back) // a deck is recognised by its back
		}
		l.tableRow(
			cell{picture: &piece, width: 14 * mm},
			cell{text: strconv.Itoa(stack.Len), width: 10 * mm, bold: true, align: typeset.End},
			cell{text: stack.Name, note: size, width: 42 * mm, bold: true},
			cell{text: stack.Note},
		)
	}
	return l.pages
}
