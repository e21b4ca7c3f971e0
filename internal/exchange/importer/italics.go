package importer

import (
	"slices"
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

// keepItalics gives each value the italics of the cell that it came from. A right answer in
// italics among plain wrong ones is only marked so, and that would give it away on the card.
func (e *entry) keepItalics(r record, wrongs []string) {
	marked := wrongs != nil && slices.Equal(italicsIn(r.row, r.answer), []sheet.Span{{To: len(r.answer)}}) &&
		!slices.ContainsFunc(wrongs, func(text string) bool { return italicsIn(r.row, text) != nil })
	for i, out := range e.cells {
		if out.Text != "" && (!marked || out.Text != r.answer) {
			e.cells[i].Italics = italicsIn(r.row, out.Text)
		}
	}
}

// italicsIn returns the italics that a text has in the shortest of a row's cells that holds it.
func italicsIn(row sheet.Row, text string) []sheet.Span {
	var source sheet.Cell
	for _, c := range row.Cells {
		if strings.Contains(c.Text, text) && (source.Text == "" || len(c.Text) < len(source.Text)) {
			source = c
		}
	}
	return italicsOf(source, text)
}
