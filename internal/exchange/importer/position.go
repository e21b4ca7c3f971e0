package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/text/words"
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
	// placeThenPunctuation matches text that starts with a place and then punctuation.
	placeThenPunctuation = regexp.MustCompile(`^(\pL{2,} )?[(\[]?[A-Ha-h1-9]( ?[)\].:(=]| [-–])`)
	// answerPrefix is what may stand before a place, as in "The answer is B".
	answerPrefix  = regexp.MustCompile(`(?i)^(the )?(right |correct )?(answer|ans|option|respuesta|r[ée]ponse|antwort|resposta)( is | ?[:=] ?)`)
	severalPlaces = regexp.MustCompile(`^[A-Ha-h0-9]( [A-Ha-h0-9])+$`)
)

func readPosition(text string) (p position, ok bool) {
	const longest = 40
	if len(text) > longest {
		return p, false
	}
	text = strings.Trim(text, "[],; ")
	if strings.ContainsAny(text, " :=") {
		text = answerPrefix.ReplaceAllString(text, "")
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
		if m == nil || m[1] != "" && vocabulary()[words.Fold(m[1])]&(answerWord|optionWord) == 0 && words.Fold(m[1]) != "letra" {
			return p, false
		}
		n, letter, _ := ordinalOf(m[2])
		if i > 0 && letter != p.letters {
			return p, false
		}
		if p.letters, p.worded, p.cyrillic = letter, m[1] != "", len(m[2]) > 1; !slices.Contains(p.numbers, n) {
			p.numbers = append(p.numbers, n)
		}
	}
	return p, true
}

func isPosition(text string) bool {
	_, ok := readPosition(text)
	return ok
}
