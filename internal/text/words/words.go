// Package words compares and translates the names that editors type.
package words

import (
	"encoding/json"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Text is one phrase in several languages, keyed by language code.
type Text map[string]string

// In returns the phrase in a language, or in English when it has no translation.
func (t Text) In(language string) string {
	if s, ok := t[language]; ok {
		return s
	}
	if s, ok := t[locale.Base(language)]; ok {
		return s
	}
	return t[locale.Default]
}

// OrID returns the name of a thing that has an id. Ids are made of English words, so
// the id stands for it in English, and wherever the name has no translation.
func (t Text) OrID(id string) Text {
	named := Text{}
	maps.Copy(named, t)
	named[locale.Default] = id
	return named
}

// UnmarshalJSON takes a plain string as well, for a phrase with no translations.
func (t *Text) UnmarshalJSON(data []byte) error {
	var s string
	if json.Unmarshal(data, &s) == nil {
		*t = Text{locale.Default: s}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(t))
}

// Set returns the words of a list that has spaces between them.
func Set(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

// Fold reduces a name to its lower-case letters and digits without accents, so
// that "¿Cuál sobra?" and "cual-sobra" are equal.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return Base(r)
		}
		return -1
	}, s)
}

// Only returns the characters of s that are among chars.
func Only(s, chars string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(chars, r) {
			return r
		}
		return -1
	}, s)
}

// Base returns a letter in lower case without its accent.
func Base(r rune) rune {
	if r >= 0xC0 && r < latinEnd {
		return latin[r]
	}
	return unicode.ToLower(r)
}

const latinEnd = 0x250

var latin = func() (table [latinEnd]rune) {
	for r := range rune(latinEnd) {
		table[r], _ = utf8.DecodeRuneInString(norm.NFD.String(string(unicode.ToLower(r))))
	}
	return table
}()

// Closest returns the index of the candidate that s is most likely a misspelling of,
// or -1 when none is near enough to suggest.
func Closest(s string, candidates []string) int {
	s = Fold(s)
	best, least := -1, typoAllowance(s)+1
	for i, candidate := range candidates {
		if d := distance(s, Fold(candidate)); d < least {
			best, least = i, d
		}
	}
	return best
}

// typoAllowance is how many typing mistakes a word of this length may hold and still be
// recognised.
func typoAllowance(s string) int {
	switch n := utf8.RuneCountInString(s); {
	case n < 3:
		return 0
	case n < 8:
		return 1
	default:
		return 2
	}
}

// distance counts typing mistakes, with two swapped neighbours as one.
func distance(a, b string) int {
	d := levenshtein.ComputeDistance(a, b)
	if d != 2 || len(a) != len(b) {
		return d
	}
	for i := 0; i+1 < len(a); i++ {
		if a[i] != b[i] {
			if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
				return 1
			}
			break
		}
	}
	return d
}

// Normal sets case and spacing aside: lower case, with one space between words.
func Normal(s string) string {
	var buffer [256]byte
	return string(AppendNormal(buffer[:0], s))
}

// AppendNormal appends Normal(s) to text.
func AppendNormal(text []byte, s string) []byte {
	start, gap := len(text), false
	for _, r := range s {
		switch {
		case r >= 'a' && r <= 'z' && !gap: // most of any text
			text = append(text, byte(r))
			continue
		case unicode.IsSpace(r):
			gap = len(text) > start
			continue
		case gap:
			text, gap = append(text, ' '), false
		}
		text = utf8.AppendRune(text, unicode.ToLower(r))
	}
	return text
}

// SplitAtCommas parts a list at each ", " that is outside brackets and quotation marks.
func SplitAtCommas(list string) (parts []string) {
	depth, quoted, start := 0, false, 0
	for i, r := range list {
		switch {
		case r == '"':
			quoted = !quoted && strings.Contains(list[i+1:], `"`)
		case strings.ContainsRune("([«“", r) && strings.ContainsAny(list[i:], ")]»”"):
			depth++
		case strings.ContainsRune(")]»”", r):
			depth = max(depth-1, 0)
		case depth == 0 && !quoted && strings.HasPrefix(list[i:], ", "):
			parts, start = append(parts, list[start:i]), i+len(", ")
		}
	}
	return append(parts, list[start:])
}
