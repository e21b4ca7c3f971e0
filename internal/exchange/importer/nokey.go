package importer

import (
	"fmt"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// noKey is the doubt for columns of which any might be the right answer. It
// offers the likeliest readings.
func (t *table) noKey(columns []*column) *Doubt {
	if len(columns) == 0 {
		return t.doubt("no column holds the answers").hint("add a column headed answer, or name one with --map answer=COLUMN")
	}
	body, q := t.body(), t.first(question)
	if after := filter(columns, func(c *column) bool { return c.index > q.index }); len(after) > 0 {
		columns = after
	}
	d := t.doubt("nothing says for certain which answer is right in %s", columnList(columns))
	for _, c := range t.columns {
		if c.role != unknown && c.role != own || c.index < q.index || share(body, func(row sheet.Row) bool { return isPosition(row.At(c.index).Text) }) <= 0.5 {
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
		return d.way(first.String()+" is the answer", mapFlag("answer-text", first), others)
	}
	if len(columns) == 2 && grouping(values(body, first)) && t.deck.Column("category") != nil && !t.hasField("category") {
		d = d.way(first.String()+" is the category and "+last.String()+" the answer", mapFlag("category", first), mapFlag("answer-text", last), others)
	}
	d = d.way(first.String()+" is always right and the others are wrong", mapFlag("answer-text", first), mapFlag("wrong", columns[1:]...), others)
	d = d.way(last.String()+" is always right and the others are wrong", mapFlag("answer-text", last), mapFlag("wrong", without(columns, last)...), others)
	d = d.way(first.String()+" is the answer and the others are notes", mapFlag("answer-text", first), mapFlag("other", columns[1:]...), others)
	if t.tab == "" { // a CSV file has no colours
		return d
	}
	return d.hint("if colour marks the right option, put that option in bold type instead, or add a column with its letter")
}

// offerKey offers a column of letters or numbers as the key to some of the others.
// A wrong first option would shift every answer, so the offer spells it out.
func (t *table) offerKey(d *Doubt, key *column, columns []*column) *Doubt {
	body := t.body()
	// What follows a key is seldom an option, unless the key comes first. Then
	// the last options may be in few rows.
	options := fromSeries(filter(columns, func(c *column) bool { return c.index < key.index }))
	if options == nil {
		options = filter(t.columns, func(c *column) bool {
			return c.index > key.index && (slices.Contains(columns, c) || c.role == unknown && c.header == "" && c.used)
		})
	}
	reach, _ := reachOf(values(body, key))
	if len(options) < max(2, reach) {
		return d
	}
	starts := []int{0}
	if len(options) > reach && reach > 1 && oddFirst(body, options) {
		starts = []int{1, 0}
	}
	for _, start := range starts {
		run := options[start:]
		when := fmt.Sprintf("%s picks among %s, where row %d's first option is %s", key, columnList(run), body[0].Num, diag.Quote(body[0].At(run[0].index).Text))
		d = d.way(when, mapFlag("answer", key), mapFlag("option", run...), mapFlag("other", without(columns, run...)...))
	}
	return d
}
