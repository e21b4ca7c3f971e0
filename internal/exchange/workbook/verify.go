package workbook

import (
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// sameCells reports whether a copy holds each value of its source, in the same cell.
// excelize moves the cells that have no address of their own, and drops some others.
func sameCells(source Source, copied []byte) bool {
	before, err := sheet.Open(source.Path, source.Data)
	if err != nil {
		return false
	}
	defer func() { _ = before.Close() }() // nothing was written
	after, err := sheet.Open(source.Path, copied)
	if err != nil {
		return false
	}
	defer func() { _ = after.Close() }()
	return len(after.Tabs) >= len(before.Tabs) && slices.EqualFunc(before.Tabs, after.Tabs[:len(before.Tabs)], sameRows)
}

func sameRows(a, b *sheet.Tab) bool {
	next, stop := iter.Pull2(b.Rows)
	defer stop()
	sameText := func(x, y sheet.Cell) bool { return x.Text == y.Text }
	for row, err := range a.Rows {
		other, otherErr, _ := next()
		if err != nil || otherErr != nil || row.Num != other.Num || !slices.EqualFunc(row.Cells, other.Cells, sameText) {
			return false
		}
	}
	_, _, more := next()
	return !more
}
