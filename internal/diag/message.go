package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Message is something to tell an editor, not yet put into words. The zero value
// says nothing. A Message is also an error, so a cause can travel up as one and
// still be worded in the editor's language.
type Message struct {
	ID   string // a key of locales/messages
	Args []any  // names and values in turn
}

// Msg returns the message with an id. Its arguments are names and values in turn,
// as in log/slog. The one named "count" picks the plural form, and a value that is
// a Message or an error is worded in the same language.
func Msg(id string, args ...any) Message { return Message{id, args} }

const verbatimID = "verbatim"

// Verbatim returns a message for words that are not mazo's to translate, such as
// a name or the help text of a pack's own schema.
func Verbatim(text any) Message { return Message{verbatimID, []any{"text", text}} }

// DidYouMean is the hint for a text that looks like a misspelling of meant.
func DidYouMean(meant string) Message { return Msg("hint.did-you-mean", "meant", meant) }

// String words the message in English.
func (m Message) String() string { return English().Word(m) }

func (m Message) Error() string { return m.String() }

// Is makes errors.Is match messages by id, whatever their arguments.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.ID == m.ID
}

// Unwrap returns the argument that is an error from outside mazo, if there is one.
func (m Message) Unwrap() error {
	for _, arg := range m.Args {
		_, own := arg.(Message)
		if err, ok := arg.(error); ok && !own {
			return err
		}
	}
	return nil
}

// Compare orders messages by their arguments and then by id, without wording them.
func (m Message) Compare(other Message) int {
	return cmp.Or(slices.CompareFunc(m.Args, other.Args, compareArgs), cmp.Compare(m.ID, other.ID))
}

func compareArgs(a, b any) int {
	switch a := a.(type) {
	case string:
		if b, ok := b.(string); ok {
			return cmp.Compare(a, b)
		}
	case Message:
		if b, ok := b.(Message); ok {
			return a.Compare(b)
		}
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
