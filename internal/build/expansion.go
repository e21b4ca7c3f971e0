package build

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
)

// Playable returns what players would have on the table: the pack's Content for a bundle,
// and before it the cards of any box that the pack extends.
func (r *Result) Playable() *bundle.Bundle {
	if content := r.Content(ForBundle); content != nil {
		return r.withBase(content)
	}
	return nil
}

func (r *Result) withBase(own *bundle.Bundle) *bundle.Bundle {
	if !r.Pack.IsExpansion() {
		return own
	}
	all := *own
	all.Decks = nil
	for _, deck := range own.Decks {
		var cards []bundle.Card
		for _, card := range r.Pack.Base.Cards {
			if card.Deck.ID == deck.ID {
				cards = append(cards, card.Card)
			}
		}
		all.Decks = append(all.Decks, bundle.Deck{ID: deck.ID, Cards: append(cards, deck.Cards...)})
	}
	all.Game.Categories = slices.Clone(own.Game.Categories)
	for _, label := range r.Pack.Base.Categories {
		if !slices.ContainsFunc(all.Game.Categories, func(l bundle.Label) bool { return l.ID == label.ID }) {
			all.Game.Categories = append(all.Game.Categories, label)
		}
	}
	return &all
}
