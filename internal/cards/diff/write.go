package diff

import (
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Write lists the changes and then sums them up. No text is shortened, since the
// change may be in its last word.
func (r Result) Write(w io.Writer, catalog *diag.Catalog) error {
	var lines []string
	say := func(id string, args ...any) { lines = append(lines, catalog.Say(id, args...)) }
	field := func(f Field, text string) { lines = append(lines, "  "+catalog.Word(f.Name)+": "+text) }
	changes := func(fields []Field) {
		for _, f := range fields {
			field(f, catalog.Word(quote(f.Old))+" -> "+catalog.Word(quote(f.New)))
		}
	}
	whole := func(e Entry) {
		for _, f := range e.Fields {
			if f.Name.ID != questionField.ID { // which is the title
				field(f, f.Old+f.New)
			}
		}
	}
	if r.Settings != nil {
		say("diff.settings")
		changes(r.Settings)
	}
	for _, e := range r.Removed {
		say("diff.removed", "card", e.Card, "title", e.Title)
		whole(e)
	}
	for _, e := range r.Added {
		say("diff.added", "card", e.Card, "title", e.Title)
		whole(e)
	}
	for _, e := range r.Changed {
		say("diff.changed", "card", e.Card, "title", e.Title)
		changes(e.Fields)
	}
	if r.Noted != nil && lines != nil {
		lines = append(lines, "")
	}
	for _, e := range r.Noted {
		say("diff.noted", "card", e.Card, "title", e.Title)
		changes(e.Fields)
	}
	if lines != nil {
		lines = append(lines, "")
	}
	var b strings.Builder
	for _, line := range append(lines, catalog.WordAll(r.summary())...) {
		b.WriteString(diag.Inert(line) + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func (r Result) summary() []diag.Message {
	lines := []diag.Message{diag.Msg("diff.totals", "added", diag.Msg("diff.total-added", "count", len(r.Added)),
		"removed", diag.Msg("diff.total-removed", "count", len(r.Removed)), "changed", diag.Msg("diff.total-changed", "count", len(r.Changed)))}
	if r.Noted != nil {
		lines = append(lines, diag.Msg("diff.total-noted", "count", len(r.Noted)))
	}
	if r.Reprint == nil {
		lines = append(lines, diag.Msg("diff.no-reprint"))
	} else {
		lines = append(lines, diag.Msg("diff.reprint", "count", len(r.Reprint), "cards", r.Reprint))
	}
	if r.Discard != nil {
		lines = append(lines, diag.Msg("diff.take-out", "count", len(r.Discard), "cards", r.Discard))
	}
	if r.Unseen > 0 {
		lines = append(lines, diag.Msg("diff.unseen", "count", r.Unseen))
	}
	return lines
}

func quote(s string) diag.Message {
	if s == "" {
		return diag.Msg("diff.none")
	}
	return diag.Msg("text.quoted", "text", s)
}
