package report

import (
	"bufio"
	"fmt"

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
			writeFinding(w, f, p)
		}
	}
	for _, g := range capped {
		more := diag.Plural(seen[g]-maxPerCode, "more "+string(g.severity))
		writeLine(w, fmt.Sprintf("and %s (%s); --format json lists them all", more, g.code))
	}
	if len(r.Findings) > 0 {
		writeLine(w, "")
	}
	writeSummary(w, r, p)
}

func writeFinding(w *bufio.Writer, f diag.Finding, p palette) {
	head := ""
	if place := fmt.Sprint(f.Place); place != "" {
		head = p.paint(bold, diag.Inert(place+":")) + " "
	}
	writeLine(w, head+p.paint(severityColours[f.Severity], string(f.Severity))+": "+diag.Inert(f.Message.String())+" "+p.paint(faint, "("+string(f.Code)+")"))
	for _, line := range detailAndHint(f) {
		writeLine(w, "  "+line)
	}
}

func writeSummary(w *bufio.Writer, r Report, p palette) {
	for _, note := range r.notes() {
		writeLine(w, "note: "+diag.Inert(note))
	}
	for _, pack := range r.Packs {
		writeLine(w, pack.summary())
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
