// Package workbook writes the spreadsheets that mazo hands to editors: one to
// fill in, and a copy of theirs with the findings marked.
package workbook

import (
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// book is a workbook being written. It keeps the first error, so that the many
// small calls that format a tab read as a list.
type book struct {
	*excelize.File
	err    error
	blank  string // the tab that a new file starts with, until it is used
	styles map[cellStyle]int
	// streamed is set once a tab has been streamed, which only a new workbook's are.
	streamed   bool
	thumbnails int
}

func newBook() *book {
	b := &book{File: excelize.NewFile()}
	b.blank = b.GetSheetName(0)
	b.check(b.SetDocProps(&excelize.DocProperties{Creator: "mazo"}))
	return b
}

func (b *book) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

// mark records what the workbook is for, so that a pack does not take it for a deck.
func (b *book) mark(purpose string) {
	b.check(b.SetCustomProps(excelize.CustomProperty{Name: "mazo", Value: purpose}))
}

func (b *book) addTab(name string) {
	if b.blank != "" {
		b.check(b.SetSheetName(b.blank, name))
		b.blank = ""
	} else {
		_, err := b.NewSheet(name)
		b.check(err)
	}
}

// formatTab colours a tab's label and has the tab print one page wide. It comes
// after AutoFilter, which would undo it.
func (b *book) formatTab(name, colour string) {
	b.check(b.SetPageLayout(name, &excelize.PageLayoutOptions{Orientation: new("landscape"), FitToWidth: new(1), FitToHeight: new(0)}))
	b.check(b.SetSheetProps(name, &excelize.SheetPropsOptions{TabColorRGB: new("FF" + colour[1:]), FitToPage: new(true)}))
}

// freezeHeader keeps a tab's first row in view.
func (b *book) freezeHeader(tab string) {
	b.check(b.SetPanes(tab, &excelize.Panes{
		Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft",
		Selection: []excelize.Selection{{SQRef: "A2", ActiveCell: "A2", Pane: "bottomLeft"}},
	}))
}

func (b *book) setWidths(tab string, widths ...float64) {
	for i, width := range widths {
		col := diag.ColumnName(i + 1)
		b.check(b.SetColWidth(tab, col, col, width))
	}
}

// characterCodes matches a text such as _x0041_, which a workbook reads as A. Two in a
// row may share an underscore.
var characterCodes = regexp.MustCompile(`(_x[0-9A-Fa-f]{4})+_`)

// escapeCodes keeps a text from being read as characters' codes. excelize does this
// itself only in a stream of rows.
func escapeCodes(text string) string {
	return characterCodes.ReplaceAllStringFunc(text, func(codes string) string { return strings.ReplaceAll(codes, "_x", "_x005F_x") })
}

// setText changes a cell's text, and keeps its style.
func (b *book) setText(tab, cell, text string) {
	b.check(b.SetCellStr(tab, cell, escapeCodes(text)))
}

// put writes one cell of text.
func (b *book) put(tab string, col, row int, text string, l cellStyle) {
	cell := address(col, row)
	b.setText(tab, cell, text)
	b.check(b.SetCellStyle(tab, cell, cell, b.style(l)))
}

// stream starts a tab's rows. Nothing else about the tab can change afterwards.
func (b *book) stream(tab string, widths []float64, styleOf func(col int) cellStyle) (*excelize.StreamWriter, error) {
	out, err := b.NewStreamWriter(tab)
	if err != nil {
		return nil, err
	}
	b.streamed = true
	// Setting a column takes excelize time in proportion to those already set.
	const mostColumns = 100
	widths = widths[:min(len(widths), mostColumns)]
	// excelize writes columns in the reverse of this order, and Excel wants them ascending.
	for i, width := range slices.Backward(widths) {
		b.check(out.SetColStyle(i+1, i+1, b.style(styleOf(i))))
		b.check(out.SetColWidth(i+1, i+1, width))
	}
	return out, nil
}

// open makes a tab the one that shows when the file is opened.
func (b *book) open(tab string) {
	index, err := b.GetSheetIndex(tab)
	b.check(err)
	b.SetActiveSheet(index)
}

// finish writes the workbook, or returns the first error in making it.
func (b *book) finish(w io.Writer) error {
	if b.err == nil {
		b.SetZipWriter(func(w io.Writer) excelize.ZipWriter {
			return newSortedZip(w, b.streamed)
		})
		b.check(b.Write(w))
	}
	b.check(b.Close())
	return b.err
}

func address(col, row int) string { return diag.ColumnName(col) + strconv.Itoa(row) }
