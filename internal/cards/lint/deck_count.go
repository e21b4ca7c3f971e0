package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func deckCount(p *pack.Pack, d *deal.Deal, r report) {
	if p.IsExpansion() && len(p.Entries) > 0 {
		return // it may add to some decks only
	}
	for _, deck := range d.Decks {
		at := diag.Place{File: p.Home()}
		if i := slices.IndexFunc(p.Tables, func(t *pack.Table) bool { return t.Deck == deck.Deck }); i >= 0 {
			at = p.Tables[i].At
		}
		cards, entries, name := 0, 0, deck.Tab.In(p.Language.Headers)
		for _, card := range deck.Cards {
			copies := max(card.Entries[0].Copies, 1)
			cards, entries = cards+copies, entries+copies*len(card.Entries)
		}
		f := diag.New(diag.DeckCount, at, "lint.deck-count", "deck", name, "count", cards, "box", deck.Box)
		switch short := deck.Box - cards; {
		case hasUnplaced(d, deck) || cards > 0 && (short == 0 || short > 0 && p.Settings.Short):
		case deck.Box > 0 && short > 0:
			rows := deck.Box*deck.Full() - entries
			f = f.WithHint("lint.fill-box", "count", rows)
			if cards > 0 && p.Bare == "" {
				f = f.WithHint("lint.fill-box-or-say-short", "count", rows)
			}
			r(f)
		case deck.Box > 0:
			r(f.WithHint("lint.shrink-deck"))
		case cards == 0:
			r(diag.New(diag.DeckCount, at, "lint.empty-deck", "deck", name).WithHint("lint.start-deck", "deck", name))
		}
	}
}
