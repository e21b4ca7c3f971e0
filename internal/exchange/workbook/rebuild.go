package workbook

import (
	"cmp"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// annotateRebuilt writes every tab of the sources as mazo reads it: numbers as
// numbers, and all else as text.
func annotateRebuilt(w io.Writer, sources []Source, findings []diag.Finding, catalog *diag.Catalog) error {
	b, names := newBook(), tabNames{}
	var tabs []string
	rows := map[string]map[int]sheet.Row{}
	for _, source := range sources {
		file, err := sheet.Open(source.Path, source.Data)
		if err != nil {
			continue // a finding says why
		}
		stem := strings.TrimSuffix(path.Base(source.Path), path.Ext(source.Path))
		for _, t := range file.Tabs {
			if whole := readTab(t, cmp.Or(source.Language, locale.Find(locale.Default))); whole != nil {
				tab := b.freeName(cmp.Or(t.Name, stem))
				b.addTab(tab)
				names[sourceTab{source.Path, t.Name}], rows[tab], tabs = tab, whole, append(tabs, tab)
			}
		}
		b.check(file.Close())
	}
	marks := names.marks(findings, catalog)
	b.addFindings(names, sources, findings, len(marks), catalog)
	styles := map[cellRef]cellStyle{}
	for _, m := range marks {
		styles[m.cellRef] = severityStyles[m.severity]
		// A missing value is a cell that the row does not have yet.
		row := rows[m.tab][m.row]
		row.Cells = append(slices.Clip(row.Cells), make([]sheet.Cell, max(m.col-len(row.Cells), 0))...)
		rows[m.tab][m.row] = row
		if m.text != "" {
			b.check(b.AddComment(m.tab, note(address(m.col, m.row), m.text)))
		}
	}
	for _, tab := range tabs {
		b.check(b.writeTextRows(tab, rows[tab], styles))
	}
	return b.finish(w)
}

// staysNumber reports whether a cell holds a number that numberCell shows as it was.
func staysNumber(cell sheet.Cell) bool {
	if cell.Kind != sheet.Number && cell.Kind != sheet.Percent {
		return false
	}
	_, ok := numfmt.QuantityOf(cell)
	return ok
}

// readTab returns a tab's rows by number, or nil if it cannot be read whole.
func readTab(t *sheet.Tab, language *locale.Language) map[int]sheet.Row {
	rows := map[int]sheet.Row{}
	for row, err := range t.Rows {
		if err != nil || row.Num > excelize.TotalRows || len(row.Cells) > excelize.MaxColumns {
			return nil
		}
		for i, cell := range row.Cells {
			if !staysNumber(cell) {
				row.Cells[i].Text, row.Cells[i].Kind = cell.In(language), sheet.Text
			}
		}
		rows[row.Num] = row
	}
	return rows
}

func (b *book) writeTextRows(tab string, rows map[int]sheet.Row, styles map[cellRef]cellStyle) error {
	numbers := slices.Sorted(maps.Keys(rows))
	if _, ok := rows[1]; ok {
		b.freezeHeader(tab)
	}
	var widths []float64
	for _, row := range rows {
		for i, cell := range row.Cells {
			if i == len(widths) {
				widths = append(widths, 10)
			}
			widths[i] = max(widths[i], min(float64(utf8.RuneCountInString(cell.Text)+2), 50))
		}
	}
	out, err := b.stream(tab, widths, func(int) cellStyle { return cellStyle{} })
	if err != nil {
		return err
	}
	for _, num := range numbers {
		values, height := make([]any, len(rows[num].Cells)), 0.0
		for i, cell := range rows[num].Cells {
			l, marked := styles[cellRef{tab, i + 1, num}]
			l.bold = cell.Bold || num == 1
			if cell.Text == "" && cell.Picture != nil {
				cell.Text = "(picture)"
			}
			if cell.Kind != sheet.Text {
				values[i] = b.numberCell(cell, l)
			} else if marked || cell.Text != "" {
				values[i] = excelize.Cell{Value: cell.Text, StyleID: b.style(l)}
				height = max(height, heightOf(cell.Text, widths[i]))
			}
		}
		if err := out.SetRow(address(1, num), values, excelize.RowOpts{Height: height}); err != nil {
			return err
		}
	}
	return out.Flush()
}
