package sheet

import "slices"

const emuPerPoint = 12700

// placePictures adds a tab's floating pictures to its grid. Excelize's
// GetPictures takes time in proportion to all of them for each one.
func (w *workbook) placePictures(g *grid, tabPart, id string) error {
	if id == "" {
		return nil
	}
	links, err := w.relations(tabPart)
	if err != nil {
		return err
	}
	drawing, links, err := w.linked(links[id].target)
	if err != nil {
		return err
	}
	points := func(raw []byte) float64 { return decimal(raw) / emuPerPoint }
	corner := func(e *element) (at address, x, y float64) {
		at = address{row: count(e.first("row").content(), 0), col: count(e.first("col").content(), 0)}
		return at, points(e.first("colOff").content()), points(e.first("rowOff").content())
	}
	for _, anchor := range slices.Concat(drawing.all("absoluteAnchor"), drawing.all("oneCellAnchor"), drawing.all("twoCellAnchor")) {
		link, ok := links[str(anchor.first("pic").first("blip").attr("embed"))]
		if !ok {
			continue // a chart, a shape, or a link to a file outside
		}
		data, err := w.picture(link.target)
		if err != nil {
			return err
		}
		from, x, y := corner(anchor.first("from"))
		width, height := points(anchor.first("ext").attr("cx")), points(anchor.first("ext").attr("cy"))
		switch anchor.name {
		case "absoluteAnchor":
			x, y = points(anchor.first("pos").attr("x")), points(anchor.first("pos").attr("y"))
		case "twoCellAnchor":
			to, toX, toY := corner(anchor.first("to"))
			width, height = g.cols.length(from.col, x, to.col, toX), g.rows.length(from.row, y, to.row, toY)
			// The writer's rows may be taller than ours, as they fit their text.
			x, y = min(x, g.cols.at(from.col).size), min(y, g.rows.at(from.row).size)
			if to.row == from.row {
				y = 0
			}
			if to.col == from.col {
				x = 0
			}
		}
		g.place(data, from, x, y, width, height)
	}
	return nil
}

// linked reads a part with its links.
func (a *archive) linked(part string) (*element, relations, error) {
	root, err := a.tree(part)
	if root == nil || err != nil {
		return nil, nil, err
	}
	links, err := a.relations(part)
	return root, links, err
}

// cellPictures names the image files of the pictures placed in cells.
type cellPictures struct {
	byIndex map[int]string    // Excel: by a cell's vm attribute
	byName  map[string]string // WPS Office: by the argument of DISPIMG
}

func (w *workbook) loadCellPictures() (*cellPictures, error) {
	var failure error
	load := func(part string) (*element, relations) {
		root, links, err := w.linked(part)
		if failure == nil {
			failure = err
		}
		return root, links
	}
	pictures := &cellPictures{byIndex: map[int]string{}, byName: map[string]string{}}
	named, links := load("xl/cellimages.xml")
	for _, pic := range named.all("pic") {
		pictures.byName[str(pic.first("cNvPr").attr("name"))] = links[str(pic.first("blip").attr("embed"))].target
	}

	// A rich value's structure says which of its fields indexes a list of images.
	images := map[string][]string{}
	local, links := load("xl/richData/richValueRel.xml")
	for _, rel := range local.all("rel") {
		images[localImage] = append(images[localImage], links[str(rel.attr("id"))].target)
	}
	web, links := load("xl/richData/rdRichValueWebImage.xml")
	for _, image := range web.all("webImageSrd") {
		images[webImage] = append(images[webImage], links[str(image.first("blip").attr("id"))].target)
	}
	structureList, _ := load("xl/richData/rdrichvaluestructure.xml")
	valueList, _ := load("xl/richData/rdrichvalue.xml")
	metadata, _ := load("xl/metadata.xml")
	structures, values := structureList.all("s"), valueList.all("rv")
	var blocks []*element
	for _, future := range metadata.all("futureMetadata") {
		if string(future.attr("name")) == "XLRICHVALUE" {
			blocks = future.all("bk")
		}
	}
	for i, block := range metadata.first("valueMetadata").all("bk") {
		index := count(block.first("rc").attr("v"), -1)
		value := nth(values, count(nth(blocks, index).first("rvb").attr("i"), index))
		fields := value.all("v")
		for k, key := range nth(structures, count(value.attr("s"), -1)).all("k") {
			list := images[string(key.attr("n"))]
			if n := count(nth(fields, k).content(), len(list)); n < len(list) {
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
