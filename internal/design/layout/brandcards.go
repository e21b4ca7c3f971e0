package layout

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

// This file gives cards a brand's sizes and backs. A setting that cannot be followed is
// left out, so that the rest can be previewed, and CheckBrand reports it.

// brandDeck resizes a deck's layout and replaces its back, as the brand asks.
func (d *Design) brandDeck(dk *deck) {
	b, name := *dk.pieceLayout, dk.info.Name
	if size, ok := d.in.Brand.Settings.Sizes[dk.info.ID]; ok {
		to := scene.Rect{W: values.Length(size.Short), H: values.Length(size.Long)}
		if b.w > b.h {
			to.W, to.H = to.H, to.W
		}
		if b.adapts || to.W == b.w && to.H == b.h {
			b.resized = to
		} else {
			d.refused = append(d.refused, diag.New(diag.BadValue, size.At, "brand.does-not-adapt", "deck", name, "place", b.named).
				WithHint("brand.let-it-adapt").WithRelated(b.named))
		}
	}
	if back := d.in.Brand.Backs[dk.info.ID]; back != nil {
		if d.backShowsRows(dk) {
			d.refused = append(d.refused, diag.New(diag.BadValue, back.At, "brand.back-in-use", "deck", name).WithHint("brand.keep-back"))
		} else {
			b.replaced[scene.Back] = back
		}
	}
	dk.pieceLayout = &b
}

// backShowsRows reports whether a deck's back has answers, a picture or anything else from a row.
func (d *Design) backShowsRows(dk *deck) bool {
	for _, card := range d.trialCards(dk.info) {
		fields, needed := d.fields.Card(dk.info, &card)
		p := d.makePlan(dk.pieceLayout, dk.pieceLayout.w, dk.pieceLayout.h, fields, needed)
		if p.imprint.pictureBack || slices.ContainsFunc(p.slots, func(s slot) bool {
			return s.back && slices.ContainsFunc(s.runs, func(r run) bool { return r.perCard && r.cell.Entry >= 0 })
		}) {
			return true
		}
	}
	return false
}

// brandCover returns the layout of a piece that lies on a deck, with that deck's size and back.
func (d *Design) brandCover(b *pieceLayout) *pieceLayout {
	dk := d.decks[b.coverOf]
	if dk == nil {
		return b
	}
	cover, back := *b, dk.pieceLayout.replaced[scene.Back]
	cover.resized, cover.replaced[scene.Front], cover.replaced[scene.Back] = dk.pieceLayout.resized, back, back
	return &cover
}
