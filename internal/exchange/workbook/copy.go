package workbook

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

var errNoCopy = errors.New("the workbook cannot be copied faithfully")

// annotateCopy marks the findings in the editor's own workbook.
func annotateCopy(w io.Writer, source Source, findings []diag.Finding, catalog *diag.Catalog) (err error) {
	// excelize panics on some damaged workbooks, which can still be rebuilt as text.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errNoCopy, cause)
		}
	}()
	if !strings.EqualFold(path.Ext(source.Path), ".xlsx") {
		return errNoCopy
	}
	bare, err := withoutComments(source.Data)
	if err != nil {
		return err
	}
	comments, err := readComments(source.Data)
	if err != nil {
		return err
	}
	file, err := excelize.OpenReader(bytes.NewReader(bare), inMemory)
	if err != nil {
		return err
	}
	b, names := &book{File: file}, tabNames{}
	tabs := b.GetSheetList()
	for _, tab := range tabs {
		names[sourceTab{source.Path, tab}] = tab
	}
	marks, shown, painted := names.marks(findings, catalog), map[string]bool{}, map[[2]int]int{}
	for _, m := range marks {
		// A link to a hidden cell leads nowhere.
		if !shown[m.tab] {
			shown[m.tab] = true
			b.check(b.SetSheetVisible(m.tab, true))
		}
		b.check(b.SetRowVisible(m.tab, m.row, true))
		b.paint(m, painted)
		if m.text != "" {
			comments[m.tab] = withNote(comments[m.tab], address(m.col, m.row), m.text)
		}
	}
	for _, tab := range tabs {
		for _, c := range comments[tab] {
			b.check(b.AddComment(tab, c))
		}
	}
	b.addFindings(names, []Source{source}, findings, len(marks), catalog)
	return b.finish(w)
}

// paint colours a cell and keeps the rest of its style. It copies the stored
// record, since GetStyle and NewStyle do not bring every number format back.
func (b *book) paint(m *mark, painted map[[2]int]int) {
	cell := address(m.col, m.row)
	own, err := b.GetCellStyle(m.tab, cell)
	b.check(err)
	colours := b.style(severityStyles[m.severity])
	key := [2]int{own, colours}
	if _, ok := painted[key]; !ok {
		records := b.Styles.CellXfs
		record := records.Xf[own]
		record.FillID, record.ApplyFill = records.Xf[colours].FillID, new(true)
		if !b.hasSigns(record.FontID) {
			record.FontID, record.ApplyFont = records.Xf[colours].FontID, new(true)
		}
		painted[key] = len(records.Xf)
		records.Xf = append(records.Xf, record)
		records.Count = len(records.Xf)
	}
	b.check(b.SetCellStyle(m.tab, cell, cell, painted[key]))
}

// hasSigns reports whether a font is one such as Symbol, without which π would be p.
func (b *book) hasSigns(font *int) bool {
	if font == nil {
		return false
	}
	name := b.Styles.Fonts.Font[*font].Name
	return name != nil && name.Val != nil && table.FontNamed(*name.Val).HasSigns()
}

// withNote adds a comment. A cell can have only one, so the editor's own goes under it.
func withNote(comments []excelize.Comment, cell, text string) []excelize.Comment {
	i := slices.IndexFunc(comments, func(c excelize.Comment) bool { return c.Cell == cell })
	if i < 0 {
		return append(comments, note(cell, text))
	}
	comments[i] = note(cell, text+"\n\n"+commentText(comments[i]))
	return comments
}

func commentText(c excelize.Comment) string {
	var text strings.Builder
	text.WriteString(c.Text)
	for _, run := range c.Paragraph {
		text.WriteString(run.Text)
	}
	return text.String()
}

// maxCopy is the most XML that is loaded whole, at some 30 bytes of memory for each.
const maxCopy = 32 << 20

var inMemory = excelize.Options{UnzipXMLSizeLimit: maxCopy}

func readComments(data []byte) (map[string][]excelize.Comment, error) {
	file, err := excelize.OpenReader(bytes.NewReader(data), inMemory)
	if err != nil {
		return nil, err
	}
	b, comments := &book{File: file}, map[string][]excelize.Comment{}
	for _, tab := range b.GetSheetList() {
		own, err := b.GetComments(tab)
		b.check(err)
		for _, c := range own {
			again := note(c.Cell, commentText(c))
			// "tc=" names a thread, of which the comment is the plain-text form.
			if c.Author != "" && !strings.HasPrefix(c.Author, "tc=") {
				again.Author = c.Author
			}
			comments[tab] = append(comments[tab], again)
		}
	}
	b.check(b.Close())
	return comments, b.err
}

var (
	commentPart = regexp.MustCompile(`(?i)^xl/(threaded)?comments|\.vml(\.rels)?$`)
	commentLink = regexp.MustCompile(`<(?:(Relationship|Override) [^>]*(/comments"|/threadedComment"|/vmlDrawing"|comments\+xml"|\.vml")[^>]*>(</(Relationship|Override)>)?` +
		`|/?(\w+:)?legacyDrawing[^>]*>)`)
	// Controls and embedded objects are drawn in the same part as comments.
	control = regexp.MustCompile(`<(\w+:)?(controls|oleObjects)[ >]`)
	// excelize fills a row with cells up to its last, so these cost megabytes each.
	farCell = regexp.MustCompile(`<(?:\w+:)?c r="[A-Z]{3}`)
)

// withoutComments returns a workbook with its comments taken out, to be put back
// along with the new ones. excelize silently loses a comment that it adds to a
// tab whose comment parts are not named as it would name them.
func withoutComments(data []byte) ([]byte, error) {
	in, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	var bare bytes.Buffer
	out := zip.NewWriter(&bare)
	var xmlSize, otherSize uint64
	for _, part := range in.File {
		isXML, size := strings.HasSuffix(part.Name, ".xml") || strings.HasSuffix(part.Name, ".rels"), &otherSize
		if isXML {
			size = &xmlSize
		}
		if *size += min(part.UncompressedSize64, 1<<40); xmlSize > maxCopy || otherSize > 4*maxCopy {
			return nil, errNoCopy
		}
		switch {
		case commentPart.MatchString(part.Name):
		case isXML:
			err = copyWithoutLinks(out, in, part.Name)
		default:
			err = out.Copy(part)
		}
		if err != nil {
			return nil, err
		}
	}
	err = out.Close()
	return bare.Bytes(), err
}

func copyWithoutLinks(out *zip.Writer, in fs.FS, name string) error {
	data, err := fs.ReadFile(in, name)
	if err != nil {
		return err
	}
	const fewFarCells = 100
	if control.Match(data) || len(farCell.FindAllIndex(data, fewFarCells)) == fewFarCells {
		return errNoCopy
	}
	part, err := out.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = part.Write(commentLink.ReplaceAll(withoutStrictNames(data), nil))
	}
	return err
}

var (
	strictNamespace = regexp.MustCompile(`"http://purl\.oclc\.org/ooxml/(\w+)/`)
	strictNames     = strings.NewReplacer(
		`/extendedProperties"`, `/extended-properties"`, `/customProperties"`, `/custom-properties"`, ` conformance="strict"`, "")
)

// withoutStrictNames turns a part of a Strict Open XML workbook into an ordinary one.
// excelize writes its own parts in the ordinary way, and no program opens a mixture.
func withoutStrictNames(xml []byte) []byte {
	if !strictNamespace.Match(xml) {
		return xml
	}
	return strictNamespace.ReplaceAll([]byte(strictNames.Replace(string(xml))), []byte(`"http://schemas.openxmlformats.org/$1/2006/`))
}
