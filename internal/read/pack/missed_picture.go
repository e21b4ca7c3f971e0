package pack

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// reportMissedPicture looks for a picture that a row's card could have and will not:
// one in a column of the editor's own, or one that has slid up onto the header.
func (d *decoder) reportMissedPicture(row sheet.Row) {
	switch i := d.index("picture"); {
	case i < 0:
		if slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Picture != nil }) && d.Deck.Column("picture") != nil {
			d.ownPictures = append(d.ownPictures, row.Num)
		}
	case row.Num == d.header.Num+1 && row.At(i).Empty() && d.header.At(i).Picture != nil:
		d.findings = append(d.findings, diag.New(diag.UnusedValue, d.place(row.Num, row.Line, i), "pack.picture-on-header").WithHint("pack.lower-picture"))
	}
}
