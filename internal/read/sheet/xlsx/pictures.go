package xlsx

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// placePictures adds a tab's floating pictures and shapes to its grid. Excelize's GetPictures
// loads the whole tab, and goes through all the pictures for each one.
func (w *workbook) placePictures(g *grid.Grid, tabPart, drawingID string) error {
	if drawingID == "" {
		return nil
	}
	links, err := readRelations(w.archive, tabPart)
	if err != nil {
		return err
	}
	drawing, links, err := w.treeAndLinks(links[drawingID].target)
	if err != nil {
		return err
	}
	for _, anchor := range outermost(drawing, "absoluteAnchor", "oneCellAnchor", "twoCellAnchor") {
		if err := w.placeAnchor(g, anchor, links); err != nil {
			return err
		}
	}
	return nil
}

// placeAnchor adds a picture, a shape or a group of them. Of a group's pictures, the first is read.
func (w *workbook) placeAnchor(g *grid.Grid, anchor xmlwalk.Element, links relations) error {
	frame, box := frameOf(anchor, g)
	all := members(drawn{Element: anchor, box: box})
	fileOf := func(d drawn) string { // "" for a chart, a plain shape, or a link to a file outside
		if !d.isPicture() {
			return ""
		}
		return links[d.First("blip").Attr("embed")].target
	}
	first := slices.IndexFunc(all, func(d drawn) bool { return fileOf(d) != "" })
	for i, d := range all {
		file := fileOf(d)
		if shape, visible := d.shape(); file == "" && visible {
			g.AddShape(shape)
		}
		if i != first {
			continue
		}
		data, err := w.archive.Picture(file)
		if err != nil {
			return err
		}
		view := ownView(d.Element)
		p := grid.Picture{Embedded: &picture.Embedded{Data: data, View: view.Then(d.turn)}, Omitted: d.omitted()}
		if !d.hidden {
			p.Box = d.box
		}
		if slices.ContainsFunc(all[i+1:], func(o drawn) bool {
			return !o.hidden && fileOf(o) != "" && (fileOf(o) != file || ownView(o.Element) != view)
		}) {
			p.Omitted |= table.OtherPicture
		}
		g.AddPicture(p, frame)
	}
	return nil
}

// ownView reads how a picture is cropped, flipped and turned, apart from any group that it is in.
func ownView(pic xmlwalk.Element) picture.View {
	// A picture that fills a shape is also cropped by reaching past the shape's sides.
	source, fill := pic.First("srcRect"), pic.First("fillRect")
	side := func(name, opposite string) float64 {
		cut, past := fraction(source.Attr(name)), -fraction(fill.Attr(name))
		if past <= 0 {
			return cut
		}
		kept := 1 - cut - fraction(source.Attr(opposite))
		return cut + kept*past/(1+past+max(0, -fraction(fill.Attr(opposite))))
	}
	view := turnOf(pic.First("spPr"))
	view.Crop = picture.Crop{Left: side("l", "r"), Top: side("t", "b"), Right: side("r", "l"), Bottom: side("b", "t")}
	return view
}

func turnOf(properties xmlwalk.Element) picture.View {
	const perDegree = 60_000
	e := properties.First("xfrm")
	return picture.View{FlipX: xmlwalk.Bool(e.Attr("flipH")), FlipY: xmlwalk.Bool(e.Attr("flipV")), Turn: xmlwalk.Float(e.Attr("rot")) / perDegree}
}

// frameOf returns the frame that tells an anchor's cell, and the box that the anchor covers.
func frameOf(anchor xmlwalk.Element, g *grid.Grid) (grid.Frame, grid.Box) {
	const emuPerPoint = 12700
	points := func(emu string) float64 { return xmlwalk.Float(emu) / emuPerPoint }
	corner := func(e xmlwalk.Element) grid.Frame {
		return grid.Frame{
			Cell: grid.Address{Row: xmlwalk.Count(e.First("row").Text, 0), Col: xmlwalk.Count(e.First("col").Text, 0)},
			X:    points(e.First("colOff").Text), Y: points(e.First("rowOff").Text),
		}
	}
	f := corner(anchor.First("from"))
	f.Width, f.Height = points(anchor.First("ext").Attr("cx")), points(anchor.First("ext").Attr("cy"))
	switch anchor.Name {
	case "absoluteAnchor":
		f.X, f.Y = points(anchor.First("pos").Attr("x")), points(anchor.First("pos").Attr("y"))
	case "twoCellAnchor":
		to := corner(anchor.First("to"))
		box := g.BoxBetween(f, to)
		f.X, f.Width = g.Cols.Between(f.Cell.Col, f.X, to.Cell.Col, to.X)
		f.Y, f.Height = g.Rows.Between(f.Cell.Row, f.Y, to.Cell.Row, to.Y)
		return f, box
	}
	return f, g.BoxOf(f)
}

// treeAndLinks reads a part that may be absent, with its links.
func (w *workbook) treeAndLinks(part string) (xmlwalk.Element, relations, error) {
	document, err := w.archive.Tree(part)
	if err != nil {
		return document, nil, err
	}
	links, err := readRelations(w.archive, part)
	return document, links, err
}

// cellPictures names the image files of the pictures placed in cells.
type cellPictures struct {
	byIndex map[int]cellPicture    // Excel: by a cell's vm attribute
	byName  map[string]cellPicture // WPS Office: by the argument of DISPIMG
}

type cellPicture struct {
	part string
	view picture.View
}

// pictureIn returns the picture placed in a cell with that formula and vm, or nil.
func (w *workbook) pictureIn(formula string, vm int) (*picture.Embedded, error) {
	_, call, isCall := strings.Cut(formula, `DISPIMG("`)
	if !isCall && vm == 0 {
		return nil, nil
	}
	pictures, err := w.cellPictures()
	if err != nil {
		return nil, err
	}
	found := pictures.byIndex[vm]
	if isCall {
		name, _, _ := strings.Cut(call, `"`)
		found = pictures.byName[name]
	}
	if found.part == "" {
		return nil, nil
	}
	data, err := w.archive.Picture(found.part)
	return &picture.Embedded{Data: data, View: found.view}, err
}

func (w *workbook) findCellPictures() (_ *cellPictures, failure error) {
	load := func(part string) (xmlwalk.Element, relations) {
		document, links, err := w.treeAndLinks(part)
		failure = cmp.Or(failure, err)
		return document, links
	}
	pictures := &cellPictures{byIndex: map[int]cellPicture{}, byName: map[string]cellPicture{}}
	named, links := load("xl/cellimages.xml")
	for _, pic := range named.All("pic") {
		pictures.byName[pic.First("cNvPr").Attr("name")] = cellPicture{links[pic.First("blip").Attr("embed")].target, ownView(pic)}
	}

	// In Excel, vm leads through the metadata to a "rich value". One of that value's
	// fields, which its structure names, is an index of one of two lists of images.
	const localImage, webImage = "_rvRel:LocalImageIdentifier", "WebImageIdentifier"
	images := map[string][]string{}
	local, links := load("xl/richData/richValueRel.xml")
	for _, rel := range local.All("rel") {
		images[localImage] = append(images[localImage], links[rel.Attr("id")].target)
	}
	web, links := load("xl/richData/rdRichValueWebImage.xml")
	for _, image := range web.All("webImageSrd") {
		images[webImage] = append(images[webImage], links[image.First("blip").Attr("id")].target)
	}
	structureList, _ := load("xl/richData/rdrichvaluestructure.xml")
	valueList, _ := load("xl/richData/rdrichvalue.xml")
	metadata, _ := load("xl/metadata.xml")
	structures, values := structureList.All("s"), valueList.All("rv")
	var blocks []xmlwalk.Element
	for _, future := range metadata.All("futureMetadata") {
		if future.Attr("name") == "XLRICHVALUE" {
			blocks = future.All("bk")
		}
	}
	for i, block := range metadata.First("valueMetadata").All("bk") {
		index := xmlwalk.Count(block.First("rc").Attr("v"), -1)
		value := xmlwalk.Nth(values, xmlwalk.Count(xmlwalk.Nth(blocks, index).First("rvb").Attr("i"), index))
		fields := value.All("v")
		for k, key := range xmlwalk.Nth(structures, xmlwalk.Count(value.Attr("s"), -1)).All("k") {
			list := images[key.Attr("n")]
			if n := xmlwalk.Count(xmlwalk.Nth(fields, k).Text, len(list)); n < len(list) {
				pictures.byIndex[i+1] = cellPicture{part: list[n]}
			}
		}
	}
	return pictures, failure
}
