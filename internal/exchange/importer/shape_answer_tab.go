package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// answerTab reads a grid of categories by points, whose answers are in the same places of another tab.
func answerTab(t *table) *table {
	if t.with(answer) != nil || t.with(option) != nil {
		return nil
	}
	here := slices.Index(t.book, t.tab)
	for _, other := range slices.Concat(t.book[here+1:], t.book[:here]) {
		if rearranged := gridWith(t, other); rearranged != nil {
			return rearranged
		}
	}
	return nil
}

func gridWith(t *table, other *tab) *table {
	isHeader := func(row sheet.Row) bool { return filled(row) > 1 }
	i, j := slices.IndexFunc(t.tab.rows, isHeader), slices.IndexFunc(other.rows, isHeader)
	if i < 0 || j < 0 || !sameTexts(t.tab.rows[i], other.rows[j]) || len(t.tab.rows)-i > len(t.rows)+1 {
		return nil
	}
	header, grid, answers := t.tab.rows[i], t.tab.rows[i+1:], map[int]sheet.Row{}
	for _, row := range other.rows[j+1:] {
		answers[row.Num-other.rows[j].Num+header.Num] = row
	}
	// The points are the same in both tabs, which also shows that their rows are in step.
	used := filter(t.columns, func(c *column) bool { return c.used })
	points := filter(used, func(c *column) bool {
		return every(grid, func(row sheet.Row) bool { return c.in(row) == c.in(answers[row.Num]) })
	})
	categories := without(used, points...)
	if len(categories) == 0 || len(points) > 1 || some(categories, func(c *column) bool { return c.numbers > 0.5 }) {
		return nil
	}
	var rows []sheet.Row
	for _, c := range categories {
		for _, row := range filter(grid, func(row sheet.Row) bool { return !row.At(c.index).Empty() }) {
			cells := append([]sheet.Cell{header.At(c.index), row.At(c.index), answers[row.Num].At(c.index)}, cellsIn(row, points)...)
			rows = append(rows, sheet.Row{Num: row.Num, Hidden: row.Hidden, Cells: cells})
		}
	}
	columns := []*column{
		madeField("category", categories...), madeColumn(question, categories...), madeColumn(answer, categories...),
		madeField("difficulty", points...),
	}
	rearranged := t.rearrange(diag.Msg("imported.shape-answer-tab", "tab", other.name), columns[:3+len(points)], rows)
	// Two rounds may have the same categories, so something must say which tab answers the other.
	q, a := columns[1], columns[2]
	if namesAnswers(t.tab.name) || !namesAnswers(other.name) && (q.prompts < 0.5 || a.prompts > 0.2 || a.length > q.length/2) {
		return nil
	}
	rearranged.header, rearranged.alsoRead, rearranged.skipped = header, other, remarks{}
	rearranged.skipped.add(skippedTitle, t.tab.rows[:i]...)
	return rearranged
}

func namesAnswers(tab string) bool {
	return some(strings.Fields(tab), func(word string) bool { return len(word) > 2 && means(word, answerWord|rightWord) })
}
