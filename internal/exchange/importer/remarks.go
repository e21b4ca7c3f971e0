package importer

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/number"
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

// remarks has the rows that each remark is about.
type remarks [remarkCount][]sheet.Row

func (r *remarks) add(what remark, rows ...sheet.Row) { r[what] = append(r[what], rows...) }

func (r *remarks) addIf(holds bool, what remark, row sheet.Row) {
	if holds {
		r.add(what, row)
	}
}

// with returns a copy of the remarks, with some more.
func (r remarks) with(more remarks) remarks {
	for what := range remarkCount {
		r[what] = slices.Concat(r[what], more[what])
	}
	return r
}

// mostListed is where a list in the report gives way to a count.
const mostListed = 20

func (r *remarks) messages() (remarks []diag.Message) {
	for what := range remarkCount {
		rows := slices.SortedStableFunc(slices.Values(r[what]), func(a, b sheet.Row) int { return a.Num - b.Num })
		// Prose is quoted, so that a question taken for a title is noticed.
		if rows = slices.CompactFunc(rows, func(a, b sheet.Row) bool { return a.Num == b.Num }); what <= skippedFooter && len(rows) <= mostListed {
			remarks = append(remarks, each(each(rows, quotedRow), what.about)...)
		} else if len(rows) > 0 {
			remarks = append(remarks, what.about(rowList(rows, what <= skippedBlank)))
		}
	}
	return remarks
}

// quotedRow names a row by its number and its longest text.
func quotedRow(row sheet.Row) diag.Message {
	longest := slices.MaxFunc(row.Cells, func(a, b sheet.Cell) int { return len(a.Text) - len(b.Text) })
	if longest.Text == "" {
		return diag.Msg("imported.row-with-picture", "row", row.Num)
	}
	return diag.Msg("imported.row-with-text", "row", row.Num, "text", longest.Text)
}

// rowList gives "rows 3, 7-9". Unless it must be whole, a long one is cut short.
func rowList(rows []sheet.Row, whole bool) diag.Message {
	const most = mostListed / 2
	numbers := each(rows, func(row sheet.Row) int { return row.Num })
	if spans := number.Spans(numbers, strconv.Itoa); whole || len(spans) <= most {
		return diag.Msg("imported.rows", "count", len(rows), "spans", spans)
	}
	return diag.Msg("imported.many-rows", "spans", number.Spans(numbers[:most], strconv.Itoa), "more", len(rows)-most)
}
