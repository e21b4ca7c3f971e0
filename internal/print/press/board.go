package press

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
)

// boardSheets tiles each board, after a map of its tiles.
func (p *plan) boardSheets() (sheets []homeSheet) {
	for _, b := range p.part(scene.Board) {
		for _, it := range b.items {
			board := p.layOut(it)
			board.Front, board.Back = sharedFace(board, scene.Front), sharedFace(board, scene.Back)
			flip := impose.NoBack
			if len(board.Back) > 0 {
				flip = p.opts.Sides.method().Flip
			}
			tiles := impose.Tiles(p.opts.paper(), sizeOf(board), flip)
			if len(tiles) > 1 {
				sheets = append(sheets, p.noteSheets(b.Name+", "+p.say("map.title"), p.tileMap(b.Name, board, tiles))...)
			}
			for _, t := range tiles {
				sheets = append(sheets, homeSheet{
					Sheet: t.Sheet, what: b.Name + " " + tileName(t), items: []*item{it}, shaped: true,
					piece: func(*item) scene.Piece { return board },
				})
			}
		}
	}
	return sheets
}

// sharedFace wraps a face that several pages show, so that the file holds one copy.
func sharedFace(piece scene.Piece, side scene.Side) []scene.Item {
	if len(piece.Face(side)) == 0 {
		return nil
	}
	return []scene.Item{&scene.Group{Items: piece.Face(side), Shared: true, Bounds: piece.Box().Inset(-scene.Bleed)}}
}

// tileName names a tile as a spreadsheet does a cell.
func tileName(t impose.Tile) string { return diag.ColumnName(t.Column+1) + strconv.Itoa(t.Row+1) }

func (p *plan) tileMap(name string, board scene.Piece, tiles []impose.Tile) [][]scene.Item {
	l := p.newLeaflet(name + ": " + p.say("map.title"))
	l.paragraph(p.say("map.board-size", "size", dimensions(sizeOf(board)), "sheets", len(tiles)))
	l.gap(2 * mm)
	picture, toPage := thumbnail(board, scene.Rect{X: l.box.X, Y: l.y, W: l.box.W, H: l.box.H / 2})
	l.draw(picture)
	for _, t := range tiles {
		part := t.Part.Path().Transform(toPage).Bounds()
		height := min(10*mm, part.W/3, part.H/3)
		name, width := p.Fonts.Line(tileName(t), true, float64(height)/500, scene.White, scene.Point{X: part.X + height/4, Y: part.Y + height*3/4})
		l.draw(
			&scene.Shape{Path: part.Path(), Stroke: &scene.Stroke{Colour: scene.White, Width: 1500}},
			&scene.Shape{Path: part.Path(), Stroke: &scene.Stroke{Width: 600}},
			&scene.Shape{Path: scene.Rect{X: part.X, Y: part.Y, W: width + height/2, H: height}.Path(), Fill: &scene.Colour{}},
		)
		l.draw(name...)
	}
	l.gap(board.Box().Path().Transform(toPage).Bounds().H + 4*mm)
	steps := []string{
		p.say("assembly.actual-size"), p.say("map.cut-joins"),
		p.say("map.lay-tiles", "overlap", Millimetres(impose.Overlap/2)), p.say("map.trim-board"),
	}
	if len(board.Back) == 0 {
		steps = slices.Replace(steps, 0, 1, steps[0]+" "+p.say("map.one-side"))
	}
	l.steps(steps...)
	return l.pages
}
