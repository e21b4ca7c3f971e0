package xlsx

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// placePictures adds a tab's floating pictures to its grid. Excelize's GetPictures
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
	for _, anchor := range slices.Concat(drawing.All("absoluteAnchor"), drawing.All("oneCellAnchor"), drawing.All("twoCellAnchor")) {
		link, ok := links[anchor.First("pic").First("blip").Attr("embed")]
		if !ok {
			continue // a chart, a shape, or a link to a file outside
		}
		data, err := w.archive.Picture(link.target)
		if err != nil {
			return err
		}
		g.AddPicture(&picture.Embedded{Data: data, View: viewOf(anchor)}, frameOf(anchor, g))
	}
	return nil
}

// viewOf reads how the first picture in an anchor or a group of shapes is cropped, flipped and turned.
func viewOf(parent xmlwalk.Element) picture.View {
	pic := parent.First("pic")
	for _, group := range parent.All("grpSp") {
		if group.Has("pic") && group.First("pic").First("cNvPr").Attr("id") == pic.First("cNvPr").Attr("id") {
			return viewOf(group).Then(turnOf(group.First("grpSpPr")))
		}
	}
	return ownView(pic)
}

func ownView(pic xmlwalk.Element) picture.View {
	side := func(name string) float64 {
		amount := pic.First("srcRect").Attr(name)
		if percent, ok := strings.CutSuffix(amount, "%"); ok { // as in a Strict workbook
			return xmlwalk.Float(percent) / 100
		}
		return xmlwalk.Float(amount) / 100_000
	}
	view := turnOf(pic.First("spPr"))
	view.Crop = picture.Crop{Left: side("l"), Top: side("t"), Right: side("r"), Bottom: side("b")}
	return view
}

func turnOf(properties xmlwalk.Element) picture.View {
	const perDegree = 60_000
	e := properties.First("xfrm")
	return picture.View{FlipX: xmlwalk.Bool(e.Attr("flipH")), FlipY: xmlwalk.Bool(e.Attr("flipV")), Turn: xmlwalk.Float(e.Attr("rot")) / perDegree}
}

func frameOf(anchor xmlwalk.Element, g *grid.Grid) grid.Frame {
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
		f.X, f.Width = g.Cols.Between(f.Cell.Col, f.X, to.Cell.Col, to.X)
		f.Y, f.Height = g.Rows.Between(f.Cell.Row, f.Y, to.Cell.Row, to.Y)
	}
	return f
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
