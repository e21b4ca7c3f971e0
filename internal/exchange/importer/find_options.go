package importer

import (
	"slices"
	"strings"
)

// keyedBy returns a mapping for each set of options that a key may pick from.
func (m *mapping) keyedBy(k key) []mapping {
	return each(m.optionsFor(k), func(options optionSet) mapping { return m.withKey(options, k) })
}

// optionsFor goes by the headers where they name the options. Otherwise they may be a run of
// columns, a list in one column, or the end of each question.
func (m *mapping) optionsFor(k key) (sets []optionSet) {
	c := k.column
	switch headed := m.headsOptions(); {
	case len(without(headed, c)) > 1 && headed[0] != c:
		return []optionSet{m.optionsIn(nil, without(headed, c)...)}
	case m.options.columns != nil:
		return []optionSet{m.options}
	case m.wrongs.columns != nil, k.style == byFirst:
		return nil
	}
	if run := m.runPickedBy(k); len(run) > 1 {
		if sets = append(sets, m.optionsIn(nil, run...)); len(run) > 2 && run[len(run)-1].mayBeScores() {
			sets = append(sets, m.optionsIn(nil, run[:len(run)-1]...))
		}
	}
	if k.style.isPlace() && c.places >= 0.7 && (sets == nil || c.role == answer) {
		sets = append(sets, each(m.runsFor(c), func(run []*column) optionSet { return m.optionsIn(nil, run...) })...)
	}
	for _, list := range without(slices.Concat(m.free, filter(m.columns, (*column).plainAnswer)), c) {
		split := list.list()
		if k.style == bySign { // a sign shows a list for what it is, however it is parted
			split = findSplitter(list.texts, true)
		}
		if split != nil && (c != nil || k.style == bySign) { // a style marks a whole cell
			sets = append(sets, m.optionsIn(split, list))
		}
	}
	if q := m.question; q != nil && c != nil && c.hint != byText && q.share(func(s string) bool { return optionsAfterStem(s) != nil }) > 0.5 {
		sets = append(sets, m.optionsIn(optionsAfterStem, q))
	}
	return sets
}

// runPickedBy returns the run of free columns in which rows have the key's mark, or its text.
func (m *mapping) runPickedBy(k key) []*column {
	c, others := k.column, without(m.free, k.column)
	repeats := func(row int, o *column) bool {
		text, option := c.plain()[row], o.plain()[row]
		return option != "" && strings.HasPrefix(text, option) && (text == option || hasLabel(c.in(m.body[row])))
	}
	var picked []int
	for i, row := range m.body {
		if c == nil {
			if picks := k.pick(row, optionSet{columns: others, marked: k.style == bySign}.read(row)); len(picks) == 1 {
				picked = append(picked, picks[0])
			}
		} else if at := slices.IndexFunc(others, func(o *column) bool { return repeats(i, o) }); at >= 0 {
			picked = append(picked, at)
		}
	}
	if picked == nil || c != nil && len(picked)*10 <= len(m.body)*6 {
		return nil
	}
	// One column may be bold for its looks, or equal another by chance if both hold small numbers.
	from, to := slices.Min(picked), slices.Max(picked)
	if from == to && (c == nil || c.likeCategories() || c.places >= 0.5) {
		return nil
	}
	return widen(others, from, to)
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

// headsOptions returns the options that a header such as "Answer" may stand over the
// first of: it is followed by columns with no header, or by "Answer 2".
func (t *table) headsOptions() []*column {
	for _, c := range filter(t.columns, (*column).plainAnswer) {
		if options := t.with(option); options != nil && options[0].index == c.index+1 && options[0].ordinal == 2 {
			return append([]*column{c}, options...)
		}
		if run := t.runOn(c); run != nil && t.with(option) == nil && t.with(wrong) == nil {
			if run = widen(append([]*column{c}, run...), 0, 0); len(run) > 1 {
				return run
			}
		}
	}
	return nil
}

// widen returns a span of options with the like columns on each side of it.
func widen(columns []*column, from, to int) []*column {
	for from > 0 && adjacent(columns[from-1:from+1]) && !unlike(columns[from-1], columns[from:to+1]...) {
		from--
	}
	for to+1 < len(columns) && adjacent(columns[to:to+2]) && !unlike(columns[to+1], columns[from:to+1]...) {
		to++
	}
	return columns[from : to+1]
}

func adjacent(run []*column) bool { return run[len(run)-1].index-run[0].index == len(run)-1 }
