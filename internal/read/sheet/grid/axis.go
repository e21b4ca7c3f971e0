package grid

import (
	"math"
	"sort"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// Axis holds the heights of a tab's rows or the widths of its columns, in points.
type Axis struct {
	usual  float64
	spans  []Span    // in order; what they leave out has the usual size
	starts []float64 // where each span begins; start fills it
}

// Span is some neighbouring rows or columns of one size.
type Span struct {
	From, To int // To is excluded
	Size     float64
	Hidden   bool
}

// SetUsual sets the size of what is in no span. One that is not positive is ignored.
func (a *Axis) SetUsual(size float64) {
	if size > 0 {
		a.usual = size
	}
}

// Set records a span. One that lies before the last is ignored.
func (a *Axis) Set(s Span) {
	if s.Hidden {
		s.Size = 0
	} else if s.Size <= 0 || s.Size == a.usual {
		return
	}
	n := len(a.spans) - 1
	switch {
	case n >= 0 && s.From < a.spans[n].To, s.To <= s.From, s.From >= table.SheetRows:
	case n >= 0 && s.From == a.spans[n].To && s.Size == a.spans[n].Size:
		a.spans[n].To = s.To
	default:
		a.spans = append(a.spans, s)
	}
}

// at returns the span that holds an index, making one up for a gap.
func (a *Axis) at(i int) Span {
	n := sort.Search(len(a.spans), func(n int) bool { return a.spans[n].To > i })
	switch {
	case n == len(a.spans):
		return Span{To: math.MaxInt32, Size: a.usual}
	case a.spans[n].From > i:
		return Span{To: a.spans[n].From, Size: a.usual}
	}
	return a.spans[n]
}

// start returns how far a row (or column) is from the first.
func (a *Axis) start(i int) float64 {
	after := func(n, i int) float64 { // n spans begin before i
		if n == 0 {
			return float64(i) * a.usual
		}
		s := a.spans[n-1]
		return a.starts[n-1] + float64(min(i, s.To)-s.From)*s.Size + float64(max(0, i-s.To))*a.usual
	}
	for n := len(a.starts); n < len(a.spans); n++ {
		a.starts = append(a.starts, after(n, a.spans[n].From))
	}
	return after(sort.Search(len(a.spans), func(n int) bool { return a.spans[n].From >= i }), i)
}

// position returns how far an offset in a row (or column) is from the first, at most the row's end.
func (a *Axis) position(i int, offset float64) float64 { return a.start(i) + min(offset, a.at(i).Size) }

// indexOf returns the row (or column) of a picture that starts at an offset from
// row i. That is the row that it starts in, unless that row neither holds half of
// it nor is half covered by it: a picture 2 points above row 4 belongs to row 4.
func (a *Axis) indexOf(i int, offset, length float64) int {
	if offset <= 0 {
		return i
	}
	for i < table.SheetRows {
		s := a.at(i)
		if size := float64(s.To-i) * s.Size; offset >= size {
			i, offset = s.To, offset-size
			continue
		}
		steps := math.Floor(offset / s.Size)
		i += int(steps)
		if inside := (steps+1)*s.Size - offset; inside >= length/2 || inside >= s.Size/2 {
			return i
		}
		if next := a.at(i + 1); next.Hidden {
			return next.To
		}
		return i + 1
	}
	return i
}

// Between returns the offset and length of a picture that is given by its two
// ends, each an offset in a row (or column).
func (a *Axis) Between(from int, fromOffset float64, to int, toOffset float64) (offset, length float64) {
	length = toOffset - fromOffset
	if to == from {
		return 0, length
	}
	const enough = 8 // a longer picture belongs to the same row
	for i := from; i < min(to, from+enough); i++ {
		length += a.at(i).Size
	}
	// A row that grew to fit its text is taller than the file says, and the offset
	// may be past the height that is known here.
	return min(fromOffset, a.at(from).Size), length
}
