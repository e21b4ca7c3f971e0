package art

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// resizeRule is what a figure of a backdrop does on a card of other proportions. It is
// set by data-resize.
type resizeRule uint8

const (
	staysInMiddle  resizeRule = iota
	coversCard                // as a pattern does
	keepsToCorners            // each point keeps to its nearest corner, as those of a frame do
)

// Backdrop draws the drawing over all of a face without distorting it. Its figures go in
// the middle box, unless their rules say otherwise. A drawing with no rules covers the face.
func (d *Drawing) Backdrop(tint scene.Colour, face, middle scene.Rect) []scene.Item {
	over := func(box scene.Rect, pick func(a, b float64) float64) scene.Matrix {
		scale := pick(float64(box.W)/float64(d.bounds.W), float64(box.H)/float64(d.bounds.H))
		return scene.Translate(-d.bounds.W/2, -d.bounds.H/2).Then(scene.Scale(scale, scale)).Then(scene.Translate(box.X+box.W/2, box.Y+box.H/2))
	}
	covering, fitting := over(face, func(a, b float64) float64 { return max(a, b) }), over(middle, func(a, b float64) float64 { return min(a, b) })
	ruled := slices.ContainsFunc(d.figures, func(f figure) bool { return f.resize != staysInMiddle })
	// How much further out each corner of the face lies than that of the fitted drawing.
	spread := scene.Point{X: (scene.Len(float64(face.W)/fitting.A) - d.bounds.W) / 2, Y: (scene.Len(float64(face.H)/fitting.A) - d.bounds.H) / 2}

	var layers []scene.Item
	for rest := d.figures; len(rest) > 0; {
		var run []figure
		rule, m := rest[0].resize, fitting
		for ; len(rest) > 0 && rest[0].resize == rule; rest = rest[1:] {
			f := rest[0]
			if rule == keepsToCorners {
				f.shape.Path = d.spreadOut(f.shape.Path, spread)
			}
			run = append(run, f)
		}
		if rule == coversCard || !ruled {
			m = covering
		}
		layers = append(layers, &scene.Group{Transform: m, Items: items(run, tint)})
	}
	return layers
}

// spreadOut moves each point of a path away from the drawing's middle, across and down.
func (d *Drawing) spreadOut(path scene.Path, by scene.Point) scene.Path {
	away := func(v, middle, by scene.Len) scene.Len {
		if v < middle {
			return v - by
		}
		return v + by
	}
	path = slices.Clone(path)
	for i := range path {
		for j, p := range path[i].Points() {
			path[i].P[j] = scene.Point{X: away(p.X, d.bounds.W/2, by.X), Y: away(p.Y, d.bounds.H/2, by.Y)}
		}
	}
	return path
}
