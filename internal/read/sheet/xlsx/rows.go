package xlsx

import (
	"cmp"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// tabReader joins excelize's values to the scan of the same tab.
type tabReader struct {
	*workbook
	*tabScan
	shared []textInfo
	stream *excelize.Rows // nil if the scan has kept the values
	at     int            // the number of the row that stream is on
}

// readTab reads the tab whose XML is in part. Excelize knows it by key, or not at all
// if that is "".
func (w *workbook) readTab(key, part string, yield func(table.Row) bool) error {
	r, err := w.scanTab(key, part)
	if err != nil {
		return err
	}
	if err = w.placePictures(r.grid, part, r.drawing); err != nil {
		return err
	}
	if !r.keep {
		if r.stream, err = w.file.Rows(key); err != nil {
			return errUnreadable(err)
		}
		defer func() { _ = r.stream.Close() }() // nothing was written
	}
	// Excelize is taken only to the last filled row, however far the formatting goes.
	return r.grid.Apply(func(yield func(table.Row, error) bool) {
		for _, info := range r.rows {
			if !yield(r.row(info)) {
				return
			}
		}
	}, yield)
}

// scanTab scans a tab. One whose values excelize cannot give is scanned again, to keep them.
func (w *workbook) scanTab(key, part string) (*tabReader, error) {
	scan, scanShared := newTabScan(key == ""), w.sharedTexts
	var loading parallel.Group
	if scan.keep {
		scanShared = w.keptTexts
	} else if w.archive.Size(part)+w.archive.Size(w.sharedPart) <= maxUnchecked {
		loading.Go(func() error { return w.loadSharedStrings(key) })
	}
	var shared sharedTexts
	err := w.archive.Walk(part, diag.Msg("sheet.subject-tab"), scan.scan)
	if err == nil {
		shared, err = scanShared()
	}
	if err = cmp.Or(err, loading.Wait()); err != nil {
		return nil, err
	}
	if !scan.keep && (scan.irregular || shared.invalid) {
		return w.scanTab("", part)
	}
	return &tabReader{workbook: w, tabScan: scan, shared: shared.texts}, nil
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
	if w.file.SharedStrings != nil {
		w.file.Pkg.Delete(usualSharedStrings) // excelize keeps the XML only to save the file again
	}
	return nil
}

func (r *tabReader) row(info rowInfo) (row table.Row, err error) {
	defer recoverDamage(&err)
	values, err := r.streamed(info.num)
	if err != nil {
		return row, err
	}
	row = table.Row{Num: info.num, Cells: make([]table.Cell, r.cells[info.end-1].col+1)}
	for i := info.start; i < info.end; i++ {
		col, value := int(r.cells[i].col), ""
		if r.keep {
			value = r.keptValue(i)
		} else if col < len(values) {
			value = values[col]
		}
		cell, fault := r.cell(i, value)
		if fault != nil {
			return row, fault.WithPlace(diag.Place{Row: info.num, Col: col + 1})
		}
		if cell.PartlyUnderlined && r.links[grid.Address{Row: info.num - 1, Col: col}] {
			cell.PartlyUnderlined = false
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

// streamed returns excelize's values for a row, unless the scan has kept its own.
func (r *tabReader) streamed(num int) ([]string, error) {
	if r.keep {
		return nil, nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.at < num && r.stream.Next() {
		r.at++
	}
	values, err := r.stream.Columns()
	if err != nil || r.at < num {
		return nil, table.Damaged("sheet.row-unreadable").WithPlace(diag.Place{Row: num})
	}
	return values, nil
}

// keptValue is what excelize would give for the cell at an index of r.cells.
func (r *tabReader) keptValue(i int) string {
	switch r.cells[i].typ {
	case typeInline:
		return unescapeCodes(r.values[i])
	case typeShared:
		return "" // the text is in r.shared, if it is anywhere
	default:
		return r.values[i]
	}
}

var plainStyle style

var errCellUnreadable = table.Damaged("sheet.cell-unreadable")

// cell makes the cell at an index of r.cells from excelize's value for it.
func (r *tabReader) cell(i int, value string) (cell table.Cell, fault *table.Error) {
	var (
		info      = r.cells[i]
		cellStyle = &plainStyle
		text      = textInfo{inCellFont: -1}
	)
	if int(info.style) < len(r.styles) {
		cellStyle = &r.styles[info.style]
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
	if info.typ == typeResult {
		value = unescapeCodes(value)
	}
	if cellStyle.font.HasSigns() && (info.typ == typeShared || info.typ == typeInline || info.typ == typeResult) {
		value = text.inFont(value, cellStyle.font)
	}
	cell = r.typed(info.typ, value, r.formulas[i], cellStyle)
	cell.Bold = cell.Text != "" && text.weight.Bold(cellStyle.bold)
	cell.Struck = cell.Text != "" && (text.lines&struck != 0 || cellStyle.struck && text.weight == table.ByStyle)
	if cell.Look = cellStyle.look; text.inCellFont >= 0 {
		cell.Look = r.look(cell.Text, text, cellStyle)
	}
	cell.NoteHyphens(value)
	cell.PartlyUnderlined = text.underlinesPart(cellStyle)
	cell.UnknownSign = (text.rewritten != nil || cellStyle.font.HasSigns()) && table.HasUnknownSign(cell.Text)
	return cell, nil
}

func (r *tabReader) typed(typ cellType, value, formula string, cellStyle *style) table.Cell {
	// A library that cannot calculate saves 0 for every formula.
	if formula != "" && (r.uncalculated || r.recalculate) && strings.TrimSpace(value) == "0" {
		typ = typeNoValue
	}
	switch typ {
	case typeNoValue:
		return table.Cell{Text: table.Clean(formula), Kind: table.NoValue}
	case typeNumber:
		value = strings.TrimSpace(value)
		cell := r.numbers.Cell(value, cellStyle.format)
		if cell.Number == 0 && cell.Kind != table.Bool && isZero(value) && (r.hidesZeros || r.numbers.HidesZero(cellStyle.format)) {
			return table.Cell{}
		}
		return cell
	case typeDate:
		return r.numbers.ISOCell(strings.TrimSpace(value), cellStyle.format)
	case typeBool:
		return table.BoolCell(xmlwalk.Bool(strings.ToLower(strings.TrimSpace(value))))
	case typeError:
		return table.Cell{Text: table.Clean(value), Kind: table.Fault}
	default:
		return table.Cell{Text: cellStyle.format.Text(value)}
	}
}

func isZero(stored string) bool {
	value, ok := table.ParseNumber(stored)
	return ok && value == 0
}
