package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// checkOpenAnswers weighs a column that is taken for the answers themselves. Nothing in a row
// can prove that, so it looks for what else the column could be.
func checkOpenAnswers(c *candidate) {
	col := c.key().column
	switch headed := c.headsOptions(); {
	case col.role != answer && col.role != question:
		c.checkUnnamedAnswers(col)
	case c.options.columns != nil:
		c.checkOptionsAreWrong(col)
	case col.told():
	case c.with(option) != nil:
		c.object(0, "import.wrong-or-right", "columns", columnList(c.with(option)))
	case len(headed) > 2 || len(headed) == 2 && overlap(headed[0], headed[1]) || len(c.wrongs.columns) > len(c.with(wrong)):
		c.object(fair, "import.no-key", "columns", columnList(headed))
	case col.places > 0.8 && c.wrongs.columns == nil && (col.hint.isPlace() || col.lettered || len(c.free) >= max(2, col.reach)) && c.free != nil:
		c.object(0, "import.which-options", "column", col.name()).withHint("import.map-options")
	}
}

// checkLooksLikeAnswers rejects a column of questions, levels or the like.
func checkLooksLikeAnswers(c *candidate) {
	col := c.key().column
	letter := func(r record) bool {
		p, ok := readPosition(r.answer)
		return ok && p.letters && slices.Max(p.numbers) <= 5 && !anyCell(r.row, listsOptions)
	}
	asking := filter(c.records, func(r record) bool { return isQuestion(r.question) })
	askingToo := filter(asking, func(r record) bool { return isQuestion(r.answer) })
	bothAsk := float64(len(askingToo)) / float64(max(1, len(c.records)))
	sums := c.share(func(r record) bool { return strings.ContainsAny(r.question, "0123456789") }) > 0.8
	// A few values down a long column, such as years or authors, only sort its rows.
	sorts := len(col.texts) > 30 && col.distinct*8 < len(col.texts) && col.distinct > 2 && len(c.free) > 1
	switch named := col.role == answer; {
	case col.mapped:
	case !named && bothAsk > 0.5:
		c.reject("import.all-questions").withHint("import.add-answers")
	case !named && (bothAsk > 0.3 || len(askingToo) > 2 && len(askingToo)*3 > len(asking)):
		c.reject("import.several-rows", "row", c.records[0].row.Num).withHint("import.one-row")
	case !named && (col.likeScores() && !sums || col.likeRowNumbers() && len(col.texts) > 3 || col.likeColours() || sorts):
		c.reject("import.not-answers", "column", col.name()).withHint("import.map-answer")
	case !named && col.asks > 0.5 && c.question != nil && c.question.sentences < 0.5:
		c.object(fair, "import.swapped", "column", col.name())
	case len(c.records) > 3 && c.wrongs.columns == nil && c.options.columns == nil && c.share(letter) > 0.8:
		c.object(fair, "import.letters-only", "column", col.name()).withHint("import.options-in-row")
	case c.wrongs.columns == nil && c.options.columns == nil && col.likeOptionLists():
		c.object(0, "import.no-key", "columns", col.name()).withHint("import.add-answers")
	}
}

// likeOptionLists reports whether nearly all values are lists of one length, as a program joins options.
func (p *profile) likeOptionLists() bool {
	parts := func(text string) int {
		return 1 + strings.Count(text, ",") - strings.Count(text, ", ") + strings.Count(text, "|")
	}
	usual := commonest(p.texts, parts)
	return len(p.texts) > 5 && usual > 3 && p.share(func(text string) bool { return parts(text) > 2 }) > 0.7
}

// checkUnnamedAnswers accepts a column that no header names only if it is the one left.
func (c *candidate) checkUnnamedAnswers(col *column) {
	others := filter(c.leftOver(), func(o *column) bool { return c.mayBeAnswers(o) && !c.isDetail(o, col) && !c.givesReasons(o) })
	wrongs := slices.Concat(c.options.columns, without(c.wrongs.columns, c.with(wrong)...))
	expected := c.comesFirst(col) || c.with(wrong) != nil && others == nil
	// Where every other header is known, that of the answers would be too.
	onlyUnknown := col.header != "" && len(without(c.with(unknown), c.question)) == 1 && c.with(field) != nil && c.with(wrong) == nil &&
		c.question != nil && col.index > c.question.index+1
	switch {
	case onlyUnknown && col.has(pointsWord|difficultyWord|categoryWord):
		c.reject("import.no-answers").withHint("import.map-answer")
	case onlyUnknown && col.wordy():
		c.object(0, "import.maybe-remarks", "column", col.name())
	case expected && others == nil && wrongs == nil && (len(c.free) == 1 || !col.constant() || isTruth(col.texts[0])):
		c.support(slight, "imported.why-only-one", "column", col.name())
	default:
		rivals := slices.Concat([]*column{col}, others, wrongs)
		c.object(strong, "import.no-key", "columns", columnList(filter(c.columns, func(o *column) bool { return slices.Contains(rivals, o) })))
		// What follows only puts the offers in order. Like columns are sooner options than notes.
		if before := c.question != nil && col.index < c.question.index; !expected && before {
			c.points, c.unfit = c.points-fair-stated, len(others) > 1
		} else if !expected {
			c.points -= fair
		}
		if wrongs != nil && (c.options.columns != nil || unlike(col, wrongs...) || otherSort(wrongs[0], []*column{col})) {
			c.points -= fair
		} else if wrongs != nil {
			c.points += slight
		}
	}
}

// comesFirst reports whether a column is the first candidate after the question. With none
// there, it may stand before a question or a definition, unless it repeats as their subject would.
func (c *candidate) comesFirst(col *column) bool {
	after := c.afterQuestion(filter(slices.Concat(c.free, c.with(option)), c.mayBeAnswers))
	if after == nil {
		q, subjects := c.question, col.likeCategories() && len(col.texts) > 5 && !every(col.texts, isTruth)
		return q != nil && (q.mapped || !subjects && (q.prompts >= 0.5 || q == c.statements() && len(c.free) == 1))
	}
	return slices.MinFunc(after, func(a, b *column) int { return a.index - b.index }) == col
}

// givesReasons reports whether a column follows the verdicts on some statements, as their reasons would.
func (c *candidate) givesReasons(o *column) bool {
	q, verdicts := c.question, c.key().column
	return q != nil && q.prompts < 0.5 && q.wordy() && verdicts != nil && verdicts.distinct == 2 && every(verdicts.texts, isTruth) &&
		q.index < verdicts.index && verdicts.index < o.index && o.sentences > 0.3
}

// isDetail reports whether a column beside some answers reads as their subject, level or number.
func (c *candidate) isDetail(o, answers *column) bool {
	varied := !answers.repeats() || answers.share(isTruth) == 1
	if c.question != nil && o.index < c.question.index {
		named := func(s string) bool { return strings.ContainsAny(s, "0123456789") }
		return o.numbers == 1 && answers.index > o.index || varied && (len(o.texts) < 6 || o.distinct < len(o.texts) || o.share(named) == 1)
	}
	scores := o.numbers == 1 && (o.constant() || len(o.texts) > 4 && (o.repeats() && answers.numbers < 1 && varied || o.likeRowNumbers()))
	return scores && !overlap(o, answers) && findSplitter(answers.texts, true) == nil || o.constant() && o.numbers == 1
}

// checkOptionsAreWrong weighs options that are taken to leave the answer out.
func (c *candidate) checkOptionsAreWrong(col *column) {
	keyed, options := c.keyed(), columnList(c.options.columns)
	listed := filter(keyed, func(r record) bool { return matching(col.in(r.row), r.choices) != nil })
	switch c.miss(len(listed), len(keyed)); {
	case len(listed)*4 > len(keyed):
		c.object(0, "import.not-always-listed", "column", col.name(), "options", options)
	case !col.told() && c.pointsAtOption(col, keyed):
		c.object(fair, "import.unknown-key", "column", col.name()).withHint("import.give-letter")
	case c.options.mayBeRightToo(col):
		c.object(0, "import.wrong-or-right", "columns", options)
	}
}

// pointsAtOption reports whether an answer column that seldom repeats an option still
// points at one, in a way that we cannot read. Taken for the answer itself, it
// would make the right option a wrong one.
func (c *candidate) pointsAtOption(col *column, keyed []record) bool {
	rows := each(keyed, func(r record) sheet.Row { return r.row })
	given, options := profileOf(rows, col), c.options.columns[0]
	width := commonest(keyed, func(r record) int { return countOptions(r.choices) })
	// "Mercury, as it is nearest" holds an option, and "Merc" is part of one.
	overlaps := func(r record) bool {
		text := normalise(col.in(r.row))
		return len(indexesWhere(r.choices, func(ch choice) bool {
			other := normalise(ch.text)
			return min(len(text), len(other)) > 2 && (strings.Contains(text, other) || strings.Contains(other, text))
		})) == 1
	}
	return keyed != nil && (given.length < 3 && given.numbers < 0.5 && options.length > 4 || // "AC", "iii"
		given.numbers > 0.9 && options.numbers < 0.3 ||
		given.flags > 0.9 && options.flags < 0.3 ||
		given.distinct <= width && options.distinct > given.distinct*3/2 && given.numbers < 0.5 || // "second"
		given.share(hasLabel) > 0.6 || // "B. It is nearest"
		fraction(keyed, overlaps) > 0.6)
}
