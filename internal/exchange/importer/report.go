package importer

import (
	"fmt"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
)

// report says how the table was read.
func (t *table) report(file, category string, sample []string, catalog *diag.Catalog) []string {
	title := catalog.Say("imported.table", "place", diag.Place{File: file, Sheet: t.tab}, "hidden", t.hidden,
		"count", len(t.rows), "deck", t.deck.Tab.OrID(t.deck.ID), "header", t.header.Num)
	return indented(diag.Printable(title), slices.Concat(t.mapping(catalog), catalog.WordAll(t.cautions(category)), sample, t.remarks.lines(catalog)))
}

// indented returns a title with lines set in under it.
func indented(title string, lines []string) []string {
	all := []string{title}
	for _, line := range lines {
		all = append(all, "  "+line)
	}
	return all
}

// cautions lists what was assumed about the table as a whole.
func (t *table) cautions(category string) (lines []diag.Message) {
	if q, row := t.first(question), t.rows[0]; t.header.Num == 0 && q != nil && !isQuestion(row.At(q.index).Text) && !isSentence(row.At(q.index).Text) {
		lines = append(lines, diag.Msg("imported.maybe-header", "row", row.Num))
	}
	if key := t.first(answer); t.keys != nil && key != nil && key.header == "" && !key.mapped && (t.keys[0].reading == byNumber || t.keys[0].reading == byIndex) {
		lines = append(lines, diag.Msg("imported.unheaded-key", "column", key.name(), "flags", mapFlag("other", key)))
	}
	if t.keys != nil && t.keys[0].reading == separateAnswer && findSplitter(values(t.body(), t.keys[0].column), false) != nil {
		lines = append(lines, diag.Msg("imported.lists-kept"))
	}
	if category != "" {
		lines = append(lines, diag.Msg("imported.tab-category", "category", category))
	}
	if t.keys != nil && t.keys[0].reading > byFlags {
		lines = append(lines, diag.Msg("imported.answer-is", "reading", t.keys[0].describe()))
	}
	if t.choices.labelled {
		lines = append(lines, diag.Msg("imported.labels-removed"))
	}
	for _, c := range t.deck.Columns {
		if c.Required && c.Choices != nil && c.Field != "kind" && !t.hasField(c.Field) {
			lines = append(lines, diag.Msg("imported.column-to-fill", "column", c.Name))
		}
	}
	return lines
}

// mapping lists what each column became.
func (t *table) mapping(catalog *diag.Catalog) []string {
	shown := filter(t.columns, func(c *column) bool { return c.role > own || values(t.rows, c) != nil })
	width := 0
	headers := make([]string, len(shown))
	for i, c := range shown {
		if c.header != "" {
			headers[i] = catalog.Quote(c.header)
		}
		width = max(width, len([]rune(headers[i])))
	}
	var lines []string
	for i, c := range shown {
		lines = append(lines, fmt.Sprintf("%-2s %-*s -> %s", c.letter(), width, headers[i], catalog.Word(t.purpose(c))))
	}
	return lines
}

func (t *table) purpose(c *column) diag.Message {
	switch c.role {
	case question:
		return diag.Msg("imported.as-question")
	case field:
		if column := t.deck.Column(c.field); column != nil {
			return diag.Verbatim(column.Name)
		}
		return diag.Verbatim(c.field)
	case flag:
		return diag.Msg("imported.as-flag", "number", slices.Index(t.keys[0].flags, c)+1)
	case answer:
		if t.keys == nil || t.keys[0].reading == separateAnswer {
			return diag.Msg("imported.as-answer")
		}
		return diag.Msg("imported.as-key", "reading", t.keys[0].describe())
	case option, wrong:
		allWrong := c.role == wrong || t.keys[0].reading == separateAnswer
		switch list := c.role == option && t.choices.splitOption != nil || c.role == wrong && t.choices.splitWrong != nil; {
		case list && allWrong:
			return diag.Msg("imported.as-wrong-list")
		case list:
			return diag.Msg("imported.as-option-list")
		case allWrong:
			return diag.Msg("imported.as-wrong")
		}
		return diag.Msg("imported.as-option", "number", slices.Index(t.choices.options, c)+1)
	default:
		return diag.Msg("imported.as-own")
	}
}
