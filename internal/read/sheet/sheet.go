// Package sheet turns spreadsheet files into rows of cells, each value as the
// editor sees it. It knows nothing of headers or games.
//
// This package tells the formats apart; xlsx, ods and csv each read one.
package sheet

import "github.com/mazo-cards/mazo/internal/read/sheet/table"

// What every format is read into. Package table describes them.
type (
	Book   = table.Book
	Tab    = table.Tab
	Row    = table.Row
	Cell   = table.Cell
	Kind   = table.Kind
	Error  = table.Error
	Span   = table.Span
	Look   = table.Look
	Colour = table.Colour
)

// The kinds of stored value.
const (
	Text    = table.Text
	Number  = table.Number
	Percent = table.Percent
	Date    = table.Date
	Bool    = table.Bool
	Fault   = table.Fault
	NoValue = table.NoValue
)

// What a cell's picture may lack of what the sheet shows.
const (
	OtherPicture = table.OtherPicture
	Shape        = table.Shape
	Effect       = table.Effect
)

// MaxRows is the most filled rows that a pack, and so a tab, may have.
const MaxRows = table.MaxRows

// Clean puts text in the form of Cell.Text.
func Clean(s string) string { return table.Clean(s) }
