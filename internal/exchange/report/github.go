package report

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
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
		writeLine(w, fmt.Sprintf("::%s %stitle=%s::%s", f.Severity, where, f.Code, commandData.Replace(paragraph(f))))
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
		fmt.Fprintf(&b, "- %s\n", markdownText(p.summary()))
	}
	for _, note := range r.notes() {
		fmt.Fprintf(&b, "- Note: %s\n", markdownText(diag.Inert(note)))
	}
	if len(r.Findings) > 0 {
		b.WriteString("\n| Severity | Where | Finding | Check |\n|---|---|---|---|\n")
	}
	for i, f := range r.Findings {
		lines := []string{markdownText(diag.Inert(f.Message.String()))}
		for _, line := range detailAndHint(f) {
			lines = append(lines, markdownText(line))
		}
		row := fmt.Sprintf("| %s | %s | %s | `%s` |\n", f.Severity, markdownText(diag.Inert(fmt.Sprint(f.Place))), strings.Join(lines, "<br>"), f.Code)
		if b.Len()+len(row) > maxSummaryBytes {
			fmt.Fprintf(&b, "\nThere is no room for %s; `--format json` lists them all.\n", diag.Plural(len(r.Findings)-i, "more finding"))
			break
		}
		b.WriteString(row)
	}
	_, err := io.WriteString(w, b.String()+"\n")
	return err
}

// markup matches what GitHub could take for formatting, HTML, a link or an emoji.
var markup = regexp.MustCompile("[\\\\`*_~|<>&$@!#:\\[\\]]")

func markdownText(s string) string { return markup.ReplaceAllString(s, `\$0`) }
