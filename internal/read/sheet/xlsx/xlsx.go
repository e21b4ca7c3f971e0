// Package xlsx reads Excel workbooks. Excelize opens the file, lists its tabs, and
// gives its values, shared strings and styles. Its stream of rows has no stored
// types, style numbers, text runs, merges or pictures, and ends without an error
// where the XML is damaged, so a scan of the same XML comes first and adds those.
package xlsx

import (
	"fmt"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

var errNoTabs = table.Damaged("sheet.no-tabs")

// workbook is an open .xlsx or .xlsm file.
type workbook struct {
	archive      *archive.Archive
	file         *excelize.File
	uncalculated bool // the writer says that its formulas have yet to be calculated
	styles       []style
	numbers      numfmt.Formatter
	sharedPart   string
	sharedTexts  func() (sharedTexts, error)
	keptTexts    func() (sharedTexts, error) // the same, with the texts themselves
	cellPictures func() (*cellPictures, error)
	mu           sync.Mutex // excelize loads a long list of shared strings without a lock
}

// style is what a cell's style says about its value.
type style struct {
	format                   numfmt.Format
	font                     table.Font
	bold, struck, underlined bool
	look                     *table.Look
}

// Open lists a workbook's tabs. Their cells are read when their rows are asked for.
func Open(a *archive.Archive) (book *table.Book, err error) {
	defer recoverDamage(&err)
	parts, err := findParts(a)
	if err != nil {
		return nil, err
	}
	file, err := parts.open()
	if err != nil {
		return nil, err
	}
	defer func() {
		if book == nil {
			_ = file.Close() // the error that led here says more
		}
	}()
	w := &workbook{archive: a, file: file, styles: readStyles(file), sharedPart: parts.sharedStrings}
	// These fail only if the workbook's main part does, and then it has no tabs.
	calculation, _ := file.GetCalcProps()
	settings, _ := file.GetWorkbookProps()
	w.numbers.Date1904 = isTrue(settings.Date1904)
	manual := calculation.CalcMode != nil && *calculation.CalcMode == "manual"
	w.uncalculated = isTrue(calculation.FullCalcOnLoad) || manual && calculation.CalcOnSave != nil && !*calculation.CalcOnSave
	w.sharedTexts = sync.OnceValues(func() (sharedTexts, error) { return scanSharedTexts(a, parts.sharedStrings, false) })
	w.keptTexts = sync.OnceValues(func() (sharedTexts, error) { return scanSharedTexts(a, parts.sharedStrings, true) })
	w.cellPictures = sync.OnceValues(w.findCellPictures)
	tabs, err := w.tabs(parts.links)
	if err != nil {
		return nil, err
	}
	book = &table.Book{Tabs: tabs, Release: file.Close}
	properties, _ := file.GetCustomProps() // mazo writes none that excelize cannot read
	for _, p := range properties {
		book.NoteProperty(p.Name, fmt.Sprint(p.Value))
	}
	return book, nil
}

func (w *workbook) tabs(links relations) (tabs []*table.Tab, err error) {
	uses := map[string]int{}
	for _, sheet := range w.file.WorkBook.Sheets.Sheet {
		uses[strings.ToLower(sheet.Name)]++
	}
	for _, sheet := range w.file.WorkBook.Sheets.Sheet {
		name, key := table.Clean(unescapeCodes(sheet.Name)), sheet.Name
		link, ok := links[sheet.ID]
		if ok && link.kind != "worksheet" { // a chart or a macro sheet
			continue
		}
		if !w.archive.Has(link.target) {
			return nil, table.Damaged("sheet.tab-missing", "tab", name)
		}
		// Other programs allow names that Excel does not: long ones, or the same one
		// twice. Excelize finds a tab only by its name.
		if _, err := w.file.GetSheetIndex(key); err != nil || uses[strings.ToLower(key)] > 1 {
			key = ""
		}
		tabs = append(tabs, &table.Tab{
			Name: name, Hidden: sheet.State != "" && sheet.State != "visible",
			Rows: table.Stream(name, func(yield func(table.Row) bool) error { return w.readTab(key, link.target, yield) }),
		})
	}
	if len(tabs) == 0 {
		return nil, errNoTabs
	}
	return tabs, nil
}

// readStyles reads excelize's list of styles. GetStyle will not do: it passes over
// a font that the writer did not mark as applied, and a built-in format that the
// workbook redefines, and Excel shows both.
func readStyles(f *excelize.File) []style {
	list := f.Styles
	if list.CellXfs == nil {
		return nil
	}
	custom := map[int]numfmt.Format{}
	if list.NumFmts != nil {
		for _, format := range list.NumFmts.NumFmt {
			custom[format.NumFmtID] = numfmt.Parse(format.FormatCode)
		}
	}
	styles := make([]style, len(list.CellXfs.Xf))
	for i, xf := range list.CellXfs.Xf {
		styles[i].look = styleLook(f, xf.FontID, xf.FillID)
		if id := xf.NumFmtID; id != nil {
			format, ok := custom[*id]
			if !ok {
				format = numfmt.Parse(numfmt.BuiltIn(*id))
			}
			styles[i].format = format
		}
		if id := xf.FontID; id != nil && list.Fonts != nil && *id >= 0 && *id < len(list.Fonts.Font) {
			b, strike := list.Fonts.Font[*id].B, list.Fonts.Font[*id].Strike
			if name := list.Fonts.Font[*id].Name; name != nil && name.Val != nil {
				styles[i].font = table.FontNamed(*name.Val)
			}
			styles[i].struck = strike != nil && (strike.Val == nil || *strike.Val)
			u := list.Fonts.Font[*id].U
			styles[i].underlined = u != nil && (u.Val == nil || *u.Val != "none")
			styles[i].bold = b != nil && (b.Val == nil || *b.Val)
		}
	}
	return styles
}

func isTrue(setting *bool) bool { return setting != nil && *setting }

func errUnreadable(cause any) error {
	return table.Damaged("sheet.workbook-unreadable", "cause", diag.Untranslated(fmt.Sprint(cause), diag.Message{}))
}

// recoverDamage turns a panic of excelize over an odd file into an error.
func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = errUnreadable(cause)
	}
}
