package layout

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// tryDeck lays out made-up cards, so that a mistake in a deck's layout is one
// finding in the layout's file rather than one for each row.
func (d *Design) tryDeck(dk *deck) []diag.Finding {
	for _, card := range d.trialCards(dk.info) {
		p := d.plan(dk, &card)
		if p.mistakes != nil {
			return p.mistakes
		}
		if len(p.unplaced) > 0 {
			cell := p.unplaced[0]
			e := card.Entries[cell.Entry]
			return []diag.Finding{mistake(dk.pieceLayout.at, "layout.field-never-shown", "deck", dk.info.ID, "field", cell.Field, "kind", e.Kind).
				WithHint("layout.add-text-box", "field", cell.Field)}
		}
		var setter typeset.Setter
		for _, s := range p.slots {
			for _, f := range s.check(&setter, &card) {
				if f.Code == diag.Overflow && (!f.fromRow() || f.run.perCard) {
					return []diag.Finding{d.blameFont(mistake(f.at, "layout.box-too-small", "width", mm(int64(s.box.W)), "height", mm(int64(s.box.H))).
						WithHint("layout.enlarge-box"))}
				}
				d.recordFixedFaults(f)
			}
		}
		d.recordFixedFaults(p.faults...)
	}
	return nil
}

// trialCards returns a full card of each kind of row, and an empty one if the
// deck's cards have several slots.
func (d *Design) trialCards(info *bundle.DeckInfo) []bundle.Card {
	slots := d.fields.Slots(info)
	var cards []bundle.Card
	for _, kind := range info.Kinds {
		card := bundle.Card{ID: "1"}
		for _, slot := range slots {
			e := form.Of(kind.Form).Specimen
			e.Kind, e.Form, e.Stage, e.Category = kind.ID, kind.Form, slot.Stage, slot.Category
			card.Entries = append(card.Entries, e)
		}
		cards = append(cards, card)
	}
	if len(slots) > 1 {
		cards = append(cards, bundle.Card{ID: "1"})
	}
	return cards
}

// recordFixedFaults records, for each box, the worst fault in text that comes from no row.
func (d *Design) recordFixedFaults(faults ...fault) {
	for _, f := range faults {
		if old, ok := d.fixedTextFaults[f.at]; !f.fromRow() && (!ok || f.Excess > old.Excess) {
			d.fixedTextFaults[f.at] = f
		}
	}
}
