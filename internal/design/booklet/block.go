package booklet

import (
	"cmp"
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

const (
	blockGap, paragraphGap = 3 * mm, 1400
	pictureGap, padding    = 4 * mm, 3 * mm
	// tallestBeside lets two pictures with their texts share a page with a heading.
	tallestBeside = 77 * mm
)

// chapter is a section, set as rows.
type chapter struct {
	rows   []row
	colour scene.Colour
	runOn  bool
}

func (c *composer) chapter(s section) chapter {
	c.own = s.own
	ch := chapter{colour: c.colour(s.Node, c.ink), runOn: isSet(s.Get("run-on"))}
	for _, block := range items(s.Get("blocks")) {
		if rows := c.block(block, c.colour(block, ch.colour)); rows != nil {
			rows[0].opens = true
			ch.rows = below(ch.rows, blockGap, rows)
		}
	}
	if ch.rows != nil {
		ch.rows = append(kept(c.heading(s.Get("heading"), ch.colour)), ch.rows...)
		ch.rows[0].gap, ch.rows[0].opens = 2*blockGap, true
	}
	return ch
}

// heading draws the layouts' banner, which grows with its text. Without one, or for a
// heading that is too long for one, it sets plain lines.
func (c *composer) heading(text *yamldoc.Node, colour scene.Colour) []row {
	const mostLines, margin = 3, 6 * mm
	spans := c.checked(text)
	rows := c.lines(spans, column.W-4*margin, look{title: true, size: headingSize, colour: c.ink})
	if rows == nil || len(rows) > mostLines {
		return rows
	}
	box := scene.Rect{W: column.W, H: heightOf(rows) + margin}
	if banner := c.part("heading", box, colour, map[string]string{"heading": plain(spans)}); banner != nil {
		return []row{{items: banner, height: box.H}}
	}
	return rows
}

// block sets one block as wide as the column. It returns nil if there is nothing to show.
func (c *composer) block(b *yamldoc.Node, colour scene.Colour) []row {
	if b.Kind == yamldoc.Scalar {
		return c.paragraph(b, column.W, look{size: bodySize, colour: c.ink})
	}
	width := column.W
	if isSet(b.Get("boxed")) {
		width -= 2 * padding
	}
	var rows []row
	if shown := c.pictures(b, "picture", colour); shown != nil {
		box := scene.Rect{W: length(b.Get("width"), 16*mm), H: tallestBeside}
		picture, indent := shelf(shown, box), box.W+pictureGap
		rows = beside(picture, indented(c.words(b, width-indent, colour), indent))
	} else {
		rows = c.words(b, width, colour)
	}
	if shown := c.pictures(b, "pictures", colour); shown != nil {
		rows = below(rows, 2*mm, []row{shelf(shown, scene.Rect{W: width, H: length(b.Get("height"), 30*mm)})})
	}
	if len(rows) > 0 && heightOf(rows) <= column.H/3 {
		rows = []row{joined(rows)}
		// A title with no words of its own introduces the next block.
		rows[0].keep = b.Get("title") != nil && cmp.Or(b.Get("text"), b.Get("steps"), b.Get("points"), b.Get("list")) == nil
	}
	if rows != nil && isSet(b.Get("boxed")) {
		rows = boxed(indented(rows, padding), colour)
	}
	return rows
}

// words sets all of a block but its pictures. A title with nothing under it is left out
// if there should have been something, as for the credits of a pack that has none.
func (c *composer) words(b *yamldoc.Node, width scene.Len, colour scene.Colour) (rows []row) {
	body := look{size: bodySize, colour: c.ink}
	if isSet(b.Get("small")) {
		body.size = smallSize
	}
	for _, text := range items(b.Get("text")) {
		rows = below(rows, paragraphGap, c.paragraph(text, width, body))
	}
	const stepIndent, pointIndent = 7 * mm, 4 * mm
	number := 0
	for _, text := range items(b.Get("steps")) {
		if lines := indented(c.paragraph(text, width-stepIndent, body), stepIndent); lines != nil {
			number++
			lines[0].items = append(c.badge(number, body.lineHeight(), colour), lines[0].items...)
			rows = below(rows, paragraphGap*3/2, lines)
		}
	}
	for _, text := range items(b.Get("points")) {
		if lines := indented(c.paragraph(text, width-pointIndent, body), pointIndent); lines != nil {
			lines[0].items = append(lines[0].items, disc(scene.Point{X: mm, Y: body.lineHeight() / 2}, 900, colour))
			rows = below(rows, paragraphGap*2/3, lines)
		}
	}
	switch b.Get("list").String() {
	case "contents":
		rows = below(rows, paragraphGap, c.contents(width))
	case "picture-credits":
		rows = below(rows, paragraphGap, c.pictureCredits(width, body))
	}
	title := kept(c.paragraph(b.Get("title"), width, look{title: true, size: titleSize, colour: c.ink}))
	if rows == nil && (b.Get("text") != nil || b.Get("list") != nil) {
		return nil
	}
	return below(title, paragraphGap/2, rows)
}

// badge draws a step's number at the start of a line.
func (c *composer) badge(number int, lineHeight scene.Len, colour scene.Colour) []scene.Item {
	const radius = 2400
	figure := joined(c.lines(cited(strconv.Itoa(number)), 2*radius, look{title: true, size: smallSize, colour: c.legibleOn(colour), align: typeset.Middle}))
	return []scene.Item{disc(scene.Point{X: radius, Y: lineHeight / 2}, radius, colour), moved(0, (lineHeight-figure.height)/2, figure.items...)}
}

func disc(centre scene.Point, radius scene.Len, colour scene.Colour) scene.Item {
	return &scene.Shape{Path: art.Rounded(scene.Rect{X: centre.X, Y: centre.Y}.Inset(-radius), radius, radius), Fill: &colour}
}

// boxed puts a pale panel behind rows. Several rows each get their strip of it, so that a
// page can end between any two.
func boxed(rows []row, colour scene.Colour) []row {
	fill := tint(colour, 16)
	for i := range rows {
		r, above, radius := &rows[i], rows[i].gap, scene.Len(0)
		if i == 0 {
			above = padding
		}
		if len(rows) == 1 {
			radius = 2 * mm
		}
		content := moved(0, above, r.items...)
		if r.gap, r.height = 0, above+r.height; i == len(rows)-1 {
			r.height += padding
		}
		const overlap = mm / 5 // so that no seam shows between strips
		r.items = []scene.Item{&scene.Shape{Path: art.Rounded(scene.Rect{W: column.W, H: r.height + overlap}, radius, radius), Fill: &fill}, content}
	}
	return rows
}

func length(millimetres *yamldoc.Node, usual scene.Len) scene.Len {
	if millimetres == nil {
		return usual
	}
	return values.Length(millimetres.Value.(float64)) // the schema has checked it
}
