package xlsx

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/sheet/archive"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

const EmuPerPoint = 12700

// placePictures adds a tab's floating pictures to its grid. Excelize's
// GetPictures takes time in proportion to all of them for each one.
func (w *workbook) placePictures(g *grid.Grid, tabPart, id string) error {
	if id == "" {
		return nil
	}
	links, err := readRelations(w.Archive, tabPart)
	if err != nil {
		return err
	}
	drawing, links, err := linked(w.Archive, links[id].target)
	if err != nil {
		return err
	}
	points := func(raw []byte) float64 { return xmlwalk.Float(raw) / EmuPerPoint }
	corner := func(e *xmlwalk.Element) (at grid.Address, x, y float64) {
		at = grid.Address{Row: xmlwalk.Count(e.First("row").Content(), 0), Col: xmlwalk.Count(e.First("col").Content(), 0)}
		return at, points(e.First("colOff").Content()), points(e.First("rowOff").Content())
	}
	for _, anchor := range slices.Concat(drawing.All("absoluteAnchor"), drawing.All("oneCellAnchor"), drawing.All("twoCellAnchor")) {
		link, ok := links[xmlwalk.Str(anchor.First("pic").First("blip").Attr("embed"))]
		if !ok {
			continue // a chart, a shape, or a link to a file outside
		}
		data, err := w.Picture(link.target)
		if err != nil {
			return err
		}
		from, x, y := corner(anchor.First("from"))
		width, height := points(anchor.First("ext").Attr("cx")), points(anchor.First("ext").Attr("cy"))
		switch anchor.Name {
		case "absoluteAnchor":
			x, y = points(anchor.First("pos").Attr("x")), points(anchor.First("pos").Attr("y"))
		case "twoCellAnchor":
			to, toX, toY := corner(anchor.First("to"))
			width, height = g.Cols.Length(from.Col, x, to.Col, toX), g.Rows.Length(from.Row, y, to.Row, toY)
			// The writer's rows may be taller than ours, as they fit their text.
			x, y = min(x, g.Cols.At(from.Col).Size), min(y, g.Rows.At(from.Row).Size)
			if to.Row == from.Row {
				y = 0
			}
			if to.Col == from.Col {
				x = 0
			}
		}
		g.Place(data, from, x, y, width, height)
	}
	return nil
}

// linked reads a part with its links.
func linked(a *archive.Archive, part string) (*xmlwalk.Element, relations, error) {
	root, err := a.Tree(part)
	if root == nil || err != nil {
		return nil, nil, err
	}
	links, err := readRelations(a, part)
	return root, links, err
}

// cellPictures names the image files of the pictures placed in cells.
type cellPictures struct {
	byIndex map[int]string    // Excel: by a cell's vm attribute
	byName  map[string]string // WPS Office: by the argument of DISPIMG
}

func (w *workbook) loadCellPictures() (*cellPictures, error) {
	var failure error
	load := func(part string) (*xmlwalk.Element, relations) {
		root, links, err := linked(w.Archive, part)
		if failure == nil {
			failure = err
		}
		return root, links
	}
	pictures := &cellPictures{byIndex: map[int]string{}, byName: map[string]string{}}
	named, links := load("xl/cellimages.xml")
	for _, pic := range named.All("pic") {
		pictures.byName[xmlwalk.Str(pic.First("cNvPr").Attr("name"))] = links[xmlwalk.Str(pic.First("blip").Attr("embed"))].target
	}

	// A rich value's structure says which of its fields indexes a list of images.
	images := map[string][]string{}
	local, links := load("xl/richData/richValueRel.xml")
	for _, rel := range local.All("rel") {
		images[localImage] = append(images[localImage], links[xmlwalk.Str(rel.Attr("id"))].target)
	}
	web, links := load("xl/richData/rdRichValueWebImage.xml")
	for _, image := range web.All("webImageSrd") {
		images[webImage] = append(images[webImage], links[xmlwalk.Str(image.First("blip").Attr("id"))].target)
	}
	structureList, _ := load("xl/richData/rdrichvaluestructure.xml")
	valueList, _ := load("xl/richData/rdrichvalue.xml")
	metadata, _ := load("xl/metadata.xml")
	structures, values := structureList.All("s"), valueList.All("rv")
	var blocks []*xmlwalk.Element
	for _, future := range metadata.All("futureMetadata") {
		if string(future.Attr("name")) == "XLRICHVALUE" {
			blocks = future.All("bk")
		}
	}
	for i, block := range metadata.First("valueMetadata").All("bk") {
		index := xmlwalk.Count(block.First("rc").Attr("v"), -1)
		value := xmlwalk.Nth(values, xmlwalk.Count(xmlwalk.Nth(blocks, index).First("rvb").Attr("i"), index))
		fields := value.All("v")
		for k, key := range xmlwalk.Nth(structures, xmlwalk.Count(value.Attr("s"), -1)).All("k") {
			list := images[string(key.Attr("n"))]
			if n := xmlwalk.Count(xmlwalk.Nth(fields, k).Content(), len(list)); n < len(list) {
				pictures.byIndex[i+1] = list[n]
			}
		}
	}
	return pictures, failure
}

const (
	localImage = "_rvRel:LocalImageIdentifier"
	webImage   = "WebImageIdentifier"
)
