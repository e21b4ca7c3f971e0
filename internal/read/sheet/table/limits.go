package table

import (
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// MaxRows is the most filled rows that a pack, and so a tab, may have.
const MaxRows = 500_000

const (
	MaxFile     = 100_000_000
	MaxUnzipped = 512 << 20
	MaxCellText = 10_000
	MaxDepth    = 64
	// MaxCells bounds what repeats, merges and far-flung cells can make of a
	// small file. It counts each row from column A to its last filled cell.
	MaxCells = 10_000_000

	// The size of a worksheet in Excel and LibreOffice.
	SheetRows    = 1 << 20
	SheetColumns = 1 << 14
)

// Limits holds one pass over a tab to the limits.
type Limits struct {
	Tab         string
	rows, Cells int
}

// Check trims the empty cells off a row's end and checks what is left. A row
// that ends up with no cells is not counted.
func (m *Limits) Check(row *Row) error {
	n := len(row.Cells)
	for n > 0 && row.Cells[n-1].Empty() {
		n--
	}
	row.Cells = row.Cells[:n:n]
	if n == 0 {
		return nil
	}
	place := diag.Place{Sheet: m.Tab, Row: row.Num, Line: row.Line}
	m.rows++
	m.Cells += n
	switch {
	case m.rows > MaxRows:
		return ErrTooManyRows(place)
	case m.Cells > MaxCells:
		return ErrTooManyCells(place)
	}
	for i := range row.Cells {
		if text := row.Cells[i].Text; len(text) > MaxCellText && utf8.RuneCountInString(text) > MaxCellText {
			place.Col = i + 1
			return ErrLongCell(place)
		}
	}
	return nil
}

func ErrTooManyRows(place diag.Place) error {
	return TooLarge("split the questions into several packs", "there are more than 500,000 filled rows, the limit for a pack").PlacedAt(place)
}

func ErrLongCell(place diag.Place) error {
	return TooLarge("shorten the text; in a CSV file, look for a quotation mark that is not closed",
		"the cell is longer than the limit of 10,000 characters").PlacedAt(place)
}

func ErrTooManyCells(place diag.Place) error {
	return TooLarge("delete what lies far to the right of the questions, or split them into several files",
		"the filled rows span more than 10,000,000 cells, the limit for a tab").PlacedAt(place)
}

func ErrTooWide(place diag.Place) error {
	return TooLarge("put one question on each row", "the row has more than 16,384 columns, the limit of a spreadsheet").PlacedAt(place)
}
