package pack

import (
	"crypto/sha256"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/number"
)

// Identity is the text that makes an entry the one that it is. Two rows with the
// same Key are duplicates, and the lock recognises rows by it.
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
	text := append(appendNormal(buffer[:0], question), 0)
	text = append(appendNormal(text, answer), 0)
	sum := sha256.Sum256(appendNormal(text, rest))
	return Identity{question, answer, rest, Key(sum[:16])}
}

// Identify returns an entry's identity, which shuffling does not change.
func Identify(e *bundle.Entry, kind *game.Kind) Identity {
	answer := e.Answer
	var rest []string
	switch e.Form {
	case bundle.FormChoice:
		if kind != nil && Listed(kind) {
			rest = sorted(e.Options)
		}
	case bundle.FormCommon:
		rest = sorted(e.Items)
	case bundle.FormOrder:
		answer = ""
		for _, i := range e.Order {
			rest = append(rest, e.Items[i])
		}
	case bundle.FormMatch:
		answer = ""
		for left, right := range e.Pairs {
			rest = append(rest, e.Left[left]+" = "+e.Right[right])
		}
		rest = sorted(rest)
	case bundle.FormNumber:
		if e.Value != nil {
			answer = strings.TrimSpace(number.Plain(*e.Value) + " " + e.Unit)
		}
	case bundle.FormEffect:
		if answer = e.Effect; e.Amount != 0 {
			answer += " " + strconv.Itoa(e.Amount)
		}
	}
	if e.Picture != "" {
		rest = append(rest, e.Picture[:min(len(e.Picture), len("media/")+12)])
	}
	return NewIdentity(e.Question, answer, strings.Join(rest, " | "))
}

func sorted(texts []string) []string {
	return slices.SortedFunc(slices.Values(texts), func(a, b string) int { return strings.Compare(Normal(a), Normal(b)) })
}

// Normal sets case and spacing aside: lower case, with one space between words.
func Normal(s string) string {
	var buffer [256]byte
	return string(appendNormal(buffer[:0], s))
}

func appendNormal(text []byte, s string) []byte {
	start, gap := len(text), false
	for _, r := range s {
		if unicode.IsSpace(r) {
			gap = len(text) > start
			continue
		}
		if gap {
			text, gap = append(text, ' '), false
		}
		text = utf8.AppendRune(text, unicode.ToLower(r))
	}
	return text
}
