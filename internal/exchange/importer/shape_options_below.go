package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// optionsBelow reads questions whose options lie in the rows below them. The right one may
// have a tick beside it or a mark, or be named in a column or a closing line.
func optionsBelow(t *table) *table {
	b := t.cutBlocks(mostOptions)
	if b == nil {
		return nil
	}
	below := b.below()
	listed := t.listedIn(b, sample(below))
	if listed == nil {
		return nil
	}
	b.readBareKeys(listed[0])
	// The first option may share the question's row.
	inHead := listed[0] != b.question && fraction(b.all, func(k block) bool { text := listed[0].in(k.head); return text != "" && text != b.question.in(k.head) }) > 0.8
	optionRows := func(k block) []sheet.Row {
		rows := k.below
		if inHead {
			rows = k.rows()
		}
		return filter(rows, func(row sheet.Row) bool { return len(listed) > 1 || listed[0].in(row) != "" })
	}
	count := func(k block) int { return len(optionRows(k)) * len(listed) }
	width := count(slices.MaxFunc(b.all, func(a, b block) int { return count(a) - count(b) }))
	if commonest(b.all, count) < 2 || width > mostValues {
		return nil
	}
	ticked := t.tickColumn(b, listed, optionRows)
	var made []*column
	for i := range width * (1 + len(ticked)) {
		c := madeColumn(option, listed...)
		if i >= width {
			c = madeColumn(flag, ticked...)
		}
		c.ordinal, made = i%width+1, append(made, c)
	}
	columns, rows := t.rearrangeBlocks(b, made, func(k block) []sheet.Cell {
		cells := make([]sheet.Cell, len(made))
		for i, row := range optionRows(k) {
			copy(cells[i*len(listed):], cellsIn(row, listed))
			if ticked != nil && isTicked(ticked[0].in(row)) {
				cells[width+i].Text = "x"
			}
		}
		return cells
	}, slices.Concat(listed, ticked))
	return t.rearrange(diag.Msg("imported.shape-options-below"), columns, rows, b.above...)
}

// readBareKeys takes each question's last row for a closing line, if it names an option
// above it and is no option itself.
func (b *blocks) readBareKeys(listed *column) {
	closes := func(k block) bool {
		if len(k.below) < 3 || k.lines != nil {
			return false
		}
		options, last := k.below[:len(k.below)-1], listed.in(k.below[len(k.below)-1])
		return some(options, func(row sheet.Row) bool { return unlabel(listed.in(row)) == unlabel(last) }) ||
			isPosition(last) && !some(options, func(row sheet.Row) bool { return isPosition(listed.in(row)) })
	}
	if fraction(b.all, closes) < 0.7 {
		return
	}
	for i, k := range b.all {
		if last := len(k.below) - 1; last > 1 {
			b.all[i].below, b.all[i].lines = k.below[:last], append(k.lines, line{"answer", k.below[last].At(listed.index), listed.index})
		}
	}
}

// listedIn returns the column with most options in the rows below questions. There are several
// only if their options are labelled, or all in one row.
func (t *table) listedIn(b *blocks, below []sheet.Row) []*column {
	weight := func(c *column) float64 {
		p := profileOf(below, c)
		if c.role == field || c.role == own || c == b.question && p.asks > 0.5 || p.share(bareLabel.MatchString) == 1 && p.numbers < 1 {
			return 0
		}
		if c.role == option || c.role == answer {
			p.fill *= 1.1
		}
		return p.fill * (1 - p.flags/2) * (1 + float64(p.distinct)/float64(len(below)))
	}
	var best *column
	used, most := filter(atMost(t.columns, mostGuessed), func(c *column) bool { return c.used }), 0.3
	for _, c := range used {
		repeated := fraction(b.all, func(k block) bool { return len(k.below) > 0 && c.in(k.head) != "" && c.in(k.head) == c.in(k.below[0]) }) > 0.5
		if w := weight(c); !repeated && (w > most*1.2 || best == nil && w > most) {
			best, most = c, w
		}
	}
	if best == nil {
		return nil
	}
	oneRow := commonest(b.all, func(k block) int { return len(k.below) }) == 1 && best.in(b.all[0].head) != "" == (best == b.question)
	return filter(used, func(c *column) bool {
		labelled := fraction(below, func(row sheet.Row) bool { return hasLabel(c.in(row)) }) > 0.8
		return c == best || labelled || oneRow && weight(c) > most*0.7
	})
}

// isTicked takes any sign but a plain no for a tick.
func isTicked(text string) bool {
	right, ok := readFlag(text)
	return right || !ok
}

// tickColumn returns the column that ticks one option of most questions, if there is just one.
func (t *table) tickColumn(b *blocks, listed []*column, optionRows func(block) []sheet.Row) []*column {
	found := filter(without(t.columns, listed...), func(c *column) bool {
		if !c.used || len(listed) > 1 || c.role == field {
			return false
		}
		var signs []string
		places := map[int]bool{}
		single := fraction(b.all, func(k block) bool {
			rows := optionRows(k)
			hits := filter(rows, func(row sheet.Row) bool { return isTicked(c.in(row)) })
			if len(hits) == 1 {
				signs, places[hits[0].Num-rows[0].Num] = append(signs, c.in(hits[0])), true
			}
			return len(hits) == 1
		})
		moves := len(places) > 1
		if fraction(signs, isFlag) <= 0.9 { // a sign of the editor's own
			return single >= 0.8 && distinct(signs) == 1 && moves
		}
		// A value on each question's first row may say something of the question, and not of its first option.
		return single >= 0.5 && distinct(signs) <= 3 && (moves || c.role == answer && distinct(signs) == 1 || every(signs, isTick))
	})
	// Beside the ticks that are headed as the answers, others are a player's own.
	if named := filter(found, func(c *column) bool { return c.role == answer || c.has(rightWord) }); named != nil {
		found = named
	}
	if len(found) != 1 {
		return nil
	}
	return found
}
