package booklet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

// contents shows each deck and group of pieces that the box holds, with its count and name.
func (c *composer) contents(width scene.Len) (rows []row) {
	const cellWidth, pictureHeight, gap = 24 * mm, 19 * mm, 2 * mm
	across := max(1, int(width/cellWidth))
	cell := width / scene.Len(across)
	for stacks := range slices.Chunk(c.stacks, across) {
		var pictures, longest []row
		var labels [][]row
		for _, stack := range stacks {
			picture := shelf([]scene.Piece{emblem(stack)}, scene.Rect{W: cell - gap, H: pictureHeight})
			pictures = append(pictures, row{items: []scene.Item{moved(gap/2, pictureHeight-picture.height, picture.items...)}})
			count := c.lines(cited(strconv.Itoa(stack.Len)), cell, look{title: true, size: titleSize, colour: c.ink, align: typeset.Middle})
			label := append(count, indented(c.lines(cited(stack.Name), cell-gap, look{size: smallSize, colour: c.ink, align: typeset.Middle}), gap/2)...)
			if labels = append(labels, label); len(label) > len(longest) {
				longest = label
			}
		}
		// Labels are joined line by line, so that a page can end within a very long one.
		strip := make([]row, 1+len(longest))
		strip[0] = row{height: pictureHeight + mm/2, keep: true}
		for i, label := range labels {
			x := (width-cell*scene.Len(len(stacks)))/2 + cell*scene.Len(i)
			strip[0].items = append(strip[0].items, moved(x, 0, pictures[i].items...))
			for j, line := range label {
				strip[j+1] = row{items: append(strip[j+1].items, moved(x, 0, line.items...)), height: line.height, keep: j+1 < len(longest)}
			}
		}
		rows = below(rows, blockGap, strip)
	}
	return rows
}

// emblem returns the face that a stack is known by: a card's back, or a piece's front.
func emblem(stack scene.Stack) scene.Piece {
	if piece := stack.Piece(0); stack.Deck && len(piece.Back) > 0 {
		return face(piece, scene.Back)
	}
	return face(stack.Piece(0), scene.Front)
}

// pictureCredits runs the credits on in one paragraph, each once, with the numbers of its cards.
func (c *composer) pictureCredits(width scene.Len, l look) []row {
	var texts []string
	cards := map[string][]string{}
	for _, credit := range c.Credits {
		known := cards[credit.Text]
		if known == nil {
			texts = append(texts, credit.Text)
		}
		if known == nil || known[len(known)-1] != credit.Card {
			cards[credit.Text] = append(known, credit.Card)
		}
	}
	var spans []typeset.Span
	for i, text := range texts {
		if i > 0 {
			spans = append(spans, typeset.Span{Text: " · "})
		}
		spans = append(spans, typeset.Span{Text: strings.Join(cards[text], ", ") + "\u00a0", Bold: true}, typeset.Span{Text: text, Editable: true})
	}
	return c.lines(spans, width, l)
}
