package deal

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// These passes of recognise find the rows whose text has been edited.

// rewordedShare is how much, in percent, of two texts' letter runs must be shared
// for one to be a rewording of the other.
const rewordedShare = 40

// byWords finds the rows that have the same words, apart from those that an edit
// added to many rows or took from them, however alike the rows are.
func (m *matching) byWords() {
	m.pairByWords(func(text string) []string { return strings.Fields(words.Normal(text)) })
}

// byBareWords is byWords with punctuation and accents aside, so it finds 3,14 for 3.14.
func (m *matching) byBareWords() { m.pairByWords(similar.Words) }

// rowNumber matches the "12." of questions that an editor has numbered.
var rowNumber = regexp.MustCompile(`^\(?\d+ ?[.):-]+ `)

func (m *matching) pairByWords(split func(string) []string) {
	wordsOf := func(i pack.Identity) []string {
		// Items are listed in sorted order, which a correction to one may change.
		items := split(i.Rest)
		slices.Sort(items)
		return slices.Concat(split(rowNumber.ReplaceAllString(i.Question, "")), split(i.Answer), items)
	}
	edited := m.editedWords(wordsOf)
	key := func(_ string, i pack.Identity) string {
		return strings.Join(slices.DeleteFunc(wordsOf(i), func(word string) bool { return edited[word] }), " ")
	}
	for _, g := range groupBy(m, key) {
		copies := len(g.entries) == len(g.lines) && !slices.ContainsFunc(g.lines, func(line *Line) bool { return line.Key != g.lines[0].Key })
		if (g.unique() || copies) && key("", g.lines[0].Identity) != "" {
			m.pairAlike(g)
		}
	}
}

// editedWords returns the words that are much commoner, or much rarer, in the
// unpaired entries than in the unpaired lines.
func (m *matching) editedWords(wordsOf func(pack.Identity) []string) map[string]bool {
	before, after := map[string]int{}, map[string]int{}
	for _, line := range m.lines {
		for _, word := range wordsOf(line.Identity) {
			before[word]++
		}
	}
	for _, e := range m.entries {
		for _, word := range wordsOf(e.text) {
			after[word]++
		}
	}
	const manyRows = 5
	edited := map[string]bool{}
	for _, counts := range []map[string]int{before, after} {
		for word := range counts {
			if fewer, more := min(before[word], after[word]), max(before[word], after[word]); more-fewer >= manyRows+fewer/4 {
				edited[word] = true
			}
		}
	}
	return edited
}

// bySimilarQuestion finds reworded questions and corrected items.
func (m *matching) bySimilarQuestion() {
	for _, g := range groupBy(m, func(_ string, i pack.Identity) string { return words.Normal(i.Answer) }) {
		m.pairSimilar(g, func(i pack.Identity) string { return i.Question + " " + i.Rest }, sameItems)
	}
}

// bySimilarAnswer finds an answer that was corrected along with its item, or under
// a question that many rows share.
func (m *matching) bySimilarAnswer() {
	for _, g := range groupBy(m, func(_ string, i pack.Identity) string { return words.Normal(i.Question) }) {
		m.pairSimilar(g, func(i pack.Identity) string { return i.Answer + " " + i.Rest }, sameItems)
	}
}

// bySpelling finds the rows with a typing mistake corrected in both question and answer.
func (m *matching) bySpelling() {
	whole := func(i pack.Identity) string { return i.Question + " " + i.Answer + " " + i.Rest }
	m.pairSimilar(&group{m.entries, m.lines}, whole, func(a, b pack.Identity) bool {
		// "12 + 13" for "12 + 14" is another question.
		return words.Closest(a.Answer, []string{b.Answer}) == 0 && words.Closest(a.Question, []string{b.Question}) == 0 && figures(whole(a)) == figures(whole(b))
	})
}

func figures(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), " ")
}

func (m *matching) pairSimilar(g *group, text func(pack.Identity) string, accept func(before, after pack.Identity) bool) {
	var before, after []string
	for _, line := range g.lines {
		before = append(before, text(line.Identity))
	}
	for _, e := range g.entries {
		after = append(after, text(e.text))
	}
	for j, i := range similar.Best(before, after, rewordedShare) {
		if i >= 0 && accept(g.lines[i].Identity, g.entries[j].text) {
			m.pair(g.entries[j], g.lines[i])
		}
	}
}

// sameItems keeps a stock instruction, such as "Put these in order", from making
// two unrelated lists look alike.
func sameItems(a, b pack.Identity) bool {
	return a.Answer != "" || a.Rest == b.Rest || similar.Spelt(a.Rest, b.Rest, rewordedShare)
}
