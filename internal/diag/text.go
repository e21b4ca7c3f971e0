package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Printable makes an editor's text safe to show on one line of a terminal or a
// log: line breaks become spaces, and control characters, direction overrides
// and broken UTF-8 are spelt out.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || r == '\u2028' || r == '\u2029':
			b.WriteByte(' ')
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			fmt.Fprintf(&b, "<U+%04X>", r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// inlineCommands breaks up the marks that CI runners obey anywhere in a line.
var inlineCommands = strings.NewReplacer("##[", "## [", "##vso[", "## vso[")

// Inert makes an editor's text safe to start a line of a terminal or a CI log:
// it is Printable, and no runner takes it for a command.
func Inert(s string) string {
	s = inlineCommands.Replace(Printable(s))
	// GitHub trims a line before it looks for "::".
	if strings.HasPrefix(strings.TrimSpace(s), "::") {
		s = strings.Replace(s, "::", ": :", 1)
	}
	return s
}

// Quote puts an editor's text in English quotation marks, shortening a long one.
func Quote(s string) string { return `"` + Printable(shorten(s)) + `"` }

func shorten(s string) string {
	const most = 60
	if runes := []rune(s); len(runes) > most {
		return strings.TrimSpace(string(runes[:most-1])) + "…"
	}
	return s
}

// Argument writes a path as it is typed in a suggested command.
func Argument(path string) string {
	if strings.ContainsAny(path, " '&();") {
		return `"` + path + `"`
	}
	return path
}

// Plural writes a count with its noun: "1 card", "2 cards", "3 entries".
func Plural(n int, noun string) string {
	switch stem, y := strings.CutSuffix(noun, "y"); {
	case n == 1:
	case y && !strings.ContainsAny(stem[len(stem)-1:], "aeou"):
		noun = stem + "ies"
	default:
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// List joins words as a sentence does: List("or", "a", "b", "c") is "a, b or c".
func List(conjunction string, items ...string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
