package xlsx

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

var errOutOfOrder = table.Damaged("sheet.cells-out-of-order")

// cellType is the t attribute of a cell: how its value is stored.
type cellType uint8

const (
	typeNumber cellType = iota
	typeShared
	typeInline
	typeResult // the text that a formula gave
	typeBool
	typeError
	typeDate
	typeNoValue // a formula with no saved value
)

var cellTypes = map[string]cellType{
	"s": typeShared, "inlineStr": typeInline, "str": typeResult, "b": typeBool, "e": typeError, "d": typeDate,
}

// cellInfo is what the scan learns about a filled cell. There may be millions, so
// it is small, and what few cells have is kept in the maps of tabScan.
type cellInfo struct {
	style int32
	text  int32 // an index of the shared texts, or of tabScan.inline
	col   uint16
	typ   cellType
}

type rowInfo struct {
	num        int
	start, end int // its cells in tabScan.cells
}

// tabScan is what a worksheet holds that excelize's stream of rows lacks.
type tabScan struct {
	grid        *grid.Grid
	rows        []rowInfo // those with a filled cell
	cells       []cellInfo
	inline      []textInfo
	drawing     string                // the id of the link to the floating pictures
	recalculate bool                  // the writer asks for the tab's formulas to be calculated on opening
	hidesZeros  bool                  // the tab is set to show a zero as an empty cell
	links       map[grid.Address]bool // the cells that are hyperlinks
	// zeroArray is the range of the last array formula, if its saved value is 0.
	zeroArray struct {
		first, last grid.Address
		formula     string
	}
	// irregular is set where excelize would lose or move values: it skips a cell with
	// s="", stops at a character that XML forbids, and counts rows that have no number.
	irregular bool
	// values has the stored value of each cell, if keep is set.
	values []string
	keep   bool

	// These are by index of cells.
	formulas map[int]string // where the saved value is missing, 0, or stands for a picture
	richData map[int]int    // the vm attribute, which may lead to a picture

	counter table.Counter
	buf     []byte
}

func newTabScan(keep bool) *tabScan {
	return &tabScan{grid: grid.New(), links: map[grid.Address]bool{}, formulas: map[int]string{}, richData: map[int]int{}, keep: keep}
}

func (s *tabScan) scan(w *xmlwalk.Walker) {
	const pointsPerDigit = 5.25 // column widths count digits of 7 pixels
	for tag := range w.Tags() {
		switch attr := w.Attrs.Get; tag {
		case "sheetView":
			s.hidesZeros = attr("showZeros") != "" && !xmlwalk.Bool(attr("showZeros"))
		case "hyperlink":
			first, _, _ := strings.Cut(attr("ref"), ":")
			if at, ok := parseAddress(first); ok {
				s.links[at] = true
			}
		case "sheetFormatPr":
			s.grid.Rows.SetUsual(xmlwalk.Float(attr("defaultRowHeight")))
			s.grid.Cols.SetUsual(xmlwalk.Float(attr("defaultColWidth")) * pointsPerDigit)
		case "col":
			s.grid.Cols.Set(grid.Span{
				From: xmlwalk.Count(attr("min"), 1) - 1, To: xmlwalk.Count(attr("max"), 0),
				Size: xmlwalk.Float(attr("width")) * pointsPerDigit, Hidden: xmlwalk.Bool(attr("hidden")),
			})
		case "sheetData":
			s.scanRows(w)
		case "mergeCell":
			if first, last, ok := parseRange(attr("ref")); ok {
				w.Fail(s.grid.AddMerge(first, last))
			}
		case "sheetCalcPr":
			s.recalculate = xmlwalk.Bool(attr("fullCalcOnLoad"))
		case "drawing":
			s.drawing = attr("id")
		case "extLst":
			w.Skip()
		}
	}
}

// parseAddress reads a reference such as "D14".
func parseAddress(ref string) (grid.Address, bool) {
	col, row, err := excelize.CellNameToCoordinates(ref)
	return grid.Address{Row: row - 1, Col: col - 1}, err == nil
}

// parseRange reads a reference such as "A1:D14".
func parseRange(ref string) (first, last grid.Address, ok bool) {
	from, to, _ := strings.Cut(ref, ":")
	first, ok1 := parseAddress(from)
	last, ok2 := parseAddress(to)
	return first, last, ok1 && ok2
}

func (s *tabScan) scanRows(w *xmlwalk.Walker) {
	num := 0
	for tag := range w.Tags() {
		if tag != "row" {
			continue
		}
		previous, span, numbered := num, grid.Span{}, false
		num++
		for name, value := range w.Attrs.All() {
			switch string(name) {
			case "r":
				num, numbered = xmlwalk.Count(value, 0), true
			case "ht":
				span.Size = xmlwalk.Float(string(value))
			case "hidden":
				span.Hidden = xmlwalk.Bool(string(value))
			}
		}
		if num <= previous || num > table.SheetRows {
			w.Fail(errOutOfOrder)
		}
		num = s.scanCells(w, num, numbered)
		span.From, span.To = num-1, num
		s.grid.Rows.Set(span)
	}
}

// scanCells reads a row and returns its number, which its first cell's address gives
// if the row is not numbered itself.
func (s *tabScan) scanCells(w *xmlwalk.Walker, num int, numbered bool) int {
	start, col, width := len(s.cells), -1, 0
	for tag := range w.Tags() {
		if tag != "c" {
			continue
		}
		col++
		cell, richValue := cellInfo{}, 0
		for name, value := range w.Attrs.All() {
			switch string(name) {
			case "r":
				at, ok := parseAddress(string(value))
				if col = at.Col; !ok {
					w.Fail(errOutOfOrder)
				}
				if !numbered && at.Row+1 != num && (s.rows == nil || at.Row >= s.rows[len(s.rows)-1].num) {
					num, s.irregular = at.Row+1, true
				}
				numbered = true
			case "s":
				style, err := strconv.ParseInt(string(value), 10, 32)
				cell.style, s.irregular = int32(max(style, 0)), s.irregular || err != nil
			case "t":
				cell.typ = cellTypes[string(value)]
			case "vm":
				richValue = xmlwalk.Count(value, 0)
			}
		}
		if !s.scanValue(w, &cell, diag.Place{Row: num, Col: col + 1}) {
			continue
		}
		if col < width || col >= table.SheetColumns {
			w.Fail(errOutOfOrder)
		}
		if richValue > 0 {
			s.richData[len(s.cells)] = richValue
		}
		if s.keep {
			s.values = append(s.values, string(s.buf))
		}
		cell.col, width = uint16(col), col+1
		s.cells = append(s.cells, cell)
	}
	if width > 0 {
		s.rows = append(s.rows, rowInfo{num: num, start: start, end: len(s.cells)})
		w.Fail(s.counter.AddWidth(width, diag.Place{Row: num})) // refusing now spares excelize's slower pass
	}
	return num
}

// scanValue reads the inside of a cell, and reports whether it is filled.
func (s *tabScan) scanValue(w *xmlwalk.Walker, cell *cellInfo, place diag.Place) bool {
	var (
		formula              []byte
		array                string // the range that the formula fills
		text                 = textInfo{inCellFont: -1}
		hasFormula, hasValue bool
	)
	s.buf = s.buf[:0]
	for tag := range w.Tags() {
		switch tag {
		case "f":
			if w.Attrs.Get("t") == "array" {
				array = w.Attrs.Get("ref")
			}
			formula, hasFormula = w.AppendText(nil), true
			s.irregular = s.irregular || !validXML(formula)
		case "v":
			s.buf, hasValue = w.AppendText(s.buf[:0]), true
			s.irregular = s.irregular || cell.typ != typeShared && !validXML(s.buf)
		case "is":
			var valid bool
			s.buf, text, valid = scanText(w, s.buf[:0])
			hasValue, s.irregular = true, s.irregular || !valid
		}
	}
	if len(s.buf) > table.MaxCellBytes {
		w.Fail(table.ErrCellTooLong.WithPlace(place))
	}
	value := bytes.TrimSpace(s.buf)
	switch {
	case len(value) == 0:
	case cell.typ == typeShared:
		cell.text = int32(xmlwalk.Count(value, -1))
	case cell.typ == typeInline:
		cell.text, s.inline = int32(len(s.inline)), append(s.inline, text)
	}
	isText := cell.typ == typeResult || cell.typ == typeInline
	switch isZero := string(value) == "0" && cell.typ != typeShared; {
	case !hasFormula:
		if a := &s.zeroArray; isZero && a.formula != "" && place.Row <= a.last.Row+1 && place.Col > a.first.Col && place.Col <= a.last.Col+1 {
			s.formulas[len(s.cells)] = a.formula
		}
		return len(value) > 0
	case len(value) == 0 && (!hasValue || !isText):
		cell.typ = typeNoValue
	case isZero, len(value) > 0 && bytes.Contains(formula, []byte("DISPIMG(")):
	default:
		return len(value) > 0
	}
	s.formulas[len(s.cells)] = "=" + strings.TrimPrefix(string(formula), "=")
	if first, last, ok := parseRange(array); ok {
		s.zeroArray.first, s.zeroArray.last, s.zeroArray.formula = first, last, s.formulas[len(s.cells)]
	}
	return true
}
