package workbook

import (
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// keepsCells reports whether a copy holds each value of its source in the same cell, apart
// from the cells that were written. excelize moves the cells that have no address of their
// own, and drops some others.
func keepsCells(source Source, copied []byte, written map[cellRef]bool) bool {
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
	return len(after.Tabs) >= len(before.Tabs) && slices.EqualFunc(before.Tabs, after.Tabs[:len(before.Tabs)], func(a, b *sheet.Tab) bool {
		next, stop := iter.Pull2(untouched(b, written))
		defer stop()
		for value, err := range untouched(a, written) {
			if other, otherErr, _ := next(); err != nil || otherErr != nil || value != other {
				return false
			}
		}
		_, _, more := next()
		return !more
	})
}

type cellValue struct {
	cellRef
	text string
}

// untouched yields a tab's texts, but for those of the written cells.
func untouched(tab *sheet.Tab, written map[cellRef]bool) iter.Seq2[cellValue, error] {
	return func(yield func(cellValue, error) bool) {
		for row, err := range tab.Rows {
			if err != nil {
				yield(cellValue{}, err)
				return
			}
			for i, cell := range row.Cells {
				if at := (cellRef{tab.Name, i + 1, row.Num}); cell.Text != "" && !written[at] && !yield(cellValue{at, cell.Text}, nil) {
					return
				}
			}
		}
	}
}
