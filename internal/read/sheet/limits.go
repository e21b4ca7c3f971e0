package sheet

import (
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// MaxRows is the most filled rows that a pack, and so a tab, may have.
const MaxRows = 500_000

const (
	maxFile     = 100_000_000
	maxUnzipped = 512 << 20
	maxCellText = 10_000
	maxDepth    = 64
	// maxCells bounds what repeats, merges and far-flung cells can make of a
	// small file. It counts each row from column A to its last filled cell.
	maxCells = 10_000_000

	// The size of a worksheet in Excel and LibreOffice.
	lastRow    = 1 << 20
	lastColumn = 1 << 14
)

// meter holds one pass over a tab to the limits.
type meter struct {
	tab         string
	rows, cells int
}

// admit trims the empty cells off a row's end and checks what is left. A row
// that ends up with no cells is not counted.
func (m *meter) admit(row *Row) error {
	n := len(row.Cells)
	for n > 0 && row.Cells[n-1].Empty() {
		n--
	}
	row.Cells = row.Cells[:n:n]
	if n == 0 {
		return nil
	}
	place := diag.Place{Sheet: m.tab, Row: row.Num, Line: row.Line}
	m.rows++
	m.cells += n
	switch {
	case m.rows > MaxRows:
		return errTooManyRows(place)
	case m.cells > maxCells:
		return errTooManyCells(place)
	}
	for i := range row.Cells {
		if text := row.Cells[i].Text; len(text) > maxCellText && utf8.RuneCountInString(text) > maxCellText {
			place.Col = i + 1
			return errLongCell(place)
		}
	}
	return nil
}

func errTooManyRows(place diag.Place) error {
	return tooLarge("split the questions into several packs", "there are more than 500,000 filled rows, the limit for a pack").at(place)
}

func errLongCell(place diag.Place) error {
	return tooLarge("shorten the text; in a CSV file, look for a quotation mark that is not closed",
		"the cell is longer than the limit of 10,000 characters").at(place)
}

func errTooManyCells(place diag.Place) error {
	return tooLarge("delete what lies far to the right of the questions, or split them into several files",
		"the filled rows span more than 10,000,000 cells, the limit for a tab").at(place)
}

func errTooWide(place diag.Place) error {
	return tooLarge("put one question on each row", "the row has more than 16,384 columns, the limit of a spreadsheet").at(place)
}
