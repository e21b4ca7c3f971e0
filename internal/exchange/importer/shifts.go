package importer

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// shifts finds the rows whose cells have slid sideways, through a cell or a
// separator too many or too few.
type shifts struct {
	*table
	width   int          // of most rows
	reach   int          // the last column that belongs to the table
	keyLike map[int]bool // the key's neighbours that usually look like a key too
}

func (t *table) shifts() shifts {
	s := shifts{table: t, width: commonest(t.rows, func(row sheet.Row) int { return len(row.Cells) }), keyLike: map[int]bool{}}
	for _, c := range t.columns {
		if c.header != "" || c.role != unknown || c.index < s.width {
			s.reach = max(s.reach, c.index)
		}
	}
	if key := t.first(answer); key != nil {
		for _, i := range []int{key.index - 1, key.index + 1} {
			s.keyLike[i] = fraction(t.body(), func(row sheet.Row) bool { return isPosition(row.At(i).Text) }) > 0.3
		}
	}
	return s
}

var answerAfterQuestion = regexp.MustCompile(`\? ?[\pL\d][^?.:]*$`)

// suspect reports whether a row cannot be trusted. Picked says that its key gave
// one of its options, which clears it unless the key itself has moved.
func (s shifts) suspect(row sheet.Row, picked bool) bool {
	q := s.first(question)
	if q == nil || len(row.Cells) == s.width {
		return false
	}
	text, side := row.At(q.index).Text, -1
	if len(row.Cells) > s.width {
		side = 1
	}
	switch {
	case !isQuestion(text) && isQuestion(row.At(q.index+side).Text) && (row.Line > 0 || !isSentence(text)):
		return true
	case picked:
		return s.keyMoved(row, side)
	case side > 0:
		// In a workbook, cells to the right of the header are notes. In a CSV file, or
		// with no header, they may be options that have moved.
		return len(row.Cells) > s.reach+1 && (row.Line > 0 || s.header.Num == 0 && s.keys[0].reading == separateAnswer)
	}
	return row.Line > 0 && len(row.Cells) == s.width-1 && answerAfterQuestion.MatchString(text)
}

// keyMoved reports whether a number has slid into the place of a numeric key,
// which now lies to one side.
func (s shifts) keyMoved(row sheet.Row, side int) bool {
	k := s.keys[0]
	if k.reading != byNumber && k.reading != byIndex {
		return false
	}
	i := k.column.index + side
	if p, ok := readPosition(row.At(i).Text); !ok || p.letters {
		return false
	}
	if side > 0 {
		return row.Line > 0 && len(row.Cells) > s.reach+1 || !s.keyLike[i] && numeric(row.At(k.column.index-1).Text)
	}
	return !s.keyLike[i] && !numeric(row.At(i-1).Text)
}
