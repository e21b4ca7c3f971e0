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

// rewordedShare is how much, in percent, of two texts' letter runs must be shared
// for one to be a rewording of the other.
const rewordedShare = 40

// recognise finds each entry's line in the lock, by ever weaker evidence. It returns
// the lines whose rows are gone.
func recognise(entries []Entry, lines []Line) []*Line {
	m := matching{taken: map[string]bool{}}
	for i := range entries {
		m.entries = append(m.entries, &entries[i])
	}
	for i := range lines {
		m.lines = append(m.lines, &lines[i])
	}
	for _, pass := range []func(){
		m.byName, m.byContent, m.byID, m.byQuestion, m.byQuestionAndAnswer, m.byWords, m.byBareWords,
		m.bySimilarQuestion, m.bySimilarAnswer, m.byAnswerAlone, m.bySpelling,
	} {
		if len(m.entries) > 0 && len(m.lines) > 0 {
			pass()
			m.dropMatched()
		}
	}
	return oneForEachID(m.lines)
}

// matching holds the entries and lines that are not paired yet.
type matching struct {
	entries []*Entry
	lines   []*Line
	taken   map[string]bool // by id, since a merged lock may have two lines for one
}

func (m *matching) pair(e *Entry, line *Line) {
	if e.locked == nil && !m.taken[line.ID] {
		e.locked, m.taken[line.ID] = line, true
	}
}

func (m *matching) dropMatched() {
	m.entries = slices.DeleteFunc(m.entries, func(e *Entry) bool { return e.locked != nil })
	m.lines = slices.DeleteFunc(m.lines, func(line *Line) bool { return m.taken[line.ID] })
	clear(m.taken)
}

func oneForEachID(lines []*Line) (first []*Line) {
	seen := map[string]bool{}
	for _, line := range lines {
		if !seen[line.ID] {
			first, seen[line.ID] = append(first, line), true
		}
	}
	return first
}

// group is the entries and lines that share a key.
type group struct {
	entries []*Entry
	lines   []*Line
}

// unique reports whether the group is one entry and the lines of one id.
func (g *group) unique() bool {
	return len(g.entries) == 1 && !slices.ContainsFunc(g.lines, func(line *Line) bool { return line.ID != g.lines[0].ID })
}

// groupBy returns the groups that have both entries and lines, in the lines' order.
func groupBy[K comparable](m *matching, key func(id string, identity pack.Identity) K) []*group {
	var groups []*group
	byKey := make(map[K]*group, len(m.lines))
	for _, line := range m.lines {
		k := key(line.ID, line.Identity)
		if byKey[k] == nil {
			byKey[k] = &group{}
			groups = append(groups, byKey[k])
		}
		byKey[k].lines = append(byKey[k].lines, line)
	}
	for _, e := range m.entries {
		if g := byKey[key(storable(e.Content.ID), e.text)]; g != nil {
			g.entries = append(g.entries, e)
		}
	}
	return slices.DeleteFunc(groups, func(g *group) bool { return g.entries == nil })
}

// byName is byID for ids that do not end in a number. One such as P012 may be the row's, and pass
// to the next row when one is inserted, so it counts for less than the same content.
func (m *matching) byName() {
	for _, g := range groupBy(m, func(id string, _ pack.Identity) string { return id }) {
		if line := g.lines[0]; strings.TrimRight(line.ID, "0123456789") == line.ID || line.Key == g.entries[0].text.Key {
			m.pairAlike(g)
		}
	}
}

func (m *matching) byID() {
	for _, g := range groupBy(m, func(id string, _ pack.Identity) string { return id }) {
		m.pairAlike(g)
	}
}

func (m *matching) byContent() {
	for _, g := range groupBy(m, func(_ string, identity pack.Identity) pack.Key { return identity.Key }) {
		m.pairAlike(g)
	}
}

// pairAlike pairs within a group whose members are equally good matches, as when
// a row has been copied. Those that can keep their slots go first, so that the
// copy never displaces the original.
func (m *matching) pairAlike(g *group) {
	if len(g.entries) > 1 || len(g.lines) > 1 {
		byRole := map[role][]*Line{}
		for _, line := range g.lines {
			byRole[line.Slot.role()] = append(byRole[line.Slot.role()], line)
		}
		for _, e := range g.entries {
			if lines := byRole[e.role()]; len(lines) > 0 {
				m.pair(e, lines[0])
				byRole[e.role()] = lines[1:]
			}
		}
	}
	lines := g.lines
	for _, e := range g.entries {
		for e.locked == nil && len(lines) > 0 {
			m.pair(e, lines[0])
			lines = lines[1:]
		}
	}
}

// byQuestion finds corrected answers.
func (m *matching) byQuestion() {
	key := func(_ string, i pack.Identity) [2]string {
		return [2]string{words.Normal(i.Question), words.Normal(i.Rest)}
	}
	for _, g := range groupBy(m, key) {
		if line := g.lines[0]; g.unique() && line.Question+line.Rest != "" {
			m.pair(g.entries[0], line)
		}
	}
}

// byQuestionAndAnswer finds the rows whose picture or items were replaced.
func (m *matching) byQuestionAndAnswer() {
	key := func(_ string, i pack.Identity) [2]string {
		return [2]string{words.Normal(i.Question), words.Normal(i.Answer)}
	}
	for _, g := range groupBy(m, key) {
		if line := g.lines[0]; g.unique() && line.Answer != "" {
			m.pair(g.entries[0], line)
		}
	}
}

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

// byAnswerAlone finds the rows whose question tells nothing: it is empty or an error
// for now, or one stock question of several rows has become another.
func (m *matching) byAnswerAlone() {
	before, after := map[string]int{}, map[string]int{}
	for _, line := range m.lines {
		before[line.Question]++
	}
	for _, e := range m.entries {
		after[e.text.Question]++
	}
	key := func(_ string, i pack.Identity) [2]string {
		return [2]string{words.Normal(i.Answer), words.Normal(i.Rest)}
	}
	for _, g := range groupBy(m, key) {
		e, line := g.entries[0], g.lines[0]
		stock := before[line.Question] > 1 && after[e.text.Question] > 1
		if g.unique() && line.Answer+line.Rest != "" && (stock || e.lostQuestion()) && e.Table.Deck == line.Slot.Deck {
			m.pair(e, line)
		}
	}
}

func (e *Entry) lostQuestion() bool { return e.Malformed && e.Identity.Question == "" }

// remembered is what the lock knows an entry by. It keeps a lost question, so that
// the row is recognised once it is corrected.
func (e *Entry) remembered() pack.Identity {
	if e.locked != nil && e.lostQuestion() {
		return e.locked.Identity
	}
	return e.text
}

// sameItems keeps a stock instruction, such as "Put these in order", from making
// two unrelated lists look alike.
func sameItems(a, b pack.Identity) bool {
	return a.Answer != "" || a.Rest == b.Rest || similar.Spelt(a.Rest, b.Rest, rewordedShare)
}
