// Package diag defines the finding: one thing wrong with a pack, where it is,
// and what to do about it.
package diag

import (
	"cmp"
	"slices"
	"strconv"
)

// Severity says whether a finding stops a pack's outputs.
type Severity string

// The severities, spelt as reports print them.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Name is what a person is shown for the severity.
func (s Severity) Name() Message {
	if s == Error {
		return Msg("report.error")
	}
	return Msg("report.warning")
}

// Place is a spot in one of the editor's files. Numbers count from 1, and a
// zero value means that the part does not apply.
type Place struct {
	File   string // as the user would type it, with forward slashes
	Sheet  string // the tab; empty for a CSV file
	Row    int    // as the spreadsheet shows it
	Col    int    // the spreadsheet column, or the character of Line when Row is 0
	Header string // the editor's own header over Col
	Line   int    // the physical line of a text file, CSV included
}

// Cell returns the address as a spreadsheet writes it, such as "D14", or ""
// when the place is not a cell.
func (p Place) Cell() string {
	if p.Row == 0 || p.Col == 0 {
		return ""
	}
	return ColumnName(p.Col) + strconv.Itoa(p.Row)
}

// String writes the place in English.
func (p Place) String() string { return English().Place(p) }

// From returns the place for someone who is looking at here: without the file
// and tab that the two share.
func (p Place) From(here Place) Place {
	if p.File == here.File && p.Row > 0 {
		p.File = ""
		if p.Sheet == here.Sheet {
			p.Sheet = ""
		}
	}
	return p
}

// ColumnName returns the letters of a spreadsheet column: 1 is "A", 27 is "AA".
func ColumnName(col int) string {
	var name []byte
	for ; col > 0; col = (col - 1) / 26 {
		name = append(name, byte('A'+(col-1)%26))
	}
	slices.Reverse(name)
	return string(name)
}

// Finding is one cause of trouble, for someone who knows Excel. Its messages are
// worded only when it is shown.
type Finding struct {
	Place
	Severity Severity
	Code     Code
	Message  Message
	Detail   Message // one more line of evidence, such as the items of the row
	Hint     Message // what to do
	Related  []Place // the other places involved
}

// New returns a finding with its code's usual severity. The id and args are Msg's.
func New(code Code, at Place, id string, args ...any) Finding {
	return Of(code, at, Msg(id, args...), Message{})
}

// Of is New for a message and a hint that are already made.
func Of(code Code, at Place, message, hint Message) Finding {
	return Finding{Place: at, Severity: code.Severity(), Code: code, Message: message, Hint: hint}
}

// WithHint returns the finding with a hint. The id and args are Msg's.
func (f Finding) WithHint(id string, args ...any) Finding {
	f.Hint = Msg(id, args...)
	return f
}

// WithRelated returns the finding with more places to look at.
func (f Finding) WithRelated(places ...Place) Finding {
	f.Related = append(slices.Clip(f.Related), places...)
	return f
}

// Sort orders findings by place and then by code, and drops exact repeats.
func Sort(findings []Finding) []Finding {
	slices.SortStableFunc(findings, compare)
	return slices.CompactFunc(findings, func(a, b Finding) bool { return compare(a, b) == 0 })
}

func compare(a, b Finding) int {
	if order := cmp.Or(
		cmp.Compare(a.File, b.File), cmp.Compare(a.Sheet, b.Sheet), cmp.Compare(a.Row, b.Row),
		cmp.Compare(a.Line, b.Line), cmp.Compare(a.Col, b.Col), cmp.Compare(a.Code, b.Code),
	); order != 0 {
		return order
	}
	return a.Message.Compare(b.Message)
}

// Count returns how many of the findings have the given severity.
func Count(findings []Finding, severity Severity) int {
	n := 0
	for i := range findings {
		if findings[i].Severity == severity {
			n++
		}
	}
	return n
}
