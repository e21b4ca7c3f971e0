package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// sideways reads a table that has its headers down the first column, and a question in each other one.
func sideways(t *table) *table {
	rows := t.rows
	if len(rows) > headerDepth {
		return nil
	}
	if t.header.Num > 0 {
		rows = append([]sheet.Row{t.header}, rows...)
	}
	i := slices.IndexFunc(rows, func(row sheet.Row) bool {
		cells := filledCells(row)
		return len(cells) > 2 && readHeading(row.At(cells[0]).Text).role == question &&
			fraction(cells[1:], func(i int) bool {
				text := row.At(i).Text
				return isQuestion(text) || isSentence(text) && readHeading(text).role == unknown
			}) > 0.8
	})
	if i < 0 {
		return nil
	}
	cells := filledCells(rows[i])
	var columns []*column
	turned := make([]sheet.Row, len(t.columns)-cells[0]-1)
	for _, row := range rows {
		c := t.headedColumn(row.At(cells[0]).Text)
		c.from, columns = t.columns[cells[0]+1:], append(columns, c)
		for j := range turned {
			turned[j].Num, turned[j].Cells = rows[i].Num, append(turned[j].Cells, row.At(cells[0]+1+j))
		}
	}
	return t.rearrange(diag.Msg("imported.shape-sideways"), columns, filter(turned, func(row sheet.Row) bool { return filled(row) > 0 }))
}
