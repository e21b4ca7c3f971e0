package importer

import (
	"cmp"
	"slices"
)

// verdict is what became of one table.
type verdict struct {
	*table
	ranked   []*candidate // best first
	accepted *candidate   // nil if there is doubt, or there are no answers
	blocker  *candidate   // the rival that kept a sound mapping from being accepted
}

// decide accepts the best mapping that nothing objects to, unless a rival that is nearly as
// good gives other answers.
func decide(t *table) *verdict {
	v := &verdict{table: t, ranked: proposals(t)}
	slices.SortStableFunc(v.ranked, func(a, b *candidate) int { return cmp.Compare(b.points, a.points) })
	i := slices.IndexFunc(v.ranked, (*candidate).sound)
	if i < 0 {
		return v
	}
	best := v.ranked[i]
	// Weights are sums of fractions, so a lead of exactly the margin may come out a hair short.
	for _, rival := range without(v.fit(), best) {
		if best.points-rival.points < margin-1e-6 && differ(best, rival) || rival.readsKeyBetter(best) {
			v.blocker = rival
			return v
		}
	}
	v.accepted = best
	return v
}

// readsKeyBetter reports whether a mapping finds an answer in every row of the same key, of which the other would hold many back.
func (c *candidate) readsKeyBetter(other *candidate) bool {
	k := other.key()
	return k.style == byText && c.key().column == k.column && !k.column.told() && c.picked == 1 && other.picked < 0.9
}

// fit returns the mappings that may be offered, best first.
func (v *verdict) fit() []*candidate {
	return filter(v.ranked, func(c *candidate) bool { return !c.unfit })
}

// differ reports whether two mappings would print other questions, or another answer to any.
func differ(a, b *candidate) bool {
	shared, differing := a.compare(b)
	return differing != nil || shared*2 < min(len(a.records), len(b.records))
}

type asked struct {
	row      int
	question string
}

func (r record) asked() asked { return asked{r.row.Num, r.question} }

// compare counts the questions that another mapping asks too, and returns those to which it gives another answer.
func (c *candidate) compare(other *candidate) (shared int, differing []asked) {
	theirs := map[asked]string{}
	for _, r := range other.records {
		theirs[r.asked()] = r.answer
	}
	for _, r := range c.records {
		answer, asks := theirs[r.asked()]
		if asks {
			shared++
		}
		if answer != "" && r.answer != "" && answer != r.answer {
			differing = append(differing, r.asked())
		}
	}
	return shared, differing
}

// compareRivals adds the evidence that one table's mappings give for and against each other.
func compareRivals(all []*candidate) {
	picking := filter(all, func(c *candidate) bool { return !c.unfit && c.picked > 0 })
	sound := filter(picking, (*candidate).sound)
	seconds := map[*candidate][]key{}
	for _, c := range sound {
		if others := filter(sound, c.isConfirmedBy); others != nil {
			seconds[c] = each(others, (*candidate).key)
		}
	}
	for c, keys := range seconds {
		c.keys = append(c.keys, keys...)
		c.support(fair, "imported.why-confirmed", "reading", keys[0].style.described)
		c.readSample()
	}
	for _, c := range filter(all, func(c *candidate) bool { return !c.unfit && c.keys != nil }) {
		c.checkUnreadAnswers()
		if col := c.key().column; c.key().style == separateAnswer && (!col.told() || c.options.columns == nil) {
			c.checkOtherUses(col, picking)
		}
	}
}

// isConfirmedBy reports whether a second key to the same options mostly agrees with the first.
// The rows where it does not are then held back.
func (c *candidate) isConfirmedBy(other *candidate) bool {
	first, second := c.key().column, other.key().column
	another := second == nil && c != other || second != first && second.role == answer
	if !another || c.question != other.question || !slices.Equal(c.options.columns, other.options.columns) {
		return false
	}
	_, differing := c.compare(other)
	return len(differing)*5 < count(c.records, func(r record) bool { return r.answer != "" })*2
}

// checkUnreadAnswers objects to passing over a column that is headed as the answer, unless for
// another such column that picks an option.
func (c *candidate) checkUnreadAnswers() {
	k := c.key()
	// Open questions may have their answers in one column, and the others in another.
	for _, col := range without(c.filledWith(answer), k.column) {
		if k.column != nil && k.column.role == answer && c.share(func(r record) bool { return col.in(r.row) != "" && k.given(r.row) != "" }) == 0 && col.places < 0.5 {
			c.keys = append(c.keys, key{style: byText, column: col})
			c.readSample()
		}
	}
	unread := filter(c.filledWith(answer), func(col *column) bool {
		return c.roleOf(col) == own && !some(c.keys, func(k key) bool { return k.column == col }) &&
			some(c.records, func(r record) bool { return col.in(r.row) != "" && col.in(r.row) != r.answer })
	})
	switch {
	case unread == nil, k.style == c.maps.mark:
	case k.column == nil || k.column.role != answer:
		c.object(0, "import.two-keys")
	case k.style == separateAnswer:
		c.object(0, "import.which-answer", "columns", columnList(c.filledWith(answer)))
	}
}

// checkOtherUses objects to taking a column for the answers themselves when a rival finds
// that it picks options, or holds them.
func (c *candidate) checkOtherUses(col *column, picking []*candidate) {
	rivals := filter(picking, func(r *candidate) bool {
		return r.question == c.question && r.picked >= 0.5 && (r.key().column == col || slices.Contains(r.options.columns, col) && !col.mapped)
	})
	switch {
	case some(rivals, (*candidate).sound):
		c.object(2*strong, "import.text-or-place", "column", col.name())
	case !col.told() && some(rivals, func(r *candidate) bool { return r.key().column == col || r.key().column != nil && col.role == answer }):
		c.object(0, "import.text-or-place", "column", col.name())
	}
}
