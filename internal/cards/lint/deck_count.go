package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var deckCount = &Check{
	Code:    diag.DeckCount,
	Summary: "A deck is empty, or does not have the box's number of cards.",
	Doc: `Where a game's box has a fixed number of cards in a deck, any other number is reported; in other games, only
an empty deck. A missing tab is an empty deck. The pack still builds, unless pack.yaml says complete: true.

Add or remove rows. A pack that is smaller than the box on purpose says complete: false, and is then told only
of decks that are empty or too big.`,
	deal: func(p *pack.Pack, d *deal.Deal, r report) {
		for _, deck := range d.Decks {
			at := diag.Place{File: p.Home()}
			if i := slices.IndexFunc(p.Tables, func(t *pack.Table) bool { return t.Deck == deck.Deck }); i >= 0 {
				at = p.Tables[i].At
			}
			cards, entries, name := 0, 0, diag.Quote(deck.Tab.In(p.Settings.Language))
			for _, card := range deck.Cards {
				copies := max(card.Entries[0].Copies, 1)
				cards, entries = cards+copies, entries+copies*len(card.Entries)
			}
			f := diag.New(diag.DeckCount, at, "the %s deck has %s, and the box has %d", name, diag.Plural(cards, "card"), deck.Box)
			switch short := deck.Box - cards; {
			case hasUnplaced(d, deck) || cards > 0 && (short == 0 || short > 0 && p.Settings.Short):
			case deck.Box > 0 && short > 0:
				f = f.WithHint("add %s for a full box", diag.Plural(deck.Box*deck.PerCard-entries, "row"))
				if cards > 0 && p.Bare == "" {
					f = f.WithHint("%s, or write complete: false in pack.yaml", f.Hint)
				}
				r(f)
			case deck.Box > 0:
				r(f.WithHint("delete rows or mark them as drafts, then run mazo lock --redeal"))
			case cards == 0:
				r(diag.New(diag.DeckCount, at, "the %s deck has no cards", name).WithHint("add rows under the headers of a tab named %s", name))
			}
		}
	},
}
