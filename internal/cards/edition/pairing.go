package edition

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/translation"
)

// pairRows gives each entry its row. An id alone is not trusted: editors renumber their
// own ids, and translators sort without them. So a row that shows an entry's very texts
// is that entry's, whatever its id.
func (m *Match) pairRows() {
	var rows []*translation.Row
	for _, tab := range m.book.Tabs {
		rows = append(rows, tab.Rows...)
	}
	byID, byTexts, texts := map[string]*pair{}, map[string]*pair{}, map[*translation.Row]string{}
	for _, p := range m.pairs {
		byID[p.ID], byTexts[p.texts()] = p, p
	}
	m.byID = byID
	for _, row := range rows {
		texts[row] = textsOf(row)
	}
	for _, find := range []func(*translation.Row) *pair{
		func(row *translation.Row) *pair {
			if p := byID[row.ID()]; p != nil && p.texts() == texts[row] {
				return p
			}
			return nil
		},
		func(row *translation.Row) *pair { return byTexts[texts[row]] },
		func(row *translation.Row) *pair { return byID[row.ID()] },
	} {
		rows = slices.DeleteFunc(rows, func(row *translation.Row) bool {
			p := find(row)
			if p == nil || p.row != nil {
				return false
			}
			p.row, p.wrongID = row, row.ID() != p.ID
			return true
		})
	}
	for _, row := range rows {
		s := stray{Row: row}
		if p := byID[row.ID()]; p != nil && p.row != nil && !p.wrongID {
			s.first = p.row
		}
		m.strays = append(m.strays, s)
	}
	m.adoptReworded()
}

// identifying lists the fields that tell one entry from another.
var identifying = []string{"question", "answer", "picture", "item 1", "item 2", "item 3", "left 1", "left 2", "right 1", "right 2"}

func (p *pair) texts() string {
	texts := make([]string, len(identifying))
	for i, field := range identifying {
		if v := p.Value(field); v.Column != nil {
			texts[i] = p.Shown(v)
		}
	}
	return strings.Join(texts, "\x00")
}

func textsOf(row *translation.Row) string {
	texts := make([]string, len(identifying))
	for i, field := range identifying {
		texts[i] = row.Cell(original(field)).Text
	}
	return strings.Join(texts, "\x00")
}

// adoptReworded gives a row back to its entry when the question was rewritten so much
// that the lock took it for a new one. The two must share an answer that no other unpaired
// row or entry has. The row is then stale, so a person confirms the guess.
func (m *Match) adoptReworded() {
	rows, pairs := map[string][]*translation.Row{}, map[string][]*pair{}
	for _, s := range m.strays {
		if answer := s.Source("answer"); s.first == nil && s.ID() != "" && !m.harmless(s) && !s.Replaced() && answer != "" {
			rows[answer] = append(rows[answer], s.Row)
		}
	}
	for _, p := range m.pairs {
		if p.row == nil {
			pairs[p.Text("answer")] = append(pairs[p.Text("answer")], p)
		}
	}
	adopted := map[*translation.Row]bool{}
	for answer, candidates := range rows {
		if len(candidates) != 1 || len(pairs[answer]) != 1 {
			continue
		}
		row, p := candidates[0], pairs[answer][0]
		if !row.Cell(translated("question")).Empty() && p.Text("question") != "" && row.Source("question") != p.Text("question") {
			p.row, adopted[row] = row, true
		}
	}
	m.strays = slices.DeleteFunc(m.strays, func(s stray) bool { return adopted[s.Row] })
}
