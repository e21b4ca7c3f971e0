package importer

import (
	"slices"
	"strconv"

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

func (what remark) about(rows diag.Message) diag.Message {
	return [remarkCount]diag.Message{
		skippedTitle:     diag.Msg("imported.title", "rows", rows),
		skippedFooter:    diag.Msg("imported.footer", "rows", rows),
		skippedHeader:    diag.Msg("imported.repeated-header", "rows", rows),
		skippedBlank:     diag.Msg("imported.blank", "rows", rows),
		repairedEntities: diag.Msg("imported.entities", "rows", rows),
		speltLetters:     diag.Msg("imported.letters", "rows", rows),
		hiddenRow:        diag.Msg("imported.hidden", "rows", rows),
		struckRow:        diag.Msg("imported.struck", "rows", rows),
		dateCell:         diag.Msg("imported.dates", "rows", rows),
		surplusOptions:   diag.Msg("imported.surplus", "rows", rows),
		lostPicture:      diag.Msg("imported.lost-pictures", "rows", rows),
	}[what]
}

type remarks struct {
	rows   [remarkCount][]sheet.Row
	faults []diag.Message
}

func (r *remarks) add(what remark, rows ...sheet.Row) {
	r.rows[what] = append(r.rows[what], rows...)
}

// with returns a copy of the remarks, with some more.
func (r remarks) with(more remarks) remarks {
	for what := range remarkCount {
		r.rows[what] = slices.Concat(r.rows[what], more.rows[what])
	}
	return r
}

// mostListed is where a list in the report gives way to a count.
const mostListed = 20

func (r *remarks) messages() (remarks []diag.Message) {
	for what := range remarkCount {
		rows := slices.SortedStableFunc(slices.Values(r.rows[what]), func(a, b sheet.Row) int { return a.Num - b.Num })
		// Prose is quoted, so that a question taken for a title is noticed.
		if rows = slices.CompactFunc(rows, func(a, b sheet.Row) bool { return a.Num == b.Num }); what <= skippedFooter && len(rows) <= mostListed {
			remarks = append(remarks, each(each(rows, quotedRow), what.about)...)
		} else if len(rows) > 0 {
			remarks = append(remarks, what.about(rowList(rows, what <= skippedBlank)))
		}
	}
	return remarks
}

func (r *remarks) lines(catalog *diag.Catalog) []string {
	lines := catalog.WordAll(r.messages())
	if len(r.faults) == 0 {
		return lines
	}
	listed := catalog.WordAll(r.faults[:min(len(r.faults), mostListed)])
	if more := len(r.faults) - mostListed; more > 0 {
		listed = append(listed, catalog.Say("imported.more-faults", "more", more))
	}
	return append(lines, indented(catalog.Say("imported.faulty", "count", len(r.faults)), listed)...)
}

// quotedRow names a row by its number and its longest text.
func quotedRow(row sheet.Row) diag.Message {
	texts := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
	if len(texts) == 0 {
		return diag.Msg("imported.row-with-picture", "row", row.Num)
	}
	longest := slices.MaxFunc(texts, func(a, b sheet.Cell) int { return len(a.Text) - len(b.Text) })
	return diag.Msg("imported.row-with-text", "row", row.Num, "text", longest.Text)
}

// rowList gives "rows 3, 7-9". Unless it must be whole, a long one is cut short.
func rowList(rows []sheet.Row, whole bool) diag.Message {
	var spans []string
	for i := 0; i < len(rows); i++ {
		if len(spans) == mostListed/2 && !whole {
			return diag.Msg("imported.many-rows", "spans", spans, "more", len(rows)-i)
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
	return diag.Msg("imported.rows", "count", len(rows), "spans", spans)
}
