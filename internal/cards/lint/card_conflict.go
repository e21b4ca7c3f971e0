package lint

import (
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// CardConflicts reports the rows that cannot go on the card that they name.
func CardConflicts(p *pack.Pack, d *deal.Deal) (findings []diag.Finding) {
	for _, c := range d.Conflicts {
		findings = append(findings, cardConflict(p, c))
	}
	return findings
}

func cardConflict(p *pack.Pack, c deal.Conflict) diag.Finding {
	at, deck := c.Entry.At(game.CardField), c.Slot.Deck
	if c.Rivals == nil {
		first := p.FirstCard(deck)
		return diag.New(diag.CardConflict, at, "deal.number-in-base", "card", c.Slot.CardID(), "last", deal.Slot{Deck: deck, Card: first - 1}.CardID()).
			WithHint("deal.number-from", "first", deal.Slot{Deck: deck, Card: first}.CardID())
	}
	card := diag.Verbatim(c.Slot.CardID())
	if c.Entry.Card.Label != "" {
		card = diag.Msg("schema.named", "name", c.Entry.Text(game.CardField))
	}
	var rivals []diag.Place
	var cells []diag.Message
	for _, rival := range c.Rivals {
		cell := rival.At(game.CardField)
		rivals, cells = append(rivals, cell), append(cells, diag.Verbatim(cell.From(at)))
	}
	f := diag.New(diag.CardConflict, at, "deal.card-full", "card", card, "count", len(cells), "cells", cells).WithHint("deal.other-card")
	if deck.OnePer != "" {
		slot := c.Entry.Content.Category
		if deck.Slots != nil {
			slot = deck.Slots[c.Slot.Index].Name.In(p.Language.Headers)
		}
		f = diag.New(diag.CardConflict, at, "deal.slot-taken", "card", card, "slot", slot, "cell", cells[0]).
			WithHint("deal.other-card-or-slot", "column", c.Entry.At(deck.OnePer).Header)
	}
	return f.WithRelated(rivals...)
}
