// Package table is what every spreadsheet format is read into: tabs, rows and
// cells, with their limits and errors.
package table

import (
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/internal/text/locale"

	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Book is an open spreadsheet file. A CSV file is a book with one unnamed tab.
type Book struct {
	Tabs []*Tab
	// Annotated marks a copy that mazo wrote to show findings, which is never content.
	Annotated bool
	// Proof marks the workbook that mazo writes for a fact-checker, among its outputs.
	Proof bool
	// Release is what Close calls, or nil.
	Release func() error
}

// NoteProperty takes one of a workbook's custom document properties.
func (b *Book) NoteProperty(name, value string) {
	b.Annotated = b.Annotated || name == "mazo" && value == "annotated"
	b.Proof = b.Proof || name == "mazo" && value == "proof"
}

// Close frees what the book holds. Its tabs cannot be read afterwards.
func (b *Book) Close() error {
	if b.Release == nil {
		return nil
	}
	return b.Release()
}

// Tab is one worksheet.
type Tab struct {
	Name   string
	Hidden bool
	// Rows streams the rows that hold anything, top to bottom. An error is an
	// *Error and ends the sequence; the rows before it are not the whole tab.
	// The caller may keep the rows, and may range over them more than once.
	Rows iter.Seq2[Row, error]
}

// Stream makes Tab.Rows from a function that reads the named tab.
func Stream(tab string, read func(yield func(Row) bool) error) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		if err := read(func(row Row) bool { return yield(row, nil) }); err != nil {
			yield(Row{}, InTab(err, tab))
		}
	}
}

// Row is one row with at least one filled cell.
type Row struct {
	Num    int // as the spreadsheet shows it, from 1
	Line   int // the physical line that a CSV row starts on; 0 in a workbook
	Hidden bool
	Cells  []Cell // Cells[0] is column A; empty cells at the end are left off
}

// At returns the cell at an index of Cells, or an empty one outside the row.
func (r Row) At(i int) Cell {
	if i < 0 || i >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[i]
}

// Kind is how the file stores a value. Every CSV value is Text.
type Kind uint8

// The kinds of stored value.
const (
	Text    Kind = iota
	Number       // Cell.Number holds it
	Percent      // Cell.Number holds it as shown: 12.5 for 12.5%
	Date         // a number shown as a date or a time
	Bool         // TRUE or FALSE
	Fault        // an error value such as #NAME?
	NoValue      // a formula with no saved value; Cell.Text is the formula
)

// Cell is one value. Every cell of a merged range holds the range's value.
type Cell struct {
	// Text is what the editor sees, as valid UTF-8 in composed form, trimmed,
	// with plain spaces and "\n" line breaks.
	Text string
	// Local writes a number, a date or a truth value in any language, and Text has it
	// in the default one. It is nil for a value that all languages write alike.
	Local   func(*locale.Language) string
	Number  float64
	Picture *picture.Embedded // the image file anchored on the cell or placed in it
	Look    *Look             // nil for plain text
	Omitted Omission          // what the sheet shows with Picture, and Picture lacks
	Kind    Kind
	Bold    bool // the whole text is in bold type
	Struck  bool // some of the text is struck through
	Merged  bool // the value comes from the first cell of a merged range

	PartlyUnderlined bool // some words are underlined and others are not, and it is no link
	UnknownSign      bool // Font.Read has left a private-use character in the text
	// DoubtfulMark is the point or comma of a number that was typed and shown like 3.715,
	// where the editor may have meant thousands. It is 0 unless the file says what was shown.
	DoubtfulMark byte
}

// Empty reports whether the cell holds nothing.
func (c Cell) Empty() bool { return c.Text == "" && c.Picture == nil }

// In returns the cell's text as a language writes it. The language is asked for only
// here because a file's own headers may be what tells it.
func (c Cell) In(language *locale.Language) string {
	if c.Local == nil {
		return c.Text
	}
	return c.Local(language)
}

// WithLocal returns the cell with a text that depends on the language.
func (c Cell) WithLocal(local func(*locale.Language) string) Cell {
	c.Text, c.Local = local(locale.Find(locale.Default)), local
	return c
}

// IsTruthWord reports whether a text is how English or Spanish shows a truth value.
func IsTruthWord(text string) bool {
	return slices.ContainsFunc(locale.HeaderLanguages(), func(l *locale.Language) bool { return text == l.Truth.True || text == l.Truth.False })
}

// BoolCell returns the cell for a truth value.
func BoolCell(value bool) Cell {
	if value {
		return Cell{Number: 1, Kind: Bool}.WithLocal(func(l *locale.Language) string { return l.Truth.True })
	}
	return Cell{Kind: Bool}.WithLocal(func(l *locale.Language) string { return l.Truth.False })
}
