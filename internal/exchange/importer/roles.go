package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/game"
)

// correctRoles reads each header beside its neighbours and its values. It is the last
// step in making a table.
func (t *table) correctRoles() {
	t.correctQuestions()
	t.correctOptions()
	t.correctAnswers()
	t.correctSampleRow()
	t.extendLists()
	t.correctFields()
	for _, c := range t.with(answer) {
		if t.maps.answerAs != nil && !c.told() {
			c.hint, c.mapped, c.styleMapped = t.maps.answerAs, true, true
		}
	}
}

// headed returns the columns that have a role from their header alone.
func (t *table) headed(r role) []*column {
	return filter(t.with(r), func(c *column) bool { return !c.mapped && !c.made })
}

func assign(r role, columns ...*column) {
	for _, c := range columns {
		c.role = r
	}
}

var questionID = regexp.MustCompile(`^\pL{0,9}[ _-]?\d+$`)

// correctQuestions keeps, of several question columns, the plainest headers with words under them.
func (t *table) correctQuestions() {
	assign(own, filter(t.headed(question), func(c *column) bool {
		return c.likeRowNumbers() || c.share(questionID.MatchString) == 1 && some(t.with(unknown), (*column).wordy)
	})...)
	for _, better := range []func(*column) bool{
		func(c *column) bool { return c.used },
		func(c *column) bool { return !c.has(vague) },
		(*column).wordy, // and not "Question name"
	} {
		if best := filter(t.with(question), better); best != nil {
			assign(own, without(t.headed(question), best...)...)
		}
	}
}

func (t *table) correctOptions() {
	// Columns that are numbered like the options before them hold a flag for each, or
	// else letters under "Answer 1" and "Answer 2".
	options := t.headed(option)
	again := filter(options, func(c *column) bool {
		return c.ordinal != noOrdinal && some(options, func(o *column) bool { return o.ordinal == c.ordinal && o.index < c.index })
	})
	switch {
	case len(again)*2 == len(options) && every(again, func(c *column) bool { return c.texts == nil || c.flags == 1 }):
		assign(flag, again...)
	case every(again, func(c *column) bool { return c.texts == nil || c.places == 1 }) && again[0].has(answerWord):
		assign(answer, again...)
	case len(again) == 1 && again[0].bare() && again[0].places == 1:
		again[0].role = unknown // the header is a sample row, and this is its key
	}
	switch options = t.headed(option); {
	case len(options) != 1:
	case options[0].ordinal == 1 && t.with(answer) == nil && (options[0].bare() || options[0].has(answerWord)):
		options[0].role = answer // "Q" and "A", or "Answer 1" beside wrong ones
	case options[0].bare() && options[0].ordinal != noOrdinal:
		options[0].role = own // a lone "2" numbers nothing
	}
}

// plainAnswer reports whether a header says "answer" and no more, as one over options may.
func (c *column) plainAnswer() bool {
	return c.role == answer && !c.mapped && !c.made && !c.has(rightWord|trueWord|numberWord|indexWord) && c.hint == nil
}

// correctAnswers tells the options and their flags from the key, when several say "answer".
func (t *table) correctAnswers() {
	for _, c := range t.headed(own) {
		if c.has(rightWord) && t.with(answer) == nil && c.likeLetters() {
			c.role = answer // "Correction" explains an answer, unless it is only its letter
		}
	}
	assign(own, filter(t.headed(answer), func(c *column) bool { return c.has(numberWord) && len(c.texts) > mostOptions && c.likeRowNumbers() })...)
	// "Answer" again and again heads options. So does "Answers" beside a key, over several columns or over lists.
	plain := filter(t.columns, (*column).plainAnswer)
	keyed := len(t.with(answer)) > len(plain)
	repeated := len(plain) > 1 && every(plain, func(c *column) bool { return strings.EqualFold(c.header, plain[0].header) })
	for _, c := range plain {
		listed := c.has(plural) && (keyed || t.runOn(c) != nil || len(plain) > 1 && c.list() != nil)
		if t.with(wrong) == nil && (repeated || listed) {
			c.role = option
		}
	}
	// A column headed "Correct?" after each option holds that option's flag.
	if rest := t.with(answer); len(rest) > 1 && len(rest) == len(t.with(option)) && every(rest, func(c *column) bool { return !c.mapped && c.flags > 0.9 }) {
		assign(flag, rest...)
	}
	// With no flags or no options, "Correct answer 1" is an answer, and "Points 1" is nothing.
	mistaken := filter(t.headed(flag), func(c *column) bool { return c.texts != nil && c.flags < 0.9 || t.with(option) == nil })
	assign(own, mistaken...)
	assign(answer, filter(mistaken, func(c *column) bool { return c.has(rightWord) })...)
}

// correctSampleRow reads a header that is an example of a row: "Wrong, Right, Wrong, 2". Its last
// cell is the key to those before it, and "Right" holds for no other row.
func (t *table) correctSampleRow() {
	run := filter(t.columns, func(c *column) bool {
		return !c.mapped && c.has(wrongWord|falseWord|rightWord) && (c.role == wrong || c.role == answer)
	})
	right := slices.IndexFunc(run, func(c *column) bool { return c.role == answer })
	if right < 0 || len(run) < 2 || !adjacent(run) {
		return
	}
	for _, c := range filter(t.columns, func(c *column) bool { return !c.mapped && c.bare() && c.places > 0.9 && !c.lettered }) {
		hint := map[string]*keyStyle{strconv.Itoa(right): byIndex, strconv.Itoa(right + 1): byNumber}[c.header]
		if hint == nil || hint == byNumber && slices.Contains(c.picks, 0) {
			continue
		}
		for _, o := range run {
			o.role, o.ordinal = option, noOrdinal
		}
		if c.role, c.hint = answer, hint; right == 0 && hint == byNumber {
			c.role = unknown // after "Right, Wrong", a 1 may as well be a level
		}
		return
	}
}

// runOn returns the full columns with no header that follow a column.
func (t *table) runOn(c *column) (run []*column) {
	for _, next := range t.columns[c.index+1:] {
		if next.header != "" || next.role != unknown || !next.full() || next.likeRowNumbers() && len(next.texts) > 5 {
			break
		}
		run = append(run, next)
	}
	return run
}

// extendLists runs a list of options or wrong answers on into the unheaded columns after it.
func (t *table) extendLists() {
	for i := 1; i < len(t.columns); i++ {
		c, before := t.columns[i], t.columns[i-1]
		if c.header != "" || c.role != unknown || before.mapped || before.made || before.role != option && before.role != wrong {
			continue
		}
		isKey := before.role == option && c.places > 0.9 && before.places < 0.5
		isProse := c.full() && (c.asks > 0.5 && before.asks < 0.5 || muchLonger(c, before.texts))
		// After a numbered header, a few stray cells are a slip and not a column.
		if !isKey && !isProse && (before.ordinal == noOrdinal && c.used || c.full() && !unlike(c, before)) {
			if c.heading = before.heading; c.ordinal != noOrdinal {
				c.ordinal++
			}
		}
	}
}

// correctFields gives each of the deck's other columns to the plainest header that names it.
func (t *table) correctFields() {
	taken := map[string]bool{}
	fields := t.with(field)
	slices.SortStableFunc(fields, func(a, b *column) int { return int(a.senses&vague) - int(b.senses&vague) })
	for _, c := range fields {
		// Row numbers would clash as ids once another file joins the pack.
		foreignID := c.field == "id" && !t.named && (c.numbers > 0 || c.distinct < len(c.texts))
		switch {
		case t.deck.Column(c.field) == nil:
			c.role = own
		case c.mapped:
			taken[c.field] = true
		case c.field == game.CardField && !c.made && c.wordy():
			c.role, c.field = unknown, "" // it holds the card's text
		case taken[c.field] || foreignID || c.field == "picture" && c.share(isLink) > 0.5:
			c.role = own
		default:
			taken[c.field] = true
		}
	}
}
