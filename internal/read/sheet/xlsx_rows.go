package sheet

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// tabReader joins excelize's values to the survey of the same tab.
type tabReader struct {
	*workbook
	*survey
	shared *sharedStrings
	values *excelize.Rows
	passed int // rows that values has passed
}

func (w *workbook) rows(name, part string, yield func(Row, error) bool) {
	r, err := w.openTab(name, part)
	if err != nil {
		yield(Row{}, inTab(err, name))
		return
	}
	// Excelize stops at the last filled row, however far the formatting goes.
	r.over(func(yield func(Row, error) bool) {
		start := 0
		for _, facts := range r.filled {
			if !yield(r.row(facts, start)) {
				return
			}
			start = facts.end
		}
	}, yield)
}

func (w *workbook) openTab(name, part string) (r *tabReader, err error) {
	loaded := make(chan struct{})
	go func() {
		defer close(loaded)
		_, _ = w.texts() // the result is kept for the call below
	}()
	defer func() { <-loaded }()

	xml, err := w.read(part)
	if err != nil {
		return nil, err
	}
	r = &tabReader{workbook: w}
	if r.survey, err = surveyTab(name, xml); err != nil {
		return nil, err
	}
	if err = w.placePictures(&r.grid, part, r.drawing); err != nil {
		return nil, err
	}
	if r.shared, err = w.texts(); err != nil {
		return nil, err
	}
	if r.values, err = w.stream(xml); err != nil {
		return nil, damaged("this tab cannot be read (%v)", err)
	}
	return r, nil
}

// row reads a row whose cells start at an index of r.cells.
func (r *tabReader) row(facts rowFacts, start int) (row Row, err error) {
	defer recoverDamage(&err)
	for r.passed < facts.num && r.values.Next() {
		r.passed++
	}
	values, err := r.columns(r.cells[start:facts.end])
	if err != nil || r.passed < facts.num {
		return Row{}, damaged("this row cannot be read").at(diag.Place{Row: facts.num})
	}
	row = Row{Num: facts.num, Cells: make([]Cell, r.cells[facts.end-1].col+1)}
	for i := start; i < facts.end; i++ {
		col, value := int(r.cells[i].col), ""
		if col < len(values) {
			value = values[col]
		}
		cell, ok := r.cell(i, value)
		if !ok {
			// Excelize gives nothing, and no error, from the first byte that it dislikes.
			return Row{}, damaged("the value of this cell is missing or cannot be read").at(diag.Place{Row: facts.num, Col: col + 1})
		}
		if len(r.richData)+len(r.formulas) > 0 {
			if err := r.showPicture(i, &cell); err != nil {
				return Row{}, err
			}
		}
		row.Cells[col] = cell
	}
	return row, nil
}

func (r *tabReader) cell(i int, value string) (cell Cell, ok bool) {
	facts := r.cells[i]
	var look style
	if int(facts.style) < len(r.styles) {
		look = r.styles[facts.style]
	}
	switch facts.storage {
	case storedShared:
		if !r.shared.has(facts.shared) {
			return Cell{}, false
		}
		cell, facts.runs = Cell{Text: Clean(value)}, r.shared.runs[facts.shared]
		ok = value != "" || r.shared.at(facts.shared) == ""
	case storedNothing:
		cell, ok = Cell{Text: Clean(r.formulas[i]), Kind: NoValue}, true
	default:
		cell, ok = r.stored(i, value, look.format), value != ""
	}
	cell.Bold = cell.Text != "" && facts.runs.weight.bold(look.bold)
	cell.Struck = cell.Text != "" && (facts.runs.struck || look.struck && facts.runs.weight == byStyle)
	return cell, ok
}

// stored reads a value that is kept in the cell itself.
func (r *tabReader) stored(i int, value string, format numberFormat) Cell {
	switch r.cells[i].storage {
	case storedNumber:
		// A library that cannot calculate saves 0 for every formula.
		if r.stale && r.results == 0 && r.formulas[i] != "" {
			return Cell{Text: Clean(r.formulas[i]), Kind: NoValue}
		}
		return r.numbers.cell(strings.TrimSpace(value), format)
	case storedDate:
		return r.numbers.isoCell(strings.TrimSpace(value), format)
	case storedBool:
		return boolCell(truth([]byte(strings.ToLower(strings.TrimSpace(value)))))
	case storedError:
		return Cell{Text: Clean(value), Kind: Fault}
	case storedInline:
		if r.cells[i].runs.shifted {
			value = r.shifted[i]
		}
	case storedResult:
		value = unescapeCodes(value)
	}
	return Cell{Text: Clean(value)}
}

// showPicture replaces the stand-in value of a picture placed in a cell.
func (r *tabReader) showPicture(i int, cell *Cell) error {
	_, call, isCall := strings.Cut(r.formulas[i], `DISPIMG("`)
	if !isCall && r.richData[i] == 0 {
		return nil
	}
	pictures, err := r.inCell()
	if err != nil {
		return err
	}
	part := pictures.byIndex[r.richData[i]]
	if isCall {
		name, _, _ := strings.Cut(call, `"`)
		part = pictures.byName[name]
	}
	if part == "" {
		return nil
	}
	data, err := r.picture(part)
	*cell = Cell{Picture: data}
	return err
}

func boolCell(value bool) Cell {
	if value {
		return Cell{Text: "TRUE", Number: 1, Kind: Bool}
	}
	return Cell{Text: "FALSE", Kind: Bool}
}
