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
	// Above a column of numbers or letters, a word suggests a header, and another
	// number or letter suggests an entry.
	likeBelow, unlikeBelow := false, false
	coded := func(s string) bool { return numeric(s) || isPosition(s) || isFlag(s) }
	for _, c := range t.columns {
		if text := c.in(row); text != "" && c != q && fraction(c.textsIn(below), coded) > 0.9 {
			likeBelow, unlikeBelow = likeBelow || coded(text), unlikeBelow || !coded(text)
		}
	}
	text, rest := q.in(row), profileOf(below, q)
	wordy := rest.share(func(s string) bool { return isQuestion(s) || isSentence(s) })
	known := anyCell(row, func(s string) bool {
		h := readHeading(s)
		return h.role != unknown && h.has(answerWord|optionWord|categoryWord)
	})
	texts := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
	repeats := anyCell(row, func(s string) bool { return len(filter(texts, func(c sheet.Cell) bool { return c.Text == s })) == 2 })
	switch {
	case len(below) == 0, isQuestion(text):
		return false
	case readHeading(text).role == question, known && rest.asks >= 0.8,
		row.At(q.index).Bold && fraction(below, func(r sheet.Row) bool { return r.At(q.index).Bold }) < 0.2:
		return true
	case isSentence(text), repeats, likeBelow && !unlikeBelow:
		return false
	}
	unlikeBelow = unlikeBelow || text == strings.ToLower(text) && text != strings.ToUpper(text) && rest.share(capitalised) == 1
	return unlikeBelow && len(below) > 2 || wordy >= 0.8 && (len(texts) > 3 || rest.asks == 1 && len(below) > 3 || !strings.Contains(text, " "))
}
