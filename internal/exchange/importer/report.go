package importer

import (
	"fmt"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
)

// report says how the table was read.
func (v *converter) report(file string, r Reading, sample []string) []string {
	title := v.catalog.Say("imported.table", "place", diag.Place{File: file, Sheet: r.Tab}, "hidden", v.tab.hidden,
		"count", len(v.entries), "deck", v.deck.Tab.OrID(v.deck.ID), "header", r.Header)
	var layout []string
	if r.Layout.ID != "" {
		layout = []string{v.catalog.Word(r.Layout)}
	}
	columns, cautions := columnLines(r.Columns, v.catalog), v.catalog.WordAll(v.cautions())
	return indented(diag.Printable(title), slices.Concat(layout, columns, cautions, v.keyNotice(), sample, v.remarks.lines(v.catalog)))
}

// indented returns a title with lines set in under it.
func indented(title string, lines []string) []string {
	return append([]string{title}, each(lines, func(line string) string { return "  " + line })...)
}

func columnLines(columns []ColumnUse, catalog *diag.Catalog) (lines []string) {
	letters, width := 2, 0
	headers := make([]string, len(columns))
	for i, c := range columns {
		if c.Header != "" {
			headers[i] = catalog.Quote(c.Header)
		}
		letters, width = max(letters, len(c.Letter)), max(width, len([]rune(headers[i])))
	}
	for i, c := range columns {
		lines = append(lines, fmt.Sprintf("%-*s %-*s -> %s", letters, c.Letter, width, headers[i], catalog.Word(c.Use)))
	}
	return lines
}

// cautions lists what was assumed about the table as a whole.
func (v *converter) cautions() (lines []diag.Message) {
	k, row := v.key(), v.entries[0]
	if q := v.question; v.header.Num == 0 && q != nil && !q.made && !isQuestion(q.in(row)) && !isSentence(q.in(row)) {
		lines = append(lines, diag.Msg("imported.maybe-header", "row", row.Num))
	}
	if k.style == separateAnswer && findSplitter(k.column.texts, false) != nil {
		lines = append(lines, diag.Msg("imported.lists-kept"))
	}
	if v.category != "" {
		lines = append(lines, diag.Msg("imported.tab-category", "category", v.category))
	}
	if k.mark != nil {
		lines = append(lines, diag.Msg("imported.answer-is", "reading", k.describe()))
	}
	if v.options.labelled {
		lines = append(lines, diag.Msg("imported.labels-removed"))
	}
	for _, c := range v.deck.Columns {
		if value := v.maps.fixed(v.deck, c.Field); value != "" {
			lines = append(lines, diag.Msg("imported.fixed", "column", c.Name, "value", value))
		} else if c.Required && c.Choices != nil && c.Field != "kind" && !v.fills(c.Field) {
			lines = append(lines, diag.Msg("imported.column-to-fill", "column", c.Name))
		}
	}
	return lines
}

// keyNotice points out numbers that were taken for the key with no header to say so, and
// shows rows whose answers would differ if they are levels and the first option is right.
func (v *converter) keyNotice() []string {
	col := v.key().column
	if !v.key().style.isNumber() || col.role == answer || col.has(rightWord) {
		return nil
	}
	rows := each(filter(v.records, func(r record) bool { return r.right > 0 }), func(r record) diag.Message {
		return diag.Msg("imported.would-differ", "row", r.row.Num, "question", r.question, "answer", r.answer, "first", r.choices[0].text)
	})
	return indented(v.catalog.Say("imported.unheaded-key", "column", col.name(), "flags", "--map other="+col.letter()), v.catalog.WordAll(rows[:min(len(rows), 3)]))
}
