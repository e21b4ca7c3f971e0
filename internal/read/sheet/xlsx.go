package sheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
)

// workbook is an open .xlsx or .xlsm file. Excelize streams its values. What
// Excelize gives only by loading a whole tab again, or not at all (types,
// styles, merges, pictures, damage), comes from our own scan of the same XML.
type workbook struct {
	*archive
	file    *excelize.File
	links   relations
	stale   bool // the writer asks for every formula to be calculated on opening
	styles  []style
	numbers *formatter
	texts   func() (*sharedStrings, error)
	inCell  func() (*cellPictures, error)
	mu      sync.Mutex // guards what is put into file for excelize to read
}

// style is what a cell's style says about its value.
type style struct {
	format numberFormat
	bold   bool
	struck bool
}

func openXLSX(a *archive) (book *Book, err error) {
	defer recoverDamage(&err)
	root, err := a.relations("")
	if err != nil {
		return nil, err
	}
	main := root.ofType("officeDocument", "xl/workbook.xml")
	index, err := a.tree(main)
	if err != nil {
		return nil, err
	}
	w := &workbook{archive: a, stale: truth(index.first("calcPr").attr("fullCalcOnLoad"))}
	if w.links, err = a.relations(main); err != nil {
		return nil, err
	}
	if w.file, err = w.openExcelize(); err != nil {
		return nil, err
	}
	w.styles = readStyles(w.file)
	w.numbers = &formatter{date1904: truth(index.first("workbookPr").attr("date1904"))}
	w.texts = sync.OnceValues(w.loadSharedStrings)
	w.inCell = sync.OnceValues(w.loadCellPictures)

	book = &Book{release: w.file.Close}
	for _, sheet := range index.first("sheets").all("sheet") {
		name, state := Clean(unescapeCodes(str(sheet.attr("name")))), str(sheet.attr("state"))
		link, ok := w.links[str(sheet.attr("id"))]
		switch {
		case ok && link.kind != "worksheet": // a chart or a macro sheet
		case !ok || !a.has(link.target):
			return nil, damaged("the tab %s is listed but its cells are missing", diag.Quote(name))
		default:
			book.Tabs = append(book.Tabs, &Tab{
				Name: name, Hidden: state != "" && state != "visible",
				Rows: func(yield func(Row, error) bool) { w.rows(name, link.target, yield) },
			})
		}
	}
	if len(book.Tabs) == 0 {
		return nil, damaged("it lists no tabs")
	}
	properties, err := a.tree(root.ofType("custom-properties", "docProps/custom.xml"))
	if err != nil {
		return nil, err
	}
	for _, p := range properties.all("property") {
		book.Annotated = book.Annotated || marksAnnotated(p.attr("name"), nth(p.children, 0).content())
	}
	return book, nil
}

func marksAnnotated(name, value []byte) bool {
	return string(name) == "mazo" && string(value) == "annotated"
}

func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = damaged("it holds something that cannot be read (%s)", diag.Printable(fmt.Sprint(cause)))
	}
}

const (
	streamedTab  = "Tab"
	streamedPart = "xl/worksheets/sheet1.xml"
)

// openExcelize opens the workbook's styles with one empty tab, into which
// stream puts each real tab in turn. Given the file itself, excelize would unzip
// every part at once without checking it, spill large ones into temporary files,
// and refuse tabs whose names are longer than Excel's own limit.
func (w *workbook) openExcelize() (*excelize.File, error) {
	const maxStyles = 64 << 20 // excelize holds several copies
	name := w.links.ofType("styles", "xl/styles.xml")
	if w.has(name) && w.parts[partKey(name)].UncompressedSize64 > maxStyles {
		return nil, tooLarge("copy the questions' values into a new workbook", "the workbook's styles take more than the limit of 64 MiB")
	}
	styles, err := w.optional(name)
	if err != nil {
		return nil, err
	}
	if styles != nil {
		s, elements := scanner{data: styles}, 0
		for s.within(0) {
			if elements++; elements > maxElements {
				s.fail(errXMLLarge)
			}
		}
		if s.err != nil {
			return nil, xmlError(s.err, "its list of styles")
		}
	}
	const (
		rels = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r" Type="%s" Target="/%s"/></Relationships>`
		main = `<workbook xmlns="%s" xmlns:r="%s"><sheets><sheet name="%s" sheetId="1" r:id="r"/></sheets></workbook>`
	)
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	for name, data := range map[string][]byte{
		"_rels/.rels":                fmt.Appendf(nil, rels, excelize.SourceRelationshipOfficeDocument, "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": fmt.Appendf(nil, rels, excelize.SourceRelationshipWorkSheet, streamedPart),
		"xl/workbook.xml":            fmt.Appendf(nil, main, excelize.NameSpaceSpreadSheet.Value, excelize.SourceRelationship.Value, streamedTab),
		"xl/styles.xml":              styles,
		streamedPart:                 nil,
	} {
		// Writing to memory cannot fail.
		part, _ := z.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = part.Write(data)
	}
	_ = z.Close()
	file, err := excelize.OpenReader(&buf, excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, damaged("its list of styles cannot be read (%s)", diag.Printable(err.Error()))
	}
	return file, nil
}

// stream starts excelize on a tab's XML.
func (w *workbook) stream(xml []byte) (*excelize.Rows, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.file.Pkg.Store(streamedPart, xml)
	defer w.file.Pkg.Delete(streamedPart)
	return w.file.Rows(streamedTab)
}

// readStyles reads the style table itself, because GetStyle passes over a font
// or a format that a writer did not mark as applied, and Excel does not.
func readStyles(f *excelize.File) []style {
	table := f.Styles
	if table.CellXfs == nil {
		return nil
	}
	custom := map[int]numberFormat{}
	if table.NumFmts != nil {
		for _, format := range table.NumFmts.NumFmt {
			custom[format.NumFmtID] = parseFormat(format.FormatCode)
		}
	}
	styles := make([]style, len(table.CellXfs.Xf))
	for i, xf := range table.CellXfs.Xf {
		if id := xf.NumFmtID; id != nil {
			format, ok := custom[*id]
			if !ok {
				format = parseFormat(builtInFormat(*id))
			}
			styles[i].format = format
		}
		if id := xf.FontID; id != nil && table.Fonts != nil && *id >= 0 && *id < len(table.Fonts.Font) {
			b, strike := table.Fonts.Font[*id].B, table.Fonts.Font[*id].Strike
			styles[i].struck = strike != nil && (strike.Val == nil || *strike.Val)
			styles[i].bold = b != nil && (b.Val == nil || *b.Val)
		}
	}
	return styles
}

// relations are a part's links to other parts, by id.
type relations map[string]relation

type relation struct{ kind, target string }

func (a *archive) relations(part string) (relations, error) {
	dir, file := path.Split(part)
	root, err := a.tree(dir + "_rels/" + file + ".rels")
	links := relations{}
	for _, r := range root.all("Relationship") {
		if string(r.attr("TargetMode")) == "External" {
			continue
		}
		target := strings.ReplaceAll(str(r.attr("Target")), `\`, "/")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(dir, target)
		}
		links[str(r.attr("Id"))] = relation{kind: path.Base(str(r.attr("Type"))), target: strings.TrimPrefix(target, "/")}
	}
	return links, err
}

// ofType returns the target of a kind of link, or the usual name without one.
func (r relations) ofType(kind, usual string) string {
	found := ""
	for _, link := range r {
		if link.kind == kind && (found == "" || link.target < found) {
			found = link.target
		}
	}
	if found == "" {
		return usual
	}
	return found
}

// parseAddress reads a reference such as "D14".
func parseAddress(ref []byte) (a address, ok bool) {
	i := 0
	for ; i < len(ref) && i < 3 && ref[i]|0x20 >= 'a' && ref[i]|0x20 <= 'z'; i++ {
		a.col = a.col*26 + int(ref[i]|0x20-'a') + 1
	}
	a = address{row: count(ref[i:], 0) - 1, col: a.col - 1}
	return a, a.row >= 0 && a.row < lastRow && a.col >= 0 && a.col < lastColumn
}

// unescapeCodes resolves the _xHHHH_ escapes that stand for UTF-16 units.
func unescapeCodes(s string) string {
	if !strings.Contains(s, "_x") {
		return s
	}
	var out strings.Builder
	for s != "" {
		var units []uint16
		for len(s) >= 7 && s[:2] == "_x" && s[6] == '_' {
			unit, err := strconv.ParseUint(s[2:6], 16, 16)
			if err != nil {
				break
			}
			units, s = append(units, uint16(unit)), s[7:]
		}
		if units == nil {
			out.WriteByte(s[0])
			s = s[1:]
		}
		out.WriteString(string(utf16.Decode(units)))
	}
	return out.String()
}
