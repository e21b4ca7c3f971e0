package workbook

import (
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// DealtRow is a row of a source, and the card that it is printed on.
type DealtRow struct {
	At         diag.Place // of the cell that stands for the row
	Card, Text string
}

// addCardList adds a tab that leads from each card to its rows, and returns the rows'
// cards. The editor's own tabs gain no column, since the copy may replace its original.
func (b *book) addCardList(names tabNames, sources []Source, catalog *diag.Catalog) map[cellRef]string {
	cards := map[cellRef]string{}
	var rows []DealtRow
	for _, s := range sources {
		rows = append(rows, s.Rows...)
	}
	if rows == nil {
		return cards
	}
	tab := b.freeName(catalog.Say("annotate.cards-tab"))
	b.addTab(tab)
	b.setWidths(tab, 12, 24, 100)
	b.freezeHeader(tab)
	for i, header := range catalog.WordAll([]diag.Message{diag.Msg("annotate.card"), diag.Msg("annotate.where"), diag.Msg("annotate.entry")}) {
		b.put(tab, i+1, 1, header, strong(ink))
	}
	b.check(b.SetRowHeight(tab, 1, 26))
	for i, row := range rows {
		cell, found := names.find(row.At)
		cards[cellRef{tab: cell.tab, row: cell.row}] = row.Card
		b.put(tab, 1, i+2, row.Card, cellStyle{oneLine: true, bold: true})
		b.put(tab, 2, i+2, where(cmp.Or(cell.tab, row.At.Sheet), row.At, catalog), cellStyle{oneLine: true, link: found && i < maxLinks})
		b.put(tab, 3, i+2, strings.ReplaceAll(row.Text, "\n", " "), cellStyle{oneLine: true})
		if found && i < maxLinks {
			b.link(tab, address(2, i+2), cell)
		}
	}
	b.check(b.AutoFilter(tab, "A1:"+address(3, len(rows)+1), nil))
	b.formatTab(tab, grey)
	return cards
}

func (b *book) link(tab, cell string, to cellRef) {
	b.check(b.SetCellHyperLink(tab, cell, "'"+strings.ReplaceAll(to.tab, "'", "''")+"'!"+address(to.col, to.row), "Location"))
}
