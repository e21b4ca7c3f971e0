package deal

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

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
