package xlsx

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// tabReader joins excelize's values to the survey of the same tab.
type tabReader struct {
	*workbook
	*survey
	shared *sharedStrings
	values *excelize.Rows
	passed int // rows that values has passed
}

func (w *workbook) rows(name, part string, yield func(table.Row, error) bool) {
	r, err := w.openTab(name, part)
	if err != nil {
		yield(table.Row{}, table.InTab(err, name))
		return
	}
	// Excelize stops at the last filled row, however far the formatting goes.
	r.Apply(func(yield func(table.Row, error) bool) {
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

	xml, err := w.Read(part)
	if err != nil {
		return nil, err
	}
	r = &tabReader{workbook: w}
	if r.survey, err = surveyTab(name, xml); err != nil {
		return nil, err
	}
	if err = w.placePictures(&r.Grid, part, r.drawing); err != nil {
		return nil, err
	}
	if r.shared, err = w.texts(); err != nil {
		return nil, err
	}
	if r.values, err = w.stream(xml); err != nil {
		return nil, table.Damaged("this tab cannot be read (%v)", err)
	}
	return r, nil
}

// row reads a row whose cells start at an index of r.cells.
func (r *tabReader) row(facts rowFacts, start int) (row table.Row, err error) {
	defer recoverDamage(&err)
	for r.passed < facts.num && r.values.Next() {
		r.passed++
	}
	values, err := r.columns(r.cells[start:facts.end])
	if err != nil || r.passed < facts.num {
		return table.Row{}, table.Damaged("this row cannot be read").PlacedAt(diag.Place{Row: facts.num})
	}
	row = table.Row{Num: facts.num, Cells: make([]table.Cell, r.cells[facts.end-1].col+1)}
	for i := start; i < facts.end; i++ {
		col, value := int(r.cells[i].col), ""
		if col < len(values) {
			value = values[col]
		}
		cell, ok := r.cell(i, value)
		if !ok {
			// Excelize gives nothing, and no error, from the first byte that it dislikes.
			return table.Row{}, table.Damaged("the value of this cell is missing or cannot be read").PlacedAt(diag.Place{Row: facts.num, Col: col + 1})
		}
		if len(r.richData)+len(r.formulas) > 0 {
			if err := r.showPicture(i, &cell); err != nil {
				return table.Row{}, err
			}
		}
		row.Cells[col] = cell
	}
	return row, nil
}

func (r *tabReader) cell(i int, value string) (cell table.Cell, ok bool) {
	facts := r.cells[i]
	var look style
	if int(facts.style) < len(r.styles) {
		look = r.styles[facts.style]
	}
	switch facts.storage {
	case storedShared:
		if !r.shared.has(facts.shared) {
			return table.Cell{}, false
		}
		cell, facts.runs = table.Cell{Text: table.Clean(value)}, r.shared.runs[facts.shared]
		ok = value != "" || r.shared.at(facts.shared) == ""
	case storedNothing:
		cell, ok = table.Cell{Text: table.Clean(r.formulas[i]), Kind: table.NoValue}, true
	default:
		cell, ok = r.stored(i, value, look.format), value != ""
	}
	cell.Bold = cell.Text != "" && facts.runs.weight.Bold(look.bold)
	cell.Struck = cell.Text != "" && (facts.runs.struck || look.struck && facts.runs.weight == table.ByStyle)
	return cell, ok
}

// stored reads a value that is kept in the cell itself.
func (r *tabReader) stored(i int, value string, format numfmt.Format) table.Cell {
	switch r.cells[i].storage {
	case storedNumber:
		// A library that cannot calculate saves 0 for every formula.
		if r.stale && r.results == 0 && r.formulas[i] != "" {
			return table.Cell{Text: table.Clean(r.formulas[i]), Kind: table.NoValue}
		}
		return r.numbers.Cell(strings.TrimSpace(value), format)
	case storedDate:
		return r.numbers.IsoCell(strings.TrimSpace(value), format)
	case storedBool:
		return table.BoolCell(xmlwalk.Bool([]byte(strings.ToLower(strings.TrimSpace(value)))))
	case storedError:
		return table.Cell{Text: table.Clean(value), Kind: table.Fault}
	case storedInline:
		if r.cells[i].runs.shifted {
			value = r.shifted[i]
		}
	case storedResult:
		value = unescapeCodes(value)
	}
	return table.Cell{Text: table.Clean(value)}
}

// showPicture replaces the stand-in value of a picture placed in a cell.
func (r *tabReader) showPicture(i int, cell *table.Cell) error {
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
	data, err := r.Picture(part)
	*cell = table.Cell{Picture: data}
	return err
}
