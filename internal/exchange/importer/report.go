package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// remark is something done to a row, or seen in it, that the user is told of.
type remark uint8

const (
	skippedTitle remark = iota
	skippedFooter
	skippedHeader
	skippedBlank
	repairedEntities
	speltLetters
	hiddenRow
	struckRow
	dateCell
	surplusOptions
	lostPicture
	remarkCount
)

var remarkText = [remarkCount]string{
	skippedTitle:     "Skipped as a title or a note",
	skippedFooter:    "Skipped as a footer",
	skippedHeader:    "Skipped as a repeated header",
	skippedBlank:     "Skipped as a numbered blank",
	repairedEntities: "Repaired HTML entities such as &quot;",
	speltLetters:     "Spelt out letters, as in \"Both A and B\", since options are shuffled",
	hiddenRow:        "Hidden, and imported too",
	struckRow:        "With struck-through text, now plain; delete it if it is not wanted",
	dateCell:         "Dates or times; check that Excel did not make them out of 3/4 or 9-0",
	surplusOptions:   "More options than the deck prints, kept in a column of their own",
	lostPicture:      "Pictures not found beside the file; copy them into the pack",
}

type remarks struct {
	rows   [remarkCount][]sheet.Row
	faults []string
}

func (r *remarks) add(what remark, row sheet.Row) {
	if rows := r.rows[what]; len(rows) == 0 || rows[len(rows)-1].Num != row.Num {
		r.rows[what] = append(rows, row)
	}
}

// mostListed is where a list in the report gives way to a count.
const mostListed = 20

func (r *remarks) lines() []string {
	var lines []string
	for what, rows := range r.rows {
		// Prose is quoted, so that a question taken for a title is noticed.
		if prose := remark(what) <= skippedFooter; prose && len(rows) <= mostListed {
			for _, row := range rows {
				texts := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
				shown := "a picture"
				if len(texts) > 0 {
					shown = diag.Quote(slices.MaxFunc(texts, func(a, b sheet.Cell) int { return len(a.Text) - len(b.Text) }).Text)
				}
				lines = append(lines, fmt.Sprintf("%s: row %d, %s", remarkText[what], row.Num, shown))
			}
		} else if len(rows) > 0 {
			lines = append(lines, remarkText[what]+": "+rowList(rows, remark(what) <= skippedBlank))
		}
	}
	if len(r.faults) > 0 {
		lines = append(lines, fmt.Sprintf("Carried over for you to fix, with a note beside each: %s", diag.Plural(len(r.faults), "row")))
		for _, fault := range r.faults[:min(len(r.faults), mostListed)] {
			lines = append(lines, "  "+diag.Printable(fault))
		}
		if more := len(r.faults) - mostListed; more > 0 {
			lines = append(lines, fmt.Sprintf("  and %d more", more))
		}
	}
	return lines
}

// rowList writes "rows 3, 7-9". Unless it must be whole, a long one is cut short.
func rowList(rows []sheet.Row, whole bool) string {
	var spans []string
	for i := 0; i < len(rows); i++ {
		if len(spans) == mostListed/2 && !whole {
			return fmt.Sprintf("rows %s and %d more", strings.Join(spans, ", "), len(rows)-i)
		}
		span, from := strconv.Itoa(rows[i].Num), i
		for i+1 < len(rows) && rows[i+1].Num == rows[i].Num+1 {
			i++
		}
		if i > from {
			span += "-" + strconv.Itoa(rows[i].Num)
		}
		spans = append(spans, span)
	}
	if len(rows) == 1 {
		return "row " + spans[0]
	}
	return "rows " + strings.Join(spans, ", ")
}

// report says how the table was read.
func (t *table) report(file, category string, sample []string) []string {
	title := diag.Printable(diag.Place{File: file, Sheet: t.tab}.String())
	if t.hidden {
		title += " (a hidden tab)"
	}
	header := "no header"
	if t.header.Num > 0 {
		header = fmt.Sprintf("header in row %d", t.header.Num)
	}
	lines := t.mapping()
	if q, row := t.first(question), t.rows[0]; t.header.Num == 0 && q != nil && !isQuestion(row.At(q.index).Text) && !isSentence(row.At(q.index).Text) {
		lines = append(lines, fmt.Sprintf("Row %d is read as a question; if it is a header, add --map header=%[1]d", row.Num))
	}
	if key := t.first(answer); t.keys != nil && key != nil && key.header == "" && !key.mapped && (t.keys[0].reading == byNumber || t.keys[0].reading == byIndex) {
		lines = append(lines, fmt.Sprintf("No header says that %s picks the right option: check the row below, and if it is a level or a score, add %s", key.name(), mapFlag("other", key)))
	}
	if t.keys != nil && t.keys[0].reading == separateAnswer && findSplitter(values(t.body(), t.keys[0].column), false) != nil {
		lines = append(lines, "Most answers look like lists, and are kept whole; if they are options, put * before the right one")
	}
	if category != "" {
		lines = append(lines, "The tab's name gives the category "+diag.Quote(category))
	}
	if t.keys != nil && t.keys[0].reading > byFlags {
		lines = append(lines, "The answer is "+t.keys[0].describe())
	}
	if t.choices.labelled {
		lines = append(lines, "Labels such as a) are taken off the options")
	}
	for _, c := range t.deck.Columns {
		if c.Required && c.Choices != nil && c.Field != "kind" && !t.hasField(c.Field) {
			lines = append(lines, fmt.Sprintf("No column gives the %s: fill it in, in the new workbook", c.Field))
		}
	}
	lines = slices.Concat(lines, sample, t.remarks.lines())
	for i := range lines {
		lines[i] = "  " + lines[i]
	}
	return append([]string{fmt.Sprintf("%s: %s for the deck %s, %s", title, diag.Plural(len(t.rows), "row"), t.deck.ID, header)}, lines...)
}

// mapping lists what each column became.
func (t *table) mapping() []string {
	shown := filter(t.columns, func(c *column) bool { return c.role > own || values(t.rows, c) != nil })
	width := 0
	headers := make([]string, len(shown))
	for i, c := range shown {
		if c.header != "" {
			headers[i] = diag.Quote(c.header)
		}
		width = max(width, len([]rune(headers[i])))
	}
	var lines []string
	for i, c := range shown {
		lines = append(lines, fmt.Sprintf("%-2s %-*s -> %s", c.letter(), width, headers[i], t.purpose(c)))
	}
	return lines
}

func (t *table) purpose(c *column) string {
	switch c.role {
	case question:
		return "question"
	case field:
		return c.field
	case flag:
		return fmt.Sprintf("says whether option %d is right", slices.Index(t.keys[0].flags, c)+1)
	case answer:
		if t.keys == nil || t.keys[0].reading == separateAnswer {
			return "answer"
		}
		return "answer, as " + t.keys[0].describe()
	case option, wrong:
		allWrong := c.role == wrong || t.keys[0].reading == separateAnswer
		switch list := c.role == option && t.choices.splitOption != nil || c.role == wrong && t.choices.splitWrong != nil; {
		case list && allWrong:
			return "a list of wrong answers"
		case list:
			return "a list of options"
		case allWrong:
			return "wrong answer"
		}
		return fmt.Sprintf("option %d", slices.Index(t.choices.options, c)+1)
	default:
		return "kept as a column of your own"
	}
}
