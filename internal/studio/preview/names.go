package preview

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Decks, kinds and slots are named as the cards print them. The draft has those names in
// every language, whereas the game's own are only in the languages of headers.

func (v *view) deckInfo(deck *game.Deck) bundle.DeckInfo {
	return v.Draft.Game.Decks[slices.Index(v.Pack.Game.Decks, deck)]
}

func (v *view) kindName(r *row) string {
	for _, kind := range v.deckInfo(r.card.deck).Kinds {
		if kind.ID == r.Kind.ID {
			return kind.Name
		}
	}
	return r.Kind.Name.In(v.Pack.HeaderLanguage())
}

func (v *view) slotName(slot game.Label) string {
	for _, label := range slices.Concat(v.Draft.Game.Stages, v.Draft.Game.Categories) {
		if label.ID == slot.ID {
			return label.Name
		}
	}
	return slot.Name.In(v.Pack.HeaderLanguage())
}

// cellText returns a value as an editor would type it, which for a choice is its name.
func (v *view) cellText(value pack.Value) string {
	for _, choice := range value.Column.Choices {
		if choice.ID == value.Text {
			return cmp.Or(choice.Name[locale.Base(v.Pack.Settings.Language)], choice.Name.In(v.Pack.HeaderLanguage()), value.Text)
		}
	}
	return value.Text
}
