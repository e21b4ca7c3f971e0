package workbook

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/cards/edition"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// Translation returns a translator's workbook after a refresh. The earlier workbook has no
// Data if there is none. It is edited and not rebuilt, so that the translator's columns,
// tabs, comments and colours stay.
func Translation(earlier Source, refresh *edition.Refresh) (data []byte, err error) {
	// excelize panics on some damaged workbooks.
	defer func() {
		if recover() != nil {
			data, err = nil, diag.Msg("translation.cannot-refresh", "path", earlier.Path)
		}
	}()
	w := &translationBook{Refresh: refresh, written: map[cellRef]bool{}}
	if earlier.Data == nil {
		w.book = newBook()
	} else if file, err := excelize.OpenReader(bytes.NewReader(earlier.Data), inMemory); err == nil {
		w.book = &book{File: file}
	} else {
		return nil, diag.Msg("translation.cannot-refresh", "path", earlier.Path)
	}
	w.writeSettings()
	for _, t := range refresh.Tabs {
		w.writeTab(t)
	}
	var out bytes.Buffer
	if err := w.finish(&out); err != nil {
		return nil, err
	}
	if earlier.Data != nil && !keepsCells(earlier, out.Bytes(), w.written) {
		return nil, diag.Msg("translation.cannot-refresh", "path", earlier.Path)
	}
	return out.Bytes(), nil
}

type translationBook struct {
	*book
	*edition.Refresh
	written map[cellRef]bool
}

// write changes a cell's text, and keeps its style.
func (w *translationBook) write(tab string, index, row int, text string) {
	if tooLong(escapeCodes(text)) {
		w.check(diag.Msg("write.cell-too-long", "tab", tab, "cell", address(index+1, row), "limit", excelize.TotalCellChars))
	}
	w.written[cellRef{tab, index + 1, row}] = true
	w.setText(tab, address(index+1, row), text)
}

func (w *translationBook) writeTab(t *edition.TabRefresh) {
	name, isNew := t.At.Sheet, t.At.Sheet == ""
	if isNew {
		name = w.freeName(t.Deck.Tab.In(w.Text.Language()))
		w.addTab(name)
		w.freezeHeader(name)
		w.check(w.SetRowHeight(name, 1, 32))
	}
	colour := grey
	if t.Deck != nil {
		colour = t.Deck.Colour
	}
	for _, c := range t.NewColumns {
		w.addColumn(name, t.Header.Num, c, colour)
	}
	if t.NewRows != nil {
		for _, c := range slices.SortedFunc(maps.Keys(t.Columns), func(a, b translation.Column) int { return t.Index(a) - t.Index(b) }) {
			col := t.Index(c) + 1
			w.check(w.SetCellStyle(name, address(col, t.NewRows[0]), address(col, t.LastRow()), w.style(translationCell(c))))
		}
	}
	// excelize numbers texts in the order in which they come, and the bytes must not vary.
	slices.SortFunc(t.Edits, func(a, b edition.Edit) int { return cmp.Or(a.Row-b.Row, a.Index-b.Index) })
	for _, edit := range t.Edits {
		w.write(name, edit.Index, edit.Row, edit.Text)
	}
	w.fitRows(name, t)
	for _, row := range slices.Sorted(maps.Keys(t.Pictures)) {
		w.check(w.SetRowHeight(name, row, thumbnailRow))
		w.addThumbnail(name, address(t.Index(translation.Column{Role: translation.Original, Field: "picture"})+1, row), t.Pictures[row])
	}
	if t.NewColumns != nil || t.NewRows != nil {
		w.widenFilter(name, t)
	}
	if isNew {
		w.check(w.AddIgnoredErrors(name, "A2:"+address(t.Width, excelize.TotalRows), excelize.IgnoredErrorsNumberStoredAsText))
		w.formatTab(name, colour)
	}
}

// translationCell is grey where mazo writes, and white where the translator does.
func translationCell(c translation.Column) cellStyle {
	switch {
	case c.Role == translation.Original:
		return cellStyle{fill: paleGrey, ruled: true}
	case c == translation.ID, c == translation.Card:
		return cellStyle{fill: paleGrey, colour: grey, ruled: true}
	}
	return cellStyle{ruled: true}
}

func (w *translationBook) addColumn(tab string, headerRow int, c edition.NewColumn, colour string) {
	name, heading := diag.ColumnName(c.Index+1), muted
	switch c.Role {
	case translation.Original:
		heading = pale(colour)
	case translation.Translated:
		heading = strong(colour)
	case translation.Fixed:
	}
	w.check(w.SetColWidth(tab, name, name, translationWidth(c)))
	w.check(w.SetColStyle(tab, name, w.style(translationCell(c.Column))))
	w.write(tab, c.Index, headerRow, c.Header)
	w.check(w.SetCellStyle(tab, address(c.Index+1, headerRow), address(c.Index+1, headerRow), w.style(heading)))
	below := fmt.Sprintf("%s%d:%s%d", name, headerRow+1, name, excelize.TotalRows)
	switch c.Column {
	case translation.Record:
		w.check(w.SetColVisible(tab, name, false))
	case translation.Replaced:
		w.check(w.AddComment(tab, note(address(c.Index+1, headerRow), w.Text.Say("translation.guide-replace"))))
	case translation.ToDo:
		amber := severityStyles[diag.Warning]
		format, err := w.NewConditionalStyle(&excelize.Style{
			Font: &excelize.Font{Color: amber.colour}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{amber.fill}},
		})
		w.check(err)
		w.check(w.SetConditionalFormat(tab, below, []excelize.ConditionalFormatOptions{{Type: "no_blanks", Format: &format}}))
	}
}

func translationWidth(c edition.NewColumn) float64 {
	switch {
	case c.Column == translation.ToDo, c.Column == translation.Notes:
		return 28
	case c.Of == nil:
		return 13
	case c.Of.Family == "question":
		return 46
	case c.Of.Numeric, c.Of.Choices != nil:
		return 15
	}
	return 24
}

// fitRows shows the rows that need work, and makes each edited row tall enough for its
// new texts and for translations that run a third longer.
func (w *translationBook) fitRows(tab string, t *edition.TabRefresh) {
	widths, heights := map[int]float64{}, map[int]float64{}
	for _, index := range t.Columns {
		width, err := w.GetColWidth(tab, diag.ColumnName(index+1))
		w.check(err)
		widths[index] = max(width*3/4, 4)
	}
	for _, edit := range t.Edits {
		if edit.Index != t.Index(translation.Record) {
			heights[edit.Row] = max(heights[edit.Row], heightOf(edit.Text, widths[edit.Index]))
		}
	}
	for row, height := range heights {
		if now, err := w.GetRowHeight(tab, row); err == nil && now < height {
			w.check(w.SetRowHeight(tab, row, height))
		}
	}
	for _, row := range t.Pending {
		w.check(w.SetRowVisible(tab, row, true))
	}
}

// widenFilter has the filter cover every row and column, since sorting by one that left some
// out would part translations from their ids. An Excel table has a filter of its own.
func (w *translationBook) widenFilter(tab string, t *edition.TabRefresh) {
	if tables, err := w.GetTables(tab); err == nil && len(tables) == 0 {
		w.check(w.AutoFilter(tab, address(1, t.Header.Num)+":"+address(t.Width, t.LastRow()), nil))
	}
}

// writeSettings starts a new workbook with its guide tab, or updates the originals on that tab.
func (w *translationBook) writeSettings() {
	if w.Taken != nil {
		for _, s := range w.Settings {
			w.write(s.At.Sheet, translation.SettingOriginal, s.At.Row, s.Original)
		}
		return
	}
	const textWidth = 56
	g := &guide{book: w.book, tab: GuideTab(w.Text.Language())}
	w.addTab(g.tab)
	w.formatTab(g.tab, grey)
	w.setWidths(g.tab, 20, textWidth, textWidth)
	w.check(w.SetSheetView(g.tab, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	g.line(w.Text.Say("translation.guide-title", "language", w.Language), cellStyle{size: 20, bold: true}, 36)
	for _, step := range []diag.Message{
		diag.Msg("translation.guide-fill", "language", w.Language), diag.Msg("translation.guide-skip"), diag.Msg("translation.guide-gap"),
		diag.Msg("translation.guide-replace"), diag.Msg("translation.guide-to-do"), diag.Msg("translation.guide-own"),
	} {
		g.paragraph(w.Text.Word(step), 20+2*textWidth)
	}
	g.row += 2
	w.put(g.tab, 1, g.row, "", pale(grey))
	w.put(g.tab, translation.SettingOriginal+1, g.row, w.Text.Say("translation.guide-original"), pale(grey))
	w.put(g.tab, translation.SettingTranslated+1, g.row, w.Text.Say("translation.guide-translated"), strong(grey))
	for _, s := range w.Settings {
		g.row++
		w.put(g.tab, translation.SettingName+1, g.row, w.Text.Word(translation.SettingNames[s.Key]), cellStyle{bold: true, ruled: true})
		w.put(g.tab, translation.SettingOriginal+1, g.row, s.Original, cellStyle{fill: paleGrey, ruled: true})
		w.put(g.tab, translation.SettingTranslated+1, g.row, "", cellStyle{ruled: true})
		w.check(w.SetRowHeight(g.tab, g.row, heightOf(s.Original, textWidth*3/4)))
	}
}
