package importer

import (
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// guessAnswers finds, among the columns that no header explains, the options and
// the column that says which is right.
func (t *table) guessAnswers(body []sheet.Row) error {
	unassigned := t.candidates(body)
	key, listed := t.first(answer), t.first(option) != nil || t.first(wrong) != nil
	switch {
	case key != nil && listed, t.first(flag) != nil:
		return nil
	case key != nil:
		return t.guessOptions(body, key, unassigned)
	case listed:
		if !t.guessByFlags(body, t.with(option)) {
			t.guessKey(body, unassigned)
		}
		return nil
	}
	if t.guessByFlags(body, unassigned) || t.guessByText(body, unassigned) || t.guessByMarks(body, unassigned) || t.guessByPosition(body, unassigned) {
		return nil
	}
	// A mostly empty column holds notes, and cannot be the answers.
	unassigned = filter(unassigned, func(c *column) bool {
		n := len(values(body, c))
		return c.header != "" || n*2 > len(body) || t.header.Num == 0 && n*4 > len(body)
	})
	unassigned = t.withoutDetails(body, unassigned)
	if len(unassigned) == 1 {
		unassigned[0].role = answer
		return nil
	}
	return t.noKey(unassigned)
}

// withoutDetails narrows columns down to the one after the question, if the others
// read as its category, number or value.
func (t *table) withoutDetails(body []sheet.Row, unassigned []*column) []*column {
	q := t.first(question)
	after := filter(unassigned, func(c *column) bool { return c.index > q.index })
	before := without(unassigned, after...)
	repeating := func(c *column) bool { texts := values(body, c); return distinct(texts)*3 <= len(texts)*2 }
	numbers := func(c *column) bool { return fraction(values(body, c), numeric) == 1 }
	switch {
	case len(after) == 1 && t.header.Num == 0:
		truths := fraction(values(body, after[0]), func(s string) bool { _, ok := readTruth(s); return ok }) == 1
		if truths || !repeating(after[0]) || fraction(before, numbers) == 1 {
			return after
		}
	case len(after) == 2 && before == nil && len(body) > 4 && repeating(after[1]) && !numbers(after[0]):
		first, second := values(body, after[0]), values(body, after[1])
		if distinct(first)*5 <= len(first)*4 || distinct(slices.Concat(first, second)) < distinct(first)+distinct(second) || findSplitter(first, true) != nil {
			break // the second may be the answer
		}
		if looksLikeCategories(second) && t.deck.Column("category") != nil && !t.hasField("category") {
			after[1].role, after[1].field = field, "category"
			return after[:1]
		} else if numbers(after[1]) && t.header.Num == 0 {
			return after[:1]
		}
	}
	return unassigned
}

// keyByText returns the column that repeats one of its neighbours in each row, if
// there is one, and those neighbours.
func keyByText(body []sheet.Row, unassigned []*column) (key *column, options []*column) {
	best := 0.75
	unassigned = unassigned[:min(len(unassigned), mostGuessed)]
	for _, c := range unassigned {
		// Of two columns that are always equal, the one outside the run is the key.
		if run, found := repeatedIn(body, c, without(unassigned, c)); found > best || found == best && len(run) >= len(options) {
			key, options, best = c, run, found
		}
	}
	return key, options
}

func (t *table) guessByText(body []sheet.Row, unassigned []*column) bool {
	key, options := keyByText(body, unassigned)
	if key != nil {
		key.role = answer
		assign(option, options...)
	}
	return key != nil
}

// guessByFlags looks for options that each have "correct", "incorrect" or a tick
// beside them. The side that explains more columns is the one.
func (t *table) guessByFlags(body []sheet.Row, columns []*column) bool {
	options, flags := t.flagsBeside(body, columns, 1)
	others, otherFlags := t.flagsBeside(body, columns, -1)
	if len(others) == len(options) {
		return false
	} else if len(others) > len(options) {
		options, flags = others, otherFlags
	}
	if len(flags) < 2 || fraction(body, func(row sheet.Row) bool { return len(flagged(row, flags)) == 1 }) < 0.8 {
		return false
	}
	assign(option, options...)
	assign(flag, flags...)
	return true
}

// flagsBeside pairs columns with the flags on one side of them. The flags of an
// option that is never right may all be blank.
func (t *table) flagsBeside(body []sheet.Row, columns []*column, side int) (options, flags []*column) {
	for _, c := range columns {
		if i := c.index + side; i >= 0 && i < len(t.columns) && t.columns[i].role == unknown && fraction(values(body, c), isFlag) < 0.8 {
			if texts := values(body, t.columns[i]); len(filter(texts, isFlag)) == len(texts) && distinct(texts) <= 2 {
				options, flags = append(options, c), append(flags, t.columns[i])
			}
		}
	}
	return options, flags
}

// guessByMarks looks for columns of which one in each row is marked or bold.
func (t *table) guessByMarks(body []sheet.Row, unassigned []*column) bool {
	for _, singled := range []func(sheet.Cell) bool{
		func(c sheet.Cell) bool { _, marked := unmark(c.Text); return marked },
		func(c sheet.Cell) bool { return c.Bold },
	} {
		from, to := len(unassigned), -1
		found := fraction(body, func(row sheet.Row) bool {
			hits := filter(unassigned, func(c *column) bool { return singled(row.At(c.index)) })
			if len(hits) == 1 {
				i := slices.Index(unassigned, hits[0])
				from, to = min(from, i), max(to, i)
			}
			return len(hits) == 1
		})
		if found > 0.6 && from < to {
			assign(option, optionRun(body, unassigned, from, to)...)
			return true
		}
	}
	return false
}

// guessByPosition looks for one column of letters or numbers that picks from the
// others. A wrong first option would shift every answer, so the highest position
// must be that of the last.
func (t *table) guessByPosition(body []sheet.Row, unassigned []*column) bool {
	keys := filter(unassigned, func(c *column) bool {
		return fraction(values(body, c), isPosition) > 0.9 && len(values(body, c))*2 > len(body)
	})
	if len(keys) != 1 || len(unassigned) < 2 || distinct(values(body, keys[0])) == 1 {
		return false
	}
	key := keys[0]
	if texts := values(body, key); len(texts) > 5 && slices.IsSorted(texts) && numeric(texts[0]) {
		return false // rounds, or levels
	}
	run := t.pickedFrom(body, key, without(unassigned, key))
	reach, letters := optionsImplied(values(body, key))
	// Four options are so usual that, in a short sheet, no answer need be D.
	if letters && len(run) == 4 && reach < 4 && math.Pow(float64(reach)/4, float64(len(body))) > 0.05 && len(body) > 2 {
		reach = 4
	}
	// Numbers up to 3 or 5 could be difficulties, unless the options are labelled
	// with them, as in "1) Mars".
	labelled := len(run) > 1 && fraction(body, func(row sheet.Row) bool { return stripLabels(choiceStyle{options: run}.read(row)) }) > 0.8
	if len(run) == 0 || len(run) > 1 && !labelled && (reach != len(run) || !letters && reach != 4) || len(run) == 1 && !letters {
		return false
	}
	if len(run) == 1 && findSplitter(values(body, run[0]), false) == nil {
		return false
	}
	key.role = answer
	assign(option, run...)
	return true
}

// pickedFrom returns the options that a key picks from: all the columns between
// the question and the key, or else the like ones that follow both. It returns nil
// if the first may not be an option.
func (t *table) pickedFrom(body []sheet.Row, key *column, unassigned []*column) []*column {
	run := filter(unassigned, func(c *column) bool { return c.index > t.first(question).index })
	if between := filter(run, func(c *column) bool { return c.index < key.index }); between != nil {
		run = trimToSeries(between)
	} else if len(run) > 1 {
		run = optionRun(body, run, 0, 1)
	}
	if len(run) > 1 && (firstMayNotBeOption(body, run) || run[len(run)-1].index-run[0].index >= len(run)) {
		return nil
	}
	return run
}

// optionsImplied returns how many options a column of positions picks from.
func optionsImplied(texts []string) (reach int, letters bool) {
	fromZero := 0
	for _, text := range texts {
		if p, ok := readPosition(text); ok {
			reach, letters = max(reach, slices.Max(p.numbers)), letters || p.letters
			if slices.Min(p.numbers) == 0 {
				fromZero = 1
			}
		}
	}
	return reach + fromZero, letters
}

// guessOptions finds the options for a known answer column, if there are any.
func (t *table) guessOptions(body []sheet.Row, key *column, unassigned []*column) error {
	texts := values(body, key)
	// "Answers" may be the options, with the key under a header that we do not know.
	if !key.mapped && !key.has(rightWord) && findSplitter(texts, key.has(plural)) != nil {
		if key.role = option; t.guessKey(body, unassigned) {
			return nil
		}
		key.role = answer
	}
	if fraction(texts, isPosition) <= 0.8 || key.hint == byText {
		options, _ := repeatedIn(body, key, unassigned[:min(len(unassigned), mostGuessed)])
		assign(option, options...)
		return nil
	}
	run := t.pickedFrom(body, key, unassigned)
	reach, letters := optionsImplied(texts)
	switch {
	case len(run) == 1 && findSplitter(values(body, run[0]), false) != nil, len(run) > 1 && len(run) == reach:
		assign(option, run...)
	case len(unassigned) > 1 && reach <= len(unassigned) || len(unassigned) > 0 && letters || key.hint != undecided && (key.mapped || len(unassigned) > 0):
		d := t.doubt("import.which-options", "column", key.name())
		if len(run) > 0 {
			d = d.way(diag.Msg("import.if-they-are", "columns", columnList(run)), mapFlag("option", run...))
		}
		return d.way(diag.Msg("import.if-text"), mapFlag("answer-text", key)).hint("import.map-options")
	}
	return nil
}

// guessKey finds the answer column for known options, where it repeats one of
// them or is the only column of letters or of numbers that fit them.
func (t *table) guessKey(body []sheet.Row, unassigned []*column) bool {
	options := t.with(option)
	if options == nil {
		if len(unassigned) == 1 {
			unassigned[0].role = answer
		}
		return len(unassigned) == 1
	}
	keys := filter(unassigned, func(c *column) bool {
		_, found := repeatedIn(body, c, options)
		reach, letters := optionsImplied(values(body, c))
		// Under a header that we do not know, numbers may be anything.
		return found >= 0.75 || fraction(values(body, c), isPosition) > 0.9 && (letters && reach > 1 || c.has(rightWord) || c.header == "" && reach == len(options))
	})
	if len(keys) == 1 {
		keys[0].role = answer
	}
	return len(keys) == 1
}
