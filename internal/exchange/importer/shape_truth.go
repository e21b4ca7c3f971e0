package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
)

// truthTicks reads ticks under the headers True and False, which become the options.
func truthTicks(t *table) *table {
	pair := filter(t.with(unknown), func(c *column) bool { return c.has(truthWord) && c.bare() && (c.texts == nil || c.share(isTick) == 1) })
	if len(pair) != 2 || t.with(answer) != nil {
		return nil
	}
	columns := each(t.columns, (*column).carried)
	for _, c := range pair {
		columns[c.index] = madeColumn(option, c)
	}
	rows := slices.Clone(t.rows)
	for i, row := range rows {
		if pair[0].in(row) == "" && pair[1].in(row) == "" {
			continue
		}
		rows[i].Cells = padded(row.Cells, pair[1].index+1)
		for _, c := range pair {
			if rows[i].Cells[c.index].Text = c.header; c.in(row) != "" {
				rows[i].Cells[c.index].Text += " *"
			}
		}
	}
	return t.rearrange(diag.Msg("imported.shape-true-false"), columns, rows)
}
