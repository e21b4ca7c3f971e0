package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// position is a cell such as "B", "2", "Option 2" or "1, 3".
type position struct {
	numbers  []int // with A as 1
	letters  bool
	cyrillic bool
	worded   bool // it names the option as a header does
}

var (
	listSeparator = regexp.MustCompile(`\s*[,;|&/+\n]\s*|\s+(?:and|y|et|und)\s+`)
	onePosition   = regexp.MustCompile(`^(\pL{2,}?)?[ _-]?[(\["']?([A-Ha-hА-Еа-е0-9])(?:[.,]0+)?[)\]"'.:]?$`)
	// placeThenText matches "B. Mercury" and "Option B (Mercury)".
	placeThenText = regexp.MustCompile(`(?s)^(?:\pL{2,} )?[(\[]?([A-Ha-h1-9])(?: ?[)\].,:(=]| [-–])[ (:=–-]*(.+)`)
	// answerPrefix is what may stand before a place, as in "The answer is B".
	answerPrefix  = regexp.MustCompile(`^(\pL{2,}(?: \pL{2,})*)(?: ?[:=] ?| )`)
	leadingWord   = regexp.MustCompile(`^\pL{3,}`)
	severalPlaces = regexp.MustCompile(`^[A-Ha-h0-9]( [A-Ha-h0-9])+$`)
)

func readPosition(text string) (p position, ok bool) {
	const longest = 40
	text = strings.Trim(text, "[],; ")
	// Most texts stop here. The word may end in the place itself, as "optionb" does.
	if word := leadingWord.FindString(text); len(text) > longest || word != "" && !means(word, headerSenses) && !means(word[:len(word)-1], headerSenses) {
		return p, false
	}
	if m := answerPrefix.FindStringSubmatch(text); m != nil && phraseMeans(m[1], answerWord|optionWord|letterWord) {
		text, p.worded = text[len(m[0]):], m[0] == m[1]+" "
	}
	parts := []string{text}
	switch {
	case onePosition.MatchString(text):
	case severalPlaces.MatchString(text):
		parts = strings.Fields(text)
	default:
		parts = listSeparator.Split(text, -1)
	}
	for i, part := range parts {
		m := onePosition.FindStringSubmatch(part)
		if m == nil || m[1] != "" && !means(m[1], answerWord|optionWord|letterWord) {
			return p, false
		}
		n, letter := placeOf(m[2]), !numeric(m[2])
		if i > 0 && letter != p.letters {
			return p, false
		}
		if p.letters, p.worded, p.cyrillic = letter, p.worded || m[1] != "", len(m[2]) > 1; !slices.Contains(p.numbers, n) {
			p.numbers = append(p.numbers, n)
		}
	}
	return p, true
}

func isPosition(text string) bool {
	_, ok := readPosition(text)
	return ok
}

// cyrillicLetters label options as a to f do. Each takes two bytes.
const cyrillicLetters = "абвгде"

// placeOf reads one digit, or one of the first letters as its place from 1. Anything else is noOrdinal.
func placeOf(s string) int {
	switch i := strings.Index(cyrillicLetters, strings.ToLower(s)); {
	case len(s) == 2 && i >= 0:
		return i/2 + 1
	case len(s) != 1:
		return noOrdinal
	case numeric(s):
		return int(s[0] - '0')
	}
	return cmp.Or(strings.Index("abcdefgh", strings.ToLower(s))+1, noOrdinal)
}

// mostOptions is how many options a letter or a number can pick from.
const mostOptions = 9
