// Package report writes findings for people and for CI services.
package report

import (
	"bufio"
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
	Catalog  *diag.Catalog // words the report; codes and the formats' own keys are the same in every language
}

// Pack is what was read from one pack.
type Pack struct {
	Name                   string
	Entries, Cards, Drafts int
	Notes                  []diag.Message // plain remarks, such as that hidden rows were read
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
		err = diag.Msg("usage.not-a-choice", "flag", "--format", "choices", Formats, "value", format)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// detailAndHint returns the lines that go under a finding's message.
func (r Report) detailAndHint(f diag.Finding) []string {
	var lines []string
	if f.Detail.ID != "" {
		lines = append(lines, diag.Inert(r.Catalog.Word(f.Detail)))
	}
	if f.Hint.ID != "" {
		lines = append(lines, diag.Inert(r.Catalog.Say("report.hint", "hint", f.Hint)))
	}
	return lines
}

// paragraph puts a finding's cell, message and hint in one text, for a service
// that shows a file and a line but knows nothing of tabs and cells.
func (r Report) paragraph(f diag.Finding) string {
	message := r.Catalog.Word(f.Message)
	if cell := r.cellReference(f.Place); cell != "" {
		message = cell + ": " + message
	}
	return strings.Join(append([]string{diag.Inert(message)}, r.detailAndHint(f)...), "\n")
}

// cellReference names a place within its spreadsheet as a formula would: Individual!D14.
func (r Report) cellReference(p diag.Place) string {
	cell := p.Cell()
	if cell == "" && p.Row > 0 {
		cell = r.Catalog.Place(diag.Place{Row: p.Row})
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

func (r Report) summary(p Pack) string {
	var drafts diag.Message
	if p.Drafts > 0 {
		drafts = diag.Msg("report.drafts", "count", p.Drafts)
	}
	return diag.Inert(r.Catalog.Say("report.pack", "name", p.Name, "drafts", drafts,
		"entries", diag.Msg("report.entries", "count", p.Entries), "cards", diag.Msg("report.cards", "count", p.Cards)))
}

func (r Report) totals() string {
	return r.Catalog.Say("report.totals",
		"errors", diag.Msg("report.errors", "count", diag.Count(r.Findings, diag.Error)),
		"warnings", diag.Msg("report.warnings", "count", diag.Count(r.Findings, diag.Warning)))
}

func (r Report) notes() []string {
	var notes []string
	for _, p := range r.Packs {
		notes = append(notes, r.Catalog.WordAll(p.Notes)...)
	}
	return notes
}
