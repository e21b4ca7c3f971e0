package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// withText returns a cell with another text. Its styles are kept if that is part of the old one.
func withText(c sheet.Cell, text string) sheet.Cell {
	if c.Look != nil {
		c.Look = new(lookOf(c, text))
	}
	if text != c.Text {
		c.Text, c.Local = text, nil
	}
	return c
}

// lookOf returns the look of a text that was cut out of a cell. Bold counts only in a
// part of the cell, since a whole one is bold as a heading or as a mark.
func lookOf(c sheet.Cell, text string) (look sheet.Look) {
	if c.Look == nil {
		return look
	}
	look = sheet.Look{Fill: c.Fill(), Ink: c.Ink(), Italic: c.Look.Italic}
	at := strings.Index(c.Text, text)
	if at < 0 {
		return look
	}
	cut := func(spans []sheet.Span) (kept []sheet.Span) {
		for _, span := range spans {
			if from, to := max(span.From-at, 0), min(span.To-at, len(text)); from < to {
				kept = append(kept, sheet.Span{From: from, To: to})
			}
		}
		return kept
	}
	look.Italics, look.Bolds = cut(c.Italics()), cut(c.Look.Bolds)
	inside := filter(c.Hyphens(), func(offset int) bool { return offset > at && offset < at+len(text) })
	look.Hyphens = each(inside, func(offset int) int { return offset - at })
	return look
}

// keepStyles gives each value the italics, bold and soft hyphens of the cell that it came from. A right
// answer that is styled among plain wrong ones is only marked so, and that would give it away on the card.
func (e *entry) keepStyles(r record, wrongs []string) {
	unlessMark := func(text string, style func(sheet.Look) []sheet.Span) []sheet.Span {
		spans := style(lookIn(r.row, text))
		if text == r.answer && wrongs != nil && slices.Equal(spans, []sheet.Span{{To: len(text)}}) &&
			!slices.ContainsFunc(wrongs, func(wrong string) bool { return style(lookIn(r.row, wrong)) != nil }) {
			return nil
		}
		return spans
	}
	for i := range e.cells {
		out := &e.cells[i]
		out.Italics = unlessMark(out.Text, func(l sheet.Look) []sheet.Span { return l.Italics })
		out.Bolds = unlessMark(out.Text, func(l sheet.Look) []sheet.Span { return l.Bolds })
		out.Hyphens = lookIn(r.row, out.Text).Hyphens
	}
}

// lookIn returns the look that a text has in the shortest of a row's cells that holds it.
func lookIn(row sheet.Row, text string) sheet.Look {
	var source sheet.Cell
	for _, c := range row.Cells {
		if strings.Contains(c.Text, text) && (source.Text == "" || len(c.Text) < len(source.Text)) {
			source = c
		}
	}
	return lookOf(source, text)
}
