package diff

import (
	"fmt"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Write lists the changes and then sums them up. No text is shortened, since the
// change may be in its last word.
func (r Result) Write(w io.Writer) error {
	var b strings.Builder
	line := func(format string, args ...any) { b.WriteString(diag.Inert(fmt.Sprintf(format, args...)) + "\n") }
	changes := func(fields []Field) {
		for _, f := range fields {
			line("  %s: %s -> %s", f.Name, quote(f.Old), quote(f.New))
		}
	}
	whole := func(verb string, entries []Entry) {
		for _, e := range entries {
			line("%s %s: %s", verb, e.Card, e.Title)
			for _, f := range e.Fields {
				if text := f.Old + f.New; f.Name != "question" {
					line("  %s: %s", f.Name, text)
				}
			}
		}
	}
	if r.Settings != nil {
		line("settings")
		changes(r.Settings)
	}
	whole("removed", r.Removed)
	whole("added", r.Added)
	for _, e := range r.Changed {
		line("changed %s: %s", e.Card, e.Title)
		changes(e.Fields)
	}
	if b.Len() > 0 {
		line("")
	}
	line("%s added, %d removed, %d changed", diag.Plural(len(r.Added), "entry"), len(r.Removed), len(r.Changed))
	if r.Reprint == nil {
		line("no card needs reprinting")
	} else {
		line("reprint %s: %s", diag.Plural(len(r.Reprint), "card"), strings.Join(r.Reprint, ", "))
	}
	if r.Discard != nil {
		line("take out %s: %s", diag.Plural(len(r.Discard), "card"), strings.Join(r.Discard, ", "))
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func quote(s string) string {
	if s == "" {
		return "(none)"
	}
	return `"` + s + `"`
}
