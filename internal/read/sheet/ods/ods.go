// Package ods reads OpenDocument spreadsheets.
package ods

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// document is an open .ods file.
type document struct {
	*archive.Archive
	styles     map[string]odsStyle
	scientific map[string]bool // the number styles that ask for an exponent
	boolean    map[string]bool // those that show TRUE or FALSE
}

// odsStyle is a style of any family, reduced to what bears on values.
type odsStyle struct {
	parent string
	number string // the name of its number style
	weight table.Weight
	script table.Script
	strike string  // the style of the line through the text; "" to inherit
	size   float64 // of a row or a column, in points
	hidden bool    // a table
}

func Open(a *archive.Archive) (*table.Book, error) {
	manifest, err := a.Optional("META-INF/manifest.xml")
	if err != nil {
		return nil, err
	}
	if bytes.Contains(manifest, []byte("encryption-data")) {
		return nil, table.ErrEncrypted()
	}
	d := &document{Archive: a, styles: map[string]odsStyle{}, scientific: map[string]bool{}, boolean: map[string]bool{}}
	common, err := a.Tree("styles.xml")
	if err != nil {
		return nil, err
	}
	d.addStyles(common.First("styles"))
	content, err := a.Read("content.xml")
	if err != nil {
		return nil, err
	}
	book, err := d.findTabs(content)
	if err != nil {
		return nil, err
	}
	meta, err := a.Tree("meta.xml")
	if err != nil {
		return nil, err
	}
	for _, p := range meta.All("user-defined") {
		book.Annotated = book.Annotated || table.MarksAnnotated(p.Attr("name"), p.Content())
	}
	return book, nil
}

// findTabs checks that the content is whole, and notes where each table lies.
func (d *document) findTabs(content []byte) (*table.Book, error) {
	book := &table.Book{}
	s := &xmlwalk.Walker{Data: content}
	for s.Within(0) {
		switch string(s.Name) {
		case "automatic-styles":
			d.addStyles(s.Tree())
		case "dde-links", "tracked-changes": // these hold tables and cells that no one sees
			s.Skip()
		case "table":
			start := bytes.LastIndexByte(content[:s.Pos], '<')
			tab := &table.Tab{Name: table.Clean(xmlwalk.Str(s.Attr("name"))), Hidden: d.styles[string(s.Attr("style-name"))].hidden}
			if s.Skip(); s.Err != nil {
				return nil, table.InTab(archive.XmlError(s.Err, "this tab"), tab.Name)
			}
			xml := content[start:s.Pos]
			tab.Rows = func(yield func(table.Row, error) bool) { d.rows(tab.Name, xml, yield) }
			book.Tabs = append(book.Tabs, tab)
		}
	}
	if s.Err == nil && len(book.Tabs) == 0 {
		return nil, table.Damaged("it lists no tabs")
	}
	return book, archive.XmlError(s.Err, "its content")
}

func (d *document) addStyles(list *xmlwalk.Element) {
	for _, e := range list.All("number-style") {
		d.scientific[string(e.Attr("name"))] = e.First("scientific-number") != nil
	}
	for _, e := range list.All("boolean-style") {
		d.boolean[string(e.Attr("name"))] = true
	}
	for _, e := range list.All("style") {
		style := odsStyle{
			parent: string(e.Attr("parent-style-name")),
			number: string(e.Attr("data-style-name")),
			size:   points(e.First("table-row-properties").Attr("row-height")) + points(e.First("table-column-properties").Attr("column-width")),
			hidden: string(e.First("table-properties").Attr("display")) == "false",
		}
		switch w := e.First("text-properties").Attr("font-weight"); {
		case string(w) == "bold" || xmlwalk.Count(w, 0) >= 600:
			style.weight = table.AllBold
		case w != nil:
			style.weight = table.NotAllBold
		}
		text := e.First("text-properties")
		style.strike = cmp.Or(string(text.Attr("text-line-through-style")), string(text.Attr("text-line-through-type")))
		style.script = scriptOf(text.Attr("text-position"))
		d.styles[string(e.Attr("name"))] = style
	}
}

// scriptOf reads a position such as "super 58%" or "-33% 58%".
func scriptOf(position []byte) table.Script {
	height, _, _ := strings.Cut(string(position), " ")
	switch percent := xmlwalk.Float([]byte(strings.TrimSuffix(height, "%"))); {
	case height == "":
		return table.Inherit
	case height == "sub" || strings.HasPrefix(height, "-"):
		return table.Lowered
	case height == "super" || percent > 0:
		return table.Raised
	}
	return table.Baseline
}

func (s odsStyle) struck() bool { return s.strike != "" && s.strike != "none" }

// within returns the style with what it leaves to an outer one.
func (s odsStyle) within(outer odsStyle) odsStyle {
	s.weight, s.number = cmp.Or(s.weight, outer.weight), cmp.Or(s.number, outer.number)
	s.script, s.strike = cmp.Or(s.script, outer.script), cmp.Or(s.strike, outer.strike)
	return s
}

// style returns a style with what it inherits.
func (d *document) style(name []byte) odsStyle {
	style := d.styles[string(name)]
	for parent, n := style.parent, 0; parent != "" && n < table.MaxDepth; n++ {
		p := d.styles[parent]
		style, parent = style.within(p), p.parent
	}
	return style
}

var pointsPer = map[string]float64{"pt": 1, "pc": 12, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}

// points reads a length such as "2.258cm".
func points(length []byte) float64 {
	n := max(0, len(length)-2)
	return xmlwalk.Float(length[:n]) * pointsPer[string(length[n:])]
}

// rows reads a table twice: first for its grid, since a picture may belong to
// another row than the one that it is written in, and then for its values.
func (d *document) rows(name string, xml []byte, yield func(table.Row, error) bool) {
	g, err := d.survey(name, xml)
	if err != nil {
		yield(table.Row{}, table.InTab(err, name))
		return
	}
	g.Apply(func(yield func(table.Row, error) bool) { d.values(xml, yield) }, yield)
}

func isCell(s *xmlwalk.Walker) bool { return s.Is("table-cell") || s.Is("covered-table-cell") }

func repeats(s *xmlwalk.Walker, attr string) int { return max(1, xmlwalk.Count(s.Attr(attr), 1)) }

func (d *document) survey(name string, xml []byte) (*grid.Grid, error) {
	g := &grid.Grid{Tab: name, Rows: grid.Axis{Usual: grid.UsualRow}, Cols: grid.Axis{Usual: grid.UsualColumn}}
	type frame struct {
		*xmlwalk.Element
		from grid.Address
	}
	var (
		frames              []frame
		at                  grid.Address // the cell being read
		columns, rows, next int          // how many columns, rows and cells of this row have begun
	)
	extent := func(s *xmlwalk.Walker, from *int, attr string) grid.Run {
		r := grid.Run{From: *from, Size: d.styles[string(s.Attr("style-name"))].size}
		*from += repeats(s, attr)
		visibility := s.Attr("visibility")
		r.To, r.Hidden = *from, visibility != nil && string(visibility) != "visible"
		return r
	}
	s := &xmlwalk.Walker{Data: xml}
	for s.Within(0) {
		switch {
		case s.Is("table-column"):
			g.Cols.Set(extent(s, &columns, "number-columns-repeated"))
		case s.Is("table-row"):
			at.Row, next = rows, 0
			g.Rows.Set(extent(s, &rows, "number-rows-repeated"))
		case isCell(s):
			at.Col = next
			next += repeats(s, "number-columns-repeated")
			last := grid.Address{Row: at.Row + repeats(s, "number-rows-spanned") - 1, Col: at.Col + repeats(s, "number-columns-spanned") - 1}
			if last != at && last.Col < table.SheetColumns {
				g.AddMerge(s, grid.Merge{First: at, Last: last})
			}
		case s.Is("frame"):
			if e := s.Tree(); e.First("image") != nil && e.First("object") == nil { // a chart has a preview image
				frames = append(frames, frame{e, at})
			}
		}
	}
	for _, f := range frames {
		data, err := d.image(f.Element)
		if err != nil {
			return nil, err
		}
		g.Place(data, f.from, points(f.Attr("x")), points(f.Attr("y")), points(f.Attr("width")), points(f.Attr("height")))
	}
	return g, archive.XmlError(s.Err, "this tab")
}

// image returns a frame's picture, or nil for a link to a file outside. A
// drawing comes with a bitmap of itself, which is listed last.
func (d *document) image(frame *xmlwalk.Element) ([]byte, error) {
	images := frame.All("image")
	name := strings.TrimPrefix(xmlwalk.Str(images[len(images)-1].Attr("href")), "./")
	if !d.Has(name) && !strings.HasPrefix(name, "Pictures/") {
		return nil, nil
	}
	return d.Picture(name)
}

func (d *document) values(xml []byte, yield func(table.Row, error) bool) {
	r := odsReader{document: d, Walker: &xmlwalk.Walker{Data: xml}}
	num := 0
	for r.Within(0) {
		switch string(r.Name) {
		case "shapes":
			r.Skip()
		case "table-column":
			style := r.Attr("default-cell-style-name")
			for n := repeats(r.Walker, "number-columns-repeated"); n > 0 && len(r.columnStyles) < table.SheetColumns; n-- {
				r.columnStyles = append(r.columnStyles, style)
			}
		case "table-row":
			times := repeats(r.Walker, "number-rows-repeated")
			cells := r.row(num + 1)
			if len(cells) > 0 && times > table.MaxRows {
				r.Fail(table.ErrTooManyRows(diag.Place{Row: num + 1}))
			}
			for i := 0; i < times && len(cells) > 0 && r.Err == nil; i++ {
				if !yield(table.Row{Num: num + i + 1, Cells: append([]table.Cell(nil), cells...)}, nil) {
					return
				}
			}
			num += times
		}
	}
	if r.Err != nil {
		yield(table.Row{}, archive.XmlError(r.Err, "this tab"))
	}
}
