package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// mapping is one way to read a table: what each column is, and how the right answer is given.
// Shapes propose mappings by copying one and changing the copy.
type mapping struct {
	*table
	question *column // nil in a deck that can do without
	options  optionSet
	wrongs   optionSet
	keys     []key              // the first gives the answer, and the others must agree
	fields   map[*column]string // the deck's other columns
	free     []*column          // the filled columns that neither a header nor their values explain
}

// withKey returns the mapping with some options and their key.
func (m mapping) withKey(options optionSet, k key) mapping {
	m.options, m.keys = options, []key{k}
	return m
}

// key returns the key that gives the answer, or the zero key.
func (m *mapping) key() key {
	if m.keys == nil {
		return key{}
	}
	return m.keys[0]
}

// roleOf returns what the mapping takes a column for.
func (m *mapping) roleOf(c *column) role {
	switch {
	case c == m.question:
		return question
	case m.fields[c] != "":
		return field
	case c == m.key().column:
		return answer
	case slices.Contains(m.options.columns, c):
		return option
	case slices.Contains(m.wrongs.columns, c):
		return wrong
	case slices.Contains(m.key().flags, c):
		return flag
	}
	return own
}

// leftOver returns the free columns that the mapping has no use for.
func (m *mapping) leftOver() []*column {
	return filter(m.free, func(c *column) bool { return m.roleOf(c) == own })
}

// filling returns the column that fills one of the deck's other columns, or nil.
func (m *mapping) filling(name string) *column {
	for c, filled := range m.fields {
		if filled == name {
			return c
		}
	}
	return nil
}

func (m *mapping) fills(name string) bool { return m.filling(name) != nil }

func (m *mapping) optionsInQuestion() bool { return slices.Contains(m.options.columns, m.question) }

// record is a row as a mapping reads it.
type record struct {
	row              sheet.Row
	question, answer string
	choices          []choice
	picks            []int // of the key
	right            int   // the answer's index in choices, or -1
	fault            diag.Message
}

func (m *mapping) read(row sheet.Row) record {
	r := record{row: row, choices: m.options.read(row), right: -1}
	if m.question != nil {
		r.question = m.question.in(row)
	}
	if m.optionsInQuestion() {
		r.question, _ = cutStem(r.question)
	}
	if m.keys != nil {
		m.solve(&r)
	} else if c := m.filling("answer"); c != nil {
		r.answer = c.in(row)
	}
	return r
}

// solve gives a record its answer, or else says what is wrong with it.
func (m *mapping) solve(r *record) {
	k := m.key()
	for _, other := range m.keys[1:] {
		if k.given(r.row) == "" && k.pick(r.row, r.choices) == nil {
			k = other // a second key stands in where the first is blank
		}
	}
	given := k.given(r.row)
	// A question without options may stand among others that have them.
	if given != "" && (k.style == separateAnswer || countOptions(r.choices) == 0 && (k.style == byText || !isPosition(given) || isTruth(given))) {
		// Options that usually leave the answer out may have it in some rows.
		r.right = slices.IndexFunc(r.choices, func(c choice) bool { return c.text == given })
		if r.answer = given; m.wrongAnswers(*r) == nil {
			r.answer = withoutStrayLabel(r.question, given)
		} else if k.column.joinedIn[r.row.Num] {
			r.answer, r.fault = "", diag.Msg("imported.several-answers", "answers", strings.Split(given, "\n"))
		}
		return
	}
	picks := k.pick(r.row, r.choices)
	r.picks = picks
	switch {
	case len(picks) == 0 && given != "":
		r.fault = diag.Msg("imported.not-an-option", "answer", given)
	case len(picks) == 0:
		r.fault = diag.Msg("imported.no-answer")
	case len(picks) > 1:
		r.fault = diag.Msg("imported.several-answers", "answers", r.texts(picks))
	case r.choices[picks[0]].text == "":
		r.fault = diag.Msg("imported.empty-answer")
	}
	for _, other := range m.keys[1:] {
		if second := other.pick(r.row, r.choices); r.fault.ID == "" && second != nil && !slices.Contains(second, picks[0]) {
			r.fault = diag.Msg("imported.keys-differ", "first", r.texts(picks), "second", r.texts(second))
		}
	}
	if r.fault.ID == "" {
		r.answer, r.right = r.choices[picks[0]].text, picks[0]
	}
}

func (r *record) texts(indexes []int) []string {
	return each(indexes, func(i int) string { return r.choices[i].text })
}

// wrongAnswers returns all that a row offers beside its answer.
func (m *mapping) wrongAnswers(r record) []string {
	texts := r.texts(without(indexesWhere(r.choices, anyChoice), r.right))
	for _, wrong := range m.wrongs.read(r.row) {
		if wrong.text != "" && !some(r.choices, func(c choice) bool { return c.text == wrong.text }) {
			texts = append(texts, wrong.text)
		}
	}
	return texts
}

// strayLabel has a bracket, since "C. Darwin" is a name.
var strayLabel = regexp.MustCompile(`^\(?[A-Ea-e] ?\)\s*([^\s,;].*)$`)

// withoutStrayLabel takes the label off "C) Nile", when no options are left for it to refer to.
func withoutStrayLabel(question, answer string) string {
	if m := strayLabel.FindStringSubmatch(answer); m != nil && !inlineLabel.MatchString(m[1]) && !listsOptions(question) {
		return m[1]
	}
	return answer
}

func listsOptions(text string) bool { return len(inlineLabel.FindAllString(text, 2)) > 1 }
