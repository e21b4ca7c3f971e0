package importer

import "github.com/mazo-cards/mazo/internal/read/sheet"

// markedOptions finds options of which the right one has a sign, bold type or a colour.
func markedOptions(m mapping) (all []mapping) {
	for _, mark := range marks {
		// With a column for each option, an offer names the first as the answer instead.
		if mark != byFirst || mark == m.maps.mark || m.rearranged.ID != "" || m.options.split != nil {
			all = append(all, m.keyedBy(key{style: mark})...)
		}
	}
	return all
}

func optionsThat(test func(choice) bool) func(sheet.Row, []choice) []int {
	return func(_ sheet.Row, choices []choice) []int { return indexesWhere(choices, test) }
}

func firstOption(_ sheet.Row, choices []choice) []int {
	return indexesWhere(atMost(choices, 1), anyChoice)
}

// optionsColoured finds the options whose colour sets them apart. A colour that the rest of
// the row has too is banding. Where all are coloured, green is right.
func optionsColoured(colourOf func(sheet.Cell) sheet.Colour) func(sheet.Row, []choice) []int {
	return func(row sheet.Row, choices []choice) []int {
		first := row.At(filledCells(row)[0])
		inRow := func(colour sheet.Colour) int {
			return count(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && colourOf(c) == colour })
		}
		apart := indexesWhere(choices, func(c choice) bool {
			colour := colourOf(c.cell)
			alike := len(indexesWhere(choices, func(o choice) bool { return colourOf(o.cell) == colour }))
			banding := inRow(colour) > alike+1 || first.Text != c.cell.Text && colourOf(first) == colour && !isGreen(colour)
			return colour != 0 && alike < countOptions(choices) && !banding
		})
		if green := filter(apart, func(i int) bool { return isGreen(colourOf(choices[i].cell)) }); green != nil {
			return green
		}
		if alone := filter(apart, func(i int) bool { return inRow(colourOf(choices[i].cell)) == 1 }); len(alone) == 1 && len(apart) == countOptions(choices) {
			return alone
		}
		return apart
	}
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
