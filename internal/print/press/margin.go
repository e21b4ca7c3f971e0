package press

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

// CommonMargin is the half inch that many home printers cannot reach at one end of a sheet.
const CommonMargin scene.Len = 12_700

// backShift returns how far back pages are moved, which only a duplex printer needs.
func (o Options) backShift() scene.Point {
	if o.Sides.duplex() {
		return o.BackOffset
	}
	return scene.Point{}
}

// paper returns what the run is imposed on. A margin grows by the back offset, so that
// backs are still inside it once they are moved.
func (o Options) paper() impose.Paper {
	paper, by := impose.Paper{Size: o.Paper.size()}, o.backShift()
	if o.Margin > 0 {
		paper.Margin = o.Margin + max(by.X, -by.X, by.Y, -by.Y)
	}
	return paper
}

// withinMargin ends a page's bleed and marks at the margin, if one was asked for.
func (p *plan) withinMargin(page pdf.Page) pdf.Page {
	if p.opts.Margin > 0 {
		printable := scene.Rect{W: page.W, H: page.H}.Inset(p.opts.Margin)
		page.Items = []scene.Item{&scene.Group{Clip: printable.Path(), Items: page.Items}}
	}
	return page
}

// TextNearEdge names the written files in which a card or piece has text within
// CommonMargin of the paper's edge. It names none if Options.Margin is set, since the
// printer's own margin is then known.
func (r Run) TextNearEdge() (names []string) {
	for _, f := range r.Files {
		if found := r.nearEdge[f.Name]; found != nil && found.Load() {
			names = append(names, f.Name)
		}
	}
	return names
}

// checkEdge notes whether one face of a slot's piece has text within CommonMargin.
func (p *plan) checkEdge(s *homeSheet, slot impose.Slot, piece scene.Piece, side scene.Side) {
	it := s.items[slot.Index]
	found := p.run.nearEdge[it.file]
	if p.opts.Margin > 0 || found.Load() {
		return
	}
	var shift scene.Matrix
	if by := p.opts.backShift(); side == scene.Back {
		shift = scene.Translate(by.X, by.Y)
	}
	printable, place := scene.Rect{W: s.W, H: s.H}.Inset(CommonMargin), s.Place(slot, side).Then(shift)
	window := moved(slot.Window, s.SeenFrom(side).Then(shift))
	if it.stack.Part == scene.Board { // the rim of a tile is cut off or covered
		window = window.Inset(impose.Overlap / 2)
	}
	outside := func(box scene.Rect) bool {
		shown := intersection(box, window)
		return shown.W > 0 && shown.H > 0 && intersection(shown, printable) != shown
	}
	// Layouts keep text scene.Safe inside the cut, so most faces need no closer look.
	if outside(moved(piece.Box().Inset(scene.Safe), place)) && anyText(piece.Face(side), place, outside) {
		found.Store(true)
	}
}

// anyText reports whether the box of any run of text, moved by m, passes a test.
func anyText(items []scene.Item, m scene.Matrix, test func(scene.Rect) bool) bool {
	return slices.ContainsFunc(items, func(item scene.Item) bool {
		switch item := item.(type) {
		case *scene.Text:
			return test(moved(textBox(item), m))
		case *scene.Group:
			return anyText(item.Items, item.Transform.Then(m), test)
		}
		return false
	})
}

// textBox reaches from the accent on a capital to the foot of a p, in a usual font.
func textBox(t *scene.Text) scene.Rect {
	thousandths := 0
	for _, r := range t.Text {
		thousandths += t.Font.Advance(r)
	}
	em := t.Em()
	return scene.Rect{X: t.At.X, Y: t.At.Y - em*9/10, W: scene.Len(int64(em) * int64(thousandths) / 1000), H: em * 23 / 20}
}

func moved(box scene.Rect, m scene.Matrix) scene.Rect { return box.Path().Transform(m).Bounds() }

// intersection has no positive width and height if the boxes are apart.
func intersection(a, b scene.Rect) scene.Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return scene.Rect{X: x, Y: y, W: min(a.X+a.W, b.X+b.W) - x, H: min(a.Y+a.H, b.Y+b.H) - y}
}
