package impose

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Piece is what packing needs to know of a piece.
type Piece struct {
	Size
	TwoSided bool
}

// Pack puts pieces of any sizes on few sheets, each with its whole bleed. It also
// returns the indexes of the pieces that do not fit the paper.
func Pack(paper Paper, pieces []Piece, method Method) (sheets []Sheet, tooLarge []int) {
	var front, both []int
	for i, p := range pieces {
		if p.TwoSided {
			both = append(both, i)
		} else {
			front = append(front, i)
		}
	}
	pack := func(indexes []int, method Method) (rest []int) {
		blank := Blank(paper, method)
		blank.Marks[scene.Front] = blank.crease()
		packed, rest := packSheets(blank, blank.area(paper.pieceSideMargin(), paper.pieceEndMargin()), 2*scene.Bleed, pieces, indexes)
		sheets = append(sheets, packed...)
		return rest
	}
	if !method.Folded {
		if len(both) == 0 {
			method = Method{}
		}
		tooLarge = pack(slices.Concat(both, front), method)
		return sheets, tooLarge
	}
	best, fallback := method.choices()
	for _, m := range slices.Concat(best, fallback) {
		both = pack(both, m)
	}
	tooLarge = slices.Concat(both, pack(front, Method{}))
	return sheets, tooLarge
}

// What makers of punchboards ask for.
const (
	// DieGap is the least board between two die lines, or a die line and the edge.
	DieGap = 6 * mm
	// SmallestPunch is the least width and height of a piece that can be punched.
	SmallestPunch = 8 * mm

	punchGap      = DieGap + mm/2
	punchboardMax = 280 * mm
)

// Punchboards puts pieces on boards of at most 280 mm square, or as large as a
// piece needs. Each board is then cut down to the pieces on it.
func Punchboards(pieces []Piece) []Sheet {
	var blank Sheet
	room, indexes := punchboardMax-2*punchGap, make([]int, len(pieces))
	for i, p := range pieces {
		room, indexes[i] = max(room, p.W, p.H), i
		if p.TwoSided {
			blank.Flip = Sideways
		}
	}
	boards, _ := packSheets(blank, scene.Rect{X: punchGap, Y: punchGap, W: room, H: room}, punchGap, pieces, indexes)
	wholeMM := func(l scene.Len) scene.Len { return (l + mm - 1) / mm * mm }
	for i := range boards {
		b := &boards[i]
		for _, slot := range b.Slots {
			b.W = max(b.W, wholeMM(slot.Box.X+slot.Box.W+punchGap))
			b.H = max(b.H, wholeMM(slot.Box.Y+slot.Box.H+punchGap))
		}
	}
	return boards
}

// packSheets tries the largest pieces first, once with each way of choosing
// between upright and turned, and keeps the result with the fewest sheets.
func packSheets(blank Sheet, area scene.Rect, gap scene.Len, pieces []Piece, indexes []int) (best []Sheet, tooLarge []int) {
	indexes = slices.Clone(indexes)
	slices.SortStableFunc(indexes, func(a, b int) int {
		return cmp.Compare(int64(pieces[b].W)*int64(pieces[b].H), int64(pieces[a].W)*int64(pieces[a].H))
	})
	// Every piece takes its gap to the right and below, and so does the area.
	area.W, area.H = area.W+gap, area.H+gap
	for _, turns := range [][]bool{{false, true}, {true, false}} {
		var sheets []Sheet
		var spaces []freeSpace
		tooLarge = nil
		for _, index := range indexes {
			size := Size{pieces[index].W + gap, pieces[index].H + gap}
			if _, _, fits := (freeSpace{area}).find(size, turns); !fits {
				tooLarge = append(tooLarge, index)
				continue
			}
			for i := 0; ; i++ {
				if i == len(sheets) {
					sheets, spaces = append(sheets, blank), append(spaces, freeSpace{area})
				}
				if used, turned, fits := spaces[i].find(size, turns); fits {
					spaces[i] = spaces[i].without(used)
					box := scene.Rect{X: used.X, Y: used.Y, W: used.W - gap, H: used.H - gap}
					sheets[i].Slots = append(sheets[i].Slots, Slot{index, box, turned, box.Inset(-scene.Bleed)})
					break
				}
			}
		}
		if best == nil || len(sheets) < len(best) {
			best = sheets
		}
	}
	return best, tooLarge
}

// freeSpace is the free part of a sheet, as all the largest rectangles within it.
// They overlap. This is the MaxRects method.
type freeSpace []scene.Rect

// find returns the highest, then leftmost, place for a size, turned the first way
// in turns that fits anywhere.
func (s freeSpace) find(size Size, turns []bool) (place scene.Rect, turned, fits bool) {
	for _, turned := range turns {
		want := size
		if turned {
			want = size.turned()
		}
		for _, free := range s {
			if want.W <= free.W && want.H <= free.H && (!fits || cmp.Or(cmp.Compare(free.Y, place.Y), cmp.Compare(free.X, place.X)) < 0) {
				place, fits = scene.Rect{X: free.X, Y: free.Y, W: want.W, H: want.H}, true
			}
		}
		if fits {
			return place, turned, true
		}
	}
	return place, false, false
}

func (s freeSpace) without(used scene.Rect) freeSpace {
	var rest freeSpace
	keep := func(r scene.Rect) {
		if r.W > 0 && r.H > 0 && !slices.ContainsFunc(rest, func(other scene.Rect) bool { return contains(other, r) }) {
			rest = append(slices.DeleteFunc(rest, func(other scene.Rect) bool { return contains(r, other) }), r)
		}
	}
	right, bottom := used.X+used.W, used.Y+used.H
	for _, f := range s {
		if used.X >= f.X+f.W || right <= f.X || used.Y >= f.Y+f.H || bottom <= f.Y {
			keep(f)
			continue
		}
		keep(scene.Rect{X: f.X, Y: f.Y, W: used.X - f.X, H: f.H})
		keep(scene.Rect{X: right, Y: f.Y, W: f.X + f.W - right, H: f.H})
		keep(scene.Rect{X: f.X, Y: f.Y, W: f.W, H: used.Y - f.Y})
		keep(scene.Rect{X: f.X, Y: bottom, W: f.W, H: f.Y + f.H - bottom})
	}
	return rest
}

func contains(outer, inner scene.Rect) bool {
	return outer.X <= inner.X && outer.Y <= inner.Y && outer.X+outer.W >= inner.X+inner.W && outer.Y+outer.H >= inner.Y+inner.H
}
