package report

import (
	"bufio"

	"github.com/mazo-cards/mazo/internal/diag"
)

// maxPerCode is how many findings of one code the text format shows.
const maxPerCode = 20

// palette paints text for a terminal when it is true.
type palette bool

const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

var severityColours = map[diag.Severity]string{diag.Error: red, diag.Warning: yellow}

func (p palette) paint(colour, s string) string {
	if !p {
		return s
	}
	return "\x1b[" + colour + "m" + s + "\x1b[0m"
}

func writeText(w *bufio.Writer, r Report, p palette) {
	// One pack may lower a code that another leaves an error, and a long run of
	// warnings must not hide those errors.
	type group struct {
		severity diag.Severity
		code     diag.Code
	}
	seen := map[group]int{}
	var capped []group
	for _, f := range r.Findings {
		g := group{f.Severity, f.Code}
		if seen[g]++; seen[g] == maxPerCode+1 {
			capped = append(capped, g)
		}
		if seen[g] <= maxPerCode {
			writeFinding(w, r, f, p)
		}
	}
	for _, g := range capped {
		if more := seen[g] - maxPerCode; g.severity == diag.Error {
			writeLine(w, r.Catalog.Say("report.more-errors", "count", more, "code", g.code))
		} else {
			writeLine(w, r.Catalog.Say("report.more-warnings", "count", more, "code", g.code))
		}
	}
	if len(r.Findings) > 0 {
		writeLine(w, "")
	}
	writeSummary(w, r, p)
}

func writeFinding(w *bufio.Writer, r Report, f diag.Finding, p palette) {
	head := ""
	if place := r.Catalog.Place(f.Place); place != "" {
		head = p.paint(bold, diag.Inert(place+":")) + " "
	}
	severity := p.paint(severityColours[f.Severity], r.Catalog.Word(f.Severity.Name()))
	writeLine(w, head+severity+": "+diag.Inert(r.Catalog.Word(f.Message))+" "+p.paint(faint, "("+string(f.Code)+")"))
	for _, line := range r.detailAndHint(f) {
		writeLine(w, "  "+line)
	}
}

func writeSummary(w *bufio.Writer, r Report, p palette) {
	for _, note := range r.notes() {
		writeLine(w, r.Catalog.Say("report.note", "note", diag.Inert(note)))
	}
	for _, pack := range r.Packs {
		writeLine(w, r.summary(pack))
	}
	colour := green
	switch {
	case diag.Count(r.Findings, diag.Error) > 0:
		colour = red
	case len(r.Findings) > 0:
		colour = yellow
	}
	writeLine(w, p.paint(colour, r.totals()))
}

// writeLine leaves a failure for Flush to return.
func writeLine(w *bufio.Writer, line string) { _, _ = w.WriteString(line + "\n") }
