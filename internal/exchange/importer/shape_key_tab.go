package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// keyTab reads questions whose answers are in another tab, beside the same ids.
func keyTab(t *table) *table {
	id := t.columns[0]
	if t.filledWith(answer) != nil || id.header == "" || id.distinct < len(id.texts) {
		return nil
	}
	// With a third tab of such ids, nothing says whose answers they are.
	sharing := filter(without(t.book, t.tab), func(o *tab) bool { return len(o.rows) > 1 && strings.EqualFold(o.rows[0].At(0).Text, id.header) })
	if len(sharing) != 1 {
		return nil
	}
	other := section{deck: t.deck, header: sharing[0].rows[0], rows: sharing[0].rows[1:]}
	keys, added := map[string]sheet.Row{}, other.headedColumns()[1:]
	for _, row := range other.rows {
		keys[id.in(row)] = row
	}
	has := func(r role) bool { return some(added, func(c *column) bool { return c.role == r }) }
	matched := filter(t.rows, func(row sheet.Row) bool { return keys[id.in(row)].Num > 0 })
	if _, blank := keys[""]; blank || len(keys) != len(other.rows) || len(matched) != len(keys) || !has(answer) || has(question) {
		return nil
	}
	columns := each(t.columns, (*column).carried)
	for i, c := range added {
		c.made, c.from, c.otherTab = true, []*column{{index: i + 1}}, sharing[0].name
	}
	rows := slices.Clone(t.rows)
	for i, row := range rows {
		if key := keys[id.in(row)]; key.Num > 0 {
			rows[i].Cells = append(padded(row.Cells, len(columns)), key.Cells[1:]...)
		}
	}
	rearranged := t.rearrange(diag.Msg("imported.shape-key-tab", "tab", sharing[0].name, "column", id.name()), append(columns, added...), rows)
	rearranged.alsoRead = sharing[0]
	return rearranged
}
