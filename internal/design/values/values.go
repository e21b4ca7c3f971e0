// Package values computes the values that a layout places: a card's, a piece's
// and the board's, ready-made, so that layouts need no expressions.
package values

import (
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Value is what one $name stands for. Most have only Text.
type Value struct {
	Text string
	// Word is set for what a layout defines under words: or colours:, as opposed to data.
	Word bool
	// From is the cell that Text was made from, if any.
	From *Cell
	// Cells is text that differs from card to card, and so is read only when a
	// card is drawn. Separator goes between them.
	Cells     []Cell
	Separator string
	Bulleted  bool     // each cell follows its Bullet
	Letters   []string // what goes before each cell, in bold, if anything does
	// List is what "each" repeats over. It is not nil for a list that is empty.
	List []*Set
	Path scene.Path
}

// Set is the fields that a layout can use at one place.
type Set struct {
	// Entry is the index in its card of the entry that the set describes, or -1.
	Entry int
	// Spot is where the space or passage that the set describes lies on the board, or nil.
	Spot *Spot

	values map[string]Value
	outer  *Set
}

// Spot is a point on the board, or the stretch between two.
type Spot struct{ From, To scene.Point }

func newSet() *Set { return &Set{Entry: -1, values: map[string]Value{}} }

func (s *Set) text(name, text string) { s.values[name] = Value{Text: text} }

// Within returns a copy of the set that looks in outer for any field that it lacks.
func (s *Set) Within(outer *Set) *Set {
	inner := *s
	inner.outer = outer
	return &inner
}

// Get returns the nearest field of that name.
func (s *Set) Get(name string) (Value, bool) {
	for ; s != nil; s = s.outer {
		if v, ok := s.values[name]; ok {
			return v, true
		}
	}
	return Value{}, false
}

// Names lists the fields of the set and of those around it, sorted.
func (s *Set) Names() []string {
	var names []string
	for ; s != nil; s = s.outer {
		names = slices.AppendSeq(names, maps.Keys(s.values))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Token is a stretch of a template: plain text, or the name of a field.
type Token struct {
	Text  string
	Field bool
}

// Split cuts a template at its fields, which are written $name or ${name}. $$ is
// a dollar sign, and so is a $ that no name follows.
func Split(template string) []Token {
	var tokens []Token
	plain := ""
	for template != "" {
		before, rest, found := strings.Cut(template, "$")
		plain += before
		if !found {
			break
		}
		name := leadingName(rest)
		template = rest[len(name):]
		if inner, after, closed := strings.Cut(rest, "}"); closed && len(inner) > 1 && inner[0] == '{' {
			name, template = inner[1:], after
		}
		if name == "" {
			plain, template = plain+"$", strings.TrimPrefix(rest, "$")
			continue
		}
		if plain != "" {
			tokens = append(tokens, Token{Text: plain})
		}
		tokens, plain = append(tokens, Token{Text: name, Field: true}), ""
	}
	if plain != "" {
		tokens = append(tokens, Token{Text: plain})
	}
	return tokens
}

func leadingName(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return ""
	}
	rest := strings.TrimLeft(s, "abcdefghijklmnopqrstuvwxyz0123456789-")
	return strings.TrimRight(s[:len(s)-len(rest)], "-")
}
