package booklet

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// row is a strip of a page, which is never split. Its items count from its top left corner.
type row struct {
	items  []scene.Item
	height scene.Len
	gap    scene.Len // above it, unless it starts a page
	keep   bool      // on the same page as the next, if they can be
	opens  bool      // it starts a block, so that its gap may grow to fill a page
}

func moved(x, y scene.Len, items ...scene.Item) scene.Item {
	return &scene.Group{Transform: scene.Translate(x, y), Items: items}
}

// heightOf measures rows one under another, without the gap above the first.
func heightOf(rows []row) (height scene.Len) {
	for i, r := range rows {
		if height += r.height; i > 0 {
			height += r.gap
		}
		if height > endless/2 { // far more than a page, and more would overflow
			break
		}
	}
	return height
}

// joined makes one row of several.
func joined(rows []row) (whole row) {
	for i, r := range rows {
		if i == 0 {
			whole.gap, whole.opens = r.gap, r.opens
		} else {
			whole.height += r.gap
		}
		whole.items = append(whole.items, moved(0, whole.height, r.items...))
		whole.height, whole.keep = whole.height+r.height, r.keep
	}
	return whole
}

// below appends rows after a gap.
func below(rows []row, gap scene.Len, more []row) []row {
	if len(more) > 0 {
		more[0].gap = gap
	}
	return append(rows, more...)
}

// indented moves rows to the right.
func indented(rows []row, by scene.Len) []row {
	for i := range rows {
		rows[i].items = []scene.Item{moved(by, 0, rows[i].items...)}
	}
	return rows
}

// kept holds rows together, and with whatever follows them.
func kept(rows []row) []row {
	for i := range rows {
		rows[i].keep = true
	}
	return rows
}

// beside puts a picture to the left of rows, which have been indented for it. Rows that
// are shorter than the picture stand at its middle.
func beside(picture row, rows []row) []row {
	n := 0
	for n < len(rows) && heightOf(rows[:n]) < picture.height {
		n++
	}
	first := joined(rows[:n])
	if spare := picture.height - first.height; spare > 0 {
		first.items, first.height = []scene.Item{moved(0, spare/2, first.items...)}, picture.height
	}
	first.items = append(first.items, picture.items...)
	return slices.Concat([]row{first}, rows[n:])
}
