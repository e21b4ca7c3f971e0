package importer

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// withText returns a cell with another text. Its italics are kept if that is part of the old one.
func withText(c sheet.Cell, text string) sheet.Cell {
	if c.Look != nil && !c.Look.Italic {
		look := *c.Look
		look.Italics = italicsOf(c, text)
		c.Look = &look
	}
	if text != c.Text {
		c.Text, c.Local = text, nil
	}
	return c
}

// italicsOf returns the italics of a text that was cut out of a cell.
func italicsOf(c sheet.Cell, text string) (spans []sheet.Span) {
	at := strings.Index(c.Text, text)
	for _, span := range c.Italics() {
		if from, to := max(span.From-at, 0), min(span.To-at, len(text)); at >= 0 && from < to {
			spans = append(spans, sheet.Span{From: from, To: to})
		}
	}
	return spans
}

// keepItalics gives each value the italics of the cell that it came from. Italics
// on a whole option and on no other may mark the answer, and would give it away.
func (e *entry) keepItalics(r record) {
	italic := indexesWhere(r.choices, func(c choice) bool {
		return len(c.cell.Italics()) == 1 && c.cell.Italics()[0] == sheet.Span{To: len(c.cell.Text)}
	})
	for i, out := range e.cells {
		if out.Text == "" || len(italic) == 1 && italic[0] == r.right && out.Text == r.answer {
			continue
		}
		var source sheet.Cell // the shortest that holds it
		for _, c := range r.row.Cells {
			if strings.Contains(c.Text, out.Text) && (source.Text == "" || len(c.Text) < len(source.Text)) {
				source = c
			}
		}
		e.cells[i].Italics = italicsOf(source, out.Text)
	}
}
