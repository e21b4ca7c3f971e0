package ods

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// drawn is a frame or a shape, with the cell that it is anchored on.
type drawn struct {
	xmlwalk.Element
	cell  grid.Address
	layer int
}

// placeDrawings adds a tab's pictures and shapes to its grid, from the bottom up.
func (d *document) placeDrawings(g *grid.Grid, drawings []drawn) error {
	slices.SortStableFunc(drawings, func(a, b drawn) int { return cmp.Compare(a.layer, b.layer) })
	for _, e := range drawings {
		if file := d.pictureFile(e); file != "" {
			if err := d.placePicture(g, e, file); err != nil {
				return err
			}
			continue
		}
		hollow := d.graphic(e, "fill") == "none" && !hasText(e.All("p")) && !e.Has("object")
		if e.Attr("display") != "none" && (!hollow || d.graphic(e, "stroke") != "none") {
			frame, _ := e.frame()
			g.AddShape(grid.Shape{Box: g.BoxOf(frame), Hollow: hollow && e.Attr("x1") == ""})
		}
	}
	return nil
}

// pictureFile names the image of a frame, or the one that fills a shape, which is how
// LibreOffice keeps a picture that was cropped to a shape. A fill that is repeated is a texture.
func (d *document) pictureFile(e drawn) string {
	if e.Has("object") { // a chart has a preview image
		return ""
	}
	if images := e.All("image"); images != nil {
		return images[len(images)-1].Attr("href") // a drawing comes with a bitmap of itself, which is listed last
	}
	if repeat := d.graphic(e, "repeat"); d.graphic(e, "fill") == "bitmap" && (repeat == "stretch" || repeat == "no-repeat") {
		return d.fills[d.graphic(e, "fill-image-name")]
	}
	return ""
}

// frame returns the upright box around a drawing, and its turn in degrees clockwise.
func (e drawn) frame() (_ grid.Frame, turn float64) {
	length := func(name string) float64 { return points(e.Attr(name)) }
	f := grid.Frame{Cell: e.cell, X: length("x"), Y: length("y"), Width: length("width"), Height: length("height")}
	if e.Attr("x1") != "" { // a line is given by its ends
		f.X, f.Y = min(length("x1"), length("x2")), min(length("y1"), length("y2"))
		f.Width, f.Height = max(length("x1"), length("x2"))-f.X, max(length("y1"), length("y2"))-f.Y
	}
	return transformed(f, e.Attr("transform"))
}

// graphic returns a property of a drawing's style, which may be inherited.
func (d *document) graphic(e drawn, property string) string {
	for name, n := e.Attr("style-name"), 0; name != "" && n < mostParents; name, n = d.styles[name].parent, n+1 {
		if own := d.styles[name].graphic; own != nil && own.Attr(property) != "" {
			return own.Attr(property)
		}
	}
	return ""
}

// plainPercent is the amount of each effect that leaves a picture as it is.
var plainPercent = map[string]float64{"luminance": 0, "contrast": 0, "red": 0, "green": 0, "blue": 0, "gamma": 100, "image-opacity": 100}

// omitted returns what a picture is shown with that its file lacks.
func (d *document) omitted(e drawn) (o table.Omission) {
	if mode := d.graphic(e, "color-mode"); mode != "" && mode != "standard" || d.graphic(e, "color-inversion") == "true" {
		o |= table.Effect
	}
	for effect, plain := range plainPercent {
		if amount := d.graphic(e, effect); amount != "" && xmlwalk.Float(strings.TrimSuffix(amount, "%")) != plain {
			o |= table.Effect
		}
	}
	if hasText(e.All("p")) {
		o |= table.Shape
	}
	return o
}

func hasText(elements []xmlwalk.Element) bool {
	return slices.ContainsFunc(elements, func(e xmlwalk.Element) bool { return strings.TrimSpace(e.Text) != "" || hasText(e.Children()) })
}
