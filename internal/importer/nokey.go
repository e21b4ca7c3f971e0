package importer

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
	d := t.doubt("nothing says which of %s holds the right answer", columnList(columns))
	for _, c := range t.columns {
		if c.role != unknown && c.role != own || c.index < q.index || share(values(body, c), isPosition) <= 0.8 {
			continue
		}
		// What follows a key is seldom an option, unless the key comes first.
		options := filter(columns, func(o *column) bool { return o.index < c.index })
		if options == nil {
			options = without(columns, c)
		}
		if reach, _ := reachOf(values(body, c)); len(options) >= max(2, reach) {
			d = d.way(c.String()+" picks the right option", mapFlag("answer", c), mapFlag("option", options...), mapFlag("other", without(without(columns, c), options...)...))
		}
	}
	// A column that never varies is no answer, right or wrong.
	fixed := filter(columns, func(c *column) bool { texts := values(body, c); return len(texts) > 2 && distinct(texts) == 1 })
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
