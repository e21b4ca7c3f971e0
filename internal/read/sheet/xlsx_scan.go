package sheet

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

var errXMLOrder = errors.New("has cells out of order or off the sheet")

// storage is the t attribute of a cell: how its value is kept.
type storage uint8

const (
	storedNumber storage = iota
	storedShared
	storedInline
	storedResult // the text that a formula gave
	storedBool
	storedError
	storedDate
	storedNothing // a formula with no saved value
)

var storages = map[string]storage{
	"s": storedShared, "inlineStr": storedInline, "str": storedResult, "b": storedBool, "e": storedError, "d": storedDate,
}

// cellFacts is what the scan learns about a filled cell.
type cellFacts struct {
	style   int32
	shared  int32 // the index of a shared string
	col     uint16
	storage storage
	runs    runs // of an inline string
}

type rowFacts struct {
	num int
	end int // its cells are those of survey.cells up to here
}

// survey is all that a worksheet says apart from its values.
type survey struct {
	grid
	filled   []rowFacts
	cells    []cellFacts
	formulas map[int]string // by index of cells, where the saved value may not do
	richData map[int]int    // by index of cells, the vm attribute
	shifted  map[int]string // by index of cells, inline texts that excelize would flatten
	results  int            // formulas whose saved value is not a plain 0
	drawing  string         // the id of the link to the floating pictures
	span     int
	buf      []byte
}

const (
	pointsPerDigit = 5.25 // column widths count digits of 7 pixels
	usualColumn    = 48
	usualRow       = 15
)

func surveyTab(tab string, xml []byte) (*survey, error) {
	v := &survey{formulas: map[int]string{}, richData: map[int]int{}, shifted: map[int]string{}}
	v.grid = grid{tab: tab, rows: axis{usual: usualRow}, cols: axis{usual: usualColumn}}
	s := &scanner{data: xml}
	if !utf8.Valid(xml) {
		s.fail(errXMLMalformed)
	}
	for s.within(0) {
		switch string(s.name) {
		case "sheetFormatPr":
			if height := decimal(s.attr("defaultRowHeight")); height > 0 {
				v.rows.usual = height
			}
			if width := decimal(s.attr("defaultColWidth")); width > 0 {
				v.cols.usual = width * pointsPerDigit
			}
		case "col":
			v.cols.set(run{
				from: count(s.attr("min"), 1) - 1, to: count(s.attr("max"), 0),
				size: decimal(s.attr("width")) * pointsPerDigit, hidden: truth(s.attr("hidden")),
			})
		case "sheetData":
			v.scanRows(s)
		case "mergeCell":
			from, to, _ := bytes.Cut(s.attr("ref"), []byte(":"))
			first, ok1 := parseAddress(from)
			last, ok2 := parseAddress(to)
			if ok1 && ok2 && first.row <= last.row && first.col <= last.col {
				v.addMerge(s, merge{first: first, last: last})
			}
		case "drawing":
			v.drawing = str(s.attr("id"))
		case "extLst":
			s.skip()
		}
	}
	return v, xmlError(s.err, "this tab")
}

func (g *grid) addMerge(s *scanner, m merge) {
	if len(g.merges) == maxElements {
		s.fail(tooLarge("unmerge the cells", "the tab has more than the limit of 2,000,000 merged ranges"))
	}
	g.merges = append(g.merges, m)
}

func (v *survey) scanRows(s *scanner) {
	num := 0
	for depth := s.depth(); s.within(depth); {
		if !s.is("row") {
			continue
		}
		previous, extent := num, run{}
		num++
		for key, value, rest := cutAttr(s.raw); key != nil; key, value, rest = cutAttr(rest) {
			switch string(key) {
			case "r":
				num = count(value, 0)
			case "ht":
				extent.size = decimal(value)
			case "hidden":
				extent.hidden = truth(value)
			}
		}
		if num <= previous || num > lastRow {
			s.fail(errXMLOrder)
		}
		extent.from, extent.to = num-1, num
		v.rows.set(extent)
		v.scanCells(s, num)
	}
}

func (v *survey) scanCells(s *scanner, num int) {
	before, col, lastFilled := len(v.cells), -1, -1
	for depth := s.depth(); s.within(depth); {
		if !s.is("c") {
			continue
		}
		col++
		var facts cellFacts
		rich := 0
		for key, value, rest := cutAttr(s.raw); key != nil; key, value, rest = cutAttr(rest) {
			switch string(key) {
			case "r":
				at, ok := parseAddress(value)
				if col = at.col; !ok {
					s.fail(errXMLOrder)
				}
			case "s":
				facts.style = int32(count(value, 0))
			case "t":
				facts.storage = storages[string(value)]
			case "vm":
				rich = count(value, 0)
			}
		}
		if !v.scanValue(s, &facts, diag.Place{Row: num, Col: col + 1}) {
			continue
		}
		if col <= lastFilled || col >= lastColumn {
			s.fail(errXMLOrder)
		}
		if rich > 0 {
			v.richData[len(v.cells)] = rich
		}
		facts.col, lastFilled = uint16(col), col
		v.cells = append(v.cells, facts)
	}
	if len(v.cells) == before {
		return
	}
	v.filled = append(v.filled, rowFacts{num: num, end: len(v.cells)})
	// Refusing now spares the slower pass of excelize.
	if len(v.filled) > MaxRows {
		s.fail(errTooManyRows(diag.Place{Row: num}))
	}
	if v.span += lastFilled + 1; v.span > maxCells {
		s.fail(errTooManyCells(diag.Place{Row: num}))
	}
}

// scanValue reads the inside of a cell, and reports whether it is filled.
func (v *survey) scanValue(s *scanner, facts *cellFacts, place diag.Place) bool {
	var formula []byte
	hasFormula, hasValue := false, false
	v.buf = v.buf[:0]
	for depth := s.depth(); s.within(depth); {
		switch string(s.name) {
		case "f":
			formula, hasFormula = s.appendText(nil), true
		case "v":
			v.buf, hasValue = s.appendText(v.buf[:0]), true
		case "is":
			v.buf, facts.runs = s.richText(v.buf[:0])
			hasValue = true
		}
	}
	if len(v.buf) > longText {
		return s.fail(errLongCell(place))
	}
	if facts.runs.shifted {
		v.shifted[len(v.cells)] = unescapeCodes(string(v.buf))
	}
	value := bytes.TrimSpace(v.buf)
	if facts.storage == storedShared {
		facts.shared = int32(count(value, -1))
	}
	if !hasFormula {
		return len(value) > 0
	}
	isText := facts.storage == storedResult || facts.storage == storedInline
	switch {
	case len(value) == 0 && (!hasValue || !isText):
		facts.storage = storedNothing
	case string(value) == "0" && facts.storage == storedNumber, bytes.Contains(formula, []byte("DISPIMG(")):
	default:
		v.results++
		return len(value) > 0
	}
	v.formulas[len(v.cells)] = "=" + string(bytes.TrimPrefix(formula, []byte("=")))
	return true
}
