package xlsx

import (
	"cmp"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/sync/errgroup"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// tabReader joins excelize's values to the scan of the same tab.
type tabReader struct {
	*workbook
	*tabScan
	shared []textInfo
	values *excelize.Rows
	at     int // the number of the row that values is on
}

// readTab reads the tab that excelize knows by key, and whose XML is in part.
func (w *workbook) readTab(key, part string, yield func(table.Row) bool) (err error) {
	r := &tabReader{workbook: w, tabScan: newTabScan()}
	var loading errgroup.Group
	if w.archive.Size(part)+w.archive.Size(w.sharedPart) <= maxUnchecked {
		loading.Go(func() error { return w.loadSharedStrings(key) })
	}
	if err = w.archive.Walk(part, diag.Msg("sheet.subject-tab"), r.scan); err == nil {
		r.shared, err = w.sharedTexts()
	}
	if err = cmp.Or(err, loading.Wait()); err != nil {
		return err
	}
	if err = w.placePictures(r.grid, part, r.drawing); err != nil {
		return err
	}
	if r.values, err = w.file.Rows(key); err != nil {
		return errUnreadable(err)
	}
	defer func() { _ = r.values.Close() }() // nothing was written
	// Excelize is taken only to the last filled row, however far the formatting goes.
	return r.grid.Apply(func(yield func(table.Row, error) bool) {
		for _, info := range r.rows {
			if !yield(r.row(info)) {
				return
			}
		}
	}, yield)
}

// maxUnchecked is how much XML excelize may start on before the scans have held it
// to the limits.
const maxUnchecked = 64 << 20

// loadSharedStrings has excelize read a tab's first row, for which it loads all the
// shared strings. That takes as long as the scans, so it is done beside them.
func (w *workbook) loadSharedStrings(key string) (err error) {
	defer recoverDamage(&err)
	w.mu.Lock()
	defer w.mu.Unlock()
	rows, err := w.file.Rows(key)
	if err != nil {
		return errUnreadable(err)
	}
	if rows.Next() {
		_, _ = rows.Columns() // a fault is reported, with its place, when the row is read again
	}
	_ = rows.Close()
	return nil
}

func (r *tabReader) row(info rowInfo) (row table.Row, err error) {
	defer recoverDamage(&err)
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.at < info.num && r.values.Next() {
		r.at++
	}
	values, err := r.values.Columns()
	if err != nil || r.at < info.num {
		return row, table.Damaged("sheet.row-unreadable").WithPlace(diag.Place{Row: info.num})
	}
	row = table.Row{Num: info.num, Cells: make([]table.Cell, r.cells[info.end-1].col+1)}
	for i := info.start; i < info.end; i++ {
		col, value := int(r.cells[i].col), ""
		if stored, ok := r.skipped[i]; ok {
			value = r.skippedValue(r.cells[i], stored)
		} else if col < len(values) {
			value = values[col]
		}
		cell, fault := r.cell(i, value)
		if fault != nil {
			return row, fault.WithPlace(diag.Place{Row: info.num, Col: col + 1})
		}
		picture, err := r.pictureIn(r.formulas[i], r.richData[i])
		if err != nil {
			return row, err
		}
		if picture != nil {
			cell = table.Cell{Picture: picture} // its value, such as #VALUE!, only stands for it
		}
		row.Cells[col] = cell
	}
	return row, nil
}

// skippedValue is what excelize would give for a cell that it skips.
func (r *tabReader) skippedValue(cell cellInfo, stored string) string {
	switch list := r.file.SharedStrings.SI; {
	case cell.typ == typeInline:
		return unescapeCodes(stored)
	case cell.typ != typeShared:
		return stored
	case cell.text >= 0 && int(cell.text) < len(list):
		return list[cell.text].String()
	}
	return ""
}

var errCellUnreadable = table.Damaged("sheet.cell-unreadable")

// cell makes the cell at an index of r.cells from excelize's value for it.
func (r *tabReader) cell(i int, value string) (cell table.Cell, fault *table.Error) {
	var (
		info      = r.cells[i]
		cellStyle style
		text      textInfo
	)
	if int(info.style) < len(r.styles) {
		cellStyle = r.styles[info.style]
	}
	if info.typ == typeInline {
		text = r.inline[info.text]
	} else if info.typ == typeShared && info.text >= 0 && int(info.text) < len(r.shared) {
		text = r.shared[info.text]
	}
	switch {
	case text.tooLong:
		return cell, table.ErrCellTooLong
	case text.rewritten != nil:
		value = *text.rewritten
	case value == "" && !text.empty && info.typ != typeNoValue, info.text < 0:
		return cell, errCellUnreadable // excelize gives "", and no error, from the first fault on
	}
	cell = r.typed(info.typ, value, r.formulas[i], cellStyle)
	cell.Bold = cell.Text != "" && text.weight.Bold(cellStyle.bold)
	cell.Struck = cell.Text != "" && (text.struck || cellStyle.struck && text.weight == table.ByStyle)
	return cell, nil
}

func (r *tabReader) typed(typ cellType, value, formula string, cellStyle style) table.Cell {
	// A library that cannot calculate saves 0 for every formula.
	if typ == typeNumber && formula != "" && r.recalculate && !r.calculated {
		typ = typeNoValue
	}
	switch typ {
	case typeNoValue:
		return table.Cell{Text: table.Clean(formula), Kind: table.NoValue}
	case typeNumber:
		return r.numbers.Cell(strings.TrimSpace(value), cellStyle.format)
	case typeDate:
		return r.numbers.ISOCell(strings.TrimSpace(value), cellStyle.format)
	case typeBool:
		return table.BoolCell(xmlwalk.Bool(strings.ToLower(strings.TrimSpace(value))))
	case typeError:
		return table.Cell{Text: table.Clean(value), Kind: table.Fault}
	case typeResult:
		return table.Cell{Text: table.Clean(unescapeCodes(value))}
	default:
		return table.Cell{Text: table.Clean(value)}
	}
}
