package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// keepLooks gives each value the italics, bold and soft hyphens of the cell that it came from, and keeps
// a date a date. A right answer that is styled among plain wrong ones is only marked so, and that would
// give it away on the card.
func keepLooks(cells []workbook.Cell, r record, wrongs []string) {
	unlessMark := func(text string, style func(sheet.Cell) []sheet.Span) []sheet.Span {
		spans := style(sourceOf(r.row, text))
		if text == r.answer && slices.Equal(spans, []sheet.Span{{To: len(text)}}) &&
			every(wrongs, func(wrong string) bool { return style(sourceOf(r.row, wrong)) == nil }) {
			return nil
		}
		return spans
	}
	for i := range cells {
		out := &cells[i]
		out.Italics, out.Bolds = unlessMark(out.Text, sheet.Cell.Italics), unlessMark(out.Text, sheet.Cell.Bolds)
		out.Hyphens = sourceOf(r.row, out.Text).Hyphens()
		out.Date = some(r.row.Cells, func(c sheet.Cell) bool { return c.Kind == sheet.Date && c.Text == out.Text })
	}
}

// sourceOf returns a text as it is in the shortest of a row's cells that holds it.
func sourceOf(row sheet.Row, text string) (source sheet.Cell) {
	for _, c := range row.Cells {
		if strings.Contains(c.Text, text) && (source.Text == "" || len(c.Text) < len(source.Text)) {
			source = c
		}
	}
	source.Bold = false // a whole cell is bold as a heading or as a mark
	return source.Part(text)
}
