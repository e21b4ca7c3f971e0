package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// CategorySlots reports the rows that have no slot in a deck that is dealt by the
// editor's own categories: those with no category, and those with one too many.
func CategorySlots(d *deal.Deal) (findings []diag.Finding) {
	for _, deck := range d.Decks {
		if !deck.ByOwnCategory() {
			continue
		}
		names, entries := deck.CategoryNames(), slices.Clone(d.Unplaced)
		for _, card := range deck.Cards {
			entries = append(entries, card.Entries...)
		}
		for _, e := range entries {
			if e.Table.Deck == deck.Deck && e.LacksCategorySlot() {
				findings = append(findings, slotless(e, names))
			}
		}
	}
	return findings
}

func slotless(e deal.Entry, categories []string) diag.Finding {
	at, name, slots := e.At("category"), e.Content.Category, e.Table.Deck.PerCard
	if name == "" {
		return diag.New(diag.MissingValue, at, "lint.no-category").WithHint("lint.give-category", "categories", categories, "slots", slots)
	}
	f := diag.New(diag.BadValue, at, "lint.extra-category", "name", name, "slots", slots)
	if i := words.Closest(name, categories); i >= 0 {
		return f.WithHint("hint.did-you-mean", "meant", categories[i])
	}
	return f.WithHint("lint.merge-category", "categories", categories, "slots", slots)
}
