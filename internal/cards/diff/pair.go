package diff

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Redeal returns a pack's draft as it would be if the pack had the lock of other,
// so that one row more or less does not move every later entry. moved reports
// whether those are other cards than the draft's own.
func Redeal(p *pack.Pack, draft, other *bundle.Bundle) (_ Version, moved bool) {
	d := deal.Cards(p, deal.LockOf(other, p.Game), false)
	dealt := new(*draft)
	dealt.Decks = d.Printed()
	if len(p.Game.Categories) == 0 {
		dealt.Game.Categories = d.Categories(dealt.Decks, p)
	}
	// A card that is reprinted anyway may as well have another shuffle.
	needed, _ := cards(other, dealt)
	own, _ := cards(other, draft)
	return Version{dealt, d}, !slices.Equal(needed, own)
}

// formerIDs maps the ids that are new to the ones that their entries had before.
// Without a shared lock, any correction gives an entry another id.
func formerIDs(before *bundle.Bundle, current []placed, g *game.Game) map[string]string {
	if g == nil {
		return nil
	}
	oldIDs, newIDs := byID(entries(before)), byID(current)
	lock := deal.LockOf(before, g)
	lock.Lines = slices.DeleteFunc(lock.Lines, func(line deal.Line) bool {
		_, kept := newIDs[line.ID]
		return kept
	})
	unmatched := &pack.Pack{Game: g}
	ids := map[*pack.Entry]string{}
	for _, now := range current {
		if _, known := oldIDs[now.ID]; known || g.Deck(now.deck) == nil {
			continue
		}
		deck := g.Deck(now.deck)
		e := &pack.Entry{Table: &pack.Table{Deck: deck}, Content: now.Entry, Identity: pack.Identify(&now.Entry, deck.Kind(now.Kind))}
		e.Content.ID = ""
		unmatched.Entries, ids[e] = append(unmatched.Entries, e), now.ID
	}
	formerly := map[string]string{}
	for _, deck := range deal.Cards(unmatched, lock, true).Decks {
		for _, card := range deck.Cards {
			for _, e := range card.Entries {
				_, old := oldIDs[e.ID]
				if _, kept := newIDs[e.ID]; old && !kept {
					formerly[ids[e.Entry]] = e.ID
				}
			}
		}
	}
	return formerly
}
