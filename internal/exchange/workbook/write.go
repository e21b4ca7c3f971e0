package workbook

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Tab is one deck's tab.
type Tab struct {
	Deck  *game.Deck
	Extra []string // the headers of the editor's own columns
	// Rows has a cell for each of Deck.Columns and then for each of Extra. A row
	// may stop short.
	Rows [][]Cell
}

// Cell is one value. It is stored as Text, whatever that looks like, unless it
// has a Number and its column is numeric, or is a Date in figures.
type Cell struct {
	Text string
	// Date keeps a date a date, so that validation still asks if it was meant.
	Date bool
	// Number is the cell that the value was read from, if that holds a number or a percentage.
	Number *sheet.Cell
	// Italics and Bolds are the parts of Text that have those styles.
	Italics, Bolds []sheet.Span
	// Hyphens are where Text has soft hyphens, in bytes.
	Hyphens []int
}

// Write writes a workbook with the given tabs and a guide to them. The same tabs
// give the same bytes.
func Write(w io.Writer, g *game.Game, language string, tabs []Tab) error {
	language = locale.Find(language).Headers
	b := newBook()
	for _, t := range tabs {
		b.addTab(t.Deck.Tab.In(language))
	}
	b.addGuide(g, language, tabs)
	if i := slices.IndexFunc(tabs, func(t Tab) bool { return len(t.Rows) > 0 }); i >= 0 {
		b.open(tabs[i].Deck.Tab.In(language))
	} else {
		b.open(GuideTab(language))
	}
	// Streaming comes last, because nothing about a tab can change after it.
	for _, t := range tabs {
		name, columns := t.Deck.Tab.In(language), t.columns(language)
		b.addHelp(name, columns, language, len(t.Rows))
		b.formatTab(name, t.Deck.Colour)
		b.check(b.addRows(name, columns, t.Rows))
	}
	return b.finish(w)
}

// column is one column of a tab as it is written.
type column struct {
	*game.Column
	index   int // in a row of Tab.Rows
	header  string
	help    string
	heading cellStyle
	width   float64
}

// columns puts the deck's columns first, then the editor's, then the common ones.
func (t Tab) columns(language string) []column {
	var own, common []column
	for i, c := range t.Deck.Columns {
		col := column{Column: c, index: i, header: c.Name.In(language), help: help(t.Deck, c, language), heading: heading(t.Deck, c)}
		col.width = t.width(col, language)
		if c.Common {
			common = append(common, col)
		} else {
			own = append(own, col)
		}
	}
	for i, header := range t.Extra {
		col := column{Column: &game.Column{}, index: len(t.Deck.Columns) + i, header: header, heading: muted}
		col.width = t.width(col, language)
		own = append(own, col)
	}
	return append(own, common...)
}

func heading(d *game.Deck, c *game.Column) cellStyle {
	switch {
	case c.Required:
		return strong(d.Colour)
	case c.Common:
		return muted
	}
	return pale(d.Colour)
}

// width fits most of a column's values on one line, or on two if they are long.
func (t Tab) width(c column, language string) float64 {
	const button = 5 // room for the filter or drop-down button
	width := 20
	switch {
	case c.Family == "question":
		return 60
	case c.Numeric || c.Common || c.Choices != nil:
		width = 9
	case c.Family == "answer":
		width = 28
	}
	for _, s := range append(c.ChoiceNames(language), c.header) {
		width = max(width, utf8.RuneCountInString(s)+button)
	}
	var lengths []int
	for _, row := range t.Rows[:min(len(t.Rows), 1000)] {
		if c.index < len(row) && row[c.index].Text != "" {
			lengths = append(lengths, utf8.RuneCountInString(row[c.index].Text))
		}
	}
	if slices.Sort(lengths); lengths != nil {
		width = max(width, lengths[len(lengths)*9/10]+1)
	}
	return float64(min(width, 40))
}

// help says what a column is for, kind by kind where the kinds differ.
func help(d *game.Deck, c *game.Column, language string) string {
	var texts, byKind, needs []string
	for _, k := range d.Kinds {
		if own := k.Column(c.Field); own != nil {
			texts = append(texts, own.Help.In(language))
			byKind = append(byKind, k.Name.In(language)+": "+own.Help.In(language))
			if own.Required {
				needs = append(needs, k.Name.In(language))
			}
		}
	}
	lines := byKind
	if texts = slices.Compact(texts); len(texts) == 1 {
		lines = texts
	}
	switch {
	case c.Required:
		lines = append(lines, locale.Find(language).Say("workbook-always-needed"))
	case needs != nil:
		lines = append(lines, locale.Find(language).Say("workbook-needed-for", "kinds", strings.Join(needs, ", ")))
	}
	return strings.Join(lines, "\n")
}

// addHelp gives a tab all that helps to fill it in.
func (b *book) addHelp(tab string, columns []column, language string, rows int) {
	b.freezeHeader(tab)
	table := "A1:" + address(len(columns), rows+1)
	b.check(b.SetSheetDimension(tab, table))
	b.check(b.AutoFilter(tab, table, nil))
	// Without this, Excel flags every 1984 and offers to make it a number.
	b.check(b.AddIgnoredErrors(tab, "A2:"+address(len(columns), excelize.TotalRows), excelize.IgnoredErrorsNumberStoredAsText))
	for i, c := range columns {
		if c.help != "" {
			b.check(b.AddComment(tab, note(address(i+1, 1), c.help)))
		}
		if list := dropDown(c.Column, language); list != nil {
			list.SetSqref(address(i+1, 2) + ":" + address(i+1, excelize.TotalRows))
			b.check(b.AddDataValidation(tab, list))
		}
	}
}

// dropDown returns nil for a column without choices, and for choices that a
// spreadsheet cannot hold as a list; the guide still names those.
func dropDown(c *game.Column, language string) *excelize.DataValidation {
	var names []string
	for _, choice := range slices.Concat(c.Choices, c.Hints) {
		names = append(names, choice.Name.In(language))
	}
	list := excelize.NewDataValidation(true)
	unfit := func(name string) bool { return strings.HasPrefix(name, "=") || strings.Contains(name, ",") }
	if names == nil || slices.ContainsFunc(names, unfit) || list.SetDropList(names) != nil {
		return nil
	}
	// A warning and not a stop, since mazo also takes the other language's words.
	if c.Choices != nil {
		list.SetError(excelize.DataValidationErrorStyleWarning, "mazo", locale.Find(language).Say("workbook-not-listed"))
	}
	return list
}

func (b *book) addRows(tab string, columns []column, rows [][]Cell) error {
	values, widths := make([]any, len(columns)), make([]float64, len(columns))
	for i, c := range columns {
		values[i], widths[i] = excelize.Cell{Value: c.header, StyleID: b.style(c.heading)}, c.width
	}
	// A column's style is what the cells that an editor has yet to fill get.
	out, err := b.stream(tab, widths, func(i int) cellStyle { return cellStyle{number: columns[i].Numeric} })
	if err != nil {
		return err
	}
	text := b.style(cellStyle{})
	b.check(out.SetRow("A1", values, excelize.RowOpts{Height: 26}))
	for r, row := range rows {
		if len(row) > len(columns) {
			return fmt.Errorf("row %d of %s has more cells than the tab has columns", r+2, tab)
		}
		clear(values)
		height := 0.0
		for i, c := range columns {
			if c.index >= len(row) {
				continue
			}
			switch cell := row[c.index]; {
			case c.Numeric && cell.Number != nil:
				values[i] = b.numberCell(*cell.Number, cellStyle{})
			case cell.Date:
				values[i] = b.dateCell(cell.Text)
			case tooLong(cell.Text):
				return diag.Msg("write.cell-too-long", "tab", tab, "cell", address(i+1, r+2), "limit", excelize.TotalCellChars)
			case cell.Text != "":
				values[i] = excelize.Cell{Value: cell.value(), StyleID: text}
				height = max(height, heightOf(cell.Text, c.width))
			}
		}
		if err := out.SetRow(address(1, r+2), values, excelize.RowOpts{Height: height}); err != nil {
			return err
		}
	}
	return out.Flush()
}

// value returns the cell's text with its soft hyphens, as runs if some of it has a style.
func (c Cell) value() any {
	if c.Italics == nil && c.Bolds == nil && c.Hyphens == nil {
		return c.Text
	}
	cuts := append([]int{0, len(c.Text)}, c.Hyphens...)
	for _, span := range slices.Concat(c.Italics, c.Bolds) {
		cuts = append(cuts, span.From, span.To)
	}
	cuts = slices.Compact(slices.Sorted(slices.Values(cuts)))
	var runs []excelize.RichTextRun
	for i, from := range cuts[:len(cuts)-1] {
		covers := func(span sheet.Span) bool { return span.From <= from && from < span.To }
		text := c.Text[from:cuts[i+1]]
		if slices.Contains(c.Hyphens, from) {
			text = "\u00AD" + text
		}
		font := excelize.Font{Family: "Calibri", Size: 11, Color: ink, Italic: slices.ContainsFunc(c.Italics, covers), Bold: slices.ContainsFunc(c.Bolds, covers)}
		if last := len(runs) - 1; last >= 0 && *runs[last].Font == font {
			runs[last].Text += text
		} else {
			runs = append(runs, excelize.RichTextRun{Text: text, Font: &font})
		}
	}
	return runs
}

// dateCell stores text as the date or time that shows just so, if there is one.
func (b *book) dateCell(text string) excelize.Cell {
	for _, f := range []struct{ layout, code string }{
		{"2006-01-02", "yyyy-mm-dd"}, {"15:04", "h:mm"}, {"15:04:05", "h:mm:ss"}, {"3:04 PM", "h:mm AM/PM"}, {"3:04:05 PM", "h:mm:ss AM/PM"},
	} {
		t, err := time.Parse(f.layout, text)
		if err != nil {
			continue
		}
		if t.Year() == 0 {
			if len(text) > 1 && text[0] == '0' && text[1] != ':' {
				f.code = "h" + f.code
			}
			return excelize.Cell{Value: t.Sub(t.Truncate(24*time.Hour)).Hours() / 24, StyleID: b.style(cellStyle{format: f.code})}
		}
		if t.Year() > 1900 { // programs disagree on the days before
			return excelize.Cell{Value: t, StyleID: b.style(cellStyle{format: f.code})}
		}
	}
	return excelize.Cell{Value: text, StyleID: b.style(cellStyle{})}
}

// tooLong reports whether excelize would silently cut the text.
func tooLong(s string) bool {
	return len(s) > excelize.TotalCellChars && len(utf16.Encode([]rune(s))) > excelize.TotalCellChars
}
