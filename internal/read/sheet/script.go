package sheet

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// script is where a run of text sits on its line.
type script uint8

const (
	inherit script = iota
	baseline
	raised
	lowered
)

const plainSigns = "0123456789+-−=() "

var (
	shifted = map[script][]rune{raised: []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ "), lowered: []rune("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ")}
	// flourishes are raised out of custom, and mean the same on the line.
	flourishes = map[string]string{
		"st": "st", "nd": "nd", "rd": "rd", "th": "th", "er": "er", "e": "e", "os": "os", "as": "as", "o": "º", "a": "ª", "TM": "™",
	}
)

// shift rewrites the run at the end of text, from an index on, so that it keeps its
// meaning as plain text: 2 with a raised 3 is not 23. Signs with no raised or
// lowered form are written as 2^x and a_n.
func (s script) shift(text []byte, from int) []byte {
	if s != raised && s != lowered {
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
	case s == raised && flourishes[word] != "" && (len(word) > 1 || unicode.IsDigit(before) || word == "o"):
		shown = flourishes[word]
	case utf8.RuneCountInString(word) > 1:
		shown = map[script]string{raised: "^(", lowered: "_("}[s] + word + ")"
	default:
		shown = map[script]string{raised: "^", lowered: "_"}[s] + word
	}
	return append(text[:from], strings.Replace(run, word, shown, 1)...)
}
