package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// block is a question's row, and the rows below it that belong to it.
type block struct {
	head  sheet.Row
	below []sheet.Row
	lines []line // such as "Answer: B", which are not among the rows below
}

// blocks is a table cut before each question.
type blocks struct {
	question *column
	all      []block
	above    []sheet.Row // of the first question
}

func (b *blocks) below() []sheet.Row {
	return slices.Concat(each(b.all, func(k block) []sheet.Row { return k.below })...)
}

// line is a label and its value, in one cell or two.
type line struct {
	label string
	value sheet.Cell
	at    int // the value's column
}

var labelledLine = regexp.MustCompile(`(?s)^([\pL ]{3,30}?) ?(?:[:=]\s*|[-–] |$)(.*)$`)

// lineOf reads a row that gives one thing about a question, such as its answer.
func lineOf(row sheet.Row) (l line, ok bool) {
	cells := filledCells(row)
	m := labelledLine.FindStringSubmatch(row.At(cells[0]).Text)
	if m == nil {
		return l, false
	}
	var senses sense
	for word := range strings.FieldsSeq(m[1]) {
		if senses |= vocabulary()[words.Fold(word)]; vocabulary()[words.Fold(word)] == 0 {
			return l, false
		}
	}
	switch {
	case senses&(answerWord|rightWord|otherWord|sourceWord|difficultyWord|categoryWord|pointsWord) == 0, senses&wrongWord != 0:
	case m[2] != "" && len(cells) == 1:
		return line{m[1], sheet.Cell{Text: m[2]}, cells[0]}, true
	case m[2] == "" && len(cells) == 2 && !isTick(row.At(cells[1]).Text) && (senses&(answerWord|rightWord) != 0 || m[0] != m[1]):
		return line{m[1], row.At(cells[1]), cells[1]}, true
	}
	return l, false
}

var (
	bareLabel      = regexp.MustCompile(`^[(\[]?[A-Ha-hА-Еа-е1-9][.):\]]?$`)
	questionNumber = regexp.MustCompile(`^(?:\pL{0,9} ?\d{1,4} ?(?:\.-|[.):-])\s+|\d{1,4}(?:\.-|[.)])|[QP] ?:\s*)(\D)`)
)

// questionTests tell the rows that start a question, by its column. Sheets differ in which holds.
var questionTests = []func(q *column, row, above sheet.Row) bool{
	func(q *column, row, above sheet.Row) bool { return q.in(row) != q.in(above) },
	func(q *column, row, _ sheet.Row) bool {
		text, before := q.in(row), row.At(q.index-1).Text
		labelled := hasLabel(text) && !questionNumber.MatchString(text) || bareLabel.MatchString(before) && !numeric(before)
		return !labelled && !bareLabel.MatchString(text)
	},
	func(q *column, row, _ sheet.Row) bool { return questionNumber.MatchString(q.in(row)) },
	func(q *column, row, _ sheet.Row) bool { return numeric(row.At(q.index - 1).Text) },
	func(q *column, row, _ sheet.Row) bool {
		return isQuestion(q.in(row)) || strings.HasSuffix(q.in(row), ":")
	},
	func(q *column, row, _ sheet.Row) bool { return isQuestion(q.in(row)) || startsLikeQuestion(q.in(row)) },
	func(q *column, row, _ sheet.Row) bool {
		return isQuestion(q.in(row)) || strings.Count(q.in(row), " ") > 3
	},
	func(_ *column, row, above sheet.Row) bool { return above.Num == 0 || row.Num > above.Num+1 },
	func(q *column, row, _ sheet.Row) bool { return row.At(q.index).Bold },
}

// rowsToCutBy are enough to tell how a table repeats.
const rowsToCutBy = 400

// cutBlocks returns the most regular way to cut a table into questions that each have from
// least to most rows below them, or nil if most rows fit none.
func (t *table) cutBlocks(least, most int) *blocks {
	if labels, _ := t.fieldLabels(); labels != nil || len(t.filledWith(option))+len(t.filledWith(wrong)) > 1 {
		return nil // labels or headers say what each row is, so nothing is left to guess
	}
	if commonest(t.body, filled) > mostGuessed {
		return nil // an option's row is never so full
	}
	var best *blocks
	bestFit := 0.0
	for _, q := range filter(t.columns[:min(len(t.columns), mostGuessed)], func(c *column) bool { return c.used && c.role != field && c.role != own }) {
		for _, starts := range questionTests {
			if fit := cut(t.rows[:min(len(t.rows), rowsToCutBy)], q, starts).regularity(least, most); fit > bestFit {
				best, bestFit = cut(t.rows, q, starts), fit
			}
		}
	}
	return best
}

func cut(rows []sheet.Row, q *column, starts func(q *column, row, above sheet.Row) bool) *blocks {
	b, above := &blocks{question: q}, sheet.Row{}
	for _, row := range rows {
		last := len(b.all) - 1
		l, isLine := lineOf(row)
		switch {
		case isLine && last >= 0:
			b.all[last].lines = append(b.all[last].lines, l)
		case q.in(row) != "" && (starts(q, row, above) || last < 0 && (isQuestion(q.in(row)) || isSentence(q.in(row)))):
			b.all = append(b.all, block{head: row})
		case last >= 0:
			b.all[last].below = append(b.all[last].below, row)
		default:
			b.above = append(b.above, row)
		}
		above = row
	}
	b.mend()
	return b
}

// mend corrects the blocks that were cut at a title just above their question, or at an
// option that has lost its label.
func (b *blocks) mend() {
	usual := commonest(b.all, func(k block) int { return len(k.below) })
	for i := len(b.all) - 1; i >= 0; i-- {
		if k := b.all[i]; len(k.below) == usual+1 && titleLike(b.question.in(k.head)) && !isQuestion(b.question.in(k.head)) && isSentence(b.question.in(k.below[0])) {
			b.all = slices.Replace(b.all, i, i+1, block{head: k.head}, block{k.below[0], k.below[1:], k.lines})
		}
	}
	for i := len(b.all) - 1; i > 0 && usual > 1; i-- {
		first, second := &b.all[i-1], b.all[i]
		if len(first.below)+1+len(second.below) == usual && first.lines == nil && !isQuestion(b.question.in(second.head)) && !second.head.At(b.question.index).Bold &&
			(first.below != nil || !titleLike(b.question.in(first.head))) {
			first.below, first.lines = slices.Concat(first.below, []sheet.Row{second.head}, second.below), second.lines
			b.all = slices.Delete(b.all, i, i+1)
		}
	}
}

// regularity is higher the more rows lie in blocks of the usual size, and 0 if the blocks
// are not questions with other things below them.
func (b *blocks) regularity(least, most int) float64 {
	size := func(k block) int {
		if most == 1 && k.below == nil {
			return min(len(k.lines), 1)
		}
		return len(k.below)
	}
	fitting := filter(b.all, func(k block) bool { return size(k) >= least && size(k) <= most })
	usual, rows, covered, regular := commonest(fitting, size), len(b.above), 0, 0
	for _, k := range b.all {
		n := 1 + len(k.below) + len(k.lines)
		if rows += n; size(k) >= least && size(k) <= most {
			covered += n
		}
		if size(k) == usual {
			regular += n
		}
	}
	worded := fraction(fitting, func(k block) bool { text := b.question.in(k.head); return isQuestion(text) || isSentence(text) })
	asksAgain := fraction(fitting, func(k block) bool {
		return slices.ContainsFunc(append([]sheet.Row{k.head}, k.below...), func(row sheet.Row) bool {
			return anyCell(row, func(s string) bool { return isQuestion(s) && s != b.question.in(k.head) })
		})
	})
	// Rows that are filled in just as the one above them are entries too.
	twins := fraction(fitting, func(k block) bool {
		beside := filter(filledCells(k.head), func(i int) bool { return i > b.question.index })
		return beside != nil && fraction(k.below, func(row sheet.Row) bool {
			text := b.question.in(row)
			return text != "" && text != b.question.in(k.head) && fraction(beside, func(i int) bool { return row.At(i).Text != "" }) > 0.5
		}) > 0.7
	})
	if len(fitting) < 2 || twins > 0.3 || covered*10 < rows*7 || worded < 0.5 && b.question.role != question || asksAgain > 0.3 {
		return 0
	}
	return float64(covered+regular)/float64(rows) + worded - asksAgain
}

// rearrangeBlocks puts each block in one row: its question, the cells that a shape takes
// from it, and then whatever else its lines and its other columns hold.
func (t *table) rearrangeBlocks(b *blocks, made []*column, take func(block) []sheet.Cell, taken []*column) ([]*column, []sheet.Row) {
	columns := append([]*column{madeColumn(question, b.question)}, made...)
	others := filter(without(t.columns, taken...), func(c *column) bool { return c.used })
	for _, c := range others {
		if columns = append(columns, c.carried()); c == b.question || c.role == option {
			columns[len(columns)-1].role = own
		}
	}
	numbered := fraction(b.all, func(k block) bool { return questionNumber.MatchString(b.question.in(k.head)) }) > 0.5
	var rows []sheet.Row
	for _, k := range b.all {
		row, asked := k.head, k.head.At(b.question.index)
		if numbered {
			asked = withText(asked, questionNumber.ReplaceAllString(asked.Text, "$1"))
		}
		gathered := each(others, func(c *column) sheet.Cell { return k.gather(c, b.question) })
		row.Line, row.Cells = 0, slices.Concat([]sheet.Cell{asked}, take(k), gathered)
		for _, l := range k.lines {
			i := slices.IndexFunc(columns, func(c *column) bool { return c.index < 0 && strings.EqualFold(c.header, l.label) })
			if i < 0 {
				c := t.headedColumn(l.label)
				c.index, c.from = -1, []*column{t.columns[l.at]}
				i, columns = len(columns), append(columns, c)
			}
			row.Cells = append(row.Cells, make([]sheet.Cell, max(0, i+1-len(row.Cells)))...)
			row.Cells[i] = joined(row.Cells[i], l.value)
		}
		rows = append(rows, row)
	}
	return columns, rows
}

// gather joins all that a column holds in a block, apart from its question and the options' labels.
func (k block) gather(c, q *column) (all sheet.Cell) {
	labels := len(k.below) > 1 && fraction(k.below, func(row sheet.Row) bool { return bareLabel.MatchString(c.in(row)) }) == 1 && c.in(k.below[0]) != c.in(k.below[1])
	for i, row := range append([]sheet.Row{k.head}, k.below...) {
		if cell := row.At(c.index); cell.Text != q.in(k.head) && slices.Contains(filledCells(row), c.index) && (!labels || i == 0 && c.role == answer) {
			all = joined(all, cell)
		}
	}
	return all
}

// joined puts a second value on a line of its own, unless it is there already.
func joined(a, b sheet.Cell) sheet.Cell {
	switch {
	case a.Empty():
		return b
	case b.Text == "" || slices.Contains(strings.Split(a.Text, "\n"), b.Text) || a.Text == b.Text:
		return a
	}
	return sheet.Cell{Text: a.Text + "\n" + b.Text, Picture: a.Picture}
}
