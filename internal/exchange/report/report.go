// Package report writes findings for people and for CI services.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Formats lists the formats that Write knows. The first is the default.
var Formats = []string{"text", "json", "github", "sarif", "junit"}

// Report is the outcome of checking some packs.
type Report struct {
	Findings []diag.Finding // sorted
	Packs    []Pack
}

// Pack is what was read from one pack.
type Pack struct {
	Name                   string
	Entries, Cards, Drafts int
	Notes                  []string // plain remarks, such as that hidden rows were read
}

// Write writes the report in one of Formats. Only text has colour.
func Write(w io.Writer, format string, r Report, colour bool) error {
	// The buffer keeps the first failed write, so the line formats need not check each.
	out := bufio.NewWriter(w)
	var err error
	switch format {
	case "text":
		writeText(out, r, palette(colour))
	case "json":
		err = writeJSON(out, r)
	case "github":
		writeGitHub(out, r)
	case "sarif":
		err = writeSARIF(out, r)
	case "junit":
		err = writeJUnit(out, r)
	default:
		err = fmt.Errorf("there is no format %s; choose %s", diag.Quote(format), diag.List("or", Formats...))
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// detailAndHint returns the lines that go under a finding's message.
func detailAndHint(f diag.Finding) []string {
	var lines []string
	if f.Detail.ID != "" {
		lines = append(lines, diag.Inert(f.Detail.String()))
	}
	if f.Hint.ID != "" {
		lines = append(lines, "hint: "+diag.Inert(f.Hint.String()))
	}
	return lines
}

// paragraph puts a finding's cell, message and hint in one text, for a service
// that shows a file and a line but knows nothing of tabs and cells.
func paragraph(f diag.Finding) string {
	message := f.Message.String()
	if cell := cellReference(f.Place); cell != "" {
		message = cell + ": " + message
	}
	return strings.Join(append([]string{diag.Inert(message)}, detailAndHint(f)...), "\n")
}

// cellReference names a place within its spreadsheet as a formula would: Individual!D14.
func cellReference(p diag.Place) string {
	cell := p.Cell()
	if cell == "" && p.Row > 0 {
		cell = fmt.Sprintf("row %d", p.Row)
	}
	if p.Sheet != "" && cell != "" {
		return p.Sheet + "!" + cell
	}
	return p.Sheet + cell
}

// line returns the line that a CI service should point at. A workbook has none,
// and the services insist on one.
func line(p diag.Place) int { return max(p.Line, 1) }

// character returns the position within the line, which only a text file that is
// not a spreadsheet has.
func character(p diag.Place) int {
	if p.Row > 0 || p.Line == 0 {
		return 0
	}
	return p.Col
}

func (p Pack) summary() string {
	s := fmt.Sprintf("%s: %s on %s", p.Name, diag.Plural(p.Entries, "entry"), diag.Plural(p.Cards, "card"))
	if p.Drafts > 0 {
		s += fmt.Sprintf(", %s left out", diag.Plural(p.Drafts, "draft"))
	}
	return diag.Inert(s)
}

func (r Report) totals() string {
	return diag.Plural(diag.Count(r.Findings, diag.Error), "error") + ", " +
		diag.Plural(diag.Count(r.Findings, diag.Warning), "warning")
}

func (r Report) notes() []string {
	var notes []string
	for _, p := range r.Packs {
		notes = append(notes, p.Notes...)
	}
	return notes
}
