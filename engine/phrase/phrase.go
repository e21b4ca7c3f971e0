// Package phrase puts what package engine says into words, in English or Spanish. It
// stands apart so that a client with words of its own needs only the standard library.
//
// A language is a code such as "es" or "es-MX". One that mazo does not speak gives English.
// The sentences hold players' names and the bundle's texts as they are: escape them
// before they go into a page.
package phrase

import (
	"strings"

	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
)

// Message words a prompt, a label or a line of the log.
func Message(language string, m engine.Message) string {
	c, _ := diag.CatalogFor(language)
	return c.Word(messages.From(m))
}

// Error words an error of package engine for a player, with a line for each reason. Like
// any Go error, a line has no capital and no full stop. It returns "" for nil.
func Error(language string, err error) string {
	if err == nil {
		return ""
	}
	c, _ := diag.CatalogFor(language)
	return strings.Join(c.WordAll(diag.Causes(messages.Error(err))), "\n")
}
