package importer

import "strings"

// keyColumn finds options with a column that says which is right: by its text, its
// letter or its number, or by a flag for each.
func keyColumn(m mapping) (all []mapping) {
	for _, c := range m.keyCandidates() {
		for _, style := range stylesOf(c) {
			all = append(all, m.keyedBy(key{style: style, column: c})...)
		}
	}
	return all
}

// keyCandidates returns the answer columns, and the free ones unless a header plainly names the key.
func (m *mapping) keyCandidates() []*column {
	stated := m.filledWith(answer)
	if some(stated, func(c *column) bool { return !c.plainAnswer() || m.options.columns != nil && m.headsOptions() == nil }) {
		return stated
	}
	return append(stated, filter(m.free, (*column).full)...)
}

func stylesOf(c *column) []*keyStyle {
	styles := []*keyStyle{byText}
	switch {
	case c.told() && c.hint != byText:
		return []*keyStyle{c.hint}
	case c.told(), c.places <= 0.25 || c.role != answer && c.places < 0.9 && !c.lettered: // letters may have open answers among them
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
