package grid

import (
	"bytes"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// Picture is a picture that floats over a tab.
type Picture struct {
	*picture.Embedded
	Box     Box // what it covers; empty if it is not shown
	Omitted table.Omission
}

type floating struct {
	Address
	Picture
	layer int // higher is nearer the top; a picture placed in a cell has 0
}

// AddPicture puts a picture on the cell that its frame belongs to, on top of the pictures
// and shapes added so far. The sizes of the rows and columns must be set first.
func (g *Grid) AddPicture(p Picture, f Frame) {
	at := Address{Row: g.Rows.indexOf(f.Cell.Row, f.Y, f.Height), Col: g.Cols.indexOf(f.Cell.Col, f.X, f.Width)}
	if at.Row < table.SheetRows && at.Col < table.SheetColumns {
		g.layers++
		g.pictures = append(g.pictures, floating{at, p, g.layers})
	}
}

// fillPictures gives each cell of a row its top picture, and notes what that leaves out.
func (g *Grid) fillPictures(row *table.Row, shapes *shapeTree) {
	here := row.Num - 1
	for col, cell := range row.Cells {
		if cell.Picture != nil && shapes.covers(g.cellBox(Address{here, col}).core(), 0) {
			row.Cells[col].Omitted = table.Shape
		}
	}
	for len(g.pictures) > 0 && g.pictures[0].Row == here {
		at, n := g.pictures[0].Address, 1
		for n < len(g.pictures) && g.pictures[n].Address == at {
			n++
		}
		top, below := g.pictures[n-1], g.pictures[:n-1]
		g.pictures = g.pictures[n:]
		widen(row, at.Col+1)
		cell := &row.Cells[at.Col]
		placed := floating{Picture: Picture{Embedded: cell.Picture, Box: g.cellBox(at)}}
		cell.Picture, cell.Omitted = top.Embedded, top.Omitted
		// LibreOffice saves a hidden row's picture on the next row, under that row's own.
		strayed := here > 0 && g.Rows.at(here-1).Hidden && !g.pictured[Address{here - 1, at.Col}]
		missed := func(lower floating) bool { return (strayed || top.leavesInSight(lower)) && top.differs(lower) }
		if g.Rows.at(here).Hidden {
			g.pictured[at] = true
		}
		if slices.ContainsFunc(below, missed) || placed.Embedded != nil && missed(placed) {
			cell.Omitted |= table.OtherPicture
		}
		if shapes.covers(top.Box.core(), top.layer) {
			cell.Omitted |= table.Shape
		}
	}
}

// leavesInSight reports whether some of a lower picture shows beside this one.
func (f floating) leavesInSight(lower floating) bool {
	return !lower.Box.empty() && !f.Box.contains(lower.Box.core())
}

func (f floating) differs(lower floating) bool {
	return f.View != lower.View || !bytes.Equal(f.Data, lower.Data)
}
