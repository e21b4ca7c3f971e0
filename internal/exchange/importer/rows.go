package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// entries takes titles, footers and numbered blanks out of some rows. When in doubt it
// keeps a row, since validation will then name it.
func (m *mapping) entries(rows []sheet.Row) (kept []sheet.Row, skipped remarks) {
	printed := each(m.columns, func(c *column) bool {
		f := m.column(c)
		return f == nil && m.roleOf(c) != own && m.roleOf(c) != flag || f != nil && !f.Common && f.Choices == nil && f.Field != "category"
	})
	content := func(row sheet.Row) int { return len(filter(filledCells(row), func(i int) bool { return printed[i] })) }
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
	switch {
	case first && !isQuestion(asked.Text) && isTemplateHelp(row):
		return skippedTitle, true
	case asked.Empty() && (content == 0 || content == 1 && m.options.columns != nil) && !pictured(row) &&
		!anyCell(row, func(s string) bool { return len(s) > 1 && !numeric(s) && !isFlag(s) }):
		return skippedBlank, true
	case m.question != nil && sectionTitle(row):
		return skippedTitle, true
	case slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return isQuestion(c.Text) && !c.Merged }):
		return 0, false
	case content == 0:
		return prose, true
	case atEnd && isTotal(row):
		return skippedFooter, true
	case filled(row) > 1:
		return 0, false
	}
	// One cell alone is a title, or a question that has lost its answer.
	i := filledCells(row)[0]
	lone := row.Cells[i]
	if lone.Picture != nil {
		return prose, m.fields[m.columns[i]] != "picture"
	}
	styled := lone.Bold || row.At(i+1).Merged
	indented := slices.ContainsFunc(m.columns[:i], func(c *column) bool { return c.role != unknown || c == m.question })
	if !styled && (asked.Empty() && indented && m.columns[i].role != unknown && !atEnd || means(firstWord(lone.Text), askingWord)) {
		return 0, false
	}
	return prose, styled || atEnd || first && m.header.Num == 0 || titleLike(lone.Text)
}

func pictured(row sheet.Row) bool {
	return slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool {
		return c.Picture != nil || strings.Contains(c.Text, ".") && imageName.MatchString(c.Text)
	})
}

var templateHelp = regexp.MustCompile(`(?i)\((required|optional|obligatorio|opcional)\b`)

// isTemplateHelp matches the row under a template's header that says what each column takes.
func isTemplateHelp(row sheet.Row) bool {
	return len(filter(row.Cells, func(c sheet.Cell) bool { return strings.Contains(c.Text, "(") && templateHelp.MatchString(c.Text) })) > 1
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
	cells := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
	if len(cells) != 2 || !means(firstWord(cells[0].Text), totalWord) || !numeric(cells[1].Text) {
		return false
	}
	return !slices.ContainsFunc(strings.Fields(cells[0].Text), func(word string) bool { return words.Fold(word) != "" && !means(word, totalWord|headerSenses) })
}
