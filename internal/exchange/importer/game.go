package importer

import (
	"cmp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// builtInGames returns games with a card column wherever a card holds several entries.
func builtInGames(ids ...string) (games []*game.Game) {
	for _, id := range ids {
		g, _ := game.BuiltIn(id) // the ids are those of built-in games
		games = append(games, withCardColumn(g))
	}
	return games
}

func withCardColumn(g *game.Game) *game.Game {
	if g.GroupsEntries() {
		g.AddCardColumn()
	}
	return g
}

func deckIDs(g *game.Game) []string { return each(g.Decks, func(d *game.Deck) string { return d.ID }) }

// chooseGame returns the game, and the deck that all rows go to if there is one.
func chooseGame(o Options, book *sheet.Book, stem string) (*game.Game, *game.Deck, error) {
	var games []*game.Game
	switch {
	case o.Game != nil:
		games = []*game.Game{withCardColumn(o.Game)}
	case o.Deck == "":
		games = builtInGames(guessGame(book, stem))
	default:
		games = builtInGames(game.IDs(overlay.Files{})...)
	}
	if g := games[0]; o.Deck == "" && len(g.Decks) == 1 {
		return g, g.Decks[0], nil
	} else if o.Deck == "" {
		return g, nil, nil
	}
	var known []diag.Message
	for _, g := range games {
		if deck := cmp.Or(g.Deck(o.Deck), g.DeckNamed(o.Deck)); deck != nil {
			return g, deck, nil
		}
		known = append(known, diag.Msg("imported.decks-of", "game", g.ID, "decks", deckIDs(g)))
	}
	return nil, nil, diag.Msg("imported.unknown-deck", "deck", o.Deck, "games", known)
}

// guessGame goes by the tabs' names, unless most are not decks of that game: a
// quiz with a tab for each category may well have one called TV.
func guessGame(book *sheet.Book, stem string) string {
	tabs := filter(book.Tabs, func(tab *sheet.Tab) bool { return !isGuideTab(tab.Name) && !means(tab.Name, proseWord) })
	names := each(tabs, func(tab *sheet.Tab) string { return cmp.Or(tab.Name, stem) })
	g, err := game.BuiltIn(game.Guess(names))
	if err != nil || fraction(names, func(name string) bool { return g.DeckNamed(name) != nil }) <= 0.5 {
		return game.Default
	}
	return g.ID
}
