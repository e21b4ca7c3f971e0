package table

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Script is where a run of text sits on its line.
type Script uint8

// The places on a line.
const (
	Inherit Script = iota // that of the text around it
	Baseline
	Raised
	Lowered
)

const (
	plainSigns          = "0123456789+-−=() "
	longestAbbreviation = 16 // in bytes
)

var (
	shifted = map[Script][]rune{Raised: []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ "), Lowered: []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ")}
	// endings, such as the st of 21st, are raised by custom and mean the same on the line.
	endings = map[string]string{
		"st": "st", "nd": "nd", "rd": "rd", "th": "th", "er": "er", "e": "e", "os": "os", "as": "as", "o": "º", "a": "ª", "TM": "™",
		"º": "º", "ª": "ª",
	}
	// abbreviation matches what comes before the raised a of Mª, Dª and Profª.
	abbreviation = regexp.MustCompile(`(^|\PL)([MD]|\p{Lu}\p{Ll}+)\.?$`)
)

// Shift rewrites the run at the end of text, from an index on, so that it keeps its
// meaning as plain text: 2 with a raised 3 is not 23. Signs with no raised or
// lowered form are written as 2^x and a_n.
func (s Script) Shift(text []byte, from int) []byte {
	if s != Raised && s != Lowered {
		return text
	}
	run := string(text[from:])
	word := strings.TrimSpace(run)
	if !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(plainSigns, r) }) {
		return text // such as ° or ®
	}
	var shown string
	signs := []rune(plainSigns)
	switch before, _ := utf8.DecodeLastRune(bytes.TrimSuffix(text[:from], []byte("."))); {
	case strings.Trim(word, plainSigns) == "":
		shown = strings.Map(func(r rune) rune { return shifted[s][slices.Index(signs, r)] }, word)
	case s == Raised && endings[word] != "" && (len(word) > 1 || unicode.IsDigit(before) || word == "o"),
		s == Raised && word == "a" && abbreviation.Match(text[max(0, from-longestAbbreviation):from]):
		shown = endings[word]
	case utf8.RuneCountInString(word) > 1:
		shown = map[Script]string{Raised: "^(", Lowered: "_("}[s] + word + ")"
	default:
		shown = map[Script]string{Raised: "^", Lowered: "_"}[s] + word
	}
	return append(text[:from], strings.Replace(run, word, shown, 1)...)
}

// Weight is what a text's own runs say about bold type.
type Weight uint8

// The weights of a text.
const (
	ByStyle Weight = iota // it has no runs of its own, so the cell's style decides
	AllBold
	NotAllBold
)

// Bold reports whether the whole text is bold in a cell whose style is, or is not.
func (w Weight) Bold(style bool) bool { return w == AllBold || w == ByStyle && style }

// Add returns the weight of a text with one more run.
func (w Weight) Add(run Weight) Weight {
	if w == NotAllBold || run == NotAllBold {
		return NotAllBold
	}
	return min(w, run)
}
