package importer

import (
	"math"
	"slices"
)

// keyed returns the records that have options, and something in the key's column if it has one.
func (c *candidate) keyed() []record {
	return filter(c.records, func(r record) bool {
		return countOptions(r.choices) > 0 && (c.key().column == nil || c.key().given(r.row) != "")
	})
}

// usualOptions returns how many options most rows have room for.
func (c *candidate) usualOptions() int {
	return commonest(c.keyed(), func(r record) int { return len(r.choices) })
}

// checkPicks weighs how often the key picks one of the row's options.
func checkPicks(c *candidate) {
	k, keyed := c.key(), c.keyed()
	hit := func(r record) bool { return r.picks != nil && (!k.style.isPlace() || isPosition(k.given(r.row))) }
	hits, share := count(keyed, hit), fraction(keyed, hit)
	c.picked = fraction(keyed, func(r record) bool { return hit(r) && len(r.picks) == 1 })
	weight, enough := k.style.weight, 0.5
	switch {
	case k.column == nil || k.style == byPattern:
		share, enough = c.picked, 0.49
	case k.style.isNumber() && k.column.role != answer:
		weight, enough = fair, 0.69 // they may be levels
	case k.style.isPlace():
		enough = 0.69
	case c.options.columns[0].mapped:
		enough = 0.25
	}
	c.support(weight-strong*(share-c.picked), "imported.why-picks", "reading", k.style.described, "hits", hits, "rows", len(keyed))
	if k.column != nil {
		c.miss(len(keyed)-hits, len(keyed))
	}
	switch {
	case k.column.told() && k.style.isPlace() && len(keyed) > 0, k.style == c.maps.mark && hits > 0:
	case share <= 0.25, k.column == nil && share <= enough, c.picked == 0:
		c.unfit, c.points = true, math.Inf(-1)
	case k.style == byText && share <= enough:
		c.object(0, "import.not-always-listed", "column", k.column.name(), "options", columnList(c.options.columns))
	case share <= enough || c.picked < 0.3:
		c.object(0, "import.text-or-place", "column", k.column.name())
	case k.style == byPattern && c.textPicks() >= 0.5:
		c.object(conclusive, "import.text-or-place", "column", k.column.name())
	}
}

// guessedOptions returns the options and wrong answers that no header calls so.
func (m *mapping) guessedOptions() []*column {
	return filter(slices.Concat(m.options.columns, m.wrongs.columns), func(o *column) bool { return o.role == unknown && o != m.question })
}

// checkGuessedOptions rejects guessed options that do not read as such.
func checkGuessedOptions(c *candidate) {
	repeated := func(r record) bool {
		return distinct(r.texts(indexesWhere(r.choices, anyChoice))) < countOptions(r.choices)
	}
	switch guessed, open := c.guessedOptions(), c.key().style == separateAnswer; {
	case guessed == nil && !some(c.options.columns, func(o *column) bool { return o.made }):
	case some(guessed, func(o *column) bool { return o.asks > 0.5 }) && (open || some(guessed, func(o *column) bool { return o.asks == 0 })):
		c.reject("import.all-questions").withHint("import.add-answers")
	case open && len(guessed) > mostOptions, c.share(repeated) > 0.5:
		c.reject("import.not-questions").withHint("import.one-row")
	case c.key().style == byText && c.share(func(r record) bool { return countOptions(r.choices) == 0 && isPosition(r.answer) && !numeric(r.answer) }) > 0.5:
		c.reject("import.letters-only", "column", c.key().column.name()).withHint("import.options-in-row")
	}
}

// checkLastOption objects where guessed options end in, or just before, a column that may as well
// be levels, points or ticks.
func checkLastOption(c *candidate) {
	run := c.options.columns
	if len(run) < 2 || c.guessedOptions() == nil || c.options.labelled || inSeries(run) {
		return
	}
	last := run[len(run)-1]
	doubtful := filter(c.leftOver(), func(o *column) bool { return o.index == last.index+1 && o.mayBeScores() && !unlike(o, run...) })
	neverRight := !some(c.records, func(r record) bool { return r.right == len(run)-1 })
	if len(run) > 2 && (every(last.texts, isTick) || neverRight && (last.mayBeScores() || last.constant() && last.numbers == 1)) {
		doubtful = append(doubtful, last)
	}
	if doubtful != nil {
		c.object(0, "import.option-or-level", "column", doubtful[0].name()).withHint("import.map-options")
	}
}

// checkUnnamedText objects to a column that may repeat guessed options by chance, as flags and small numbers do.
func checkUnnamedText(c *candidate) {
	col, guessed := c.key().column, c.guessedOptions()
	passedOver := func(o *column) bool { return o.index < guessed[0].index && o.full() }
	switch {
	case guessed == nil || col.role == answer:
	case every(col.texts, isTruth) && c.options.split == nil && some(guessed, func(o *column) bool { return o.share(isTruth) == 0 && o.full() }):
		c.reject("import.which-options", "column", col.name()).withHint("import.map-options")
	case col.flags == 1 && some(c.afterQuestion(c.leftOver()), passedOver):
		c.object(fair, "import.which-options", "column", col.name())
	case col.likeRowNumbers() && len(col.texts) > 3:
		c.reject("import.not-answers", "column", col.name()).withHint("import.map-answer")
	case col.places == 1 && col.reach <= len(guessed):
		c.object(0, "import.text-or-place", "column", col.name())
	}
}

// textPicks returns how often the key's text is that of an option.
func (c *candidate) textPicks() float64 {
	return fraction(c.keyed(), func(r record) bool { return matching(c.key().given(r.row), r.choices) != nil })
}

// checkMarks objects to a mark that may be only the sheet's looks: it is always on the same option,
// or on every other one as on a chessboard.
func checkMarks(c *candidate) {
	style := c.key().style
	if style == byFlags || style == bySign || style == c.maps.mark {
		return
	}
	picks := each(filter(c.records, func(r record) bool { return len(r.picks) == 1 }), func(r record) int { return r.picks[0] })
	repeatsAfter := func(n int) bool { return slices.Equal(picks[n:], picks[:len(picks)-n]) }
	if repeatsAfter(1) || len(picks) > 5 && style != byBold && repeatsAfter(2) {
		c.object(style.weight+strong, "import.no-key", "columns", columnList(c.options.columns))
	}
}
