// Package ods reads OpenDocument spreadsheets.
package ods

import (
	"bytes"
	"cmp"
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// document is an open .ods file.
type document struct {
	archive    *archive.Archive
	styles     styles
	fills      map[string]string // the files of the images that fill shapes, by name
	hidesZeros bool              // the document is set to show a zero as an empty cell
}

// Open lists a spreadsheet's tabs. Their cells are read when their rows are asked for.
func Open(a *archive.Archive) (*table.Book, error) {
	manifest, err := a.Optional("META-INF/manifest.xml")
	if err != nil {
		return nil, err
	}
	if bytes.Contains(manifest, []byte("encryption-data")) {
		return nil, table.ErrEncrypted
	}
	common, commonErr := a.Tree("styles.xml")
	content, contentErr := a.Read("content.xml")
	meta, metaErr := a.Tree("meta.xml")
	settings, settingsErr := a.Tree("settings.xml")
	if err := cmp.Or(commonErr, contentErr, metaErr, settingsErr); err != nil {
		return nil, err
	}
	d := &document{archive: a, styles: styles{}, fills: map[string]string{}, hidesZeros: hidesZeros(settings)}
	for _, e := range common.All("fill-image") {
		d.fills[e.Attr("name")] = e.Attr("href")
	}
	d.styles.addFonts(common)
	d.styles.add(common.First("styles"))
	book := &table.Book{}
	for _, p := range meta.All("user-defined") {
		book.NoteProperty(p.Attr("name"), p.Text)
	}
	if book.Tabs, err = d.findTabs(content); err != nil {
		return nil, err
	}
	return book, nil
}

// hidesZeros reads a setting that LibreOffice has once for all tabs. That of the view
// comes first, and is the one that it follows.
func hidesZeros(settings xmlwalk.Element) bool {
	for _, item := range settings.All("config-item") {
		if item.Attr("name") == "ShowZeroValues" {
			return item.Text == "false"
		}
	}
	return false
}

// linkedCopy matches the name of a table in which LibreOffice keeps the cells of another
// file that formulas refer to, such as 'file:///a.ods'#Sheet1. It is never shown.
var linkedCopy = regexp.MustCompile(`^'.+'#.`)

// findTabs checks that the content is whole, and notes where each table lies.
func (d *document) findTabs(content []byte) (tabs []*table.Tab, err error) {
	w := xmlwalk.New(bytes.NewReader(content), diag.Msg("sheet.subject-content"))
	for tag := range w.Tags() {
		switch tag {
		case "font-face-decls":
			d.styles.addFonts(w.Tree())
		case "automatic-styles":
			d.styles.add(w.Tree())
		case "dde-links", "tracked-changes": // these hold tables and cells that no one sees
			w.Skip()
		case "table":
			start := w.Start
			tab := &table.Tab{Name: table.Clean(w.Attrs.Get("name")), Hidden: d.styles[w.Attrs.Get("style-name")].hidden}
			w.Subject = diag.Msg("sheet.subject-tab")
			if w.Skip(); w.Err() != nil {
				return nil, table.InTab(w.Err(), tab.Name)
			}
			w.Subject = diag.Msg("sheet.subject-content")
			if linkedCopy.MatchString(tab.Name) {
				continue
			}
			xml := content[start:w.End]
			tab.Rows = table.Stream(tab.Name, func(yield func(table.Row) bool) error { return d.readTab(xml, yield) })
			tabs = append(tabs, tab)
		}
	}
	if len(tabs) == 0 {
		w.Fail(table.Damaged("sheet.no-tabs"))
	}
	return tabs, w.Err()
}

// readTab reads a table twice: first for its grid, since a picture may belong to
// another row than the one that it is written in, and then for its values.
func (d *document) readTab(xml []byte, yield func(table.Row) bool) error {
	walk := func() *xmlwalk.Walker { return xmlwalk.New(bytes.NewReader(xml), diag.Msg("sheet.subject-tab")) }
	g, err := d.readGrid(walk())
	if err != nil {
		return err
	}
	r := &valueReader{styles: d.styles, hidesZeros: d.hidesZeros, Walker: walk()}
	return g.Apply(r.rows, yield)
}

// repeats reads an attribute that counts rows, columns or spaces, and is 1 if absent.
func repeats(w *xmlwalk.Walker, attr string) int { return max(1, xmlwalk.Count(w.Attrs.Get(attr), 1)) }

func (d *document) readGrid(w *xmlwalk.Walker) (*grid.Grid, error) {
	var (
		g                    = grid.New()
		drawings             []drawn
		layer                int          // the members of a group have the group's
		at                   grid.Address // the cell being read
		columns, rows, cells int          // how many columns, rows and cells of this row have begun
	)
	span := func(begun *int, attr string) grid.Span {
		from, visibility := *begun, w.Attrs.Get("visibility")
		*begun += repeats(w, attr)
		return grid.Span{From: from, To: *begun, Size: d.styles[w.Attrs.Get("style-name")].size, Hidden: visibility != "" && visibility != "visible"}
	}
	for tag := range w.Tags() {
		switch tag {
		case "table-column":
			g.Cols.Set(span(&columns, "number-columns-repeated"))
		case "table-row":
			at.Row, cells = rows, 0
			g.Rows.Set(span(&rows, "number-rows-repeated"))
		case "table-cell", "covered-table-cell":
			at.Col = cells
			cells += repeats(w, "number-columns-repeated")
			last := grid.Address{Row: at.Row + repeats(w, "number-rows-spanned") - 1, Col: at.Col + repeats(w, "number-columns-spanned") - 1}
			if last != at {
				w.Fail(g.AddMerge(at, last))
			}
		case "annotation":
			w.Skip()
		case "g":
			layer = xmlwalk.Count(w.Attrs.Get("z-index"), layer)
		case "frame", "custom-shape", "rect", "ellipse", "circle", "line", "connector", "polygon", "polyline", "regular-polygon", "path", "caption", "measure":
			layer = xmlwalk.Count(w.Attrs.Get("z-index"), layer)
			drawings = append(drawings, drawn{w.Tree(), at, layer})
		}
	}
	w.Fail(d.placeDrawings(g, drawings))
	return g, w.Err()
}
