package importer

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// keyed returns the records that have options, and something in the key's column if it has one.
func (c *candidate) keyed() []record {
	return filter(c.records, func(r record) bool {
		return countOptions(r.choices) > 0 && (c.key().column == nil || c.key().given(r.row) != "")
	})
}

// checkPicks weighs how often the key picks one of the row's options.
func checkPicks(c *candidate) {
	k, keyed := c.key(), c.keyed()
	if c.keys == nil || k.style == separateAnswer {
		return
	}
	hits := filter(keyed, func(r record) bool { return r.picks != nil && (!k.style.isPlace() || isPosition(k.given(r.row))) })
	share := float64(len(hits)) / float64(max(1, len(keyed)))
	c.picked = float64(len(filter(hits, func(r record) bool { return len(r.picks) == 1 }))) / float64(max(1, len(keyed)))
	weight, enough := strong, 0.5
	switch {
	case k.mark != nil:
		weight, share, enough = k.mark.weight, c.picked, 0.49
	case k.column == nil || k.style == byPattern:
		weight, share, enough = conclusive, c.picked, 0.49
	case k.style.isNumber() && k.column.role != answer:
		weight, enough = fair, 0.69 // they may be levels
	case k.style.isPlace():
		enough = 0.69
	case len(c.options.columns) > 0 && c.options.columns[0].mapped:
		enough = 0.25
	}
	c.support(weight, "imported.why-picks", "reading", k.describe(), "hits", len(hits), "rows", len(keyed))
	if c.points -= strong * (share - c.picked); k.column != nil {
		c.miss(len(keyed)-len(hits), len(keyed))
	}
	switch {
	case k.column.told() && k.style.isPlace() && len(keyed) > 0, k.mark != nil && k.mark == c.maps.mark && len(hits) > 0:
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

// checkGuessedOptions rejects columns that no header calls options, and that do not read as such.
func checkGuessedOptions(c *candidate) {
	guessed := filter(slices.Concat(c.options.columns, c.wrongs.columns), func(o *column) bool { return o.role == unknown && o != c.question })
	repeated := func(r record) bool {
		return distinct(r.texts(indexesWhere(r.choices, anyChoice))) < countOptions(r.choices)
	}
	passedOver := func(o *column) bool { return o.index < guessed[0].index && o.full() }
	switch k := c.key(); {
	case guessed == nil || c.unfit:
	case k.style == separateAnswer && slices.ContainsFunc(guessed, func(o *column) bool { return o.asks > 0.5 }):
		c.reject("import.all-questions").withHint("import.add-answers")
	case len(guessed) > mostOptions && k.style == separateAnswer, c.share(repeated) > 0.5:
		c.reject("import.not-questions").withHint("import.one-row")
	case k.style != byText || k.column.role == answer:
	case k.column.flags == 1 && slices.ContainsFunc(c.afterQuestion(c.leftOver()), passedOver):
		c.object(fair, "import.which-options", "column", k.column.name()) // flags equal each other by chance
	case k.column.places == 1 && k.column.reach <= len(guessed) && !k.column.lettered:
		c.object(0, "import.text-or-place", "column", k.column.name())
	}
}

// textPicks returns how often the key's text is that of an option.
func (c *candidate) textPicks() float64 {
	return fraction(c.keyed(), func(r record) bool { return matching(c.key().given(r.row), r.choices) != nil })
}

// checkPlaces weighs a key of letters or numbers against the other things that it could mean.
// That is settled for whole columns, since in any one row "3" may be the third option or the answer 3.
func checkPlaces(c *candidate) {
	k, keyed := c.key(), c.keyed()
	col := k.column
	if !k.style.isPlace() || col.told() || c.unfit {
		return
	}
	said := c.saidStyle(keyed)
	if said == k.style {
		c.support(fair, "imported.why-counted", "reading", k.describe())
	}
	hinted := col.hint.isPlace() || col.has(indexWord) || c.isTemplate()
	alike := fraction(keyed, func(r record) bool { return slices.Equal(r.picks, matching(k.given(r.row), r.choices)) }) == 1
	width := commonest(keyed, func(r record) int { return len(r.choices) })
	low := slices.Min(slices.Concat(col.picks, []int{mostOptions}))
	// An answer to labelled options that is seldom their text is their place, however small they are.
	likeText := c.textPicks() >= 0.8 || !c.options.labelled &&
		(c.textPicks() >= 0.5 || fraction(keyed, func(r record) bool { return resemblePlaces(r.choices, k.style, len(keyed)) }) >= 0.7)
	switch {
	case low > 1 && col.reach > width && col.reach-low < width && len(keyed) > 2: // B to E, with four options
		c.object(0, "import.sheet-columns", "column", col.name()).withHint("import.rewrite-places")
	case !hinted && !alike && likeText:
		c.object(0, "import.text-or-place", "column", col.name())
	case said == byIndex && k.style == byNumber, said != byIndex && k.style == byIndex && c.zeroMayBeNone(keyed):
		c.object(0, "import.zero-or-one", "column", col.name())
	case fraction(keyed, func(r record) bool { return countOptions(r.choices) == 1 }) > 0.5:
		c.reject("import.one-option", "column", col.name()).withHint("import.separate-options")
	case !inSequence(c.options.columns) && c.options.columns[0].role == option:
		c.object(0, "import.options-out-of-order", "column", col.name()).withHint("import.map-in-order")
	}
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
		slices.ContainsFunc(c.columns, func(o *column) bool {
			return c.roleOf(o) == own && o.role != answer && o.repeats() && setsApart(func(r record) string { return o.in(r.row) })
		})
}

// saidStyle returns where the sheet itself says that its options are counted from.
func (c *candidate) saidStyle(keyed []record) keyStyle {
	col, first := c.key().column, c.options.columns[0]
	worded := fraction(keyed, func(r record) bool {
		p, _ := readPosition(col.in(r.row))
		return p.worded || c.options.labelled && strings.HasPrefix(r.choices[0].typed, "1")
	}) == 1
	onlyOnes := col.constant() && slices.Contains(col.picks, 1) && first.ordinal == 1 && len(c.options.columns) > 2
	switch {
	case col.lettered:
		return undecided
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
		return slices.ContainsFunc(t.columns, func(c *column) bool { return strings.HasPrefix(strings.ToLower(c.header), start) })
	}
	return has("time limit") && has("correct answer(s)") || has("time in seconds") && has("question type") && has("option 1")
}

// resemblePlaces reports whether options are themselves letters or small numbers, so that
// the answer "2" could be an option's text or its place. With fewer than ten rows, a few
// large numbers do not rule that out.
func resemblePlaces(choices []choice, style keyStyle, rows int) bool {
	if style == byLetter {
		return indexesWhere(choices, func(c choice) bool { return len(c.text) > 1 || numeric(c.text) }) == nil
	}
	large := indexesWhere(choices, func(c choice) bool { n, err := strconv.Atoi(c.text); return err != nil || n > 20 })
	return indexesWhere(choices, func(c choice) bool { return !numeric(c.text) }) == nil && len(large) < 4 && (rows < 10 || large == nil)
}

// checkGuessedPlaces asks more of letters and numbers where no header names the key or its
// options. A wrong first option would shift every answer, and a level can pass for a key.
func checkGuessedPlaces(c *candidate) {
	k, run := c.key(), c.options.columns
	if !k.style.isPlace() || c.unfit {
		return
	}
	col, guessedRun := k.column, run[0].role != option && c.options.split == nil
	reaches := func(i int) bool {
		return slices.ContainsFunc(c.records, func(r record) bool { return slices.Contains(r.picks, i) })
	}
	width := commonest(c.records, func(r record) int { return len(r.choices) })
	spans := reaches(width-1) && (k.style != byIndex || reaches(0)) ||
		// Four options are so usual that, in a short sheet, no answer need be D.
		k.style == byLetter && len(run) == 4 && len(c.records) > 2 && math.Pow(float64(col.reach)/4, float64(len(c.records))) > 0.05
	series := inSeries(run) && !slices.ContainsFunc(c.leftOver(), func(o *column) bool { return o.header != "" && stem(o) == stem(run[0]) })
	labelled := c.options.labelled && !slices.ContainsFunc(c.leftOver(), func(o *column) bool { return o.share(hasLabel) > 0.8 })
	switch {
	case !guessedRun || labelled || series:
	case col.role != answer && run[0].numbers == 1 && otherSort(run[0], run[1:]):
		c.reject("import.which-options", "column", col.name()).withHint("import.map-options")
	case c.mayLackOption(run, col):
		c.object(strong, "import.which-options", "column", col.name()).withHint("import.map-options")
	case !spans:
		c.object(fair, "import.which-options", "column", col.name()).withHint("import.map-options")
	}
	if col.role == answer || col.has(rightWord) {
		return
	}
	// Numbers up to 3 or 5 could be difficulties, and those in order rounds.
	usual := c.options.labelled || spans && (run[0].role != option && width == 4 || run[0].role == option && col.header == "")
	switch sorted := k.style.isNumber() && (len(col.texts) > 5 && slices.IsSorted(col.texts) || len(col.texts) > 2 && col.likeRowNumbers()); {
	case sorted || col.constant():
		c.reject("import.no-key", "columns", columnList(run))
	case col.distinct == 1 || col.lettered && guessedRun && !series && run[0].lettered && run[0].places > 0.9 ||
		k.style.isNumber() && !usual:
		c.object(0, "import.no-key", "columns", columnList(run))
	}
}

// mayLackOption reports whether a run may start or end in the wrong column.
func (c *candidate) mayLackOption(run []*column, key *column) bool {
	// A last option may always read "None of these". A first one is constant only
	// when the second is too, as in "True" and "False".
	last := len(run) - 1
	if unlike(run[0], run[1:]...) || otherSort(run[last], run[:last]) || run[0].constant() && !run[1].constant() {
		return true
	}
	return slices.ContainsFunc(c.afterQuestion(c.leftOver()), func(o *column) bool {
		if o.index < run[0].index {
			return o.index > key.index || key.index > run[0].index
		}
		return o.index < key.index && !otherSort(o, run) || o.index == run[last].index+1 && !unlike(o, run...)
	})
}

// checkMarks objects to a mark that may be a column's look, or that leaves an answer column unread.
func checkMarks(c *candidate) {
	k := c.key()
	if c.keys == nil || k.column != nil || c.unfit || k.mark != nil && k.mark == c.maps.mark {
		return
	}
	single := filter(c.records, func(r record) bool { return len(r.picks) == 1 })
	// Colours that follow the rows' own rhythm are a chequered pattern.
	chequered := len(single) > 5 && k.mark != nil && k.mark.weight < conclusive
	for i := 2; i < len(single); i++ {
		chequered = chequered && single[i].picks[0] == single[i-2].picks[0]
	}
	still := fraction(single, func(r record) bool { return r.picks[0] == single[0].picks[0] }) == 1
	if k.mark != nil && k.mark.moves && (still || chequered) {
		c.object(k.mark.weight+strong, "import.no-key", "columns", columnList(c.options.columns))
	}
}
