package importer

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// answerInitial is the "A:" or "R." before an answer.
var answerInitial = regexp.MustCompile(`^[AR] ?(?:[:.)=]|\.-|/)\s*(\S)`)

// answerBelow reads questions that each have their answer on the next row.
func answerBelow(t *table) *table {
	b := t.cutBlocks(1)
	if b == nil {
		return nil
	}
	below := b.below()
	var made, taken []*column
	if len(below)*2 > len(b.all) {
		if taken = t.listedIn(b, sample(below)); len(taken) != 1 {
			return nil
		}
		// A row before the first question and none after the last may mean that each is above its own.
		p, last := profileOf(below, taken[0]), b.all[len(b.all)-1]
		if b.above != nil && len(last.below) == 0 && last.lines == nil || p.share(sectionName.MatchString) > 0.5 {
			return nil
		}
		made = []*column{madeColumn(answer, taken...)}
	}
	// With more in the question's own row, the next one may be a remark on it.
	if some(without(t.columns, b.question), func(c *column) bool {
		return c.role != field && c.role != own && fraction(b.all, func(k block) bool {
			return c.in(k.head) != "" && !k.head.At(c.index).Merged && (c.index > b.question.index || c.role == answer)
		}) > 0.5
	}) {
		return nil
	}
	initialled := taken != nil && fraction(below, func(row sheet.Row) bool { return answerInitial.MatchString(taken[0].in(row)) }) > 0.8
	columns, rows := t.rearrangeBlocks(b, made, func(k block) []sheet.Cell {
		// With several rows below it, a question is held back for the editor to pick one.
		if len(k.below) != 1 || taken == nil {
			return make([]sheet.Cell, len(made))
		}
		cell := k.below[0].At(taken[0].index)
		if initialled {
			cell = cell.Part(answerInitial.ReplaceAllString(cell.Text, "$1"))
		}
		return []sheet.Cell{cell}
	}, taken)
	rearranged := t.rearrange(diag.Msg("imported.shape-answer-below"), columns, rows, b.above...)
	for _, k := range filter(b.all, func(k block) bool { return len(k.below) > 1 || taken == nil }) {
		rearranged.skipped.add(skippedTitle, k.below...)
	}
	return rearranged
}
