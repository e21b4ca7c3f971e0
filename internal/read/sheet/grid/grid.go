// Package grid applies a tab's merges, floating pictures and hidden rows to its values.
package grid

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

const maxMerges = 2_000_000

// Address is a cell's row and column, both from 0.
type Address struct{ Row, Col int }

func (a Address) compare(b Address) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// Frame is where a picture floats: its offset from a cell's corner and its size, in points.
type Frame struct {
	Cell                Address
	X, Y, Width, Height float64
}

// merge is a merged range, with both corners included.
type merge struct {
	first, last Address
	value       table.Cell
}

// Grid is what a tab holds besides its values. It can be applied once.
type Grid struct {
	Rows, Cols Axis
	merges     []merge // those that Apply has yet to reach
	active     []merge // those that it is inside
	pictures   []floating
	shapes     []Shape
	layers     int              // how many pictures and shapes have been added
	pictured   map[Address]bool // the cells of hidden rows that have a picture
	counter    table.Counter
}

// New returns a grid of rows and columns of Excel's usual size.
func New() *Grid {
	return &Grid{Rows: Axis{usual: 15}, Cols: Axis{usual: 48}, pictured: map[Address]bool{}}
}

// AddMerge adds a merged range. One whose corners are the wrong way round is ignored.
func (g *Grid) AddMerge(first, last Address) error {
	if len(g.merges) == maxMerges {
		return table.TooLarge("sheet.too-many-merges").WithHint("sheet.too-many-merges-hint")
	}
	if first.Row <= last.Row && first.Col <= last.Col && last.Col < table.SheetColumns {
		g.merges = append(g.merges, merge{first: first, last: last})
	}
	return nil
}

// Apply yields a tab's rows with the grid applied, and holds them to the limits.
// A row that has nothing of its own, only the lower part of a merge, is left out.
func (g *Grid) Apply(values iter.Seq2[table.Row, error], yield func(table.Row) bool) error {
	if err := g.sort(); err != nil {
		return err
	}
	shapes := newShapeTree(g.shapes)
	for row, err := range g.withPictureRows(values) {
		if err != nil {
			return err
		}
		g.fillPictures(&row, shapes)
		if !slices.ContainsFunc(row.Cells, func(c table.Cell) bool { return !c.Empty() }) {
			continue
		}
		row.Hidden = g.Rows.at(row.Num - 1).Hidden
		g.fillMerges(&row)
		if err := g.counter.Add(&row); err != nil || !yield(row) {
			return err
		}
	}
	return nil
}

// withPictureRows adds an empty row wherever there is a picture but no value.
func (g *Grid) withPictureRows(values iter.Seq2[table.Row, error]) iter.Seq2[table.Row, error] {
	return func(yield func(table.Row, error) bool) {
		yieldAbove := func(num int) bool {
			for len(g.pictures) > 0 && g.pictures[0].Row+1 < num { // Apply removes each row's pictures
				if !yield(table.Row{Num: g.pictures[0].Row + 1}, nil) {
					return false
				}
			}
			return true
		}
		for row, err := range values {
			if !yieldAbove(row.Num) || !yield(row, err) {
				return
			}
		}
		yieldAbove(math.MaxInt)
	}
}

// sort orders the merges and pictures, and moves a picture that lies on a merged
// range to the range's first cell.
func (g *Grid) sort() error {
	byAddress := func(a, b floating) int { return a.compare(b.Address) }
	slices.SortFunc(g.merges, func(a, b merge) int { return a.first.compare(b.first) })
	slices.SortStableFunc(g.pictures, byAddress)
	moved, steps := slices.Clone(g.pictures), 0
	for _, m := range g.merges {
		i, _ := slices.BinarySearchFunc(g.pictures, floating{Address: m.first}, byAddress)
		for ; i < len(g.pictures) && g.pictures[i].Row <= m.last.Row; i++ {
			if col := g.pictures[i].Col; col >= m.first.Col && col <= m.last.Col {
				moved[i].Address = m.first
			}
			if steps++; steps > table.MaxCells {
				return table.ErrTooManyCells
			}
		}
	}
	slices.SortFunc(moved, func(a, b floating) int { return cmp.Or(byAddress(a, b), a.layer-b.layer) })
	g.pictures = moved
	return nil
}

// fillMerges gives each merged cell of a row the value of its range's first cell.
func (g *Grid) fillMerges(row *table.Row) {
	here := row.Num - 1
	for ; len(g.merges) > 0 && g.merges[0].first.Row <= here; g.merges = g.merges[1:] {
		if m := g.merges[0]; m.first.Row == here && !row.At(m.first.Col).Empty() {
			m.value = row.Cells[m.first.Col]
			m.value.Merged = true
			g.active = append(g.active, m)
		}
	}
	g.active = slices.DeleteFunc(g.active, func(m merge) bool { return m.last.Row < here })
	filled := 0
	for _, m := range g.active {
		// Only overlapping merges, which no program writes, fill more than a row.
		if filled += m.last.Col - m.first.Col + 1; filled > table.SheetColumns {
			break
		}
		widen(row, m.last.Col+1)
		for col := m.first.Col; col <= m.last.Col; col++ {
			if (Address{here, col}) != m.first {
				row.Cells[col] = m.value
			}
		}
	}
	// Overlapping merges take time without widening the row, so they count as cells.
	g.counter.Cells += max(filled, len(g.active), len(row.Cells)) - len(row.Cells)
}

func widen(row *table.Row, cells int) {
	if cells > len(row.Cells) {
		row.Cells = append(row.Cells, make([]table.Cell, cells-len(row.Cells))...)
	}
}
