package rules

import "fmt"

// Message is something to tell the players, as plain data. Whoever shows it puts it
// into words, in the reader's language. It is also the error for a bundle or a setup
// that cannot be played.
type Message struct {
	ID   string // a key of locales/messages
	Args []any  // names and values in turn
}

// Msg returns the message with an id. Its arguments are names and values in turn, and
// a value is a text, a list of texts, a whole number or another Message. The one named
// "count" picks the plural form.
func Msg(id string, args ...any) Message { return Message{id, args} }

// AsWritten returns the message that is a text of the bundle and nothing more.
func AsWritten(text string) Message { return Msg("rules.as-written", "text", text) }

func (m Message) Error() string { return fmt.Sprint(m.ID, " ", m.Args) }
