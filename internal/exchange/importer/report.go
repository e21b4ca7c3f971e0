package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// report words a table's reading for a terminal, with one of its entries.
func (v *converter) report(file string, r Reading) []string {
	title := v.catalog.Say("imported.table", "place", diag.Place{File: file, Sheet: r.Tab}, "hidden", v.tab.hidden,
		"count", v.written, "deck", v.deckName(), "header", r.Header)
	lines := slices.Concat(columnLines(r.Columns, v.catalog), v.example, v.catalog.WordAll(r.Remarks))
	if r.Layout.ID != "" {
		lines = slices.Insert(lines, 0, v.catalog.Word(r.Layout))
	}
	if r.HeldBack != nil {
		listed := v.catalog.WordAll(atMost(r.HeldBack, mostListed))
		if more := len(r.HeldBack) - mostListed; more > 0 {
			listed = append(listed, v.catalog.Say("imported.more-faults", "more", more))
		}
		lines = append(lines, indented(v.catalog.Say("imported.faulty", "count", len(r.HeldBack)), listed)...)
	}
	return indented(diag.Printable(title), lines)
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
	k, row := v.key(), v.records[0].row
	if q := v.question; v.header.Num == 0 && q != nil && !q.made && !isWorded(q.in(row)) {
		lines = append(lines, diag.Msg("imported.maybe-header", "row", row.Num))
	}
	if k.style == separateAnswer && findSplitter(k.column.texts, false) != nil {
		lines = append(lines, diag.Msg("imported.lists-kept"))
	}
	if v.tab.split {
		lines = append(lines, diag.Msg("imported.lines-split"))
	}
	if v.category != "" {
		lines = append(lines, diag.Msg("imported.tab-category", "category", v.category))
	}
	if k.style.isMark() {
		lines = append(lines, diag.Msg("imported.answer-is", "reading", k.style.described))
	}
	if run := v.unprintedRun(); len(run) > 1 {
		lines = append(lines, diag.Msg("imported.maybe-wrong", "columns", columnList(run), "flags", "--map wrong="+strings.Join(letters(run...), ",")))
	}
	for _, c := range slices.Concat(v.options.columns, v.wrongs.columns) {
		if c.filler != "" && some(v.records, func(r record) bool { return c.in(r.row) == c.filler && !slices.Contains(v.wrongAnswers(r), c.filler) }) {
			lines = append(lines, diag.Msg("imported.filler", "column", c.name(), "text", c.filler))
		}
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

// unprintedRun returns the unheaded columns that follow open answers, and are like them.
func (v *converter) unprintedRun() []*column {
	col := v.key().column
	if v.key().style != separateAnswer || v.shape != "" || v.options.columns != nil || v.wrongs.columns != nil {
		return nil
	}
	return filter(v.runOn(col), func(c *column) bool { return v.roleOf(c) == own && !unlike(c, col) })
}

// keyNotice points out numbers that were taken for the key with no header to say so, and
// shows rows whose answers would differ if they are levels and the first option is right.
func (v *converter) keyNotice() []diag.Message {
	col := v.key().column
	if !v.key().style.isNumber() || col.namedRight() {
		return nil
	}
	rows := each(filter(v.records, func(r record) bool { return r.right > 0 }), func(r record) diag.Message {
		return diag.Msg("imported.would-differ", "row", r.row.Num, "question", r.question, "answer", r.answer, "first", r.choices[0].text)
	})
	return slices.Insert(atMost(rows, 3), 0, diag.Msg("imported.unheaded-key", "column", col.name(), "flags", "--map other="+col.letter()))
}

// describe shows an entry, for the user to check the mapping against.
func (v *converter) describe(e workbook.Row, row sheet.Row) []string {
	filled := filter(v.deck.Columns, func(c *game.Column) bool { return e.Get(c.Field) != "" })
	language, width := v.catalog.Language(), 11
	for _, c := range filled {
		width = max(width, len([]rune(c.Name.In(language))))
	}
	lines := each(filled, func(c *game.Column) string {
		return fmt.Sprintf("%-*s %s", width, c.Name.In(language), v.catalog.Quote(e.Get(c.Field)))
	})
	return indented(v.catalog.Say("imported.sample", "row", row.Num), lines)
}
