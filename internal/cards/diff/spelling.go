package diff

import (
	"cmp"

	"github.com/mazo-cards/mazo/internal/read/game"
)

// spelling holds, by field and id, the words that a deck's sheet has where a bundle has ids.
type spelling map[key]string

// spell gives the entries of each version their deck's spelling. With no game they keep their ids.
func spell(g *game.Game, language string, versions ...[]placed) {
	if g == nil {
		return
	}
	byDeck := map[string]spelling{}
	for _, deck := range g.Decks {
		byDeck[deck.ID] = spellingOf(deck, language)
	}
	for _, all := range versions {
		for i := range all {
			all[i].spelling = byDeck[all[i].deck]
		}
	}
}

func spellingOf(deck *game.Deck, language string) spelling {
	s := spelling{}
	for _, kind := range deck.Kinds { // a deck need not have a column for them
		s[key{"kind", kind.ID}] = kind.Name.OrID(kind.ID).In(language)
	}
	for _, column := range deck.Columns {
		for _, choice := range column.Choices {
			s[key{column.Field, choice.ID}] = choice.Name.OrID(choice.ID).In(language)
		}
	}
	return s
}

func (s spelling) of(field, id string) string { return cmp.Or(s[key{field, id}], id) }
