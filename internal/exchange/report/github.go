package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// writeGitHub writes one workflow command for each finding.
func writeGitHub(w *bufio.Writer, r Report) {
	for _, f := range r.Findings {
		where := ""
		if f.File != "" {
			where = fmt.Sprintf("file=%s,line=%d,", commandProperty.Replace(diag.Inert(f.File)), line(f.Place))
		}
		if col := character(f.Place); col > 0 {
			where += fmt.Sprintf("col=%d,", col)
		}
		writeLine(w, fmt.Sprintf("::%s %stitle=%s::%s", f.Severity, where, f.Code, commandData.Replace(r.paragraph(f))))
	}
	writeSummary(w, r, false)
}

// maxSummaryBytes keeps a job summary under 1 MiB, past which GitHub shows none of it.
const maxSummaryBytes = 1_000_000

// Markdown writes the report as a GitHub job summary. GitHub shows only ten
// annotations of each severity, so this is where the rest are read.
func Markdown(w io.Writer, r Report) error {
	var b strings.Builder
	fmt.Fprintf(&b, "### mazo: %s\n\n", r.totals())
	for _, p := range r.Packs {
		fmt.Fprintf(&b, "- %s\n", diag.Markdown(r.summary(p)))
	}
	for _, note := range r.notes() {
		fmt.Fprintf(&b, "- %s\n", r.Catalog.Say("report.summary-note", "note", diag.Markdown(note)))
	}
	if len(r.Findings) > 0 {
		fmt.Fprintf(&b, "\n%s\n|---|---|---|---|\n", r.Catalog.Say("report.summary-header"))
	}
	for i, f := range r.Findings {
		lines := []string{diag.Markdown(r.Catalog.Word(f.Message))}
		for _, line := range r.detailAndHint(f) {
			lines = append(lines, diag.Markdown(line))
		}
		place := diag.Markdown(r.Catalog.Place(f.Place))
		row := fmt.Sprintf("| %s | %s | %s | `%s` |\n", r.Catalog.Word(f.Severity.Name()), place, strings.Join(lines, "<br>"), f.Code)
		if b.Len()+len(row) > maxSummaryBytes {
			fmt.Fprintf(&b, "\n%s\n", r.Catalog.Say("report.summary-full", "count", len(r.Findings)-i))
			break
		}
		b.WriteString(row)
	}
	_, err := io.WriteString(w, b.String()+"\n")
	return err
}
