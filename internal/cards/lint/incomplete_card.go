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
		if deck.ByOwnCategory() {
			unevenCategories(deck, r)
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

// unevenCategories reports all of a deck's empty slots in one finding, since one long
// category leaves many cards short.
func unevenCategories(deck deal.Deck, r report) {
	full := deck.Full()
	short := slices.DeleteFunc(slices.Clone(deck.Cards), func(c deal.Card) bool { return len(c.Entries) >= full })
	if len(short) == 0 {
		return
	}
	var wanted []diag.Message
	longest := 0
	for _, c := range deck.Categories() {
		if longest = max(longest, c.Rows); c.Rows < len(deck.Cards) {
			wanted = append(wanted, diag.Msg("lint.rows-of-category", "count", len(deck.Cards)-c.Rows, "name", c.Name))
		}
	}
	f := diag.New(diag.IncompleteCard, short[0].Entries[0].Table.At, "lint.uneven-categories", "count", len(short), "cards", len(deck.Cards), "first", short[0].ID)
	if longest < len(deck.Cards) {
		r(f.WithHint("lint.even-out-or-redeal", "rows", wanted))
	} else {
		r(f.WithHint("lint.even-out", "rows", wanted))
	}
}
