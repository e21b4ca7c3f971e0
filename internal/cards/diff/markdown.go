package diff

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// writeMarkdown sums the changes up and then lists them in tables, for a pull request.
// The summary comes first, since a service may show only the start of a long text.
func (r Result) writeMarkdown(w io.Writer, catalog *diag.Catalog, notes []diag.Message) error {
	var b strings.Builder
	for _, line := range catalog.WordAll(append(r.Summary(), notes...)) {
		fmt.Fprintf(&b, "- %s\n", diag.Markdown(line))
	}
	if r.Settings != nil {
		writeTable(&b, catalog, diag.Msg("diff.heading-settings"), []Entry{{Fields: r.Settings}})
	}
	writeTable(&b, catalog, diag.Msg("diff.heading-changed"), r.Changed)
	writeTable(&b, catalog, diag.Msg("diff.heading-added"), r.Added)
	writeTable(&b, catalog, diag.Msg("diff.heading-removed"), r.Removed)
	writeTable(&b, catalog, diag.Msg("diff.heading-noted"), r.Noted)
	_, err := io.WriteString(w, b.String())
	return err
}

// writeTable writes a row for each field, and names an entry on the first of its rows.
func writeTable(b *strings.Builder, catalog *diag.Catalog, heading diag.Message, entries []Entry) {
	if entries == nil {
		return
	}
	fmt.Fprintf(b, "\n#### %s\n\n%s\n|---|---|---|---|---|\n", catalog.Word(heading), catalog.Say("diff.table-header"))
	for _, e := range entries {
		for _, f := range e.Fields {
			was, now := f.forOneLine()
			for _, cell := range []string{e.Card, e.Title, catalog.Word(f.Name), was, now} {
				b.WriteString("| " + diag.Markdown(cell) + " ")
			}
			b.WriteString("|\n")
			e.Card, e.Title = "", ""
		}
	}
}
