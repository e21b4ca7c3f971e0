package table

import (
	"bytes"
	"regexp"
	"unicode"
)

// Underlines are the underlined stretches of a text, in order.
type Underlines []stretch

type stretch struct{ from, to int } // in bytes

// Add returns the list with one more run, which is joined to a stretch that it touches.
func (u Underlines) Add(from, to int) Underlines {
	if last := len(u) - 1; last >= 0 && u[last].to >= from {
		u[last].to = max(u[last].to, to)
		return u
	}
	return append(u, stretch{from, to})
}

// WithStart returns a copy of the list in which the first bytes are underlined too.
func (u Underlines) WithStart(length int) Underlines {
	joined := Underlines{{0, length}}
	for _, s := range u {
		joined = joined.Add(s.from, s.to)
	}
	return joined
}

// address matches a web or mail address, which programs underline by themselves.
var address = regexp.MustCompile(`^\s*(https?://|www\.|\S+@)\S+\s*$`)

// Partial reports whether the underlining picks out some of the text's words or letters.
func (u Underlines) Partial(text []byte) bool {
	hasWords := func(piece []byte) bool {
		return bytes.ContainsFunc(piece, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	}
	underlined, plain, end := false, false, 0
	for _, s := range u {
		piece := text[s.from:s.to]
		underlined = underlined || hasWords(piece) && !address.Match(piece)
		plain, end = plain || hasWords(text[end:s.from]), s.to
	}
	return underlined && (plain || hasWords(text[end:]))
}

// gap matches a blank to be filled in. A single underlined space is only a slip.
var gap = regexp.MustCompile(`^[\p{Zs}\t]{2,}$`)

// WithGaps returns the text with ___ for each stretch of underlined spaces, and
// reports whether there is one.
func (u Underlines) WithGaps(text []byte) ([]byte, bool) {
	var filled []byte
	end := 0
	for _, s := range u {
		if gap.Match(text[s.from:s.to]) {
			filled, end = append(append(filled, text[end:s.from]...), "___"...), s.to
		}
	}
	if filled == nil || len(bytes.TrimSpace(text)) == 0 {
		return text, false
	}
	return append(filled, text[end:]...), true
}
