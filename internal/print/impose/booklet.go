package impose

import "github.com/mazo-cards/mazo/internal/design/scene"

// BookletSheet is the pages on the front of a sheet and, if it is printed, on its back.
type BookletSheet [][2]PagePlace

// PagePlace is where one page of a booklet lies on a side of a sheet.
type PagePlace struct {
	Page      int // from 0
	Transform scene.Matrix
}

// Booklet places a multiple of four pages, two to a side, meeting at the fold across the
// middle of the paper and as large as its margins allow.
//
// With a flip, the sheets are laid in order and folded together. With NoBack, each is
// folded print outwards to make one leaf, and the leaves are stapled at their open edges.
func Booklet(paper Paper, page Size, pages int, flip Flip) (sheets []BookletSheet) {
	room := scene.Rect{W: paper.W, H: paper.H}.Inset(paper.unprintable())
	zoom := min(float64(room.W)/float64(page.H), float64(room.H)/float64(2*page.W))
	w, h := scene.Len(zoom*float64(page.W)), scene.Len(zoom*float64(page.H))
	sheet := Sheet{Paper: paper, Method: Method{Flip: flip}}
	spread := Slot{Box: scene.Rect{X: (paper.W - h) / 2, Y: paper.H/2 - w, W: h, H: 2 * w}, Turned: true}
	side := func(side scene.Side, left, right int) [2]PagePlace {
		scale, place := scene.Scale(zoom, zoom), sheet.Place(spread, side)
		return [2]PagePlace{{left, scale.Then(place)}, {right, scale.Then(scene.Translate(w, 0)).Then(place)}}
	}
	for i := 0; flip == NoBack && i < pages; i += 2 {
		sheets = append(sheets, BookletSheet{side(scene.Front, i, i+1)})
	}
	for i := 0; flip != NoBack && i < pages/2; i += 2 {
		sheets = append(sheets, BookletSheet{side(scene.Front, pages-1-i, i), side(scene.Back, i+1, pages-2-i)})
	}
	return sheets
}
