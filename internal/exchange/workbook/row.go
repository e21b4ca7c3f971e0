package workbook

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/read/game"
)

// Row is one of a tab's rows, with its cells named by field. A field that the deck lacks is always empty.
type Row struct {
	tab *Tab
	n   int
}

// Row returns the row at an index of Rows.
func (t *Tab) Row(i int) Row { return Row{t, i} }

// AddRow adds an empty row at the end.
func (t *Tab) AddRow() Row {
	t.Rows = append(t.Rows, nil)
	return t.Row(len(t.Rows) - 1)
}

// Cells returns the row's cells, which may be changed in place.
func (r Row) Cells() []Cell { return r.tab.Rows[r.n] }

func (r Row) index(field string) int {
	return slices.IndexFunc(r.tab.Deck.Columns, func(c *game.Column) bool { return c.Field == field })
}

func (r Row) put(i int, cell Cell) {
	if cell.Text != "" && i >= len(r.Cells()) {
		r.tab.Rows[r.n] = append(r.Cells(), make([]Cell, i+1-len(r.Cells()))...)
	}
	if i >= 0 && i < len(r.Cells()) {
		r.Cells()[i] = cell
	}
}

// Get returns a field's text.
func (r Row) Get(field string) string {
	if i := r.index(field); i >= 0 && i < len(r.Cells()) {
		return r.Cells()[i].Text
	}
	return ""
}

// Put replaces a field's cell.
func (r Row) Put(field string, cell Cell) { r.put(r.index(field), cell) }

// SetIfEmpty gives a field a text, unless it has one.
func (r Row) SetIfEmpty(field, text string) {
	if r.Get(field) == "" {
		r.Put(field, Cell{Text: text})
	}
}

// SetOwn fills one of the editor's own columns, adding it to the tab if need be.
func (r Row) SetOwn(header, text string) {
	if text == "" {
		return
	}
	i := slices.Index(r.tab.Extra, header)
	if i < 0 {
		i, r.tab.Extra = len(r.tab.Extra), append(r.tab.Extra, header)
	}
	r.put(len(r.tab.Deck.Columns)+i, Cell{Text: text})
}

// Fill puts texts into a numbered family of columns, and returns those left over.
func (r Row) Fill(family string, texts []string) []string {
	for n := 1; len(texts) > 0 && r.index(family+" "+strconv.Itoa(n)) >= 0; n++ {
		r.Put(family+" "+strconv.Itoa(n), Cell{Text: texts[0]})
		texts = texts[1:]
	}
	return texts
}
