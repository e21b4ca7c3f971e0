package booklet

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

var (
	// handBox is where the cover's pictures go, which the layouts' cover leaves clear.
	handBox = scene.Rect{X: 12 * mm, Y: 84 * mm, W: 124 * mm, H: 76 * mm}
	logoBox = scene.Rect{X: 54 * mm, Y: 178 * mm, W: 40 * mm, H: 16 * mm} // on the plain cover
)

// cover is the first page.
type cover struct {
	items  []scene.Item
	colour scene.Colour
	rows   []row // its words, if they are too many for it and start the next page
}

func (c *composer) cover(s section) cover {
	c.own = s.own
	front := cover{colour: c.colour(s.Node, c.ink)}
	subtitle, tagline := c.checked(s.Get("subtitle")), c.checked(s.Get("tagline"))
	front.items = c.part("cover", page, front.colour, map[string]string{"subtitle": plain(subtitle), "tagline": plain(tagline)})
	if front.items == nil {
		front = c.plainCover(front.colour, subtitle, tagline)
	}
	front.items = append(front.items, hand(c.pictures(s.Node, "pictures", front.colour))...)
	return front
}

// plainCover serves a game whose layouts have no cover, and words that do not fit theirs.
func (c *composer) plainCover(colour scene.Colour, subtitle, tagline []typeset.Span) cover {
	const coverSize = 28
	words := func(ink scene.Colour) []row {
		rows := c.lines(cited(c.Bundle.Manifest.Title), column.W, look{title: true, size: coverSize, colour: ink, align: typeset.Middle})
		rows = below(rows, blockGap, c.lines(subtitle, column.W, look{title: true, size: headingSize, colour: ink, align: typeset.Middle}))
		return below(rows, blockGap, c.lines(tagline, column.W, look{size: titleSize, colour: ink, align: typeset.Middle}))
	}
	front := cover{colour: colour, items: []scene.Item{&scene.Shape{Path: page.Inset(-scene.Bleed).Path(), Fill: &colour}}}
	rows := words(c.legibleOn(colour))
	if spare := handBox.Y - column.Y - heightOf(rows); spare >= 0 {
		front.items = append(front.items, moved(column.X, column.Y+spare/2, joined(rows).items...))
	} else {
		front.rows = words(c.ink)
	}
	if logo := c.Design.Brand().Logo; logo != nil {
		front.items = append(front.items, logo.Badge(logo.Plate(logoBox))...)
	}
	return front
}

// hand fans pictures out like cards, with the middle one on top.
func hand(pictures []scene.Piece) (items []scene.Item) {
	const widest, spread, radius = 42 * mm, 36.0, 125 * mm // spread is in degrees
	n := len(pictures)
	for k := range n {
		i := k / 2 // from each end in turn
		if k%2 == 1 {
			i = n - 1 - k/2
		}
		p, angle := pictures[i], 0.0
		if n > 1 {
			angle = min(spread/float64(n-1), spread/3) * (float64(i) - float64(n-1)/2)
		}
		zoom := min(float64(widest)/float64(p.W), float64(handBox.H-4*mm)/float64(p.H))
		m := scene.Translate(-p.W/2, -p.H/2).Then(scene.Scale(zoom, zoom)).Then(scene.Translate(0, -radius)).
			Then(scene.Rotate(angle)).Then(scene.Translate(handBox.X+handBox.W/2, handBox.Y+handBox.H/2-2*mm+radius))
		if len(p.Cut) > 0 {
			items = append(items, &scene.Shape{Path: p.Cut.Transform(m), Stroke: &scene.Stroke{Colour: scene.White, Width: 1600, Join: scene.RoundJoin}})
		}
		items = append(items, drawn(p, m)...)
	}
	return items
}
