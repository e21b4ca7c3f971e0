// Package similar finds texts that say nearly the same, without comparing every
// pair.
package similar

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/text/words"
)

// Words splits a text into lower-case words without accents or apostrophes.
// Arithmetic signs are words, and so is each character of Chinese or Japanese.
func Words(text string) []string {
	var b strings.Builder
	b.Grow(len(text))
	for _, r := range text {
		switch {
		case r >= 'a' && r <= 'z', r == ' ':
			b.WriteByte(byte(r))
		case r == '\'' || r == '’':
		case r >= 0x2E80 && unicode.IsLetter(r) || strings.ContainsRune("+×÷=<>*^#", r):
			b.WriteByte(' ')
			b.WriteRune(r)
			b.WriteByte(' ')
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			b.WriteRune(words.Base(r))
		default:
			b.WriteByte(' ')
		}
	}
	return strings.Fields(b.String())
}

// filler is the words that rewording a question changes freely.
var filler = words.Set(`a an the of in on at to for by with from as and or is are was were be been it its
	this these that those what whats which who whom whose when where how do does did has have had name named called
	known following one you can his her their
	el la los las un una unos unas de del en al por para con y o es son era fue que cual cuales quien como cuando
	donde se su sus este esta estos estas llama llamaba lo`)

// Meaningful returns a text's words without those that only hold a question
// together, unless it has no others.
func Meaningful(text string) []string {
	all := Words(text)
	if !slices.ContainsFunc(all, func(word string) bool { return !filler[word] }) {
		return all
	}
	return slices.DeleteFunc(all, func(word string) bool { return filler[word] })
}

// Stems returns the meaningful words without a plural's s.
func Stems(text string) []string {
	stems := Meaningful(text)
	for i, word := range stems {
		if len(word) > 3 {
			stems[i] = strings.TrimSuffix(word, "s")
		}
	}
	return stems
}

// Trigrams returns the runs of three bytes in the meaningful words, most of which
// survive the correction of a typing mistake.
func Trigrams(text string) []string {
	var runs []string
	for _, word := range Meaningful(text) {
		word = " " + word + " "
		for i := range len(word) - 2 {
			runs = append(runs, word[i:i+3])
		}
	}
	return runs
}

// WithoutArticle returns a phrase's Words without a leading "the", "la" or the like.
func WithoutArticle(phrase []string) []string {
	if len(phrase) > 1 && articles[phrase[0]] {
		return phrase[1:]
	}
	return phrase
}

// IsStockAnswer reports whether an answer, as its Words joined without spaces, tells
// nothing of what a question is about.
func IsStockAnswer(answer string) bool { return stockAnswers[answer] }

var (
	articles     = words.Set("the a an el la los las un una")
	stockAnswers = words.Set("true false yes no verdadero falso si allofthese noneofthese alloftheabove noneoftheabove")
)
