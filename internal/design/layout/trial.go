package layout

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// try lays out made-up cards, so that a mistake in a deck's layout is one
// finding in the layout's file rather than one for each row.
func (d *Design) try(k *deck) []diag.Finding {
	for _, card := range d.specimens(k.info) {
		p := d.plan(k, &card)
		if p.mistakes != nil {
			return p.mistakes
		}
		if len(p.lost) > 0 {
			cell := p.lost[0]
			e := card.Entries[cell.Entry]
			return []diag.Finding{mistake(k.blueprint.at, "layout.field-never-shown", "deck", k.info.ID, "field", cell.Field, "kind", e.Kind).
				WithHint("layout.add-text-box", "field", cell.Field)}
		}
		var setter typeset.Setter
		for _, s := range p.slots {
			for _, f := range s.check(&setter, &card) {
				if f.Code == diag.Overflow && (!f.fromRow() || f.run.late) {
					return []diag.Finding{mistake(f.at, "layout.box-too-small", "width", mm(int64(s.box.W)), "height", mm(int64(s.box.H))).
						WithHint("layout.enlarge-box")}
				}
				d.note(f)
			}
		}
		d.note(p.faults...)
	}
	return nil
}

// specimens returns a full card of each kind of row, and an empty one if the
// deck's cards have several slots.
func (d *Design) specimens(info *bundle.DeckInfo) []bundle.Card {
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

// note records, for each box, the worst fault in text that comes from no row.
func (d *Design) note(faults ...fault) {
	for _, f := range faults {
		if old, ok := d.unprintable[f.at]; !f.fromRow() && (!ok || f.Excess > old.Excess) {
			d.unprintable[f.at] = f
		}
	}
}
