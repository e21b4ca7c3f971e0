package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// noKey is the doubt for columns of which any might be the right answer. It
// offers the likeliest readings.
func (t *table) noKey(columns []*column) *Doubt {
	if len(columns) == 0 {
		return t.doubt("import.no-answers").hint("import.map-answer")
	}
	body, q := t.body(), t.first(question)
	if after := filter(columns, func(c *column) bool { return c.index > q.index }); len(after) > 0 {
		columns = after
	}
	d := t.doubt("import.no-key", "columns", columnList(columns))
	for _, c := range t.columns {
		if c.role != unknown && c.role != own || c.index < q.index || fraction(body, func(row sheet.Row) bool { return isPosition(row.At(c.index).Text) }) <= 0.5 {
			continue
		}
		d = t.offerKey(d, c, without(columns, c))
	}
	// A column that never varies is no answer, right or wrong.
	fixed := filter(columns, func(c *column) bool { return constant(values(body, c)) })
	if len(fixed) == len(columns) {
		fixed = nil
	}
	columns = without(columns, fixed...)
	first, last, others := columns[0], columns[len(columns)-1], mapFlag("other", fixed...)
	if first == last {
		return d.way(diag.Msg("import.if-answer", "column", first.name()), mapFlag("answer-text", first), others)
	}
	if len(columns) == 2 && looksLikeCategories(values(body, first)) && t.deck.Column("category") != nil && !t.hasField("category") {
		d = d.way(diag.Msg("import.if-category", "category", first.name(), "answer", last.name()), mapFlag("category", first), mapFlag("answer-text", last), others)
	}
	d = d.way(diag.Msg("import.if-always-right", "column", first.name()), mapFlag("answer-text", first), mapFlag("wrong", columns[1:]...), others)
	d = d.way(diag.Msg("import.if-always-right", "column", last.name()), mapFlag("answer-text", last), mapFlag("wrong", without(columns, last)...), others)
	d = d.way(diag.Msg("import.if-notes", "column", first.name()), mapFlag("answer-text", first), mapFlag("other", columns[1:]...), others)
	if t.tab == "" { // a CSV file has no colours
		return d
	}
	return d.hint("import.colour")
}

// offerKey offers a column of letters or numbers as the key to some of the others.
// A wrong first option would shift every answer, so the offer spells it out.
func (t *table) offerKey(d *Doubt, key *column, columns []*column) *Doubt {
	body := t.body()
	// What follows a key is seldom an option, unless the key comes first. Then
	// the last options may be in few rows.
	options := trimToSeries(filter(columns, func(c *column) bool { return c.index < key.index }))
	if options == nil {
		options = filter(t.columns, func(c *column) bool {
			return c.index > key.index && (slices.Contains(columns, c) || c.role == unknown && c.header == "" && c.used)
		})
	}
	reach, _ := optionsImplied(values(body, key))
	if len(options) < max(2, reach) {
		return d
	}
	starts := []int{0}
	if len(options) > reach && reach > 1 && firstMayNotBeOption(body, options) {
		starts = []int{1, 0}
	}
	for _, start := range starts {
		run := options[start:]
		when := diag.Msg("import.if-picks", "column", key.name(), "options", columnList(run), "row", body[0].Num, "first", body[0].At(run[0].index).Text)
		d = d.way(when, mapFlag("answer", key), mapFlag("option", run...), mapFlag("other", without(columns, run...)...))
	}
	return d
}
