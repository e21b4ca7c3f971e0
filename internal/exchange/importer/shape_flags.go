package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// flagColumns finds options that each have a column to say whether they are right: a tick,
// "correct" or some points, under a header or beside the option.
func flagColumns(m mapping) []mapping {
	if flags := m.with(flag); flags != nil {
		slices.SortStableFunc(flags, func(a, b *column) int { return a.ordinal - b.ordinal })
		if len(flags) < 2 || len(flags) != len(m.options.columns) || !inSequence(flags) || !inSequence(m.options.columns) {
			return nil
		}
		return []mapping{m.withKey(m.options, key{style: byFlags, flags: flags})}
	}
	columns := m.options.columns
	if columns == nil {
		columns = m.free
	}
	// The side that explains more columns is the one.
	options, flags := m.flagsBeside(columns, 1)
	others, otherFlags := m.flagsBeside(columns, -1)
	explains := func(flags []*column) int {
		return len(flags) + count(flags, func(c *column) bool { return c.used })
	}
	if explains(otherFlags) > explains(flags) {
		options, flags = others, otherFlags
	} else if explains(otherFlags) == explains(flags) {
		flags = nil
	}
	if len(flags) < 2 || flags[len(flags)-1].index-flags[0].index != 2*(len(flags)-1) {
		options, flags = m.flagsAfter()
	}
	if len(flags) < 2 || fraction(m.body, func(row sheet.Row) bool { return len(flagged(row, flags)) == 1 }) < 0.8 {
		return nil
	}
	return []mapping{m.withKey(m.optionsIn(nil, options...), key{style: byFlags, flags: flags})}
}

// flagsBeside pairs columns with the flags on one side of them. The flags of an
// option that is never right may all be blank.
func (t *table) flagsBeside(columns []*column, side int) (options, flags []*column) {
	for _, c := range columns {
		if i := c.index + side; i >= 0 && i < len(t.columns) && (c.flags < 0.8 || c.role == option) {
			if f := t.columns[i]; f.role == unknown && (f.texts == nil || f.flags == 1) && f.distinct <= 2 {
				options, flags = append(options, c), append(flags, f)
			}
		}
	}
	return options, flags
}

// flagsAfter finds a run of ones and zeros after just as many options.
func (m *mapping) flagsAfter() (options, flags []*column) {
	after := m.afterQuestion(m.free)
	flags = filter(after, func(c *column) bool {
		return c.share(func(s string) bool { return s == "0" || s == "1" }) == 1 && c.fill == 1
	})
	if n := len(flags); n > 1 && m.options.columns == nil && len(after) >= 2*n && slices.Equal(after[n:2*n], flags) && adjacent(after[:2*n]) {
		return after[:n], flags
	}
	return nil, nil
}
