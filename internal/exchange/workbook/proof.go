package workbook

import (
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/exchange/proof"
)

// proofColumn is a column of a proof's workbook. One with no text is the reader's to fill.
type proofColumn struct {
	header diag.Message
	width  float64
	text   func(deck string, l *proof.Line) string
}

var (
	pictureHeader  = diag.Msg("proof.picture")
	verdictHeader  = diag.Msg("proof.verdict")
	findingsHeader = diag.Msg("proof.findings")
)

var proofColumns = []proofColumn{
	{diag.Msg("proof.card"), 11, func(_ string, l *proof.Line) string { return l.Card }},
	{diag.Msg("proof.deck"), 14, func(deck string, _ *proof.Line) string { return deck }},
	{diag.Msg("proof.label"), 16, func(_ string, l *proof.Line) string { return l.Label }},
	{diag.Msg("proof.kind"), 13, func(_ string, l *proof.Line) string { return l.Kind }},
	{diag.Msg("proof.question"), 52, func(_ string, l *proof.Line) string { return l.Question }},
	{diag.Msg("proof.options"), 28, func(_ string, l *proof.Line) string { return strings.Join(slices.Concat(l.Left, l.Options), "\n") }},
	{diag.Msg("proof.answer"), 26, func(_ string, l *proof.Line) string { return l.Answer }},
	{diag.Msg("proof.details"), 30, func(_ string, l *proof.Line) string { return strings.Join(l.Details, "\n") }},
	{pictureHeader, 24, func(_ string, l *proof.Line) string { return l.PictureName }},
	{diag.Msg("proof.source"), 26, func(_ string, l *proof.Line) string { return l.Source }},
	{verdictHeader, 14, nil},
	{diag.Msg("proof.comment"), 36, nil},
	{findingsHeader, 44, func(_ string, l *proof.Line) string { return remarkLines(l.Remarks) }},
	{diag.Msg("proof.cell"), 20, func(_ string, l *proof.Line) string { return l.Cell }},
	{diag.Verbatim("id"), 12, func(_ string, l *proof.Line) string { return l.ID }},
}

func remarkLines(remarks []proof.Remark) string {
	var lines []string
	for _, r := range remarks {
		lines = append(lines, r.Text)
	}
	return strings.Join(lines, "\n")
}

// Proof writes a listing as one tab, with columns for a verdict and a comment. Findings that
// are about no entry get a tab of their own.
func Proof(w io.Writer, l *proof.Listing) error {
	b, tab := newBook(), l.Text.Say("proof.tab")
	b.mark("proof")
	b.addTab(tab)
	if l.General != nil {
		general := l.Text.Say("annotate.tab")
		b.addTab(general)
		b.setWidths(general, 120)
		for i, r := range l.General {
			b.put(general, 1, i+1, r.Text, severityStyles[r.Severity])
		}
	}
	var decks []string
	var lines []*proof.Line
	for _, s := range l.Sections {
		for i := range s.Lines {
			decks, lines = append(decks, s.Name), append(lines, &s.Lines[i])
		}
	}
	// A column that no entry fills would only be in the way.
	columns := slices.DeleteFunc(slices.Clone(proofColumns), func(c proofColumn) bool {
		return c.text != nil && !slices.ContainsFunc(lines, func(line *proof.Line) bool { return c.text(tab, line) != "" })
	})
	number := func(header diag.Message) int {
		return 1 + slices.IndexFunc(columns, func(c proofColumn) bool { return c.header.ID == header.ID })
	}
	b.freezeHeader(tab)
	b.check(b.AutoFilter(tab, "A1:"+address(len(columns), len(lines)+1), nil))
	b.check(b.AddIgnoredErrors(tab, "A2:"+address(len(columns), len(lines)+2), excelize.IgnoredErrorsNumberStoredAsText))
	verdicts := excelize.NewDataValidation(true)
	verdicts.SetSqref(address(number(verdictHeader), 2) + ":" + address(number(verdictHeader), len(lines)+2))
	b.check(verdicts.SetDropList(l.Text.WordAll([]diag.Message{diag.Msg("proof.right"), diag.Msg("proof.wrong"), diag.Msg("proof.unsure")})))
	b.check(b.AddDataValidation(tab, verdicts))
	b.formatTab(tab, ink)
	for i, line := range lines {
		if line.Picture != nil {
			b.addThumbnail(tab, address(number(pictureHeader), i+2), line.Picture)
		}
	}
	b.check(b.addProofRows(tab, columns, decks, lines, l.Text))
	return b.finish(w)
}

func (b *book) addProofRows(tab string, columns []proofColumn, decks []string, lines []*proof.Line, text *diag.Catalog) error {
	values, widths := make([]any, len(columns)), make([]float64, len(columns))
	for i, c := range columns {
		heading := strong(ink)
		if c.text == nil {
			heading = strong(linkBlue)
		}
		values[i], widths[i] = excelize.Cell{Value: text.Word(c.header), StyleID: b.style(heading)}, c.width
	}
	out, err := b.stream(tab, widths, func(int) cellStyle { return cellStyle{} })
	if err != nil {
		return err
	}
	b.check(out.SetRow("A1", values, excelize.RowOpts{Height: 32}))
	for r, line := range lines {
		height := 0.0
		if line.Picture != nil {
			height = thumbnailRow
		}
		for i, c := range columns {
			value, style := "", cellStyle{}
			switch {
			case c.text == nil:
				style = cellStyle{fill: pale(linkBlue).fill}
			case line.Faulty() && (i == 0 || c.header.ID == findingsHeader.ID):
				style = severityStyles[diag.Error]
			case line.Remarks != nil && c.header.ID == findingsHeader.ID:
				style = severityStyles[diag.Warning]
			}
			if style.ruled = true; c.text != nil {
				value = c.text(decks[r], line)
			}
			if tooLong(value) {
				return diag.Msg("write.cell-too-long", "tab", tab, "cell", address(i+1, r+2), "limit", excelize.TotalCellChars)
			}
			values[i], height = excelize.Cell{Value: value, StyleID: b.style(style)}, max(height, heightOf(value, c.width))
		}
		if err := out.SetRow(address(1, r+2), values, excelize.RowOpts{Height: height}); err != nil {
			return err
		}
	}
	return out.Flush()
}
