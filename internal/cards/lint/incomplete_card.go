package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var incompleteCard = &Check{
	Code:    diag.IncompleteCard,
	Summary: "A card has empty slots.",
	Doc: `A card with several entries lacks one or more, because the tab has fewer rows for one stage than for another,
or a number of rows that does not fill its last card. The card still prints, with those slots blank. With complete:
true in pack.yaml this is an error.

Add rows; they go into the empty slots first. After deleting many, mazo lock --redeal closes the gaps.`,
	deal: func(p *pack.Pack, d *deal.Deal, r report) {
		for _, deck := range d.Decks {
			if hasUnplaced(d, deck) {
				continue
			}
			for _, card := range deck.Cards {
				if len(card.Entries) < deck.PerCard {
					r(gaps(deck, card, p.Settings.Language))
				}
			}
		}
	},
}

// hasUnplaced reports whether a deck has rows with no usable stage. They have their
// findings, and would change the deck's counts once mended.
func hasUnplaced(d *deal.Deal, deck deal.Deck) bool {
	return slices.ContainsFunc(d.Unplaced, func(e deal.Entry) bool { return e.Table.Deck == deck.Deck })
}

func gaps(deck deal.Deck, card deal.Card, language string) diag.Finding {
	at := card.Entries[0].Table.At
	f := diag.New(diag.IncompleteCard, at, "card %s has %d of its %d entries", card.ID, len(card.Entries), deck.PerCard).
		WithHint("add %s", diag.Plural(deck.PerCard-len(card.Entries), "row"))
	var empty []string
	for i, slot := range deck.Slots {
		if !slices.ContainsFunc(card.Entries, func(e deal.Entry) bool { return e.Slot.Index == i }) {
			empty = append(empty, slot.Name.In(language))
		}
	}
	if empty != nil {
		f = diag.New(diag.IncompleteCard, at, "card %s has nothing for %s", card.ID, diag.List("or", empty...)).
			WithHint("add a row for each %s that it lacks", deck.OnePer)
	}
	for _, e := range card.Entries {
		f = f.WithRelated(e.At(""))
	}
	return f
}
