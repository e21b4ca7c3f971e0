package sheet

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/mazo-cards/mazo/internal/diag"
)

// address is a cell's row and column, both from 0.
type address struct{ row, col int }

func (a address) compare(b address) int { return cmp.Or(a.row-b.row, a.col-b.col) }

// merge is a merged range, with both corners included.
type merge struct {
	first, last address
	value       Cell
}

type placedPicture struct {
	address
	data []byte
}

// grid is what a workbook lays over a tab's values: merges and floating pictures.
type grid struct {
	tab        string
	merges     []merge
	pictures   []placedPicture
	rows, cols axis
}

// place puts a picture on the cell that it belongs to. It starts at an offset
// from a cell's corner; offset and size are in points.
func (g *grid) place(data []byte, from address, x, y, width, height float64) {
	at := address{row: g.rows.holder(from.row, y, height), col: g.cols.holder(from.col, x, width)}
	if data != nil && at.row < lastRow && at.col < lastColumn {
		g.pictures = append(g.pictures, placedPicture{at, data})
	}
}

// arrange sorts the merges and pictures, and moves a picture that lies on a
// merged range to the range's first cell.
func (g *grid) arrange() error {
	byAddress := func(a, b placedPicture) int { return a.compare(b.address) }
	slices.SortFunc(g.merges, func(a, b merge) int { return a.first.compare(b.first) })
	slices.SortStableFunc(g.pictures, byAddress)
	moved, steps := slices.Clone(g.pictures), 0
	for _, m := range g.merges {
		i, _ := slices.BinarySearchFunc(g.pictures, placedPicture{address: m.first}, byAddress)
		for ; i < len(g.pictures) && g.pictures[i].row <= m.last.row; i++ {
			if col := g.pictures[i].col; col >= m.first.col && col <= m.last.col {
				moved[i].address = m.first
			}
			if steps++; steps > maxCells {
				return errTooManyCells(diag.Place{Sheet: g.tab})
			}
		}
	}
	slices.SortStableFunc(moved, byAddress)
	g.pictures = moved
	return nil
}

// over lays the grid over a tab's values and holds the result to the limits.
// A row that has nothing of its own, only the tail of a merge, is left out.
func (g *grid) over(values iter.Seq2[Row, error], yield func(Row, error) bool) {
	if err := g.arrange(); err != nil {
		yield(Row{}, err)
		return
	}
	limits := meter{tab: g.tab}
	var active []merge
	emit := func(row Row) bool {
		for ; len(g.pictures) > 0 && g.pictures[0].row == row.Num-1; g.pictures = g.pictures[1:] {
			p := g.pictures[0]
			row.widen(p.col + 1)
			row.Cells[p.col].Picture = p.data // the last drawn is the one on top
		}
		if !slices.ContainsFunc(row.Cells, func(c Cell) bool { return !c.Empty() }) {
			return true
		}
		row.Hidden = g.rows.hidden(row.Num - 1)
		active = g.spread(&row, active, &limits)
		if err := limits.admit(&row); err != nil {
			yield(Row{}, err)
			return false
		}
		return yield(row, nil)
	}
	picturesAbove := func(num int) bool {
		for len(g.pictures) > 0 && g.pictures[0].row+1 < num {
			if !emit(Row{Num: g.pictures[0].row + 1}) {
				return false
			}
		}
		return true
	}
	for row, err := range values {
		if err != nil {
			yield(Row{}, inTab(err, g.tab))
			return
		}
		if !picturesAbove(row.Num) || !emit(row) {
			return
		}
	}
	picturesAbove(math.MaxInt)
}

// spread fills the row from the merges that reach it, and returns those merges.
func (g *grid) spread(row *Row, active []merge, limits *meter) []merge {
	here := row.Num - 1
	for ; len(g.merges) > 0 && g.merges[0].first.row <= here; g.merges = g.merges[1:] {
		if m := g.merges[0]; m.first.row == here && !row.At(m.first.col).Empty() {
			m.value = row.Cells[m.first.col]
			m.value.Merged = true
			active = append(active, m)
		}
	}
	active = slices.DeleteFunc(active, func(m merge) bool { return m.last.row < here })
	filled := 0
	for _, m := range active {
		// Only overlapping merges, which no program writes, fill more than a row.
		if filled += m.last.col - m.first.col + 1; filled > lastColumn {
			break
		}
		row.widen(m.last.col + 1)
		for col := m.first.col; col <= m.last.col; col++ {
			if (address{here, col}) != m.first {
				row.Cells[col] = m.value
			}
		}
	}
	limits.cells += max(filled, len(active), len(row.Cells)) - len(row.Cells)
	return active
}

func (r *Row) widen(n int) {
	if n > len(r.Cells) {
		r.Cells = append(r.Cells, make([]Cell, n-len(r.Cells))...)
	}
}

// axis holds the heights of a tab's rows or the widths of its columns, in points.
type axis struct {
	usual float64
	runs  []run // in order; what they leave out has the usual size
}

type run struct {
	from, to int // to is excluded
	size     float64
	hidden   bool
}

// set records a run. One that lies before the last is ignored.
func (a *axis) set(r run) {
	if r.hidden {
		r.size = 0
	} else if r.size <= 0 || r.size == a.usual {
		return
	}
	n := len(a.runs) - 1
	switch {
	case n >= 0 && r.from < a.runs[n].to, r.to <= r.from, r.from >= lastRow:
	case n >= 0 && r.from == a.runs[n].to && r.size == a.runs[n].size:
		a.runs[n].to = r.to
	default:
		a.runs = append(a.runs, r)
	}
}

// at returns the run that holds an index, making one up for a gap.
func (a *axis) at(i int) run {
	n := sort.Search(len(a.runs), func(n int) bool { return a.runs[n].to > i })
	switch {
	case n == len(a.runs):
		return run{to: math.MaxInt32, size: a.usual}
	case a.runs[n].from > i:
		return run{to: a.runs[n].from, size: a.usual}
	}
	return a.runs[n]
}

func (a *axis) hidden(i int) bool { return a.at(i).hidden }

// holder returns the index that an extent belongs to: the one that it starts
// in, unless it only grazes that one, which then neither holds half of the
// extent nor is half covered by it.
func (a *axis) holder(i int, offset, length float64) int {
	if offset <= 0 {
		return i
	}
	for i < lastRow {
		r := a.at(i)
		if span := float64(r.to-i) * r.size; offset >= span {
			i, offset = r.to, offset-span
			continue
		}
		steps := math.Floor(offset / r.size)
		i += int(steps)
		if inside := (steps+1)*r.size - offset; inside >= length/2 || inside >= r.size/2 {
			return i
		}
		if next := a.at(i + 1); next.hidden {
			return next.to
		}
		return i + 1
	}
	return i
}

// length measures from an offset in one index to an offset in another, but only
// as far as holder can tell the difference.
func (a *axis) length(from int, fromOffset float64, to int, toOffset float64) float64 {
	length := toOffset - fromOffset
	for i := from; i < min(to, from+8); i++ {
		length += a.at(i).size
	}
	return length
}
