package importer

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// entry is one row of the new workbook.
type entry struct {
	tab   *workbook.Tab
	cells []workbook.Cell
}

func (e *entry) put(i int, cell workbook.Cell) {
	if i >= 0 && cell.Text != "" {
		e.cells = append(e.cells, make([]workbook.Cell, max(0, i+1-len(e.cells)))...)
		e.cells[i] = cell
	}
}

func (e *entry) index(field string) int {
	return slices.IndexFunc(e.tab.Deck.Columns, func(c *game.Column) bool { return c.Field == field })
}

func (e *entry) set(field, text string) { e.put(e.index(field), workbook.Cell{Text: text}) }

func (e *entry) get(field string) string {
	if i := e.index(field); i >= 0 && i < len(e.cells) {
		return e.cells[i].Text
	}
	return ""
}

// setOwn fills one of the editor's own columns, adding it to the tab if need be.
func (e *entry) setOwn(header, text string) {
	if text == "" {
		return
	}
	i := slices.Index(e.tab.Extra, header)
	if i < 0 {
		i, e.tab.Extra = len(e.tab.Extra), append(e.tab.Extra, header)
	}
	e.put(len(e.tab.Deck.Columns)+i, workbook.Cell{Text: text})
}

// markDates marks the values that the row stored as dates, wherever they have gone.
func (e *entry) markDates(row sheet.Row) {
	for _, source := range filter(row.Cells, func(c sheet.Cell) bool { return c.Kind == sheet.Date }) {
		for i := range e.cells {
			e.cells[i].Date = e.cells[i].Date || e.cells[i].Text == source.Text
		}
	}
}

// fill puts texts into a numbered family of columns, and returns those left over.
func (e *entry) fill(family string, texts []string) []string {
	for n := 1; len(texts) > 0 && e.index(family+" "+strconv.Itoa(n)) >= 0; n++ {
		e.set(family+" "+strconv.Itoa(n), texts[0])
		texts = texts[1:]
	}
	return texts
}
