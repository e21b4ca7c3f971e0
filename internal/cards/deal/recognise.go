package deal

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// rewordedShare is how much, in percent, of two questions' letter runs must be
// shared for one to be a rewording of the other.
const rewordedShare = 40

// recognise finds each entry's line in the lock, by ever weaker evidence.
func recognise(entries []Entry, lines []Line) {
	if len(lines) == 0 {
		return
	}
	m := matching{taken: map[*Line]bool{}}
	for i := range entries {
		m.entries = append(m.entries, &entries[i])
	}
	for i := range lines {
		m.lines = append(m.lines, &lines[i])
	}
	for _, pass := range []func(){m.byID, m.byContent, m.byQuestion, m.byAnswer, m.byAnswerAlone} {
		pass()
		m.dropMatched()
	}
}

// matching holds the entries and lines that are not paired yet.
type matching struct {
	entries []*Entry
	lines   []*Line
	taken   map[*Line]bool
}

func (m *matching) pair(e *Entry, line *Line) {
	if e.locked == nil && !m.taken[line] {
		e.locked, m.taken[line] = line, true
	}
}

func (m *matching) dropMatched() {
	m.entries = slices.DeleteFunc(m.entries, func(e *Entry) bool { return e.locked != nil })
	m.lines = slices.DeleteFunc(m.lines, func(line *Line) bool { return m.taken[line] })
	clear(m.taken)
}

// group is the entries and lines that share a key.
type group struct {
	entries []*Entry
	lines   []*Line
}

func groupBy[K comparable](m *matching, key func(id string, identity pack.Identity) K) map[K]*group {
	groups := make(map[K]*group, len(m.lines))
	for _, line := range m.lines {
		k := key(line.ID, line.Identity)
		if groups[k] == nil {
			groups[k] = &group{}
		}
		groups[k].lines = append(groups[k].lines, line)
	}
	for _, e := range m.entries {
		if g := groups[key(e.Content.ID, e.Identity)]; g != nil {
			g.entries = append(g.entries, e)
		}
	}
	return groups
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
	for k, g := range groupBy(m, key) {
		if len(g.entries) == 1 && len(g.lines) == 1 && k != [2]string{} {
			m.pair(g.entries[0], g.lines[0])
		}
	}
}

// byAnswer finds reworded questions and corrected items.
func (m *matching) byAnswer() {
	for _, g := range groupBy(m, func(_ string, i pack.Identity) string { return words.Normal(i.Answer) }) {
		if len(g.entries) == 0 {
			continue
		}
		var identities []pack.Identity
		for _, line := range g.lines {
			identities = append(identities, line.Identity)
		}
		for _, e := range g.entries {
			identities = append(identities, e.Identity)
		}
		texts := make([][]string, len(identities))
		for i, identity := range identities {
			texts[i] = similar.Trigrams(identity.Question + " " + identity.Rest)
		}
		partners := make([]int, len(texts))
		partner := make([]int, len(texts))
		for a, b := range similar.Pairs(texts, rewordedShare) {
			if a < len(g.lines) && b >= len(g.lines) && sameItems(identities[a], identities[b]) {
				partners[a]++
				partners[b]++
				partner[a] = b
			}
		}
		for a, line := range g.lines {
			if partners[a] == 1 && partners[partner[a]] == 1 {
				m.pair(g.entries[partner[a]-len(g.lines)], line)
			}
		}
	}
}

// byAnswerAlone finds the rows whose question is empty or an error for now.
func (m *matching) byAnswerAlone() {
	key := func(_ string, i pack.Identity) [2]string {
		return [2]string{words.Normal(i.Answer), words.Normal(i.Rest)}
	}
	for k, g := range groupBy(m, key) {
		if len(g.entries) == 1 && len(g.lines) == 1 && k != [2]string{} && g.entries[0].lostQuestion() && g.entries[0].Table.Deck == g.lines[0].Slot.Deck {
			m.pair(g.entries[0], g.lines[0])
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
	return e.Identity
}

// sameItems keeps a stock instruction, such as "Put these in order", from making
// two unrelated lists look alike.
func sameItems(a, b pack.Identity) bool {
	return a.Answer != "" || a.Rest == b.Rest || similar.Spelt(a.Rest, b.Rest, rewordedShare)
}
