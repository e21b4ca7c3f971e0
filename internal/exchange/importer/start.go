package importer

import (
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// mostGuessed bounds the columns that are compared pair by pair.
const mostGuessed = 24

// questions returns the columns that may hold the questions, the likeliest first. A
// nil stands for none, in a deck that needs none.
func (t *table) questions() []*column {
	const most = 4
	asked := t.deck.Column("question")
	if asked == nil || t.with(question) == nil && !asked.Required && t.header.Num > 0 {
		return []*column{nil}
	}
	if stated := t.with(question); stated != nil {
		return atMost(stated, most)
	}
	if asking := t.asking(); asking != nil {
		return atMost(asking, most)
	}
	worded := filter(t.with(unknown), func(c *column) bool {
		return c.full() && c.numbers < 1 && c.flags < 1 && c.length > 2 && !c.likeCategories() && c.share(isLink) < 0.5
	})
	if prose := t.statements(); prose != nil {
		worded = append([]*column{prose}, without(worded, prose)...)
	}
	return atMost(worded, most)
}

// asking returns the columns whose values are questions.
func (t *table) asking() []*column {
	unnamed := filter(t.columns, func(c *column) bool {
		return c.full() && (c.role == unknown || c.role == own && !c.mapped && c.asks > 0.8)
	})
	if found := filter(unnamed, func(c *column) bool { return c.asks >= 0.5 }); found != nil {
		return filter(found, func(c *column) bool { return c == found[0] || !t.echoes(c, found[0]) })
	}
	if found := filter(unnamed, func(c *column) bool { return c.prompts >= 0.5 }); len(found) == 1 {
		return found
	}
	return nil
}

// statements returns the first column of sentences, if it is also by far the longest.
func (t *table) statements() *column {
	full := filter(t.with(unknown), (*column).full)
	i := slices.IndexFunc(full, func(c *column) bool { return c.sentences >= 0.7 && !c.likeCategories() })
	if i < 0 || some(full, func(c *column) bool { return c != full[i] && c.length*1.3 > full[i].length && !t.echoes(c, full[i]) }) {
		return nil
	}
	return full[i]
}

// echoes reports whether a column repeats the questions, perhaps with their answers, with
// their gaps filled or with their words spaced out.
func (t *table) echoes(c, q *column) bool {
	return c.length >= q.length*0.7 && fraction(t.body, func(row sheet.Row) bool {
		echo, parts := words.Fold(c.in(row)), strings.FieldsFunc(q.in(row), func(r rune) bool { return r == '_' || r == '…' })
		return len(words.Fold(q.in(row))) > 5 && every(parts, func(part string) bool { return strings.Contains(echo, words.Fold(part)) })
	}) > 0.7
}

// start returns a mapping with some questions, and all that is known before the answers are looked for.
func (t *table) start(q *column) mapping {
	m := mapping{table: t, question: q, options: t.statedOptions(q), wrongs: optionSet{columns: t.with(wrong)}, fields: map[*column]string{}}
	if wrongs := m.wrongs.columns; len(wrongs) == 1 && (wrongs[0].ordinal == noOrdinal || wrongs[0].mapped) {
		m.wrongs.split = findSplitter(wrongs[0].texts, wrongs[0].has(plural))
	}
	for _, c := range t.with(field) {
		m.fields[c] = c.field
	}
	unnamed := without(t.filledWith(unknown), q)
	for _, c := range unnamed {
		answered := t.with(answer) != nil || q != nil && unnamed[len(unnamed)-1].index > q.index
		leads := q != nil && c.index < q.index && answered
		switch {
		case c.share(isLink) > 0.5, c.share(uuid.MatchString) > 0.5, leads && c.likeRowNumbers(), c.namesRowsAmong(unnamed), q != nil && len(unnamed) > 1 && t.echoes(c, q):
		case c.share(imageName.MatchString) > 0.5:
			m.give(c, "picture")
		case len(c.texts) > 1 && c.shareMeaning(levelWord) == 1:
			m.give(c, "difficulty")
		case leads && c.likeCategories() && (c.header == "" || t.guessed):
			m.give(c, "category")
		case len(m.free) < mostGuessed:
			m.free = append(m.free, c)
		}
	}
	return m
}

// give makes a column one of the deck's, if the deck has that one and no other column fills it.
func (m *mapping) give(c *column, name string) {
	if m.deck.Column(name) != nil && !m.fills(name) {
		m.fields = maps.Clone(m.fields) // copies of a mapping share them
		m.fields[c] = name
	}
}

// afterQuestion returns those of some columns that follow the question.
func (m *mapping) afterQuestion(columns []*column) []*column {
	return filter(columns, func(c *column) bool { return m.question == nil || c.index > m.question.index })
}

// takesKey reports whether the deck's rows are questions with one right answer.
func (t *table) takesKey() bool {
	c := t.deck.Column("answer")
	return c != nil && c.Required && !some(t.with(field), func(c *column) bool { return c.field == "item 1" })
}
