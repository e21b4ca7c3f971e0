package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// block is a question's row, and the rows below it that belong to it.
type block struct {
	head  sheet.Row
	below []sheet.Row
	lines []line // such as "Answer: B", which are not among the rows below
}

func (k block) rows() []sheet.Row { return append([]sheet.Row{k.head}, k.below...) }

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
	const details = answerWord | rightWord | otherWord | sourceWord | difficultyWord | categoryWord | pointsWord
	cells := filledCells(row)
	if len(cells) > 2 {
		return l, false
	}
	m, last := labelledLine.FindStringSubmatch(row.At(cells[0]).Text), cells[len(cells)-1]
	switch {
	case m == nil, !phraseMeans(m[1], details), phraseMeans(m[1], wrongWord):
		return l, false
	case len(cells) == 1:
		return line{m[1], sheet.Cell{Text: m[2]}, last}, m[2] != ""
	}
	// With no colon, a word such as "Time" may be an option.
	return line{m[1], row.At(last), last}, m[2] == "" && !isTick(row.At(last).Text) && (m[0] != m[1] || phraseMeans(m[1], answerWord|rightWord))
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
	func(q *column, row, _ sheet.Row) bool { return isPrompt(q.in(row)) },
	func(q *column, row, _ sheet.Row) bool {
		return isQuestion(q.in(row)) || strings.Count(q.in(row), " ") > 3
	},
	func(_ *column, row, above sheet.Row) bool { return above.Num == 0 || row.Num > above.Num+1 },
	func(q *column, row, _ sheet.Row) bool { return row.At(q.index).Bold },
}

// rowsToCutBy are enough to tell how a table repeats.
const rowsToCutBy = 400

// cutBlocks returns the most regular way to cut a table into questions that each have
// up to some rows below them, or nil if most rows fit none.
func (t *table) cutBlocks(most int) *blocks {
	if labels, _ := t.fieldLabels(); labels != nil || len(t.filledWith(option))+len(t.filledWith(wrong)) > 1 {
		return nil // labels or headers say what each row is, so nothing is left to guess
	}
	if commonest(t.body, filled) > mostGuessed {
		return nil // an option's row is never so full
	}
	var best *blocks
	bestFit := 0.0
	for _, q := range filter(atMost(t.columns, mostGuessed), func(c *column) bool { return c.used && c.role != field && c.role != own }) {
		for _, starts := range questionTests {
			if fit := cut(atMost(t.rows, rowsToCutBy), q, starts).regularity(most); fit > bestFit {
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
		case q.in(row) != "" && (starts(q, row, above) || last < 0 && isWorded(q.in(row))):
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
	// Only where options share the questions' column can one be taken for a question.
	shared := fraction(b.all, func(k block) bool {
		return some(k.below, func(row sheet.Row) bool {
			return b.question.in(row) != "" && b.question.in(row) != b.question.in(k.head)
		})
	}) > 0.5
	for i := len(b.all) - 1; i > 0 && usual > 1 && shared; i-- {
		first, second := &b.all[i-1], b.all[i]
		if len(first.below)+1+len(second.below) == usual && first.lines == nil && !isQuestion(b.question.in(second.head)) && !second.head.At(b.question.index).Bold &&
			(len(first.below) > 0 || !titleLike(b.question.in(first.head))) {
			first.below, first.lines = slices.Concat(first.below, []sheet.Row{second.head}, second.below), second.lines
			b.all = slices.Delete(b.all, i, i+1)
		}
	}
}

// regularity is higher the more rows lie in blocks of the usual size, and 0 if the blocks
// are not questions with other things below them.
func (b *blocks) regularity(most int) float64 {
	q := b.question
	size := func(k block) int {
		if most == 1 && len(k.below) == 0 {
			return min(len(k.lines), 1)
		}
		return len(k.below)
	}
	fitting := filter(b.all, func(k block) bool { return size(k) > 0 && size(k) <= most })
	usual := commonest(fitting, size)
	rows := float64(len(b.above) + height(b.all))
	covered, regular := float64(height(fitting))/rows, float64(height(filter(fitting, func(k block) bool { return size(k) == usual })))/rows
	worded := fraction(fitting, func(k block) bool { return isWorded(q.in(k.head)) })
	asksAgain := fraction(fitting, func(k block) bool {
		// Under "Name the river…", another text that starts so is a question too.
		asks := func(text string) bool {
			return isQuestion(text) || !isQuestion(q.in(k.head)) && isPrompt(text) && isSentence(text)
		}
		return some(k.rows(), func(row sheet.Row) bool { return some(without(textsOf(row), q.in(k.head)), asks) })
	})
	// Rows that are filled in just as the one above them are entries too.
	twins := fraction(fitting, func(k block) bool {
		beside := filter(filledCells(k.head), func(i int) bool { return i > q.index })
		return fraction(k.below, func(row sheet.Row) bool {
			return q.in(row) != "" && q.in(row) != q.in(k.head) && fraction(beside, func(i int) bool { return row.At(i).Text != "" }) > 0.5
		}) > 0.7
	})
	if len(fitting) < 2 || twins > 0.3 || covered < 0.7 || worded < 0.5 && q.role != question || asksAgain > 0.3 {
		return 0
	}
	return covered + regular + worded - asksAgain
}

func height(all []block) (rows int) {
	for _, k := range all {
		rows += 1 + len(k.below) + len(k.lines)
	}
	return rows
}

// rearrangeBlocks puts each block in one row: its question, the cells that a shape takes
// from it, and then whatever else its lines and its other columns hold.
func (t *table) rearrangeBlocks(b *blocks, made []*column, take func(block) []sheet.Cell, taken []*column) ([]*column, []sheet.Row) {
	columns := append([]*column{madeColumn(question, b.question)}, made...)
	others := filter(without(t.columns, taken...), func(c *column) bool { return c.used })
	for _, c := range others {
		carried := c.carried()
		if carried.joinedIn = map[int]bool{}; c == b.question || c.role == option {
			carried.role = own
		}
		columns = append(columns, carried)
	}
	numbered := fraction(b.all, func(k block) bool { return questionNumber.MatchString(b.question.in(k.head)) }) > 0.5
	var rows []sheet.Row
	for _, k := range b.all {
		row, asked := k.head, k.head.At(b.question.index)
		if numbered {
			asked = asked.Part(questionNumber.ReplaceAllString(asked.Text, "$1"))
		}
		gathered := each(others, func(c *column) sheet.Cell { return k.gather(c, b.question) })
		for i, c := range others {
			columns[1+len(made)+i].joinedIn[row.Num] = !some(k.rows(), func(from sheet.Row) bool { return c.in(from) == gathered[i].Text })
		}
		row.Line, row.Cells = 0, slices.Concat([]sheet.Cell{asked}, take(k), gathered)
		for _, l := range k.lines {
			i := slices.IndexFunc(columns, func(c *column) bool { return c.index < 0 && strings.EqualFold(c.header, l.label) })
			if i < 0 {
				c := t.headedColumn(l.label)
				c.index, c.from = -1, []*column{t.columns[l.at]}
				i, columns = len(columns), append(columns, c)
			}
			row.Cells = padded(row.Cells, i+1)
			row.Cells[i] = joined(row.Cells[i], l.value)
		}
		rows = append(rows, row)
	}
	return columns, rows
}

// gather joins all that a column holds in a block, apart from its question and the options' labels.
func (k block) gather(c, q *column) (all sheet.Cell) {
	labels := len(k.below) > 1 && every(k.below, func(row sheet.Row) bool { return bareLabel.MatchString(c.in(row)) }) && c.in(k.below[0]) != c.in(k.below[1])
	for i, row := range k.rows() {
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
