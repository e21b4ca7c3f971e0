package importer

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// shifts finds the rows whose cells have slid sideways, through a cell or a
// separator too many or too few.
type shifts struct {
	*mapping
	width int // of most rows
	reach int // the last column that belongs to the table
}

func (m *mapping) shifts(rows []sheet.Row) shifts {
	s := shifts{mapping: m, width: commonest(rows, func(row sheet.Row) int { return len(row.Cells) })}
	for _, c := range m.columns {
		if c.header != "" || c.role != unknown || m.roleOf(c) != own || c.index < s.width || c.share(isLink) > 0.5 {
			s.reach = max(s.reach, c.index)
		}
	}
	return s
}

var (
	answerAfterQuestion = regexp.MustCompile(`\?\.? ?[\pL\d][^?.:]*$`)
	answerOnQuestion    = regexp.MustCompile(`[\pL\d"'”»)] ?\?["”]?\.?[\p{Lu}\d][^?/=]*$`)
)

// suspect reports whether a row cannot be trusted. A key that gave one of its options
// clears it, unless the key itself has moved.
func (s shifts) suspect(r record) bool {
	q, row := s.question, r.row
	if q == nil || s.rearranged.ID != "" {
		return false
	}
	text, side := q.in(row), -1
	if len(row.Cells) > s.width {
		side = 1
	}
	switch {
	case row.Line > 0 && len(row.Cells) <= s.reach && !s.optionsInQuestion() && answerOnQuestion.MatchString(text) && (r.right < 0 || s.key().style != byText):
		return true
	case len(row.Cells) == s.width:
		return false
	case !isQuestion(text) && isQuestion(row.At(q.index+side).Text) && (row.Line > 0 || !isSentence(text)):
		return true
	case r.right >= 0:
		return s.keyMoved(row, side)
	case side > 0:
		// In a workbook, cells to the right of the header are notes. In a CSV file, or
		// with no header, they may be options that have moved.
		return len(row.Cells) > s.reach+1 && (row.Line > 0 || s.header.Num == 0 && s.key().style == separateAnswer)
	}
	return row.Line > 0 && len(row.Cells) == s.width-1 && answerAfterQuestion.MatchString(text)
}

// keyMoved reports whether a number has slid into the place of a numeric key,
// which now lies to one side.
func (s shifts) keyMoved(row sheet.Row, side int) bool {
	k := s.key()
	if !k.style.isNumber() {
		return false
	}
	i := k.column.index + side
	if p, ok := readPosition(row.At(i).Text); !ok || p.letters {
		return false
	}
	keyLike := s.columns[i].places*s.columns[i].fill > 0.3
	if side > 0 {
		return row.Line > 0 && len(row.Cells) > s.reach+1 || !keyLike && numeric(row.At(k.column.index-1).Text)
	}
	return !keyLike && !numeric(row.At(i-1).Text)
}
