// Package xlsx reads Excel workbooks.
package xlsx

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
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// workbook is an open .xlsx or .xlsm file. Excelize streams its values. What
// Excelize gives only by loading a whole tab again, or not at all (types,
// styles, merges, pictures, damage), comes from our own scan of the same XML.
type workbook struct {
	*archive.Archive
	file    *excelize.File
	links   relations
	stale   bool // the writer asks for every formula to be calculated on opening
	styles  []style
	numbers *numfmt.Formatter
	texts   func() (*sharedStrings, error)
	inCell  func() (*cellPictures, error)
	mu      sync.Mutex // guards what is put into file for excelize to read
}

// style is what a cell's style says about its value.
type style struct {
	format numfmt.Format
	bold   bool
	struck bool
}

func Open(a *archive.Archive) (book *table.Book, err error) {
	defer recoverDamage(&err)
	root, err := readRelations(a, "")
	if err != nil {
		return nil, err
	}
	main := root.ofType("officeDocument", "xl/workbook.xml")
	index, err := a.Tree(main)
	if err != nil {
		return nil, err
	}
	w := &workbook{Archive: a, stale: xmlwalk.Bool(index.First("calcPr").Attr("fullCalcOnLoad"))}
	if w.links, err = readRelations(a, main); err != nil {
		return nil, err
	}
	if w.file, err = w.openExcelize(); err != nil {
		return nil, err
	}
	w.styles = readStyles(w.file)
	w.numbers = &numfmt.Formatter{Date1904: xmlwalk.Bool(index.First("workbookPr").Attr("date1904"))}
	w.texts = sync.OnceValues(w.loadSharedStrings)
	w.inCell = sync.OnceValues(w.loadCellPictures)

	book = &table.Book{Release: w.file.Close}
	for _, sheet := range index.First("sheets").All("sheet") {
		name, state := table.Clean(unescapeCodes(xmlwalk.Str(sheet.Attr("name")))), xmlwalk.Str(sheet.Attr("state"))
		link, ok := w.links[xmlwalk.Str(sheet.Attr("id"))]
		switch {
		case ok && link.kind != "worksheet": // a chart or a macro sheet
		case !ok || !a.Has(link.target):
			return nil, table.Damaged("the tab %s is listed but its cells are missing", diag.Quote(name))
		default:
			book.Tabs = append(book.Tabs, &table.Tab{
				Name: name, Hidden: state != "" && state != "visible",
				Rows: func(yield func(table.Row, error) bool) { w.rows(name, link.target, yield) },
			})
		}
	}
	if len(book.Tabs) == 0 {
		return nil, table.Damaged("it lists no tabs")
	}
	properties, err := a.Tree(root.ofType("custom-properties", "docProps/custom.xml"))
	if err != nil {
		return nil, err
	}
	for _, p := range properties.All("property") {
		book.Annotated = book.Annotated || table.MarksAnnotated(p.Attr("name"), xmlwalk.Nth(p.Children, 0).Content())
	}
	return book, nil
}

func recoverDamage(err *error) {
	if cause := recover(); cause != nil {
		*err = table.Damaged("it holds something that cannot be read (%s)", diag.Printable(fmt.Sprint(cause)))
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
	if w.Has(name) && w.Parts[archive.PartKey(name)].UncompressedSize64 > maxStyles {
		return nil, table.TooLarge("copy the questions' values into a new workbook", "the workbook's styles take more than the limit of 64 MiB")
	}
	styles, err := w.Optional(name)
	if err != nil {
		return nil, err
	}
	if styles != nil {
		s, elements := xmlwalk.Walker{Data: styles}, 0
		for s.Within(0) {
			if elements++; elements > xmlwalk.MaxElements {
				s.Fail(xmlwalk.ErrXMLLarge)
			}
		}
		if s.Err != nil {
			return nil, archive.XmlError(s.Err, "its list of styles")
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
		return nil, table.Damaged("its list of styles cannot be read (%s)", diag.Printable(err.Error()))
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
		if id := xf.NumFmtID; id != nil {
			format, ok := custom[*id]
			if !ok {
				format = numfmt.Parse(numfmt.BuiltIn(*id))
			}
			styles[i].format = format
		}
		if id := xf.FontID; id != nil && list.Fonts != nil && *id >= 0 && *id < len(list.Fonts.Font) {
			b, strike := list.Fonts.Font[*id].B, list.Fonts.Font[*id].Strike
			styles[i].struck = strike != nil && (strike.Val == nil || *strike.Val)
			styles[i].bold = b != nil && (b.Val == nil || *b.Val)
		}
	}
	return styles
}

// relations are a part's links to other parts, by id.
type relations map[string]relation

type relation struct{ kind, target string }

func readRelations(a *archive.Archive, part string) (relations, error) {
	dir, file := path.Split(part)
	root, err := a.Tree(dir + "_rels/" + file + ".rels")
	links := relations{}
	for _, r := range root.All("Relationship") {
		if string(r.Attr("TargetMode")) == "External" {
			continue
		}
		target := strings.ReplaceAll(xmlwalk.Str(r.Attr("Target")), `\`, "/")
		if !strings.HasPrefix(target, "/") {
			target = path.Join(dir, target)
		}
		links[xmlwalk.Str(r.Attr("Id"))] = relation{kind: path.Base(xmlwalk.Str(r.Attr("Type"))), target: strings.TrimPrefix(target, "/")}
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
func parseAddress(ref []byte) (a grid.Address, ok bool) {
	i := 0
	for ; i < len(ref) && i < 3 && ref[i]|0x20 >= 'a' && ref[i]|0x20 <= 'z'; i++ {
		a.Col = a.Col*26 + int(ref[i]|0x20-'a') + 1
	}
	a = grid.Address{Row: xmlwalk.Count(ref[i:], 0) - 1, Col: a.Col - 1}
	return a, a.Row >= 0 && a.Row < table.SheetRows && a.Col >= 0 && a.Col < table.SheetColumns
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
