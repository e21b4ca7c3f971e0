package web

import (
	"context"
	"net/http"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Notice tells, at the top of a page, how the form that led there has fared.
type Notice struct {
	Failed bool
	Lines  []diag.Message
}

type noticeKey struct{}

// WithNotice returns a request whose page will show a notice.
func WithNotice(r *http.Request, n *Notice) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), noticeKey{}, n))
}

// Sentence adds the capital and the full stop that a message for a terminal lacks. A
// message that starts with a file's name, or with mazo's, keeps its spelling.
func Sentence(text string) string {
	if question, ok := strings.CutPrefix(text, "¿"); ok {
		return "¿" + Sentence(question)
	}
	if first, _, _ := strings.Cut(text, " "); first != "mazo" && !strings.ContainsAny(first, "./") {
		text = Capitalise(text)
	}
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".:?") {
		return text
	}
	return text + "."
}

// Within shortens the whole paths in a text to what follows a pack's folder. A folder that is
// named from the current one is short already, and might match other words.
func Within(dir, text string) string {
	if !filepath.IsAbs(dir) {
		return text
	}
	return strings.ReplaceAll(text, dir+"/", "")
}

// Capitalise returns a text with its first letter in upper case.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
