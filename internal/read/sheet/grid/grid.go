// Package grid applies a tab's merges, floating pictures and hidden rows to its values.
package grid

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// Address is a cell's row and column, both from 0.
type Address struct{ Row, Col int }

func (a Address) compare(b Address) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// Merge is a merged range, with both corners included.
type Merge struct {
	First, Last Address
	value       table.Cell
}

type placedPicture struct {
	Address
	data []byte
}

// Grid is what a workbook lays over a tab's values: merges and floating pictures.
type Grid struct {
	Tab        string
	merges     []Merge
	pictures   []placedPicture
	Rows, Cols Axis
}

// Place puts a picture on the cell that it belongs to. It starts at an offset
// from a cell's corner; offset and size are in points.
func (g *Grid) Place(data []byte, from Address, x, y, width, height float64) {
	at := Address{Row: g.Rows.holder(from.Row, y, height), Col: g.Cols.holder(from.Col, x, width)}
	if data != nil && at.Row < table.SheetRows && at.Col < table.SheetColumns {
		g.pictures = append(g.pictures, placedPicture{at, data})
	}
}

// arrange sorts the merges and pictures, and moves a picture that lies on a
// merged range to the range's first cell.
func (g *Grid) arrange() error {
	byAddress := func(a, b placedPicture) int { return a.compare(b.Address) }
	slices.SortFunc(g.merges, func(a, b Merge) int { return a.First.compare(b.First) })
	slices.SortStableFunc(g.pictures, byAddress)
	moved, steps := slices.Clone(g.pictures), 0
	for _, m := range g.merges {
		i, _ := slices.BinarySearchFunc(g.pictures, placedPicture{Address: m.First}, byAddress)
		for ; i < len(g.pictures) && g.pictures[i].Row <= m.Last.Row; i++ {
			if col := g.pictures[i].Col; col >= m.First.Col && col <= m.Last.Col {
				moved[i].Address = m.First
			}
			if steps++; steps > table.MaxCells {
				return table.ErrTooManyCells(diag.Place{Sheet: g.Tab})
			}
		}
	}
	slices.SortStableFunc(moved, byAddress)
	g.pictures = moved
	return nil
}

// Apply lays the grid over a tab's values and holds the result to the limits.
// A row that has nothing of its own, only the tail of a merge, is left out.
func (g *Grid) Apply(values iter.Seq2[table.Row, error], yield func(table.Row, error) bool) {
	if err := g.arrange(); err != nil {
		yield(table.Row{}, err)
		return
	}
	limits := table.Limits{Tab: g.Tab}
	var active []Merge
	emit := func(row table.Row) bool {
		for ; len(g.pictures) > 0 && g.pictures[0].Row == row.Num-1; g.pictures = g.pictures[1:] {
			p := g.pictures[0]
			row.Widen(p.Col + 1)
			row.Cells[p.Col].Picture = p.data // the last drawn is the one on top
		}
		if !slices.ContainsFunc(row.Cells, func(c table.Cell) bool { return !c.Empty() }) {
			return true
		}
		row.Hidden = g.Rows.hidden(row.Num - 1)
		active = g.spread(&row, active, &limits)
		if err := limits.Check(&row); err != nil {
			yield(table.Row{}, err)
			return false
		}
		return yield(row, nil)
	}
	picturesAbove := func(num int) bool {
		for len(g.pictures) > 0 && g.pictures[0].Row+1 < num {
			if !emit(table.Row{Num: g.pictures[0].Row + 1}) {
				return false
			}
		}
		return true
	}
	for row, err := range values {
		if err != nil {
			yield(table.Row{}, table.InTab(err, g.Tab))
			return
		}
		if !picturesAbove(row.Num) || !emit(row) {
			return
		}
	}
	picturesAbove(math.MaxInt)
}

// spread fills the row from the merges that reach it, and returns those merges.
func (g *Grid) spread(row *table.Row, active []Merge, limits *table.Limits) []Merge {
	here := row.Num - 1
	for ; len(g.merges) > 0 && g.merges[0].First.Row <= here; g.merges = g.merges[1:] {
		if m := g.merges[0]; m.First.Row == here && !row.At(m.First.Col).Empty() {
			m.value = row.Cells[m.First.Col]
			m.value.Merged = true
			active = append(active, m)
		}
	}
	active = slices.DeleteFunc(active, func(m Merge) bool { return m.Last.Row < here })
	filled := 0
	for _, m := range active {
		// Only overlapping merges, which no program writes, fill more than a row.
		if filled += m.Last.Col - m.First.Col + 1; filled > table.SheetColumns {
			break
		}
		row.Widen(m.Last.Col + 1)
		for col := m.First.Col; col <= m.Last.Col; col++ {
			if (Address{here, col}) != m.First {
				row.Cells[col] = m.value
			}
		}
	}
	limits.Cells += max(filled, len(active), len(row.Cells)) - len(row.Cells)
	return active
}

// Axis holds the heights of a tab's rows or the widths of its columns, in points.
type Axis struct {
	Usual float64
	runs  []Run // in order; what they leave out has the usual size
}

type Run struct {
	From, To int // to is excluded
	Size     float64
	Hidden   bool
}

// Set records a run. One that lies before the last is ignored.
func (a *Axis) Set(r Run) {
	if r.Hidden {
		r.Size = 0
	} else if r.Size <= 0 || r.Size == a.Usual {
		return
	}
	n := len(a.runs) - 1
	switch {
	case n >= 0 && r.From < a.runs[n].To, r.To <= r.From, r.From >= table.SheetRows:
	case n >= 0 && r.From == a.runs[n].To && r.Size == a.runs[n].Size:
		a.runs[n].To = r.To
	default:
		a.runs = append(a.runs, r)
	}
}

// At returns the run that holds an index, making one up for a gap.
func (a *Axis) At(i int) Run {
	n := sort.Search(len(a.runs), func(n int) bool { return a.runs[n].To > i })
	switch {
	case n == len(a.runs):
		return Run{To: math.MaxInt32, Size: a.Usual}
	case a.runs[n].From > i:
		return Run{To: a.runs[n].From, Size: a.Usual}
	}
	return a.runs[n]
}

func (a *Axis) hidden(i int) bool { return a.At(i).Hidden }

// holder returns the index that an extent belongs to: the one that it starts
// in, unless it only grazes that one, which then neither holds half of the
// extent nor is half covered by it.
func (a *Axis) holder(i int, offset, length float64) int {
	if offset <= 0 {
		return i
	}
	for i < table.SheetRows {
		r := a.At(i)
		if span := float64(r.To-i) * r.Size; offset >= span {
			i, offset = r.To, offset-span
			continue
		}
		steps := math.Floor(offset / r.Size)
		i += int(steps)
		if inside := (steps+1)*r.Size - offset; inside >= length/2 || inside >= r.Size/2 {
			return i
		}
		if next := a.At(i + 1); next.Hidden {
			return next.To
		}
		return i + 1
	}
	return i
}

// Length measures from an offset in one index to an offset in another, but only
// as far as holder can tell the difference.
func (a *Axis) Length(from int, fromOffset float64, to int, toOffset float64) float64 {
	length := toOffset - fromOffset
	for i := from; i < min(to, from+8); i++ {
		length += a.At(i).Size
	}
	return length
}

func (g *Grid) AddMerge(s *xmlwalk.Walker, m Merge) {
	if len(g.merges) == xmlwalk.MaxElements {
		s.Fail(table.TooLarge("unmerge the cells", "the tab has more than the limit of 2,000,000 merged ranges"))
	}
	g.merges = append(g.merges, m)
}

const (
	PointsPerDigit = 5.25 // column widths count digits of 7 pixels
	UsualColumn    = 48
	UsualRow       = 15
)
