package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// optionRow is a row with its options read.
type optionRow struct {
	sheet.Row
	choices []choice
}

// resemblesPlaces reports whether the options are themselves letters or small
// numbers, so that the answer "2" could be an option's text or its place. With
// fewer than ten rows, a few large numbers do not rule that out.
func (o optionRow) resemblesPlaces(style reading, rows int) bool {
	if style == byLetter {
		return indexesWhere(o.choices, func(c choice) bool { return len(c.text) > 1 || numeric(c.text) }) == nil
	}
	large := indexesWhere(o.choices, func(c choice) bool { n, err := strconv.Atoi(c.text); return err != nil || n > 20 })
	return indexesWhere(o.choices, func(c choice) bool { return !numeric(c.text) }) == nil && len(large) < 4 && (rows < 10 || large == nil)
}

// findKeys settles how the right answer is given. It does so for whole columns,
// since in any one row "3" may be the third option or the answer 3. Base is how
// a tab with the same headers counts its options, if that is known.
func (t *table) findKeys(base reading) error {
	t.findChoiceStyle()
	var optionRows []optionRow
	for _, row := range t.rows {
		if choices := t.choices.read(row); countOptions(choices) > 0 {
			optionRows = append(optionRows, optionRow{row, choices})
		}
	}
	answers := t.with(answer)
	if optionRows == nil {
		return t.keyWithoutOptions(answers)
	}
	var doubt error
	for _, c := range answers {
		r, err := t.readingOf(c, optionRows, base)
		switch {
		case err != nil && doubt == nil:
			doubt = err
		case err == nil && r != undecided:
			t.keys = append(t.keys, key{reading: r, column: c})
		}
	}
	explicit := slices.ContainsFunc(answers, func(c *column) bool { return c.mapped })
	if shown := t.keysInOptions(optionRows); !explicit {
		t.keys = append(t.keys, shown...)
	}
	picking := filter(t.keys, func(k key) bool { return k.reading != separateAnswer })
	switch {
	case len(picking) > 0 && len(picking) < len(t.keys) && picking[0].column == nil, len(picking) == 0 && len(t.keys) > 1:
		return t.whichAnswer(answers)
	case len(picking) > 0:
		t.keys = picking
	case t.keys == nil && doubt != nil:
		return doubt
	case t.keys == nil:
		return t.noKey(t.choices.options)
	}
	// Further answer columns only confirm the first, and are kept as the editor's own.
	assign(own, without(answers, t.keys[0].column)...)
	if t.keys[0].reading != byFlags {
		assign(own, t.with(flag)...)
	}
	return nil
}

func (t *table) keyWithoutOptions(answers []*column) error {
	if answers == nil {
		return t.noKey(t.candidates(t.body()))
	}
	c := answers[0]
	differs := func(row sheet.Row) bool {
		return slices.ContainsFunc(answers, func(other *column) bool { return row.At(other.index).Text != row.At(c.index).Text })
	}
	texts := values(t.rows, c)
	switch {
	case slices.ContainsFunc(t.rows, differs):
		return t.whichAnswer(answers)
	case c.mapped && c.hint > separateAnswer && !c.has(vague):
		return t.doubt("import.no-options", "column", c.name()).hint("import.map-them")
	case !c.mapped && len(texts) > 1 && fraction(texts, func(s string) bool { return ticks[strings.ToLower(s)] }) == 1:
		return t.doubt("import.ticks", "column", c.name()).
			way(diag.Msg("import.if-ticks"), mapFlag("answer-text", c)).hint("import.add-answers")
	case !c.mapped && t.lettersWithoutOptions(c):
		return t.doubt("import.letters-only", "column", c.name()).
			way(diag.Msg("import.if-letters"), mapFlag("answer-text", c)).
			hint("import.options-in-row")
	}
	assign(own, slices.Concat(answers[1:], t.with(flag))...)
	t.keys = []key{{reading: separateAnswer, column: c}}
	return nil
}

// lettersWithoutOptions reports whether answers are nearly all A, B, C or D where
// neither a column nor the question says what those stand for.
func (t *table) lettersWithoutOptions(c *column) bool {
	body := t.body()
	return len(body) > 3 && t.first(wrong) == nil && fraction(body, func(row sheet.Row) bool {
		p, ok := readPosition(row.At(c.index).Text)
		listed := slices.ContainsFunc(row.Cells, func(cell sheet.Cell) bool { return len(inlineLabel.FindAllString(cell.Text, 2)) > 1 })
		return ok && p.letters && slices.Max(p.numbers) <= 5 && !listed
	}) > 0.8
}

// keysInOptions returns the keys that need no answer column.
func (t *table) keysInOptions(optionRows []optionRow) []key {
	var keys []key
	flags := t.with(flag)
	slices.SortStableFunc(flags, func(a, b *column) int { return a.ordinal - b.ordinal })
	if len(flags) > 1 && len(flags) == len(t.choices.options) && inSequence(flags) && inSequence(t.choices.options) &&
		fraction(optionRows, func(o optionRow) bool { return len(flagged(o.Row, flags)) == 1 }) >= 0.5 {
		keys = append(keys, key{reading: byFlags, flags: flags})
	}
	if t.choices.marked {
		keys = append(keys, key{reading: byMark})
	}
	// Bold type marks the answer only if it moves between columns from row to row.
	bold, places := key{reading: byBold}, map[int]bool{}
	single := fraction(optionRows, func(o optionRow) bool {
		picks := bold.pick(o.Row, o.choices)
		if len(picks) == 1 {
			places[picks[0]] = true
		}
		return len(picks) == 1
	})
	if single > 0.5 && len(places) > 1 {
		keys = append(keys, bold)
	}
	return keys
}

// inSequence reports whether sorted columns are numbered without a gap, or not
// numbered at all.
func inSequence(columns []*column) bool {
	for i, c := range columns {
		if first := columns[0].ordinal; first == noOrdinal && c.ordinal != noOrdinal || first != noOrdinal && (first > 1 || c.ordinal != first+i) {
			return false
		}
	}
	return true
}

// readingOf weighs the ways to read an answer column against the options.
func (t *table) readingOf(c *column, optionRows []optionRow, base reading) (reading, error) {
	optionRows = filter(optionRows, func(o optionRow) bool { return o.At(c.index).Text != "" })
	explicit := c.mapped && !c.has(vague)
	switch {
	case explicit && c.hint > separateAnswer:
		return c.hint, nil
	case optionRows == nil:
		return undecided, nil
	}
	fits := func(r reading) float64 {
		return fraction(optionRows, func(o optionRow) bool {
			return (r == byText || isPosition(o.At(c.index).Text)) && key{reading: r, column: c}.pick(o.Row, o.choices) != nil
		})
	}
	text := fits(byText)
	if text < 0.5 && fraction(optionRows, func(o optionRow) bool { return len(patternPicks(o.At(c.index).Text, o.choices)) == 1 }) > 0.7 {
		return byPattern, nil
	}
	positions := filter(optionRows, func(o optionRow) bool { return isPosition(o.At(c.index).Text) })
	letters := filter(positions, func(o optionRow) bool { p, _ := readPosition(o.At(c.index).Text); return p.letters })
	style := byLetter
	placed := fits(byLetter)
	if len(letters)*2 < len(positions) {
		style, placed = byNumber, max(fits(byNumber), fits(byIndex))
	}
	// A real answer is often a small number but seldom a letter, so it takes fewer
	// letters than numbers to suspect that the column gives places.
	unclear := placed >= 0.5 || style == byLetter && len(letters) > 1 && placed > 0.25 && text < 0.75
	if explicit && c.hint == byText || !unclear || text == 1 && placed < 1 || text >= 0.8 && placed < 0.8 {
		return t.listedOrSeparate(c, text, explicit)
	}

	var doubt *Doubt
	if style == byNumber {
		style, doubt = t.countsFrom(c, positions, base)
	}
	same := func(o optionRow) bool {
		return slices.Equal(key{reading: style, column: c}.pick(o.Row, o.choices), matching(o.At(c.index).Text, o.choices))
	}
	hinted := c.hint > separateAnswer || c.has(indexWord) || t.isTemplate()
	lookAlike := fraction(optionRows, func(o optionRow) bool { return o.resemblesPlaces(style, len(optionRows)) })
	rest := 1 - float64(len(positions))/float64(len(optionRows))
	switch {
	case t.namesSheetColumns(c, positions):
		return undecided, t.doubt("import.sheet-columns", "column", c.name()).
			way(diag.Msg("import.if-picks-with-faults"), mapFlag(style.field(), c)).
			hint("import.rewrite-places")
	case doubt == nil && fraction(optionRows, same) == 1:
		return style, nil
	case !hinted && (text >= 0.5 || lookAlike >= 0.7), placed+min(rest, text) < 0.7, rest > 0.3:
		return undecided, t.textOrPosition(c, style)
	case doubt != nil:
		return undecided, doubt
	case fraction(optionRows, func(o optionRow) bool { return countOptions(o.choices) == 1 }) > 0.5:
		return undecided, t.doubt("import.one-option", "column", c.name()).
			hint("import.separate-options")
	case !inSequence(t.choices.options):
		return undecided, t.doubt("import.options-out-of-order", "column", c.name()).
			way(diag.Msg("import.if-in-order", "columns", columnList(t.with(option))), mapFlag("option", t.with(option)...)).
			hint("import.map-in-order")
	}
	return style, nil
}

// namesSheetColumns reports whether the answers run from B to E while there are
// four options, as they do when they name the spreadsheet's columns.
func (t *table) namesSheetColumns(c *column, positions []optionRow) bool {
	low, high, width := mostOptions, 0, 0
	for _, o := range positions {
		p, _ := readPosition(o.At(c.index).Text)
		low, high, width = min(low, slices.Min(p.numbers)), max(high, slices.Max(p.numbers)), max(width, len(o.choices))
	}
	return low > 1 && high > width && high-low < width
}

func (t *table) textOrPosition(c *column, style reading) *Doubt {
	d := t.doubt("import.text-or-place", "column", c.name())
	d = d.way(diag.Msg("import.if-text"), mapFlag("answer-text", c))
	if style == byLetter {
		return d.way(diag.Msg("import.if-from-a"), mapFlag("answer-letter", c))
	}
	return d.way(diag.Msg("import.if-from-one"), mapFlag("answer-number", c)).way(diag.Msg("import.if-from-zero"), mapFlag("answer-index", c))
}

// listedOrSeparate decides whether the options include the right answer, given the
// share of rows in which they do.
func (t *table) listedOrSeparate(c *column, found float64, explicit bool) (reading, error) {
	options := t.with(option)
	d := t.doubt("import.not-always-listed", "column", c.name(), "options", columnList(options))
	// "Answer 2" and "Alternative" may be other ways to be right.
	maybeRight := !options[0].mapped && !c.has(rightWord) && (options[0].has(answerWord) || len(options) == 1 && !options[0].has(plural))
	switch {
	case found > 0.5, found > 0.25 && options[0].mapped:
		return byText, nil
	case !explicit && t.pointsAtOption(c):
		d.Message = diag.Msg("import.unknown-key", "column", c.name())
		return undecided, d.way(diag.Msg("import.if-text-and-wrong"), mapFlag("answer-text", c), mapFlag("wrong", options...)).
			hint("import.give-letter")
	case maybeRight && found <= 0.25:
		d.Message = diag.Msg("import.wrong-or-right", "columns", columnList(options))
		return undecided, d.way(diag.Msg("import.if-wrong"), mapFlag("wrong", options...)).way(diag.Msg("import.if-right-too"), mapFlag("other", options...))
	case found <= 0.25:
		return separateAnswer, nil
	}
	return undecided, d.way(diag.Msg("import.if-listed"), mapFlag("option", options...)).way(diag.Msg("import.if-all-wrong"), mapFlag("wrong", options...))
}

// pointsAtOption reports whether an answer column that seldom repeats an option still
// points at one, in a way that we cannot read. Taken for the answer itself, it
// would make the right option a wrong one.
func (t *table) pointsAtOption(c *column) bool {
	body := filter(t.body(), func(row sheet.Row) bool { return countOptions(t.choices.read(row)) > 0 })
	texts, options := values(body, c), values(body, t.first(option))
	width := commonest(body, func(row sheet.Row) int { return countOptions(t.choices.read(row)) })
	// "Mercury, as it is nearest" holds an option, and "Merc" is part of one.
	overlaps := func(row sheet.Row) bool {
		text := normalise(row.At(c.index).Text)
		return len(indexesWhere(t.choices.read(row), func(ch choice) bool {
			other := normalise(ch.text)
			return min(len(text), len(other)) > 2 && (strings.Contains(text, other) || strings.Contains(other, text))
		})) == 1
	}
	return meanLength(texts) < 3 && fraction(texts, numeric) < 0.5 && meanLength(options) > 4 || // "AC", "iii"
		fraction(texts, numeric) > 0.9 && fraction(options, numeric) < 0.3 ||
		fraction(texts, isFlag) > 0.9 && fraction(options, isFlag) < 0.3 ||
		distinct(texts) <= width && distinct(options) > distinct(texts)*3/2 && fraction(texts, numeric) < 0.5 || // "second"
		fraction(texts, func(text string) bool { return unlabel(text) != text }) > 0.6 || // "B. It is nearest"
		width > 1 && fraction(body, overlaps) > 0.6
}

// countsFrom decides whether numbers count the options from 0 or from 1.
func (t *table) countsFrom(c *column, positions []optionRow, base reading) (reading, *Doubt) {
	zero, last, onlyOnes, worded := false, false, len(positions) > 2, true
	for _, o := range positions {
		p, _ := readPosition(o.At(c.index).Text)
		filled := indexesWhere(o.choices, func(choice) bool { return true })
		zero = zero || slices.Contains(p.numbers, 0)
		last = last || slices.Contains(p.numbers, filled[len(filled)-1]+1)
		onlyOnes = onlyOnes && slices.Equal(p.numbers, []int{1})
		worded = worded && (p.worded || t.choices.labelled && strings.HasPrefix(o.choices[0].typed, "1"))
	}
	fromZero := t.choices.options[0].ordinal == 0
	saysOne := c.hint == byNumber && !c.has(indexWord) || t.isTemplate() || worded && !fromZero
	d := t.doubt("import.zero-or-one", "column", c.name()).
		way(diag.Msg("import.if-from-one"), mapFlag("answer-number", c)).way(diag.Msg("import.if-from-zero"), mapFlag("answer-index", c))
	switch {
	case t.isTemplate() && last, !zero && last && c.hint != byIndex && !fromZero:
		return byNumber, nil
	case !last && (c.hint == byIndex || fromZero || zero && !t.isTemplate()):
		return byIndex, nil
	case zero || last:
		return byNumber, d
	case saysOne, onlyOnes && !c.has(indexWord) && t.choices.options[0].ordinal == 1 && len(t.choices.options) > 2:
		return byNumber, nil
	case base != undecided:
		return base, nil
	}
	d.onlyZeroOrOne = true
	return byNumber, d
}

// isTemplate reports whether the headers are those of Kahoot, Blooket or Quizizz,
// which all number options from 1.
func (t *table) isTemplate() bool {
	has := func(start string) bool {
		return slices.ContainsFunc(t.columns, func(c *column) bool { return strings.HasPrefix(strings.ToLower(c.header), start) })
	}
	return has("time limit") && has("correct answer(s)") || has("time in seconds") && has("question type") && has("option 1")
}
