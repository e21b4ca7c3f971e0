package sheet

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// document is an open .ods file.
type document struct {
	*archive
	styles     map[string]odsStyle
	scientific map[string]bool // the number styles that ask for an exponent
	boolean    map[string]bool // those that show TRUE or FALSE
}

// odsStyle is a style of any family, reduced to what bears on values.
type odsStyle struct {
	parent string
	number string // the name of its number style
	weight weight
	script script
	strike string  // the style of the line through the text; "" to inherit
	size   float64 // of a row or a column, in points
	hidden bool    // a table
}

func openODS(a *archive) (*Book, error) {
	manifest, err := a.optional("META-INF/manifest.xml")
	if err != nil {
		return nil, err
	}
	if bytes.Contains(manifest, []byte("encryption-data")) {
		return nil, errEncrypted()
	}
	d := &document{archive: a, styles: map[string]odsStyle{}, scientific: map[string]bool{}, boolean: map[string]bool{}}
	common, err := a.tree("styles.xml")
	if err != nil {
		return nil, err
	}
	d.addStyles(common.first("styles"))
	content, err := a.read("content.xml")
	if err != nil {
		return nil, err
	}
	book, err := d.findTabs(content)
	if err != nil {
		return nil, err
	}
	meta, err := a.tree("meta.xml")
	if err != nil {
		return nil, err
	}
	for _, p := range meta.all("user-defined") {
		book.Annotated = book.Annotated || marksAnnotated(p.attr("name"), p.content())
	}
	return book, nil
}

// findTabs checks that the content is whole, and notes where each table lies.
func (d *document) findTabs(content []byte) (*Book, error) {
	book := &Book{}
	s := &scanner{data: content}
	for s.within(0) {
		switch string(s.name) {
		case "automatic-styles":
			d.addStyles(s.tree())
		case "dde-links", "tracked-changes": // these hold tables and cells that no one sees
			s.skip()
		case "table":
			start := bytes.LastIndexByte(content[:s.pos], '<')
			tab := &Tab{Name: Clean(str(s.attr("name"))), Hidden: d.styles[string(s.attr("style-name"))].hidden}
			if s.skip(); s.err != nil {
				return nil, inTab(xmlError(s.err, "this tab"), tab.Name)
			}
			xml := content[start:s.pos]
			tab.Rows = func(yield func(Row, error) bool) { d.rows(tab.Name, xml, yield) }
			book.Tabs = append(book.Tabs, tab)
		}
	}
	if s.err == nil && len(book.Tabs) == 0 {
		return nil, damaged("it lists no tabs")
	}
	return book, xmlError(s.err, "its content")
}

func (d *document) addStyles(list *element) {
	for _, e := range list.all("number-style") {
		d.scientific[string(e.attr("name"))] = e.first("scientific-number") != nil
	}
	for _, e := range list.all("boolean-style") {
		d.boolean[string(e.attr("name"))] = true
	}
	for _, e := range list.all("style") {
		style := odsStyle{
			parent: string(e.attr("parent-style-name")),
			number: string(e.attr("data-style-name")),
			size:   points(e.first("table-row-properties").attr("row-height")) + points(e.first("table-column-properties").attr("column-width")),
			hidden: string(e.first("table-properties").attr("display")) == "false",
		}
		switch w := e.first("text-properties").attr("font-weight"); {
		case string(w) == "bold" || count(w, 0) >= 600:
			style.weight = allBold
		case w != nil:
			style.weight = notAllBold
		}
		text := e.first("text-properties")
		style.strike = cmp.Or(string(text.attr("text-line-through-style")), string(text.attr("text-line-through-type")))
		style.script = scriptOf(text.attr("text-position"))
		d.styles[string(e.attr("name"))] = style
	}
}

// scriptOf reads a position such as "super 58%" or "-33% 58%".
func scriptOf(position []byte) script {
	height, _, _ := strings.Cut(string(position), " ")
	switch percent := decimal([]byte(strings.TrimSuffix(height, "%"))); {
	case height == "":
		return inherit
	case height == "sub" || strings.HasPrefix(height, "-"):
		return lowered
	case height == "super" || percent > 0:
		return raised
	}
	return baseline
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
	for parent, n := style.parent, 0; parent != "" && n < maxDepth; n++ {
		p := d.styles[parent]
		style, parent = style.within(p), p.parent
	}
	return style
}

var pointsPer = map[string]float64{"pt": 1, "pc": 12, "px": 0.75, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4}

// points reads a length such as "2.258cm".
func points(length []byte) float64 {
	n := max(0, len(length)-2)
	return decimal(length[:n]) * pointsPer[string(length[n:])]
}

// rows reads a table twice: first for its grid, since a picture may belong to
// another row than the one that it is written in, and then for its values.
func (d *document) rows(name string, xml []byte, yield func(Row, error) bool) {
	g, err := d.survey(name, xml)
	if err != nil {
		yield(Row{}, inTab(err, name))
		return
	}
	g.over(func(yield func(Row, error) bool) { d.values(xml, yield) }, yield)
}

func isCell(s *scanner) bool { return s.is("table-cell") || s.is("covered-table-cell") }

func repeats(s *scanner, attr string) int { return max(1, count(s.attr(attr), 1)) }

func (d *document) survey(name string, xml []byte) (*grid, error) {
	g := &grid{tab: name, rows: axis{usual: usualRow}, cols: axis{usual: usualColumn}}
	type frame struct {
		*element
		from address
	}
	var (
		frames              []frame
		at                  address // the cell being read
		columns, rows, next int     // how many columns, rows and cells of this row have begun
	)
	extent := func(s *scanner, from *int, attr string) run {
		r := run{from: *from, size: d.styles[string(s.attr("style-name"))].size}
		*from += repeats(s, attr)
		visibility := s.attr("visibility")
		r.to, r.hidden = *from, visibility != nil && string(visibility) != "visible"
		return r
	}
	s := &scanner{data: xml}
	for s.within(0) {
		switch {
		case s.is("table-column"):
			g.cols.set(extent(s, &columns, "number-columns-repeated"))
		case s.is("table-row"):
			at.row, next = rows, 0
			g.rows.set(extent(s, &rows, "number-rows-repeated"))
		case isCell(s):
			at.col = next
			next += repeats(s, "number-columns-repeated")
			last := address{at.row + repeats(s, "number-rows-spanned") - 1, at.col + repeats(s, "number-columns-spanned") - 1}
			if last != at && last.col < lastColumn {
				g.addMerge(s, merge{first: at, last: last})
			}
		case s.is("frame"):
			if e := s.tree(); e.first("image") != nil && e.first("object") == nil { // a chart has a preview image
				frames = append(frames, frame{e, at})
			}
		}
	}
	for _, f := range frames {
		data, err := d.image(f.element)
		if err != nil {
			return nil, err
		}
		g.place(data, f.from, points(f.attr("x")), points(f.attr("y")), points(f.attr("width")), points(f.attr("height")))
	}
	return g, xmlError(s.err, "this tab")
}

// image returns a frame's picture, or nil for a link to a file outside. A
// drawing comes with a bitmap of itself, which is listed last.
func (d *document) image(frame *element) ([]byte, error) {
	images := frame.all("image")
	name := strings.TrimPrefix(str(images[len(images)-1].attr("href")), "./")
	if !d.has(name) && !strings.HasPrefix(name, "Pictures/") {
		return nil, nil
	}
	return d.picture(name)
}

func (d *document) values(xml []byte, yield func(Row, error) bool) {
	r := odsReader{document: d, scanner: &scanner{data: xml}}
	num := 0
	for r.within(0) {
		switch string(r.name) {
		case "shapes":
			r.skip()
		case "table-column":
			style := r.attr("default-cell-style-name")
			for n := repeats(r.scanner, "number-columns-repeated"); n > 0 && len(r.columnStyles) < lastColumn; n-- {
				r.columnStyles = append(r.columnStyles, style)
			}
		case "table-row":
			times := repeats(r.scanner, "number-rows-repeated")
			cells := r.row(num + 1)
			if len(cells) > 0 && times > MaxRows {
				r.fail(errTooManyRows(diag.Place{Row: num + 1}))
			}
			for i := 0; i < times && len(cells) > 0 && r.err == nil; i++ {
				if !yield(Row{Num: num + i + 1, Cells: append([]Cell(nil), cells...)}, nil) {
					return
				}
			}
			num += times
		}
	}
	if r.err != nil {
		yield(Row{}, xmlError(r.err, "this tab"))
	}
}
