package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// fieldPerRow reads questions that have a row for each field, with its label and then its value.
func fieldPerRow(t *table) *table {
	labels, first := t.fieldLabels()
	if labels == nil {
		return nil
	}
	values := filter(t.columns[labels.index+1:], func(c *column) bool { return c.used })
	var (
		columns      []*column
		rows, titles []sheet.Row
		label        string
		seen         map[string]int     // the labels of this question so far
		at           = map[string]int{} // the first column of each label, and of each repeat of it
	)
	for _, row := range t.rows {
		typed := strings.TrimRight(labels.in(row), ": ")
		asks := means(labelOf(typed), questionWord)
		if asks {
			typed = strings.TrimRight(typed, "0123456789. ")
		}
		if labelOf(typed) == first || asks && seen[typed] > 0 {
			rows, seen = append(rows, sheet.Row{Num: row.Num}), map[string]int{}
		}
		if cells := filledCells(row); rows == nil || len(cells) == 1 && typed != "" && readHeading(typed).role == unknown {
			titles = append(titles, row)
			continue
		}
		if typed == "" && means(label, questionWord) {
			label = "option"
		}
		label = cmp.Or(typed, label) // a list runs on under its label
		seen[label]++
		name := strings.ToLower(label) + " " + strconv.Itoa(seen[label])
		if _, ok := at[name]; !ok {
			at[name] = len(columns)
			for i, c := range values {
				made := t.headedColumn([]string{label, ""}[min(i, 1)]) // beside the value is a flag or a remark
				made.from, columns = []*column{c}, append(columns, made)
			}
		}
		made := &rows[len(rows)-1]
		if made.Cells = padded(made.Cells, len(columns)); asks {
			made.Num = row.Num
		}
		copy(made.Cells[at[name]:], cellsIn(row, values))
	}
	if len(columns) > mostValues {
		return nil
	}
	return t.rearrange(diag.Msg("imported.shape-field-per-row"), columns, filter(rows, func(row sheet.Row) bool { return filled(row) > 0 }), titles...)
}

// fieldLabels returns the column in which "Question" comes again and again among other
// labels, and the label that each question starts with.
func (t *table) fieldLabels() (labels *column, first string) {
	rows := atMost(t.rows, rowsToCutBy)
	for _, c := range atMost(t.columns, 3) {
		uses, questions := map[string]int{}, 0
		for _, row := range rows {
			if label := c.in(row); len(label) < 40 {
				if uses[labelOf(label)]++; means(labelOf(label), questionWord) && filled(row) > 1 {
					questions++
				}
			}
		}
		recurs := func(row sheet.Row) bool {
			label := labelOf(c.in(row))
			return label != "" && (uses[label]*2 > questions && uses[label] > 1 || means(label, answerWord|rightWord|optionWord))
		}
		labelled := filter(rows, func(row sheet.Row) bool { return c.in(row) != "" })
		if questions > 1 && questions*3 <= len(labelled)*2 && fraction(labelled, recurs) > 0.6 {
			return c, labelOf(c.in(rows[slices.IndexFunc(rows, recurs)]))
		}
	}
	return nil, ""
}
