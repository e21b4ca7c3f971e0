package importer

import (
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// entries takes titles, footers and numbered blanks out of some rows. When in doubt it
// keeps a row, since validation will then name it.
func (m *mapping) entries(rows []sheet.Row) (kept []sheet.Row, skipped remarks) {
	printed := each(m.columns, func(c *column) bool {
		f := m.column(c)
		return f == nil && m.roleOf(c) != own && m.roleOf(c) != flag || f != nil && !f.Common && f.Choices == nil && f.Field != "category"
	})
	content := func(row sheet.Row) int { return count(filledCells(row), func(i int) bool { return printed[i] }) }
	last := len(rows) - 1
	for last >= 0 && content(rows[last]) < 2 {
		last--
	}
	for i, row := range rows {
		if why, skip := m.skips(row, content(row), i == 0, i >= last); skip {
			skipped.add(why, row)
		} else {
			kept = append(kept, row)
		}
	}
	return kept, skipped
}

// skips reports whether a row is no entry, given how many of its cells could be part of one.
func (m *mapping) skips(row sheet.Row, content int, first, atEnd bool) (why remark, skip bool) {
	asked := sheet.Cell{}
	if m.question != nil {
		asked = row.At(m.question.index)
	}
	prose := skippedTitle
	if atEnd {
		prose = skippedFooter
	}
	hasWords := func(s string) bool { return len(s) > 1 && !numeric(s) && !isFlag(s) }
	switch {
	case first && !isQuestion(asked.Text) && isTemplateHelp(row), m.question != nil && sectionTitle(row):
		return skippedTitle, true
	case asked.Empty() && (content == 0 || content == 1 && m.options.columns != nil) && !hasMedia(row) && !anyCell(row, hasWords):
		return skippedBlank, true
	case some(row.Cells, func(c sheet.Cell) bool { return isQuestion(c.Text) && !c.Merged }):
		return 0, false
	case content == 0, atEnd && isTotal(row):
		return prose, true
	}
	return prose, filled(row) == 1 && m.isTitle(row, first && m.header.Num == 0, atEnd)
}

// isTitle reports whether a row's only value is a title, and not what is left of an entry.
func (m *mapping) isTitle(row sheet.Row, atStart, atEnd bool) bool {
	i := filledCells(row)[0]
	cell, c := row.Cells[i], m.columns[i]
	laterInEntry := c != m.question && c.role != unknown && some(m.columns[:i], func(o *column) bool { return o.role != unknown || o == m.question })
	switch {
	case cell.Picture != nil:
		return m.fields[c] != "picture"
	case cell.Bold, row.At(i + 1).Merged:
		return true
	case laterInEntry && !atEnd, means(firstWord(cell.Text), askingWord):
		return false
	}
	return atStart || atEnd || titleLike(cell.Text)
}

var recordingName = regexp.MustCompile(`(?i)\.(mp[34]|m4a|wav|ogg|webm)$`)

// hasMedia reports whether a row has a picture or a recording, which may be all that sets it apart.
func hasMedia(row sheet.Row) bool {
	return some(row.Cells, func(c sheet.Cell) bool {
		return c.Picture != nil || strings.Contains(c.Text, ".") && (imageName.MatchString(c.Text) || recordingName.MatchString(c.Text))
	})
}

// isTemplateHelp matches the row under a template's header that says what each column takes: "Text (required)".
func isTemplateHelp(row sheet.Row) bool {
	return count(row.Cells, func(c sheet.Cell) bool {
		return some(strings.Split(c.Text, "(")[1:], func(note string) bool { return means(firstWord(note), helpWord) })
	}) > 1
}

// titleLike reports whether text is a few words, or a few more in capitals.
func titleLike(text string) bool {
	all := strings.Fields(text)
	small := fraction(all, func(word string) bool { return word == strings.ToLower(word) && len(word) > 3 })
	return len(all) < 5 || len(all) < 9 && small == 0
}

var sectionName = regexp.MustCompile(`^(\pL+) \d+(:?$|:? [-–—] |: )`)

// sectionTitle matches "Round 2: Who am I?", in one cell or two.
func sectionTitle(row sheet.Row) bool {
	cells := filledCells(row)
	if len(cells) == 0 || len(cells) > 2 {
		return false
	}
	text := row.At(cells[0]).Text
	m := sectionName.FindStringSubmatch(text)
	return m != nil && means(m[1], sectionWord) && !row.At(cells[0]).Merged && (len(cells) == 1 || m[0] == text && !isQuestion(row.At(cells[1]).Text))
}

// isTotal matches "Total questions: 20" in two cells, and not "Sum 2+2".
func isTotal(row sheet.Row) bool {
	texts := textsOf(row)
	return len(texts) == 2 && phraseMeans(texts[0], totalWord) && numeric(texts[1])
}
