package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// GroupsRows reports whether the spreadsheet says which rows share a card. A card column
// with another value in every row only counts the rows.
func (p *Plan) GroupsRows() bool {
	return slices.ContainsFunc(p.tabs, func(tab workbook.Tab) bool {
		cards := each(tab.Rows, func(cells []workbook.Cell) string { return words.Normal((&entry{&tab, cells}).get(game.CardField)) })
		// Merged cells that were saved as CSV leave all but their first row empty.
		named := filter(cards, func(card string) bool { return card != "" })
		return tab.Deck.PerCard > 1 && named != nil && (distinct(named) < len(named) || len(named)*2 <= len(cards))
	})
}
