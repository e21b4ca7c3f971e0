package xlsx

import (
	"bytes"
	"errors"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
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
	grid.Grid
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

func surveyTab(tab string, xml []byte) (*survey, error) {
	v := &survey{formulas: map[int]string{}, richData: map[int]int{}, shifted: map[int]string{}}
	v.Grid = grid.Grid{Tab: tab, Rows: grid.Axis{Usual: grid.UsualRow}, Cols: grid.Axis{Usual: grid.UsualColumn}}
	s := &xmlwalk.Walker{Data: xml}
	if !utf8.Valid(xml) {
		s.Fail(xmlwalk.ErrXMLMalformed)
	}
	for s.Within(0) {
		switch string(s.Name) {
		case "sheetFormatPr":
			if height := xmlwalk.Float(s.Attr("defaultRowHeight")); height > 0 {
				v.Rows.Usual = height
			}
			if width := xmlwalk.Float(s.Attr("defaultColWidth")); width > 0 {
				v.Cols.Usual = width * grid.PointsPerDigit
			}
		case "col":
			v.Cols.Set(grid.Run{
				From: xmlwalk.Count(s.Attr("min"), 1) - 1, To: xmlwalk.Count(s.Attr("max"), 0),
				Size: xmlwalk.Float(s.Attr("width")) * grid.PointsPerDigit, Hidden: xmlwalk.Bool(s.Attr("hidden")),
			})
		case "sheetData":
			v.scanRows(s)
		case "mergeCell":
			from, to, _ := bytes.Cut(s.Attr("ref"), []byte(":"))
			first, ok1 := parseAddress(from)
			last, ok2 := parseAddress(to)
			if ok1 && ok2 && first.Row <= last.Row && first.Col <= last.Col {
				v.AddMerge(s, grid.Merge{First: first, Last: last})
			}
		case "drawing":
			v.drawing = xmlwalk.Str(s.Attr("id"))
		case "extLst":
			s.Skip()
		}
	}
	return v, archive.XmlError(s.Err, "this tab")
}

func (v *survey) scanRows(s *xmlwalk.Walker) {
	num := 0
	for depth := s.Depth(); s.Within(depth); {
		if !s.Is("row") {
			continue
		}
		previous, extent := num, grid.Run{}
		num++
		for key, value, rest := xmlwalk.CutAttr(s.Raw); key != nil; key, value, rest = xmlwalk.CutAttr(rest) {
			switch string(key) {
			case "r":
				num = xmlwalk.Count(value, 0)
			case "ht":
				extent.Size = xmlwalk.Float(value)
			case "hidden":
				extent.Hidden = xmlwalk.Bool(value)
			}
		}
		if num <= previous || num > table.SheetRows {
			s.Fail(errXMLOrder)
		}
		extent.From, extent.To = num-1, num
		v.Rows.Set(extent)
		v.scanCells(s, num)
	}
}

func (v *survey) scanCells(s *xmlwalk.Walker, num int) {
	before, col, lastFilled := len(v.cells), -1, -1
	for depth := s.Depth(); s.Within(depth); {
		if !s.Is("c") {
			continue
		}
		col++
		var facts cellFacts
		rich := 0
		for key, value, rest := xmlwalk.CutAttr(s.Raw); key != nil; key, value, rest = xmlwalk.CutAttr(rest) {
			switch string(key) {
			case "r":
				at, ok := parseAddress(value)
				if col = at.Col; !ok {
					s.Fail(errXMLOrder)
				}
			case "s":
				facts.style = int32(xmlwalk.Count(value, 0))
			case "t":
				facts.storage = storages[string(value)]
			case "vm":
				rich = xmlwalk.Count(value, 0)
			}
		}
		if !v.scanValue(s, &facts, diag.Place{Row: num, Col: col + 1}) {
			continue
		}
		if col <= lastFilled || col >= table.SheetColumns {
			s.Fail(errXMLOrder)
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
	if len(v.filled) > table.MaxRows {
		s.Fail(table.ErrTooManyRows(diag.Place{Row: num}))
	}
	if v.span += lastFilled + 1; v.span > table.MaxCells {
		s.Fail(table.ErrTooManyCells(diag.Place{Row: num}))
	}
}

// scanValue reads the inside of a cell, and reports whether it is filled.
func (v *survey) scanValue(s *xmlwalk.Walker, facts *cellFacts, place diag.Place) bool {
	var formula []byte
	hasFormula, hasValue := false, false
	v.buf = v.buf[:0]
	for depth := s.Depth(); s.Within(depth); {
		switch string(s.Name) {
		case "f":
			formula, hasFormula = s.AppendText(nil), true
		case "v":
			v.buf, hasValue = s.AppendText(v.buf[:0]), true
		case "is":
			v.buf, facts.runs = richText(s, v.buf[:0])
			hasValue = true
		}
	}
	if len(v.buf) > LongText {
		return s.Fail(table.ErrLongCell(place))
	}
	if facts.runs.shifted {
		v.shifted[len(v.cells)] = unescapeCodes(string(v.buf))
	}
	value := bytes.TrimSpace(v.buf)
	if facts.storage == storedShared {
		facts.shared = int32(xmlwalk.Count(value, -1))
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
