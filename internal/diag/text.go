package diag

import (
	"fmt"
	"regexp"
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

// markup matches what GitHub could take for formatting, HTML, a link or an emoji.
var markup = regexp.MustCompile("[\\\\`*_~|<>&$@!#:\\[\\]]")

// Markdown makes an editor's text Inert, and safe inside a line of GitHub's Markdown.
func Markdown(s string) string { return markup.ReplaceAllString(Inert(s), `\$0`) }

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
