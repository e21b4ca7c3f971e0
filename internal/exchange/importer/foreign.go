package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// withForeignHeader looks above the first question for a header in words that we do not
// know, and returns the section under it.
func (t *table) withForeignHeader() (s section, ok bool) {
	questions := t.questions()
	if t.header.Num > 0 || t.maps.header != findHeader || len(questions) == 0 || questions[0] == nil {
		return s, false
	}
	q, width := questions[0], commonest(t.body, filled)
	i := slices.IndexFunc(t.rows, func(row sheet.Row) bool {
		return filled(row) >= max(2, width-1) && q.in(row) != "" && !sectionTitle(row)
	})
	if i < 0 || !t.standsOut(t.rows[i], q) {
		return s, false
	}
	s = t.section
	s.header, s.guessed, s.rows = t.rows[i], true, nil
	s.skipped.add(skippedTitle, t.rows[:i]...)
	for _, row := range t.rows[i+1:] {
		if sameTexts(row, s.header) {
			s.skipped.add(skippedHeader, row)
		} else {
			s.rows = append(s.rows, row)
		}
	}
	return s, true
}

// standsOut reports whether a row differs from those below it as a header does. In doubt
// it is an entry: the editor will notice a header on a card, but not a missing card.
func (t *table) standsOut(row sheet.Row, q *column) bool {
	below := filter(t.body, func(r sheet.Row) bool { return r.Num > row.Num && !sameTexts(r, row) })
	text, rest := q.in(row), q.textsIn(below)
	// Above a column of numbers or letters, a word suggests a header, and another
	// number or letter suggests an entry.
	isCode := func(s string) bool { return numeric(s) || isPosition(s) || isFlag(s) }
	coded := filter(atMost(t.columns, mostGuessed), func(c *column) bool { return c != q && c.in(row) != "" && fraction(c.textsIn(below), isCode) > 0.9 })
	aboveCodes := each(coded, func(c *column) string { return c.in(row) })
	switch {
	case len(below) == 0, isQuestion(text):
		return false
	case readHeading(text).role == question, row.At(q.index).Bold && fraction(below, func(r sheet.Row) bool { return r.At(q.index).Bold }) < 0.2,
		fraction(rest, isQuestion) >= 0.8 && anyCell(row, func(s string) bool { return phraseMeans(s, answerWord|optionWord|categoryWord) }):
		return true
	case isSentence(text), every(aboveCodes, isCode), distinct(textsOf(row)) == len(textsOf(row))-1: // an answer repeats its option
		return false
	}
	inSmallLetters := text == strings.ToLower(text) && text != strings.ToUpper(text) && every(rest, capitalised)
	return (coded != nil || inSmallLetters) && len(below) > 2 ||
		fraction(rest, isWorded) >= 0.8 && (len(textsOf(row)) > 3 || every(rest, isQuestion) && len(below) > 3 || !strings.Contains(text, " "))
}
