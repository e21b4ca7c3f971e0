package importer

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/goccy/go-yaml"

	"github.com/mazo-cards/mazo/internal/text/words"
	"github.com/mazo-cards/mazo/locales"
)

// sense is what a word means. A word may have several; locales/headers/en.yaml explains them.
type sense uint32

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
	sourceWord
	otherWord
	plural
	vague
	filler
	unknownWord // not in the vocabulary

	yesWord
	noWord
	levelWord
	colourWord
	askingWord
	totalWord
	sectionWord
	proseWord

	truthWord    = trueWord | falseWord
	headerSenses = yesWord - 1
)

var senseNames = map[string]sense{
	"question": questionWord, "answer": answerWord, "option": optionWord, "right": rightWord, "wrong": wrongWord, "true": trueWord,
	"false": falseWord, "points": pointsWord, "number": numberWord, "index": indexWord, "category": categoryWord,
	"difficulty": difficultyWord, "picture": pictureWord, "source": sourceWord, "other": otherWord, "plural": plural, "vague": vague,
	"filler": filler, "yes": yesWord, "no": noWord, "level": levelWord, "colour": colourWord, "asking": askingWord,
	"total": totalWord, "section": sectionWord, "prose": proseWord,
}

// allWords has the senses of every word in locales/headers.
var allWords = sync.OnceValue(func() map[string]sense {
	all := map[string]sense{}
	files, _ := fs.Glob(locales.FS, "headers/*.yaml") // the pattern is well formed
	for _, file := range files {
		var lists map[string]string
		data, _ := locales.FS.ReadFile(file) // it has just been listed
		if err := yaml.Unmarshal(data, &lists); err != nil {
			panic(err) // the files are embedded, and tests load them
		}
		for names, list := range lists {
			for name := range strings.FieldsSeq(names) {
				for word := range strings.FieldsSeq(list) {
					all[word] |= senseNames[name]
				}
			}
		}
	}
	return all
})

// vocabulary has the words of headers.
var vocabulary = sync.OnceValue(func() map[string]sense {
	headers := map[string]sense{}
	for word, s := range allWords() {
		if s&headerSenses != 0 {
			headers[word] = s & headerSenses
		}
	}
	return headers
})

// means reports whether a text is one word, with any of some senses.
func means(text string, s sense) bool { return len(text) < 40 && allWords()[words.Fold(text)]&s != 0 }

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
	if utf8.RuneCountInString(word) >= 6 {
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

// cyrillicLetters label options as a to f do. Each takes two bytes.
const cyrillicLetters = "абвгде"

// ordinalOf reads one digit, or one of the first letters as its place from 1.
func ordinalOf(s string) (n int, letter, ok bool) {
	switch i := strings.Index(cyrillicLetters, strings.ToLower(s)); {
	case len(s) == 2 && i >= 0:
		return i/2 + 1, true, true
	case len(s) != 1:
	case s[0] >= '0' && s[0] <= '9':
		return int(s[0] - '0'), false, true
	case s[0]|0x20 >= 'a' && s[0]|0x20 < 'a'+mostOptions-1:
		return int(s[0]|0x20-'a') + 1, true, true
	}
	return 0, false, false
}
