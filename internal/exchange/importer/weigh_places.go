package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// checkPlaces weighs a key of letters or numbers against the other things that it could mean.
// That is settled for whole columns, since in any one row "3" may be the third option or the answer 3.
func checkPlaces(c *candidate) {
	k, keyed := c.key(), c.keyed()
	col := k.column
	if col.told() {
		return
	}
	said := c.saidStyle(keyed)
	if said == k.style {
		c.support(fair, "imported.why-counted", "reading", k.style.described)
	}
	width, lowest := c.usualOptions(), slices.Min(col.picks)
	switch {
	case lowest > 1 && col.reach > width && col.reach-lowest < width && len(keyed) > 2: // B to E, with four options
		c.object(0, "import.sheet-columns", "column", col.name()).withHint("import.rewrite-places")
	case !col.hint.isPlace() && !col.has(indexWord) && !c.isTemplate() && c.mayBeText(keyed):
		c.object(0, "import.text-or-place", "column", col.name())
	case said == byIndex && k.style == byNumber, said != byIndex && k.style == byIndex && c.zeroMayBeNone(keyed):
		c.object(0, "import.zero-or-one", "column", col.name())
	case fraction(keyed, func(r record) bool { return countOptions(r.choices) == 1 }) > 0.5:
		c.reject("import.one-option", "column", col.name()).withHint("import.separate-options")
	case !inSequence(c.options.columns) && c.options.columns[0].role == option:
		c.object(0, "import.options-out-of-order", "column", col.name()).withHint("import.map-in-order")
	}
}

// mayBeText reports whether the key may be the answer itself, which would then be another: it is often
// an option's text, or the options are letters or small numbers too. Labels make that less likely.
func (c *candidate) mayBeText(keyed []record) bool {
	k, share := c.key(), c.textPicks()
	same := every(keyed, func(r record) bool { return slices.Equal(r.picks, matching(k.given(r.row), r.choices)) })
	resemble := fraction(keyed, func(r record) bool { return resemblePlaces(r.choices, k.style, len(keyed)) })
	return !same && (share >= 0.8 || !c.options.labelled && (share >= 0.5 || resemble >= 0.7))
}

// resemblePlaces reports whether options are themselves letters or small numbers, so that
// the answer "2" could be an option's text or its place. With fewer than ten rows, a few
// large numbers do not rule that out.
func resemblePlaces(choices []choice, style *keyStyle, rows int) bool {
	if style == byLetter {
		return indexesWhere(choices, func(c choice) bool { return len(c.text) > 1 || numeric(c.text) }) == nil
	}
	large := indexesWhere(choices, func(c choice) bool { n, err := strconv.Atoi(c.text); return err != nil || n > 20 })
	return indexesWhere(choices, func(c choice) bool { return !numeric(c.text) }) == nil && len(large) < 4 && (rows < 10 || large == nil)
}

// zeroMayBeNone reports whether the rows with the key 0 are of another sort than the rest, by how
// many options they have or by a column such as "Type". Then 0 may say that no option is right.
func (c *candidate) zeroMayBeNone(keyed []record) bool {
	setsApart := func(sort func(record) string) bool {
		sorts := map[bool][]string{}
		for _, r := range keyed {
			sorts[r.right == 0] = append(sorts[r.right == 0], sort(r))
		}
		zeros, rest := sorts[true], sorts[false]
		return distinct(zeros) == 1 && len(rest) >= max(2, 2*distinct(rest)) && !slices.Contains(rest, zeros[0])
	}
	usual := commonest(keyed, func(r record) int { return countOptions(r.choices) })
	return setsApart(func(r record) string { return strconv.FormatBool(countOptions(r.choices) == usual) }) ||
		some(c.columns, func(o *column) bool {
			return c.roleOf(o) == own && o.role != answer && o.repeats() && setsApart(func(r record) string { return o.in(r.row) })
		})
}

// saidStyle returns where the sheet itself says that its options are counted from.
func (c *candidate) saidStyle(keyed []record) *keyStyle {
	col, first := c.key().column, c.options.columns[0]
	worded := every(keyed, func(r record) bool {
		p, _ := readPosition(col.in(r.row))
		return p.worded || c.options.labelled && strings.HasPrefix(r.choices[0].typed, "1")
	})
	onlyOnes := col.constant() && slices.Contains(col.picks, 1) && first.ordinal == 1 && len(c.options.columns) > 2
	switch {
	case col.lettered:
		return nil
	case col.hint == byIndex || first.ordinal == 0:
		return byIndex
	case (col.hint == byNumber || onlyOnes) && !col.has(indexWord), c.isTemplate(), worded:
		return byNumber
	}
	return c.counted
}

// isTemplate reports whether the headers are those of Kahoot, Blooket or Quizizz,
// which all number options from 1.
func (t *table) isTemplate() bool {
	has := func(start string) bool {
		return some(t.columns, func(c *column) bool { return strings.HasPrefix(strings.ToLower(c.header), start) })
	}
	return has("time limit") && has("correct answer(s)") || has("time in seconds") && has("question type") && has("option 1")
}

// checkGuessedRun asks more of options that no header names, since a wrong first one would shift every answer.
func checkGuessedRun(c *candidate) {
	col, run := c.key().column, c.options.columns
	series := inSeries(run) && !some(c.leftOver(), func(o *column) bool { return o.header != "" && stem(o) == stem(run[0]) })
	labelled := c.options.labelled && !some(c.leftOver(), func(o *column) bool { return o.share(hasLabel) > 0.8 })
	switch {
	case run[0].role == option || c.options.split != nil || labelled || series:
	case col.role != answer && run[0].numbers == 1 && otherSort(run[0], run[1:]):
		c.reject("import.which-options", "column", col.name()).withHint("import.map-options")
	case run[0].has(questionWord) || otherSort(run[0], run[1:]): // it is offered after the runs that start later
		c.object(conclusive, "import.which-options", "column", col.name()).withHint("import.map-options")
	case c.mayLackOption(run, col):
		c.object(strong, "import.which-options", "column", col.name()).withHint("import.map-options")
	case !c.spansOptions():
		c.object(fair, "import.which-options", "column", col.name()).withHint("import.map-options")
	}
}

// spansOptions reports whether the key shows where the options end, by picking the last.
func (c *candidate) spansOptions() bool {
	k, picks := c.key(), slices.Concat(each(c.records, func(r record) []int { return r.picks })...)
	// Four options are so usual that, in a short sheet, no answer need be D.
	byChance := k.style == byLetter && len(c.options.columns) == 4 && len(c.records) > 2 && math.Pow(float64(k.column.reach)/4, float64(len(c.records))) > 0.05
	return byChance || slices.Contains(picks, c.usualOptions()-1) && (k.style != byIndex || slices.Contains(picks, 0))
}

// mayLackOption reports whether a run may start or end in the wrong column.
func (c *candidate) mayLackOption(run []*column, key *column) bool {
	// A last option may always read "None of these". A first one is constant only
	// when the second is too, as in "True" and "False".
	last := len(run) - 1
	if unlike(run[0], run[1:]...) || otherSort(run[last], run[:last]) || run[0].constant() && !run[1].constant() {
		return true
	}
	return some(c.afterQuestion(c.leftOver()), func(o *column) bool {
		if o.index < run[0].index {
			return o.index > key.index || key.index > run[0].index
		}
		return o.index < key.index && !otherSort(o, run) || o.index == run[last].index+1 && !unlike(o, run...)
	})
}

// checkUnnamedPlaces asks more of a key that no header names. Numbers up to 3 or 5 could be
// difficulties, and those in order rounds.
func checkUnnamedPlaces(c *candidate) {
	col, first, numbers := c.key().column, c.options.columns[0], c.key().style.isNumber()
	sorted := len(col.texts) > 5 && slices.IsSorted(col.texts) || len(col.texts) > 2 && col.likeRowNumbers()
	expected := first.role == option && col.header == "" || first.role != option && c.usualOptions() == 4
	switch {
	case col.namedRight():
	case col.constant(), numbers && sorted:
		c.reject("import.no-key", "columns", columnList(c.options.columns))
	case col.distinct == 1, numbers && !c.options.labelled && (!expected || !c.spansOptions()):
		c.object(0, "import.no-key", "columns", columnList(c.options.columns))
	}
}
