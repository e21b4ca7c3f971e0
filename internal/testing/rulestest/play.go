package rulestest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// Loaded returns a stream whose next rolls of a six-sided die are the given ones.
func Loaded(rolls ...int) random.Stream {
	for state := uint64(0); ; state++ {
		r := random.Stream{State: state}
		if !slices.ContainsFunc(rolls, func(want int) bool { return 1+r.IntN(6) != want }) {
			return random.Stream{State: state}
		}
	}
}

// Word puts a message into English, having checked that every language can word it.
func Word(t testing.TB, m rules.Message) string {
	t.Helper()
	var texts []string
	for _, c := range diag.Catalogs() {
		text := c.Word(inCatalog(m))
		if texts = append(texts, text); strings.Contains(text, m.ID) {
			t.Fatalf("%s cannot word %q", c.Language(), m)
		}
	}
	return texts[0]
}

// Reasons puts an engine's error into English, with a line for each reason.
func Reasons(err error) string {
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		m, _ := errors.AsType[rules.Message](err)
		return inCatalog(m).String()
	}
	var lines []string
	for _, reason := range joined.Unwrap() {
		lines = append(lines, Reasons(reason))
	}
	return strings.Join(lines, "\n")
}

// inCatalog stands in for package messages, which an engine's own tests cannot import.
func inCatalog(m rules.Message) diag.Message {
	args := slices.Clone(m.Args)
	for i, arg := range args {
		if inner, ok := arg.(rules.Message); ok {
			args[i] = inCatalog(inner)
		}
	}
	return diag.Msg(m.ID, args...)
}
