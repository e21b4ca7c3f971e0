package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func incompleteCard(p *pack.Pack, d *deal.Deal, r report) {
	for _, deck := range d.Decks {
		if hasUnplaced(d, deck) {
			continue
		}
		for _, card := range deck.Cards {
			if len(card.Entries) < deck.PerCard {
				r(emptySlots(deck, card, p.Language.Headers))
			}
		}
	}
}

// hasUnplaced reports whether a deck has rows with no usable stage. They have their
// findings, and would change the deck's counts once corrected.
func hasUnplaced(d *deal.Deal, deck deal.Deck) bool {
	return slices.ContainsFunc(d.Unplaced, func(e deal.Entry) bool { return e.Table.Deck == deck.Deck })
}

func emptySlots(deck deal.Deck, card deal.Card, language string) diag.Finding {
	at := card.Entries[0].Table.At
	f := diag.New(diag.IncompleteCard, at, "lint.incomplete-card", "card", card.ID, "filled", len(card.Entries), "slots", deck.PerCard).
		WithHint("lint.add-rows", "count", deck.PerCard-len(card.Entries))
	var empty []string
	for i, slot := range deck.Slots {
		if !slices.ContainsFunc(card.Entries, func(e deal.Entry) bool { return e.Slot.Index == i }) {
			empty = append(empty, slot.Name.In(language))
		}
	}
	if empty != nil {
		f = diag.New(diag.IncompleteCard, at, "lint.card-lacks", "card", card.ID, "slots", empty).
			WithHint("lint.add-row-for-each", "field", deck.Column(deck.OnePer).Name)
	}
	for _, e := range card.Entries {
		f = f.WithRelated(e.At(""))
	}
	return f
}
