package deal

import (
	"math"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// traits is what balancing knows of an entry. Texts are numbered from 1, so that they
// compare quickly, and 0 stands for none.
type traits struct {
	*Entry
	weight        int // how much harder than the deck's average, where the whole scale is fullScale
	kind, subject int
	answer        int
	mentions      []int // the answers that stand in its text
}

// clashes reports whether two entries have the same answer, or one gives the other's away.
func (a *traits) clashes(b *traits) bool {
	return a.answer != 0 && (a.answer == b.answer || slices.Contains(b.mentions, a.answer)) || slices.Contains(a.mentions, b.answer)
}

// fullScale is the weight between a deck's easiest and hardest entries. Weights are whole
// numbers so that every computer deals alike, and it divides evenly into the usual scales.
const fullScale = 25200

// describe returns the traits of some entries of a deck.
func describe(entries []*Entry, s scale) []traits {
	all := make([]traits, len(entries))
	kinds, subjects, answers := numbering{}, numbering{}, phrases{}
	for i, e := range entries {
		all[i] = traits{
			Entry: e, weight: s.weight(e), kind: kinds.of(e.Content.Kind), subject: subjects.of(words.Fold(e.Content.Category)),
			answer: answers.add(answerWords(e)),
		}
	}
	for i := range all {
		c := &all[i].Content
		for _, text := range slices.Concat([]string{c.Question, c.Answer, c.Reason}, c.Options, c.Items, c.Left, c.Right, c.Examples) {
			all[i].mentions = answers.appendFound(all[i].mentions, similar.Words(text))
		}
	}
	return all
}

// answerWords returns the words that would give an entry away: "nile" for "The Nile (in Egypt)".
func answerWords(e *Entry) []string {
	answer, _, _ := strings.Cut(e.Content.Answer, " (")
	phrase := similar.WithoutArticle(similar.Words(answer))
	if similar.IsStockAnswer(strings.Join(phrase, "")) {
		return nil
	}
	return phrase
}

type numbering map[string]int

func (n numbering) of(text string) int {
	if text != "" && n[text] == 0 {
		n[text] = len(n) + 1
	}
	return n[text]
}

// phrases is a trie of words, which finds all of its phrases in a text in one pass.
type phrases map[phraseStep]phrase

type phraseStep struct {
	from int // the number of the phrase so far, or 0 at the start
	word string
}

type phrase struct {
	number int
	sought bool // it is a whole answer, and too long to stand in a text by chance
}

// longestPhrase is how many words of an answer are compared.
const longestPhrase = 12

// add returns the number of a phrase, which is 0 for one with no words.
func (p phrases) add(words []string) (number int) {
	words = words[:min(len(words), longestPhrase)]
	for i, word := range words {
		step := phraseStep{number, word}
		next := p[step]
		if next.number == 0 {
			next.number = len(p) + 1
		}
		next.sought = next.sought || i == len(words)-1 && (i > 0 || len(word) > 2)
		p[step], number = next, next.number
	}
	return number
}

func (p phrases) appendFound(found []int, text []string) []int {
	for start := range text {
		var at phrase
		for _, word := range text[start:] {
			if at = p[phraseStep{at.number, word}]; at.number == 0 {
				break
			}
			if at.sought && !slices.Contains(found, at.number) {
				found = append(found, at.number)
			}
		}
	}
	return found
}

// scale is the range of a deck's difficulties, in the editor's own numbers.
type scale struct {
	easy, hard      float64 // what those words stand for
	lowest, highest float64
	average         int // as a weight above lowest
}

func scaleOf(entries []*Entry) scale {
	s := scale{easy: 1, hard: 3, lowest: math.Inf(1), highest: math.Inf(-1)}
	rated := slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return !e.Difficulty.Known })
	// Among marks from 1 to 10, "hard" is a 10.
	for _, e := range rated {
		s.easy, s.hard = min(s.easy, e.Difficulty.Number), max(s.hard, e.Difficulty.Number)
	}
	for _, e := range rated {
		s.lowest, s.highest = min(s.lowest, s.number(e)), max(s.highest, s.number(e))
	}
	sum := 0
	for _, e := range rated {
		sum += s.weight(e)
	}
	s.average = sum / max(len(rated), 1)
	return s
}

// varies reports whether the deck has two different difficulties.
func (s scale) varies() bool { return s.lowest < s.highest }

// number returns the difficulty of an entry that has one.
func (s scale) number(e *Entry) float64 {
	if !e.Difficulty.Level {
		return e.Difficulty.Number
	}
	return []float64{s.easy, (s.easy + s.hard) / 2, s.hard}[int(e.Difficulty.Number)-1]
}

// weight counts an entry with no difficulty as an average one.
func (s scale) weight(e *Entry) int {
	if !s.varies() || !e.Difficulty.Known {
		return 0
	}
	return int(math.Round((s.number(e)-s.lowest)/(s.highest-s.lowest)*fullScale)) - s.average
}
