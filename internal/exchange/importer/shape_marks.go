package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// mark is something about an option that says that it is the right one.
type mark struct {
	name      string // as --map mark takes it
	described diag.Message
	weight    float64
	// moves is set for a mark that proves nothing if it is always on the same option, since
	// a whole column may be bold or coloured for its looks.
	moves bool
	pick  func(row sheet.Row, choices []choice) []int
}

var marks = []*mark{
	{"sign", diag.Msg("imported.by-mark"), conclusive, false, func(_ sheet.Row, choices []choice) []int {
		return indexesWhere(choices, func(c choice) bool { return c.marked })
	}},
	{"bold", diag.Msg("imported.by-bold"), conclusive, true, func(_ sheet.Row, choices []choice) []int {
		return indexesWhere(choices, func(c choice) bool { return c.cell.Bold })
	}},
	{"fill", diag.Msg("imported.by-fill"), strong, true, func(row sheet.Row, choices []choice) []int {
		return coloured(row, choices, sheet.Cell.Fill)
	}},
	{"colour", diag.Msg("imported.by-colour"), strong, true, func(row sheet.Row, choices []choice) []int {
		return coloured(row, choices, brightInk)
	}},
	{"first", diag.Msg("imported.by-first"), 0, true, func(_ sheet.Row, choices []choice) []int {
		return indexesWhere(choices[:min(1, len(choices))], anyChoice)
	}},
}

func markNames() []string { return each(marks, func(m *mark) string { return m.name }) }

// coloured returns the options whose colour sets them apart. A colour that the rest of
// the row has too is banding. Where all are coloured, green is right.
func coloured(row sheet.Row, choices []choice, colourOf func(sheet.Cell) sheet.Colour) []int {
	count := func(colour sheet.Colour) int {
		return len(filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && colourOf(c) == colour }))
	}
	apart := func(c choice) bool {
		same := indexesWhere(choices, func(o choice) bool { return colourOf(o.cell) == colourOf(c.cell) })
		return colourOf(c.cell) != 0 && len(same) < countOptions(choices) && count(colourOf(c.cell)) <= len(same)+1 && !c.sharesWithQuestion(row, colourOf)
	}
	if green := indexesWhere(choices, func(c choice) bool { return apart(c) && isGreen(colourOf(c.cell)) }); green != nil {
		return green
	}
	picks := indexesWhere(choices, apart)
	if alone := filter(picks, func(i int) bool { return count(colourOf(choices[i].cell)) == 1 }); len(alone) == 1 && len(picks) == countOptions(choices) {
		return alone
	}
	return picks
}

// sharesWithQuestion reports whether the option is coloured as the row's first text is.
func (c choice) sharesWithQuestion(row sheet.Row, colourOf func(sheet.Cell) sheet.Colour) bool {
	first := row.At(filledCells(row)[0])
	return first.Text != c.cell.Text && colourOf(first) == colourOf(c.cell) && !isGreen(colourOf(first))
}

func isGreen(c sheet.Colour) bool {
	r, g, b := c.RGB()
	return g > r+8 && g > b+8
}

// brightInk passes over the greys that pasted text comes in.
func brightInk(c sheet.Cell) sheet.Colour {
	if r, g, b := c.Ink().RGB(); max(r, g, b)-min(r, g, b) < 48 {
		return 0
	}
	return c.Ink()
}

// markedOptions finds options of which the right one has a sign, bold type or a colour.
func markedOptions(m mapping) (all []mapping) {
	if !m.takesKey() || m.keyIsMapped() {
		return nil
	}
	for _, mark := range marks {
		// With a column for each option, an offer names the first as the answer instead.
		if m.maps.mark != mark && (m.maps.mark != nil || mark.weight == 0 && m.rearranged.ID == "" && m.options.split == nil) {
			continue
		}
		for _, options := range m.optionsMarkedBy(mark) {
			all = append(all, m.keyedBy(options, key{style: byMark, mark: mark}))
		}
	}
	return all
}

func (m *mapping) optionsMarkedBy(mark *mark) (sets []optionSet) {
	if headed := m.headsOptions(); headed != nil {
		return []optionSet{m.optionsIn(nil, headed...)}
	} else if m.options.columns != nil {
		return []optionSet{m.options}
	} else if mark.weight == 0 || m.wrongs.columns != nil {
		return nil
	}
	for _, list := range slices.Concat(m.free, filter(m.columns, (*column).plainAnswer)) {
		if mark.name != "sign" { // only a sign can mark a part of a cell
			break
		} else if split := findSplitter(list.texts, true); split != nil {
			sets = append(sets, m.optionsIn(split, list))
		}
	}
	from, to := len(m.free), -1
	for _, row := range m.body {
		if picks := mark.pick(row, optionSet{columns: m.free, marked: mark.name == "sign"}.read(row)); len(picks) == 1 {
			from, to = min(from, picks[0]), max(to, picks[0])
		}
	}
	if from < to {
		sets = append(sets, m.optionsIn(nil, widen(m.free, from, to)...))
	}
	return sets
}
