package layout

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
)

// try lays out specimen cards, so that a mistake in a deck's layout is one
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
			return []diag.Finding{mistake(k.blueprint.at, "the layout of the deck %s never shows $%s for a row of the kind %s", diag.Quote(k.info.ID), cell.Field, diag.Quote(e.Kind)).
				WithHint("add a box with text: $%s", cell.Field)}
		}
		var setter typeset.Setter
		for _, s := range p.slots {
			for _, f := range s.check(&setter, &card) {
				if f.Code == diag.Overflow && (!f.fromRow() || f.run.late) {
					return []diag.Finding{mistake(f.at, "this box of %s by %s is too small for even the shortest text at 7 pt", mm(int64(s.box.W)), mm(int64(s.box.H))).
						WithHint("make it larger: each line takes 3 mm")}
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
		card := bundle.Card{ID: "1", Entries: slices.Clone(slots)}
		for i := range card.Entries {
			specimen(&card.Entries[i], kind)
		}
		cards = append(cards, card)
	}
	if len(slots) > 1 {
		cards = append(cards, bundle.Card{ID: "1"})
	}
	return cards
}

// specimen fills in what every row of a form must have.
func specimen(e *bundle.Entry, kind bundle.Kind) {
	two := []string{"x", "x"}
	e.Kind, e.Form = kind.ID, kind.Form
	switch kind.Form {
	case bundle.FormChoice:
		e.Options, e.Correct = two, new(int)
	case bundle.FormOrder, bundle.FormCommon:
		e.Items, e.Answer = two, "x"
	case bundle.FormMatch:
		e.Left, e.Right, e.Answer = two, two, "x"
	case bundle.FormPrompt, bundle.FormEffect:
		e.Question = "x"
	default:
		e.Question, e.Answer = "x", "x"
	}
}

// note keeps the faults that no row is to blame for.
func (d *Design) note(faults ...fault) {
	for _, f := range faults {
		if old, ok := d.unprintable[f.at]; !f.fromRow() && (!ok || f.Excess > old.Excess) {
			d.unprintable[f.at] = f
		}
	}
}
