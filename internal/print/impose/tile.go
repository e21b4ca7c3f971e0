package impose

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Overlap is how much of a board two neighbouring tiles both show. They are
// joined along its middle.
const Overlap = 10 * mm

// Tile is one sheet of a board that is larger than the paper.
type Tile struct {
	Sheet
	Column, Row int        // on the upright board, from 0
	Part        scene.Rect // the part of the board between this tile's joins
}

// Tiles spreads a board over as few sheets as it can, in reading order. Each tile
// is cut along its left and top joins and laid over the tiles before it.
func Tiles(paper Paper, board Size, flip Flip) []Tile {
	whole := scene.Rect{W: board.W, H: board.H}.Inset(-scene.Bleed)
	count := func(length, room scene.Len) scene.Len { return max(1, (length-Overlap+room-Overlap-1)/(room-Overlap)) }
	room := paper.Room()
	columns, rows := count(whole.W, room.W), count(whole.H, room.H)
	turned := count(whole.W, room.H)*count(whole.H, room.W) < columns*rows
	if turned {
		columns, rows = count(whole.W, room.H), count(whole.H, room.W)
	}
	step := Size{(whole.W - Overlap + columns - 1) / columns, (whole.H - Overlap + rows - 1) / rows}
	var tiles []Tile
	for row := range rows {
		for column := range columns {
			shown := scene.Rect{X: whole.X + column*step.W, Y: whole.Y + row*step.H, W: step.W + Overlap, H: step.H + Overlap}
			t := Tile{Sheet: Blank(paper, Method{Flip: flip}), Column: int(column), Row: int(row)}
			t.centre(board, shown, turned)
			t.mark(board, shown, column == columns-1, row == rows-1)
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// centre places the board so that its shown part is in the middle of the sheet.
func (t *Tile) centre(board Size, shown scene.Rect, turned bool) {
	if turned {
		board = board.turned()
	}
	slot := Slot{Box: scene.Rect{W: board.W, H: board.H}, Turned: turned}
	window := shown.Path().Transform(t.Place(slot, scene.Front)).Bounds()
	slot.Window = scene.Rect{X: (t.W - window.W) / 2, Y: (t.H - window.H) / 2, W: window.W, H: window.H}
	slot.Box.X, slot.Box.Y = slot.Window.X-window.X, slot.Window.Y-window.Y
	t.Slots = []Slot{slot}
}

// mark draws the tile's joins: solid where it is cut, dashed where the edge of
// the next tile lies, and on both the registration marks that must meet.
func (t *Tile) mark(board Size, shown scene.Rect, lastColumn, lastRow bool) {
	joins := shown.Inset(Overlap / 2)
	left, top, right, bottom := joins.X, joins.Y, joins.X+joins.W, joins.Y+joins.H
	var cuts, edges scene.Path
	across := func(lines *scene.Path, y scene.Len) {
		*lines = append(*lines, scene.StraightLine(shown.X, y, shown.X+shown.W, y)...)
		cuts = slices.Concat(cuts, registrationMark(joins.X+joins.W/5, y), registrationMark(joins.X+joins.W-joins.W/5, y))
	}
	down := func(lines *scene.Path, x scene.Len) {
		*lines = append(*lines, scene.StraightLine(x, shown.Y, x, shown.Y+shown.H)...)
		cuts = slices.Concat(cuts, registrationMark(x, joins.Y+joins.H/5), registrationMark(x, joins.Y+joins.H-joins.H/5))
	}
	if t.Column == 0 {
		left = 0
	} else {
		down(&cuts, left)
	}
	if t.Row == 0 {
		top = 0
	} else {
		across(&cuts, top)
	}
	if lastColumn {
		right = board.W
	} else {
		down(&edges, right)
	}
	if lastRow {
		bottom = board.H
	} else {
		across(&edges, bottom)
	}
	t.Part = scene.Rect{X: left, Y: top, W: right - left, H: bottom - top}
	place := t.Place(t.Slots[0], scene.Front)
	t.Marks[scene.Front] = slices.Concat(FoldLine(edges.Transform(place)), CutLine(cuts.Transform(place)))
}
