package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// decideSection returns the verdict on a section or, if it has no header and is better read as
// unlike tables side by side, one on each of those.
func decideSection(s section) ([]*verdict, error) {
	t, err := newTable(s)
	if err != nil {
		return nil, err
	}
	whole := decide(t)
	best, most := []*verdict{whole}, 0.0
	if s.header.Num > 0 || s.maps.typed != nil || whole.accepted != nil && !whole.accepted.passesOverEntries() {
		return best, nil
	}
	for _, edge := range t.secondTableEdges() {
		// Only flags can make either fail, and there are none.
		left, _ := decideSection(s.between(0, edge))
		right, _ := decideSection(s.between(edge, len(t.columns)))
		if both := slices.Concat(left, right); every(both, (*verdict).standsAlone) {
			if points := left[0].accepted.points + right[0].accepted.points; points > most {
				best, most = both, points
			}
		}
	}
	return best, nil
}

// passesOverEntries reports whether a mapping has no use for a column of questions, or takes
// several rows for titles that could be entries of another table.
func (c *candidate) passesOverEntries() bool {
	_, skipped := c.entries(sample(c.rows))
	return some(c.leftOver(), (*column).hasQuestions) ||
		count(slices.Concat(skipped[skippedTitle], skipped[skippedFooter]), func(row sheet.Row) bool { return filled(row) > 1 }) > 2
}

func (c *column) hasQuestions() bool { return count(c.texts, isQuestion) > 2 }

// standsAlone reports whether part of a section is surely questions and their answers.
func (v *verdict) standsAlone() bool {
	c := v.accepted
	return c != nil && len(c.records) > 2 && c.share(func(r record) bool { return isWorded(r.question) }) > 0.8 &&
		(c.picked > 0.8 || c.share(func(r record) bool { return isQuestion(r.question) || isTruth(r.answer) || len(r.answer) == 1 }) > 0.8)
}

// secondTableEdges returns the columns at which a second table may start: that of its questions,
// or the one before, which may hold their numbers and ticks.
func (t *table) secondTableEdges() (edges []int) {
	asking := filter(atMost(t.columns, mostGuessed), func(c *column) bool { return c.hasQuestions() || c.sentences > 0.8 && len(c.texts) > 2 })
	if len(asking) < 2 {
		return nil
	}
	// Options may be sentences too, but only a second table's reach rows where the first has nothing.
	for _, c := range asking[1:] {
		if edges == nil && (c.hasQuestions() || some(t.body, func(row sheet.Row) bool { return c.in(row) != "" && asking[0].in(row) == "" })) {
			edges = []int{c.index, c.index - 1}
		}
	}
	return filter(edges, func(edge int) bool { return edge > asking[0].index })
}

// between returns the section with only some columns filled, which stay in their places.
func (s section) between(from, to int) section {
	s.rows = filter(each(s.rows, func(row sheet.Row) sheet.Row {
		row.Line, row.Cells = 0, slices.Clone(atMost(row.Cells, to))
		clear(atMost(row.Cells, from))
		for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1].Empty() {
			row.Cells = row.Cells[:len(row.Cells)-1]
		}
		return row
	}), func(row sheet.Row) bool { return len(row.Cells) > 0 })
	return s
}
