package table

import (
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

const (
	// MaxRows is the most filled rows that a pack, and so a tab, may have.
	MaxRows = 500_000
	// MaxCells bounds what repeats, merges and cells far to the right can make of
	// a small file. It counts each row from column A to its last filled cell.
	MaxCells = 10_000_000
	// MaxCellText is the most characters in a cell.
	MaxCellText = 10_000
	// MaxCellBytes is past MaxCellText however the text is escaped, so a reader
	// can stop there without counting characters.
	MaxCellBytes = 16 * MaxCellText
)

// The size of a worksheet in Excel and LibreOffice.
const (
	SheetRows    = 1 << 20
	SheetColumns = 1 << 14
)

// The errors for a tab that is past a limit.
var (
	ErrTooManyRows    = TooLarge("sheet.too-many-rows").WithHint("sheet.too-many-rows-hint")
	ErrTooManyCells   = TooLarge("sheet.too-many-cells").WithHint("sheet.too-many-cells-hint")
	ErrTooManyColumns = TooLarge("sheet.too-many-columns").WithHint("sheet.too-many-columns-hint")
	ErrCellTooLong    = TooLarge("sheet.cell-too-long").WithHint("sheet.cell-too-long-hint")
)

// Counter holds one reading of a tab to the limits.
type Counter struct{ Rows, Cells int }

// Add trims the empty cells off a row's end, and counts and checks what is left.
// A row that ends up with no cells is not counted.
func (c *Counter) Add(row *Row) error {
	n := len(row.Cells)
	for n > 0 && row.Cells[n-1].Empty() {
		n--
	}
	row.Cells = row.Cells[:n:n]
	place := diag.Place{Row: row.Num, Line: row.Line}
	if err := c.AddWidth(n, place); err != nil {
		return err
	}
	for i := range row.Cells {
		if text := row.Cells[i].Text; len(text) > MaxCellText && utf8.RuneCountInString(text) > MaxCellText {
			place.Col = i + 1
			return ErrCellTooLong.WithPlace(place)
		}
	}
	return nil
}

// AddWidth counts a row whose last filled cell is in column number width.
func (c *Counter) AddWidth(width int, place diag.Place) error {
	c.Rows += min(width, 1)
	c.Cells += width
	switch {
	case c.Rows > MaxRows:
		return ErrTooManyRows.WithPlace(place)
	case c.Cells > MaxCells:
		return ErrTooManyCells.WithPlace(place)
	}
	return nil
}
