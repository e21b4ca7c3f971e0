package importer

import (
	"slices"
	"strings"
)

// keyColumn finds options with a column that says which is right: by its text, its
// letter or its number, or by a flag for each.
func keyColumn(m mapping) (all []mapping) {
	if !m.takesKey() || m.maps.mark != nil {
		return nil
	}
	for _, c := range m.keyCandidates() {
		for _, style := range stylesOf(c) {
			for _, options := range m.optionsFor(c, style) {
				all = append(all, m.keyedBy(options, key{style: style, column: c}))
			}
		}
	}
	return all
}

// keyCandidates returns the answer columns, and the free ones unless a header plainly names the key.
func (m *mapping) keyCandidates() []*column {
	stated := m.filledWith(answer)
	if slices.ContainsFunc(stated, func(c *column) bool { return !c.plainAnswer() || m.options.columns != nil && m.headsOptions() == nil }) {
		return stated
	}
	return append(stated, filter(m.free, (*column).full)...)
}

// told reports whether --map has said how an answer column is to be read.
func (c *column) told() bool { return c != nil && c.mapped && c.role == answer && !c.has(vague) }

func stylesOf(c *column) []keyStyle {
	styles := []keyStyle{byText}
	switch {
	case c.told() && c.hint != byText:
		return []keyStyle{c.hint}
	case c.told(), c.places <= 0.25 || c.role != answer && c.places < 0.9:
	case c.lettered:
		styles = append(styles, byLetter)
	default:
		styles = append(styles, byNumber, byIndex)
	}
	if c.role == answer && c.share(func(s string) bool { return len(s) > 1 && isFlag(listSeparator.Split(strings.Trim(s, "[]() "), 2)[0]) }) > 0.7 {
		styles = append(styles, byPattern)
	}
	return styles
}

// optionsFor returns the sets of options that a column may be the key to.
func (m *mapping) optionsFor(c *column, style keyStyle) (sets []optionSet) {
	if headed := m.headsOptions(); len(without(headed, c)) > 1 && headed[0] != c {
		return []optionSet{m.optionsIn(nil, without(headed, c)...)}
	}
	if m.options.columns != nil {
		return []optionSet{m.options}
	}
	if m.wrongs.columns != nil {
		return nil
	}
	others := without(m.free, c)
	if run := m.repeatedIn(c, others); run != nil {
		sets = append(sets, m.optionsIn(nil, run...))
	}
	if style.isPlace() && c.places > 0.8 && (sets == nil || c.role == answer) {
		sets = append(sets, each(m.runsFor(c), func(run []*column) optionSet { return m.optionsIn(nil, run...) })...)
	}
	for _, list := range append(others, without(filter(m.columns, (*column).plainAnswer), c)...) {
		if split := list.list(); split != nil {
			sets = append(sets, m.optionsIn(split, list))
		}
	}
	if q := m.question; q != nil && c.hint != byText && q.share(func(s string) bool { return optionsAfterStem(s) != nil }) > 0.5 {
		sets = append(sets, m.optionsIn(optionsAfterStem, q))
	}
	return sets
}

// repeatedIn returns the run of columns in which a column's text is found in most rows.
func (m *mapping) repeatedIn(c *column, others []*column) []*column {
	from, to, found := len(others), -1, 0
	for row, text := range c.plain() {
		if i := slices.IndexFunc(others, func(o *column) bool { return text != "" && o.plain()[row] == text }); i >= 0 {
			from, to, found = min(from, i), max(to, i), found+1
		}
	}
	// One column can equal another by chance if both hold small numbers.
	if found*10 <= len(m.body)*6 || from == to && (c.likeCategories() || c.places >= 0.5) {
		return nil
	}
	if run := widen(others, from, to); len(run) > 1 {
		return run
	}
	return nil
}

// runsFor returns the runs of columns that letters or numbers may pick from. They lie
// between the question and the key, or else after both.
func (m *mapping) runsFor(c *column) (runs [][]*column) {
	columns := m.afterQuestion(without(m.free, c))
	if between := filter(columns, func(o *column) bool { return o.index < c.index }); len(between) > 1 {
		columns = between
	}
	const mostSkipped = 3
	for from := range min(len(columns), mostSkipped) {
		for to := from + 2; to <= min(len(columns), from+mostOptions) && adjacent(columns[from:to]); to++ {
			if n := to - from; n >= c.reach-1 && (n <= max(c.reach, 4) || from == 0) {
				runs = append(runs, columns[from:to])
			}
		}
	}
	return runs
}
