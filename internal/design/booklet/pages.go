package booklet

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// perSheet is how many pages a folded sheet has.
const perSheet = 4

// leaf is the rows of one page, with the colour of the chapter that it starts in.
type leaf struct {
	rows   []row
	colour scene.Colour
}

// bind returns every page. Chapters start on new pages unless that takes another sheet. The
// last one ends on the back, and spare pages line the insides of the covers.
func (c *composer) bind(front cover, chapters []chapter) []scene.Piece {
	chapters = slices.Insert(chapters, 0, chapter{rows: front.rows, colour: front.colour})
	last := len(chapters) - 1
	inner, back := paginate(chapters[:last], false), paginate(chapters[last:], false)
	sheets := func(inner []leaf) int { return (1 + len(inner) + len(back) + perSheet - 1) / perSheet }
	if tight := paginate(chapters[:last], true); sheets(tight) < sheets(inner) {
		inner = tight
	}
	spare := slices.Repeat([]leaf{{colour: front.colour}}, sheets(inner)*perSheet-1-len(inner)-len(back))
	insideFront := len(spare) / 2
	pages := []scene.Piece{{ID: "1", W: page.W, H: page.H, Front: front.items}}
	for i, l := range slices.Concat(spare[:insideFront], inner, spare[insideFront:], back) {
		number := strconv.Itoa(i + 2)
		pages = append(pages, scene.Piece{ID: number, W: page.W, H: page.H, Front: c.page(l, number)})
	}
	return pages
}

// paginate shares rows out among pages. With tight, every chapter runs on.
func paginate(chapters []chapter, tight bool) (leaves []leaf) {
	for _, ch := range chapters {
		fresh := leaves == nil || !tight && !ch.runOn
		for rows := ch.rows; len(rows) > 0; {
			n := together(rows)
			if fresh || heightOf(leaves[len(leaves)-1].rows)+rows[0].gap+heightOf(rows[:n]) > column.H {
				leaves = append(leaves, leaf{colour: ch.colour})
			}
			current := &leaves[len(leaves)-1]
			current.rows, rows, fresh = append(current.rows, rows[:n]...), rows[n:], false
		}
	}
	return leaves
}

// together returns how many of the first rows go on one page.
func together(rows []row) int {
	n := 1
	for n < len(rows) && rows[n-1].keep && heightOf(rows[:n+1]) <= column.H {
		n++
	}
	return n
}

// page draws a leaf on the layouts' background, with its blocks spread to use the room.
func (c *composer) page(l leaf, number string) []scene.Item {
	const mostStretch = 5 * mm
	fields := map[string]string{"page": number}
	if l.rows == nil {
		return c.part("spare", page, l.colour, fields)
	}
	items := c.part("page", page, l.colour, fields)
	if items == nil {
		folio := c.lines(cited(number), column.W, look{size: smallSize, colour: c.ink, align: typeset.Middle})
		items = []scene.Item{moved(column.X, column.Y+column.H+blockGap, folio[0].items...)}
	}
	var gaps []*scene.Len
	for i := 1; i < len(l.rows); i++ {
		if l.rows[i].opens && !l.rows[i-1].keep {
			gaps = append(gaps, &l.rows[i].gap)
		}
	}
	spare := column.H - heightOf(l.rows)
	for _, gap := range gaps {
		*gap += min(mostStretch, spare/scene.Len(len(gaps)))
	}
	return append(slices.Clip(items), moved(column.X, column.Y, joined(l.rows).items...))
}
