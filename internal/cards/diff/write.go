package diff

import (
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Formats lists the formats that Write knows. The first is the default.
var Formats = []string{"text", "markdown", "json"}

// Write writes the changes in one of Formats, with some notes on how they were found.
// No text is shortened, since the change may be in its last word.
func (r Result) Write(w io.Writer, format string, catalog *diag.Catalog, notes ...diag.Message) error {
	notes = append(r.notes(), notes...)
	switch format {
	case "markdown":
		return r.writeMarkdown(w, catalog, notes)
	case "json":
		return r.writeJSON(w, catalog, notes)
	}
	return r.writeText(w, catalog, notes)
}

// writeText lists the changes and then sums them up.
func (r Result) writeText(w io.Writer, catalog *diag.Catalog, notes []diag.Message) error {
	var lines []string
	say := func(id string, args ...any) { lines = append(lines, catalog.Say(id, args...)) }
	field := func(f Field, text string) { lines = append(lines, "  "+catalog.Word(f.Name)+": "+text) }
	changes := func(fields []Field) {
		for _, f := range fields {
			was, now := f.forOneLine()
			field(f, catalog.Word(quote(was))+" -> "+catalog.Word(quote(now)))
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
	for _, line := range append(lines, catalog.WordAll(append(r.Summary(), notes...))...) {
		b.WriteString(diag.Inert(line) + "\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// Summary counts the changes, and names the cards to reprint and to take out.
func (r Result) Summary() []diag.Message {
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
	return lines
}

func (r Result) notes() []diag.Message {
	if r.Unseen == 0 {
		return nil
	}
	return []diag.Message{diag.Msg("diff.unseen", "count", r.Unseen)}
}

// forOneLine returns the old and the new text. A line break is written as a space, so it
// gets a sign where the two would otherwise read the same.
func (f Field) forOneLine() (was, now string) {
	if diag.Printable(f.Old) != diag.Printable(f.New) {
		return f.Old, f.New
	}
	return strings.ReplaceAll(f.Old, "\n", "↵"), strings.ReplaceAll(f.New, "\n", "↵")
}

func quote(s string) diag.Message {
	if s == "" {
		return diag.Msg("diff.none")
	}
	return diag.Msg("text.quoted", "text", s)
}
