package importer

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// sense is what a word of a header means. A word may have several.
type sense uint64

const (
	questionWord sense = 1 << iota
	answerWord
	optionWord
	rightWord
	wrongWord
	trueWord
	falseWord
	pointsWord
	numberWord
	indexWord
	categoryWord
	difficultyWord
	pictureWord
	otherWord // marks a column that is certainly none of the above
	plural
	vague         // has other meanings, as "front" does, so a plainer header wins
	filler        // says nothing, as "the" and "text" do
	unknownWord   // not in the vocabulary
	firstLanguage // shifted left by i, marks a word among the header clues of locale.All()[i]

	truthWord = trueWord | falseWord
)

// senseNames are the senses as vocabulary.txt spells them.
var senseNames = map[string]sense{
	"question": questionWord, "answer": answerWord, "option": optionWord, "right": rightWord, "wrong": wrongWord, "true": trueWord,
	"false": falseWord, "points": pointsWord, "number": numberWord, "index": indexWord, "category": categoryWord,
	"difficulty": difficultyWord, "picture": pictureWord, "other": otherWord, "plural": plural, "vague": vague, "filler": filler,
}

//go:embed vocabulary.txt
var vocabularyFile string

// vocabulary has the words of headers, folded by words.Fold.
var vocabulary = sync.OnceValue(func() map[string]sense {
	all := map[string]sense{}
	for line := range strings.Lines(vocabularyFile) {
		names, list, _ := strings.Cut(line, ":") // a comment has no colon, and so no words
		var s sense
		for name := range strings.FieldsSeq(names) {
			s |= senseNames[name]
		}
		for word := range strings.FieldsSeq(list) {
			all[word] = s
		}
	}
	for i, language := range locale.All() {
		for word := range strings.FieldsSeq(language.Clues.Headers) {
			all[word] |= firstLanguage << i
		}
	}
	return all
})

var (
	knownWords   = sync.OnceValue(func() []string { return slices.Sorted(maps.Keys(vocabulary())) })
	ordinalWords = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5}
)

// mostOptions is how many options a letter or a number can pick from.
const mostOptions = 9

// wordSense looks up a folded word, which may be misspelt or several run
// together, as in "correctanswer" and "optiona".
func wordSense(word string) (s sense, ordinal int) {
	if s, ordinal, ok := splitWord(word, true); ok {
		return s, ordinal
	}
	// Only long words are taken for typos: "print" is not a misspelt "point".
	if len(word) >= 6 {
		if i := words.Closest(word, knownWords()); i >= 0 && knownWords()[i][0] == word[0] {
			return vocabulary()[knownWords()[i]], noOrdinal
		}
	}
	return unknownWord, noOrdinal
}

func splitWord(word string, whole bool) (s sense, ordinal int, ok bool) {
	if s, ok := vocabulary()[word]; ok && (whole || len(word) > 1) {
		return s, noOrdinal, true
	}
	if n, ok := ordinalWords[word]; ok {
		return 0, n, true
	}
	if n, _, ok := ordinalOf(word); ok {
		return 0, n, true
	}
	for cut := len(word) - 1; cut >= 3; cut-- {
		if head, ok := vocabulary()[word[:cut]]; ok {
			// One more letter is an ordinal only after a word that takes one.
			s, ordinal, ok := splitWord(word[cut:], false)
			if ok && (ordinal == noOrdinal || head&(answerWord|optionWord|wrongWord) != 0) {
				return head | s, ordinal, true
			}
		}
	}
	return 0, noOrdinal, false
}

// ordinalOf reads one digit, or one of the first letters as its place from 1.
func ordinalOf(s string) (n int, letter, ok bool) {
	switch {
	case len(s) != 1:
	case s[0] >= '0' && s[0] <= '9':
		return int(s[0] - '0'), false, true
	case s[0]|0x20 >= 'a' && s[0]|0x20 < 'a'+mostOptions-1:
		return int(s[0]|0x20-'a') + 1, true, true
	}
	return 0, false, false
}

var (
	ticks      = words.Set("x * ✓ ✔ ✔️ ✅ ☑ √")
	yesWords   = words.Set("true t yes y si sí s v verdadero vrai oui wahr ja sim verdadeiro correct correcta correcto richtig right ok")
	noWords    = words.Set("false f no n falso faux non falsch nein não nao incorrect incorrecta incorrecto wrong - ✗ ✘ ❌")
	levelWords = words.Set("easy medium hard difficult normal facil media medio dificil facile moyen difficile leicht mittel schwer")
	// askingWords start a question or an order that has no question mark.
	askingWords = words.Set("what which who whom whose when where why how name define explain describe spell translate complete finish in que cual cuales quien quienes cuando donde " +
		"como cuanto cuantos cuantas nombra completa quel quelle qui combien was wer wie wo wann welche welcher qual quem onde quantos")
	totalWords = words.Set("total totals totales sum suma summe gesamt count rows items entries filas")
	// proseTabs are the names of tabs that explain a workbook.
	proseTabs = words.Set("instructions instrucciones instrucoes anleitung readme leeme help ayuda aide notes notas about info faq intro starthere howto howtouse example examples ejemplo ejemplos sample")
)
