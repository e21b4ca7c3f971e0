package impose

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

const markLength = 7 * mm

// grid is a block of cards that touch, so that one cut serves two.
type grid struct {
	sheet         Sheet
	corner        scene.Point
	cell          Size
	turned        bool
	columns, rows int
	// reach is how far crop marks may run from the block, across and down.
	reach Size
}

// Grid puts count cards of one size on as few sheets as it can, in reading order.
// It returns nil when a card does not fit the paper.
func Grid(paper Paper, card Size, count int, method Method) []Sheet {
	best, fallback := method.choices()
	g := bestGrid(paper, card, best)
	if g.columns == 0 {
		g = bestGrid(paper, card, fallback)
	}
	if g.columns == 0 {
		return nil
	}
	full := g.columns * g.rows
	sheets := make([]Sheet, 0, (count+full-1)/full)
	fullMarks := g.marks(full)
	for first := 0; first < count; first += full {
		sheet, n := g.sheet, min(full, count-first)
		sheet.Slots, sheet.Marks = g.slots(first, n), fullMarks
		if n < full {
			sheet.Marks = g.marks(n)
		}
		sheets = append(sheets, sheet)
	}
	return sheets
}

func bestGrid(paper Paper, card Size, methods []Method) (best grid) {
	for _, method := range methods {
		for _, turned := range []bool{false, true} {
			for _, captionAtSide := range []bool{false, true} {
				if g := newGrid(Blank(paper, method), card, turned, captionAtSide); g.columns*g.rows > best.columns*best.rows {
					best = g
				}
			}
		}
	}
	return best
}

func newGrid(sheet Sheet, card Size, turned, captionAtSide bool) grid {
	g := grid{sheet: sheet, cell: card, turned: turned, reach: Size{markLength, markLength}}
	if turned {
		g.cell = card.turned()
	}
	area := sheet.area(sheet.gridMargin(), sheet.gridCaptionMargin())
	if captionAtSide {
		area = sheet.area(sheet.gridCaptionMargin(), sheet.gridMargin())
	}
	g.columns, g.rows = int(area.W/g.cell.W), int(area.H/g.cell.H)
	g.corner = scene.Point{X: area.X + area.W%g.cell.W/2, Y: area.Y + area.H%g.cell.H/2}
	free := sheet.PastCaption()
	if captionAtSide {
		g.sheet.Caption = scene.Rotate(90).Then(scene.Translate(sheet.captionBaseline(), sheet.pieceSideMargin()))
		g.sheet.CaptionWidth = sheet.H - 2*sheet.pieceSideMargin()
		g.reach.W = min(markLength, g.corner.X-free)
	} else {
		g.reach.H = min(markLength, g.corner.Y-free)
	}
	return g
}

func (g *grid) x(column int) scene.Len { return g.corner.X + scene.Len(column)*g.cell.W }
func (g *grid) y(row int) scene.Len    { return g.corner.Y + scene.Len(row)*g.cell.H }

// slots places n cards. Each bleeds only on the sides where it has no neighbour.
func (g *grid) slots(first, n int) []Slot {
	slots := make([]Slot, n)
	bleed := func(free bool) scene.Len {
		if free {
			return scene.Bleed
		}
		return 0
	}
	for i := range slots {
		column, row := i%g.columns, i/g.columns
		left, right := bleed(column == 0), bleed(column == g.columns-1 || i == n-1)
		top, bottom := bleed(row == 0), bleed(i+g.columns >= n)
		box := scene.Rect{X: g.x(column), Y: g.y(row), W: g.cell.W, H: g.cell.H}
		window := scene.Rect{X: box.X - left, Y: box.Y - top, W: box.W + left + right, H: box.H + top + bottom}
		slots[i] = Slot{Index: first + i, Box: box, Turned: g.turned, Window: window}
	}
	return slots
}

// marks returns the crop marks around n cards. The front's start within the
// bleed, since a printer may not reach beyond it. The back's stay outside it, so
// that a misaligned back cannot put them on a card.
func (g *grid) marks(n int) (marks [2][]scene.Item) {
	marks[scene.Front] = slices.Concat(CutLine(g.cropMarks(n, mm)), g.sheet.crease())
	if !g.sheet.Folded {
		marks[scene.Back] = CutLine(g.cropMarks(n, scene.Bleed).Transform(g.sheet.SeenFrom(scene.Back)))
	}
	return marks
}

func (g *grid) cropMarks(n int, gap scene.Len) scene.Path {
	columns, rows := min(n, g.columns), (n+g.columns-1)/g.columns
	left, right, top, bottom := g.x(0), g.x(columns), g.y(0), g.y(rows)
	after := g.reach
	if g.sheet.Folded { // the marks stop at the fold
		if g.sheet.Flip == Upwards {
			after.H = min(after.H, g.sheet.H/2-bottom)
		} else {
			after.W = min(after.W, g.sheet.W/2-right)
		}
	}
	var path scene.Path
	for column := range columns + 1 {
		x := g.x(column)
		path = slices.Concat(path, scene.StraightLine(x, top-gap, x, top-g.reach.H), scene.StraightLine(x, bottom+gap, x, bottom+after.H))
	}
	for row := range rows + 1 {
		y := g.y(row)
		path = slices.Concat(path, scene.StraightLine(left-gap, y, left-g.reach.W, y), scene.StraightLine(right+gap, y, right+after.W, y))
	}
	return path
}
