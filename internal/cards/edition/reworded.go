package edition

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/translation"
)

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
