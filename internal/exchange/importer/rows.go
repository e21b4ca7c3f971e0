package importer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// dropNonEntries takes out titles, footers and numbered blanks. When in doubt it
// keeps a row, since validation will then name it.
func (t *table) dropNonEntries() {
	last := -1
	for i, row := range t.rows {
		if filled(row) > 1 && t.content(row) > 1 {
			last = i
		}
	}
	var kept []sheet.Row
	for i, row := range t.rows {
		if why, skip := t.skips(row, i == 0, i >= last); skip {
			t.remarks.add(why, row)
		} else {
			kept = append(kept, row)
		}
	}
	t.rows = kept
}

// content counts the cells of a row that could be part of an entry.
func (t *table) content(row sheet.Row) int {
	q, n := t.first(question), 0
	for i, cell := range row.Cells {
		c := t.columns[i]
		switch {
		case cell.Empty(), cell.Merged && row.At(i-1).Text == cell.Text:
		case c.role == question, c.role == option, c.role == wrong, c.role == answer:
			n++
		case c.role == field:
			if column := t.deck.Column(c.field); !column.Common && column.Choices == nil && c.field != "category" {
				n++
			}
		case c.role == unknown && t.first(answer) == nil && q != nil && i > q.index:
			n++
		}
	}
	return n
}

var templateHelp = regexp.MustCompile(`(?i)\((required|optional|obligatorio|opcional)\b`)

func (t *table) skips(row sheet.Row, first, atEnd bool) (why remark, skip bool) {
	asked := sheet.Cell{}
	if q := t.first(question); q != nil {
		asked = row.At(q.index)
	}
	prose := skippedTitle
	if atEnd {
		prose = skippedFooter
	}
	wordy := func(c sheet.Cell) bool {
		return c.Picture != nil || len(c.Text) > 1 && !numeric(c.Text) && !isFlag(c.Text)
	}
	content := t.content(row)
	switch {
	case first && !isQuestion(asked.Text) && len(filter(row.Cells, func(c sheet.Cell) bool { return templateHelp.MatchString(c.Text) })) > 1:
		return skippedTitle, true
	case asked.Empty() && (content == 0 || content == 1 && t.first(option) != nil) && !slices.ContainsFunc(row.Cells, wordy):
		return skippedBlank, true
	case sectionTitle(row) && t.first(question) != nil:
		return skippedTitle, true
	case slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return isQuestion(c.Text) && !c.Merged }):
		return 0, false
	case content == 0:
		return prose, true
	case atEnd && filled(row) <= 2 && isTotal(row):
		return skippedFooter, true
	case filled(row) > 1:
		return 0, false
	}
	// One cell alone is a title, or a question that has lost its answer.
	i := slices.IndexFunc(row.Cells, func(c sheet.Cell) bool { return !c.Empty() })
	lone := row.Cells[i]
	if lone.Picture != nil {
		return prose, t.columns[i].field != "picture"
	}
	styled := lone.Bold || row.At(i+1).Merged
	indented := slices.ContainsFunc(t.columns[:i], func(c *column) bool { return c.role != unknown })
	if !styled && (asked.Empty() && indented && t.columns[i].role != unknown && !atEnd || askingWords[firstWord(lone.Text)]) {
		return 0, false
	}
	return prose, styled || atEnd || first && t.header.Num == 0 || titleLike(lone.Text)
}

// titleLike reports whether text is a few words, or a few more in capitals.
func titleLike(text string) bool {
	all := strings.Fields(text)
	small := fraction(all, func(word string) bool { return word == strings.ToLower(word) && len(word) > 3 })
	return len(all) < 5 || len(all) < 9 && small == 0
}

var sectionName = regexp.MustCompile(`(?i)^(round|ronda|runde|manche|rodada|section) \d+(:?$|:? [-–—] |: )`)

// sectionTitle matches "Round 2: Who am I?", in one cell or two.
func sectionTitle(row sheet.Row) bool {
	if filled(row) > 2 {
		return false
	}
	cells := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && !c.Merged })
	if cells == nil || !sectionName.MatchString(cells[0].Text) {
		return false
	}
	return len(cells) == 1 || sectionName.FindString(cells[0].Text) == cells[0].Text && !isQuestion(cells[1].Text)
}

// isTotal matches "Total questions: 20" in two cells, and not "Sum 2+2".
func isTotal(row sheet.Row) bool {
	cells := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
	if len(cells) != 2 || !totalWords[firstWord(cells[0].Text)] || !numeric(cells[1].Text) {
		return false
	}
	return !slices.ContainsFunc(strings.Fields(cells[0].Text), func(word string) bool {
		word = words.Fold(word)
		return word != "" && !totalWords[word] && vocabulary()[word] == 0
	})
}

var answerLine = regexp.MustCompile(`(?i)^(right |correct )?(answer|ans|respuesta|r[ée]ponse|antwort|resposta|a|r)\s*(:|$)`)

func (t *table) severalRows(from sheet.Row) *Doubt {
	d := t.doubt("import.several-rows", "row", from.Num)
	d.Sample = nil
	return d.hint("import.one-row")
}

// notATable recognises a tab without a header whose questions run down or across.
func (t *table) notATable() error {
	has := func(test func(string) bool) func(sheet.Row) bool {
		return func(row sheet.Row) bool {
			return slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return test(c.Text) })
		}
	}
	for _, row := range t.rows[:min(len(t.rows), headerDepth)] {
		cells := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && !c.Merged })
		if len(cells) > 2 && readHeading(cells[0].Text).role == question && fraction(cells[1:], func(c sheet.Cell) bool { return isSentence(c.Text) }) > 0.8 {
			d := t.doubt("import.across", "row", row.Num)
			d.Sample = nil
			return d.hint("import.transpose")
		}
	}
	asking := filter(t.rows, has(isQuestion))
	part := has(func(s string) bool { return unlabel(s) != s || answerLine.MatchString(s) })
	parts := filter(t.rows, func(row sheet.Row) bool { return filled(row) <= 2 && !has(isQuestion)(row) && part(row) })
	alone := fraction(asking, func(row sheet.Row) bool { return filled(row) == 1 })
	switch {
	case len(asking) > 0 && (len(parts) >= len(asking) || alone > 0.5 && len(t.rows) >= 2*len(asking)):
		return t.severalRows(asking[0])
	case len(parts) > 1 && len(parts)*2 > len(t.rows) && fraction(parts, func(row sheet.Row) bool { return filled(row) == 1 }) > 0.5:
		return t.severalRows(t.rows[0])
	case len(t.body()) == 0:
		return t.doubt("import.no-pairs").hint("import.one-row")
	}
	return nil
}

// oneRowEach recognises a table that lists each option on a row of its own.
func (t *table) oneRowEach() error {
	q := t.first(question)
	if q == nil || q.mapped || len(t.rows) < 3 || len(t.with(option))+len(t.with(wrong)) > 1 || t.hasField("picture") || t.hasField("item 1") {
		return nil
	}
	var continued []sheet.Row
	for i := 1; i < len(t.rows); i++ {
		row, above := t.rows[i], t.rows[i-1]
		text := row.At(q.index).Text
		again := text == above.At(q.index).Text && !slices.EqualFunc(row.Cells[min(q.index, len(row.Cells)):], above.Cells[min(q.index, len(above.Cells)):],
			func(a, b sheet.Cell) bool { return a.Text == b.Text })
		pictured := slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Picture != nil || imageName.MatchString(c.Text) })
		if !pictured && (text == "" || again) {
			continued = append(continued, above)
		}
	}
	if len(continued) < 2 || len(continued)*2 < len(t.rows) {
		return nil
	}
	return t.severalRows(continued[0]).way(diag.Msg("import.if-one-row-each"), mapFlag("question", q))
}
