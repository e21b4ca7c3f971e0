package pack

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// reportUnread warns of what an editor can see in an entry's row and would expect
// on its card, but that no column takes.
func (d *decoder) reportUnread(row sheet.Row) {
	var family *game.Column // the numbered column that the cells so far run on from
	struck := false
	for i, cell := range row.Cells {
		var c *game.Column
		if i < len(d.columns) {
			c = d.columns[i]
		}
		warn := func(code diag.Code, hint, format string, args ...any) {
			d.findings = append(d.findings, diag.New(code, d.place(row.Num, row.Line, i), format, args...).WithHint("%s", hint))
		}
		headed := d.header.At(i).Text != ""
		switch {
		case cell.Empty() || spills(row, i):
		case cell.Picture != nil && (c == nil && !headed || c != nil && !c.Common && c.Field != "picture" && cell.Text != ""):
			warn(diag.UnusedValue, "move it into a column headed picture", "a picture here is not printed")
		case c != nil && cell.Struck && !c.Common && !struck:
			struck = true
			warn(diag.Markup, "delete it, or write draft in a status column to leave the row out", "struck-through text would be printed like any other")
		case c != nil:
		case d.surplus[i]:
			warn(diag.UnusedValue, "shorten the list, or move this to a column of notes", "the card has no place for %s, so this is not printed", diag.Quote(d.header.At(i).Text))
		case !headed && family != nil:
			warn(diag.UnusedValue, "give the column a header: the next number, or notes", "this column after %s has no header, so this is not printed", diag.Quote(d.name(family)))
		}
		if c != nil && c.Family != "" && c.N > 0 && !cell.Empty() {
			family = c
		} else if headed || cell.Empty() {
			family = nil
		}
	}
}

// findSurplus returns, by index, the headers such as "item 6" that number a family
// of columns past its last.
func findSurplus(d *game.Deck, row sheet.Row, columns []*game.Column) map[int]bool {
	surplus := map[int]bool{}
	for i, cell := range row.Cells {
		if stem := strings.TrimRight(cell.Text, "0123456789"); columns[i] == nil && stem != cell.Text {
			if first := columnNamed(d, stem+"1"); first != nil && first.N == 1 && slices.Contains(columns, first) {
				surplus[i] = true
			}
		}
	}
	return surplus
}
