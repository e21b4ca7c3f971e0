package importer

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strconv"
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
	tabWord
	letterWord
	helpWord
	orWord

	truthWord    = trueWord | falseWord
	headerSenses = yesWord - 1
)

var senseNames = map[string]sense{
	"question": questionWord, "answer": answerWord, "option": optionWord, "right": rightWord, "wrong": wrongWord, "true": trueWord,
	"false": falseWord, "points": pointsWord, "number": numberWord, "index": indexWord, "category": categoryWord,
	"difficulty": difficultyWord, "picture": pictureWord, "source": sourceWord, "other": otherWord, "plural": plural, "vague": vague,
	"filler": filler, "yes": yesWord, "no": noWord, "level": levelWord, "colour": colourWord, "asking": askingWord,
	"total": totalWord, "section": sectionWord, "prose": proseWord, "tab": tabWord, "letter": letterWord, "help": helpWord, "or": orWord,
}

// dictionary has the words of every file in locales/headers.
type dictionary struct {
	senses   map[string]sense
	ordinals map[string]int
	headers  map[byte][]string // the words of headers by their first byte, in order
}

var vocabulary = sync.OnceValue(func() dictionary {
	d := dictionary{map[string]sense{}, map[string]int{}, map[byte][]string{}}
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
					if n, err := strconv.Atoi(name); err == nil {
						d.ordinals[word] = n
					} else {
						d.senses[word] |= senseNames[name]
					}
				}
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(d.senses)) {
		if d.senses[word]&headerSenses != 0 {
			d.headers[word[0]] = append(d.headers[word[0]], word)
		}
	}
	return d
})

// headerSense returns what a folded word means in a header, or 0.
func headerSense(word string) sense { return vocabulary().senses[word] & headerSenses }

// phraseMeans reports whether we know every word of a phrase, and one has any of some senses.
func phraseMeans(phrase string, s sense) bool {
	known := func(word string) bool { return means(word, s|headerSenses) || words.Fold(word) == "" }
	return every(strings.Fields(phrase), known) && some(strings.Fields(phrase), func(word string) bool { return means(word, s) })
}

// means reports whether a text is one word, with any of some senses.
func means(text string, s sense) bool {
	return len(text) < 40 && vocabulary().senses[words.Fold(text)]&s != 0
}

// wordSense looks up a folded word, which may be misspelt or several run
// together, as in "correctanswer" and "optiona".
func wordSense(word string) (s sense, ordinal int) {
	if s, ordinal, ok := splitWord(word, true); ok {
		return s, ordinal
	}
	// Only long words are taken for typos: "print" is not a misspelt "point".
	if utf8.RuneCountInString(word) >= 6 {
		alike := vocabulary().headers[word[0]]
		if i := words.Closest(word, alike); i >= 0 {
			return headerSense(alike[i]), noOrdinal
		}
	}
	return unknownWord, noOrdinal
}

func splitWord(word string, whole bool) (s sense, ordinal int, ok bool) {
	if s := headerSense(word); s != 0 && (whole || len(word) > 1) {
		return s, noOrdinal, true
	}
	if n := cmp.Or(vocabulary().ordinals[word], placeOf(word)); n != noOrdinal {
		return 0, n, true
	}
	for cut := len(word) - 1; cut >= 3; cut-- {
		if head := headerSense(word[:cut]); head != 0 {
			// One more letter is an ordinal only after a word that takes one.
			s, ordinal, ok := splitWord(word[cut:], false)
			if ok && (ordinal == noOrdinal || head&(answerWord|optionWord|wrongWord) != 0) {
				return head | s, ordinal, true
			}
		}
	}
	return 0, noOrdinal, false
}
