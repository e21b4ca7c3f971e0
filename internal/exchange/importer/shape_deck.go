package importer

import "strconv"

// deckColumns reads a deck whose rows are no plain questions, such as sequences, by its own
// columns. Options stand for its items.
func deckColumns(m mapping) (all []mapping) {
	for i, c := range m.options.columns {
		m.give(c, "item "+strconv.Itoa(i+1))
	}
	m.options, m.wrongs = optionSet{}, optionSet{}
	answers := m.filledWith(answer)
	if answers == nil {
		answers = m.with(answer)
	}
	for _, c := range answers {
		answered := m
		answered.give(c, "answer")
		all = append(all, answered)
	}
	if all == nil {
		all = []mapping{m}
	}
	// What the deck needs and no header names may be in the first free columns.
	if missing := all[0].missing(); missing != nil && len(m.free) >= len(missing) {
		guess := all[0]
		for i, c := range missing {
			guess.give(m.free[i], c.Field)
		}
		all = append(all, guess)
	}
	return all
}
