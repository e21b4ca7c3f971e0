package pack

import (
	"crypto/sha256"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Identity is the text that makes an entry the one that it is. The lock recognises rows by
// it. Two rows with the same Key are duplicates, unless they crop one picture differently.
type Identity struct {
	Question string
	Answer   string
	Rest     string // the items and the picture
	Key      Key
}

// Key is a hash of an identity, case and spacing aside.
type Key [16]byte

// NewIdentity returns the identity with these parts.
func NewIdentity(question, answer, rest string) Identity {
	var buffer [512]byte
	text := append(words.AppendNormal(buffer[:0], question), 0)
	text = append(words.AppendNormal(text, answer), 0)
	sum := sha256.Sum256(words.AppendNormal(text, rest))
	return Identity{question, answer, rest, Key(sum[:16])}
}

// Identify returns an entry's identity, which shuffling does not change.
func Identify(e *bundle.Entry, kind *game.Kind) Identity {
	answer := e.Answer
	var rest []string
	if identify := form.Of(e.Form).Identify; identify != nil {
		answer, rest = identify(e, kind != nil && Listed(kind))
	}
	if e.Picture != "" {
		rest = append(rest, e.Picture[:min(len(e.Picture), len("media/")+picture.IdentityDigits)])
	}
	return NewIdentity(e.Question, answer, strings.Join(rest, " | "))
}
