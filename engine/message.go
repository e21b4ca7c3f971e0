package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
)

// Message is something to tell the players, not yet put into words. Package phrase words
// it, and a client may word it itself. A later release may add ids. The zero value says
// nothing.
//
// A Message is also the error for a bundle or a setup that cannot be played.
type Message struct {
	ID string `json:"id"` // such as "rules.rolled"
	// Args has the values that go into the sentence, by name. Each is a string, a
	// []string, an int or a Message. The one named "count" decides between singular and plural.
	Args map[string]any `json:"args,omitempty"`
}

// Error gives the id and the arguments, for a programmer.
func (m Message) Error() string {
	text := m.ID
	for _, name := range slices.Sorted(maps.Keys(m.Args)) {
		text += fmt.Sprintf(" %s=%q", name, fmt.Sprint(m.Args[name]))
	}
	return text
}

func publicMessage(m rules.Message) Message {
	public := Message{ID: m.ID}
	for pair := range slices.Chunk(m.Args, 2) {
		if public.Args == nil {
			public.Args = map[string]any{}
		}
		value := pair[1]
		switch v := value.(type) {
		case rules.Message:
			value = publicMessage(v)
		case []string:
			value = slices.Clone(v)
		}
		public.Args[fmt.Sprint(pair[0])] = value
	}
	return public
}

// publicError converts an engine's error, which is one message or several joined.
func publicError(err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		return errors.Join(convert(joined.Unwrap(), publicError)...)
	}
	if m, ok := errors.AsType[rules.Message](err); ok {
		return publicMessage(m)
	}
	return err
}
