package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// headerDepth is how many rows may lie above a header that has no question column.
const headerDepth = 40

// splitSections cuts a tab at each header. Sections of one tab may order their
// columns differently, and reading one by another's header would swap answers.
func splitSections(base section) []*section {
	start := func(header sheet.Row) *section {
		s := base
		s.header = header
		return &s
	}
	headerRow, labelled := base.maps.header, labelledRows(base.tab.rows)
	all := []*section{start(sheet.Row{})}
	for i, row := range base.tab.rows {
		s := all[len(all)-1]
		switch {
		case s.header.Num > 0 && sameTexts(row, s.header):
			s.skipped.add(skippedHeader, row)
		case s.header.Num > 0 && row.Num == s.header.Num+1 && isSubheader(s.header, row):
			s.header = joinSubheader(s.header, row)
		case row.Num == headerRow, headerRow == findHeader && s.endsAt(row, len(all) == 1 && i < headerDepth) && !labelled(row):
			all = append(all, start(row))
		default:
			s.rows = append(s.rows, row)
		}
	}
	// "Questions: 20" above the real header is not a header.
	if headerRow == findHeader && len(all) > 2 && filled(all[1].header) == 2 && anyCell(all[1].header, numeric) {
		all[0].rows = slices.Concat(all[0].rows, []sheet.Row{all[1].header}, all[1].rows)
		all = slices.Delete(all, 1, 2)
	}
	if len(all) == 1 {
		return all
	}
	// What lies above the first header is titles, unless it asks questions or fills a table.
	above, width := all[0].rows, filled(all[1].header)
	asked := filter(above, func(r sheet.Row) bool { return filled(r) > 1 && filled(r)*2 > width && anyCell(r, isQuestion) })
	if len(asked) > 1 || count(above, func(r sheet.Row) bool { return filled(r) == width }) >= 8 {
		return all
	}
	all[1].skipped.add(skippedTitle, above...)
	return all[1:]
}

// labelledRows returns a test for rows such as "Answer | B", which are no headers: their
// first word labels several rows, and what follows it is a value.
func labelledRows(rows []sheet.Row) func(sheet.Row) bool {
	split := func(row sheet.Row) (label, value string) {
		if cells := filledCells(row); len(cells) == 2 || len(cells) == 3 {
			return labelOf(row.At(cells[0]).Text), row.At(cells[1]).Text
		}
		return "", ""
	}
	uses := map[string]int{}
	for _, row := range atMost(rows, 5*headerDepth) {
		label, _ := split(row)
		uses[label]++
	}
	return func(row sheet.Row) bool {
		label, value := split(row)
		h := readHeading(value)
		return label != "" && uses[label] > 1 && (h.role == unknown || h.bare())
	}
}

// labelOf folds a label such as "Question 12:" to its words.
func labelOf(text string) string { return strings.TrimRight(words.Fold(text), "0123456789") }

// isSubheader reports whether a row only letters the columns under a header such
// as "Options".
func isSubheader(header, row sheet.Row) bool {
	var letters string
	for i, c := range row.Cells {
		if !c.Merged || header.At(i).Text != c.Text {
			letters += strings.ToUpper(c.Text)
		}
	}
	return len(letters) > 2 && (strings.HasPrefix("ABCDEFGH", letters) || strings.HasPrefix("12345678", letters) && filled(header) < len(header.Cells))
}

func joinSubheader(header, row sheet.Row) sheet.Row {
	cells, group := make([]sheet.Cell, max(len(header.Cells), len(row.Cells))), ""
	for i := range cells {
		cells[i] = header.At(i)
		group = cmp.Or(cells[i].Text, group)
		if letter := row.At(i).Text; letter != "" && letter != cells[i].Text {
			cells[i] = sheet.Cell{Text: group + " " + letter}
		}
	}
	header.Cells = cells
	return header
}

// endsAt reports whether a row starts a new section, being made of headers that we know.
// Only a tab's first header may lack a question column.
func (s *section) endsAt(row sheet.Row, first bool) bool {
	const longest, widest = 200, 2 * mostGuessed
	deck := s.deck
	row.Cells = atMost(row.Cells, widest) // they are enough to tell by
	// A row with a long question is no header, which settles most rows quickly.
	if some(row.Cells, func(c sheet.Cell) bool { return len(c.Text) > longest || len(c.Text) > 24 && isQuestion(c.Text) }) {
		return false
	}
	if !first && !anyCell(row, s.namesQuestion) {
		return false
	}
	questions, answers, known := 0, 0, 0
	for _, c := range row.Cells {
		if c.Text == "" || c.Merged {
			continue
		}
		switch h := headingIn(deck, c.Text); {
		case h.role == question:
			questions++
		case h.role == field && !deck.Column(h.field).Common,
			h.has(answerWord|optionWord) && h.role != unknown && h.role != own:
			answers++
		case h.role != unknown && (!h.bare() || len(c.Text) == 1):
			known++
		}
	}
	all := questions + answers + known
	if questions > 0 {
		// One known word will do for a first header whose others are mere labels.
		labels := filled(row) > 1 && !anyCell(row, isWorded) && !anyCell(row, numeric)
		// "Question: Gas fires are of class", before the options A, B and C, is an entry.
		worded := answers == 0 && anyCell(row, func(text string) bool { return strings.Count(text, " ") > 3 && s.namesQuestion(text) })
		return first && labels || all > 1 && (first || all*2 > filled(row) && !worded)
	}
	return first && answers > 0 && all > 1 && (all*2 > filled(row) || answers > 1 && answers*2 == filled(row)) &&
		!anyCell(row, func(s string) bool { return isSentence(s) && isQuestion(s) })
}

// namesQuestion reports whether text could head the questions of the next table.
// A word such as "Problem" is an entry, unless this table's header has it too.
func (s *section) namesQuestion(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	if !means(first, questionWord) {
		return false // most rows stop here, before the slower readHeading
	}
	h := readHeading(text)
	return h.role == question && (!h.has(vague) || some(s.header.Cells, func(c sheet.Cell) bool { return c.Text == text }))
}
