package layout

import (
	"math"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// This file fits a layout to a box of another size than it was written for. Boxes are
// worked out at the written size, and only what is drawn is moved to the real one.

// warp moves a point of the written layout to where it is drawn. Nil moves nothing.
type warp func(scene.Point) scene.Point

func (w warp) rect(r scene.Rect) scene.Rect {
	if w == nil {
		return r
	}
	return w.path(r.Path()).Bounds()
}

// path changes a path in place, and returns it.
func (w warp) path(path scene.Path) scene.Path {
	for i := 0; w != nil && i < len(path); i++ {
		for j, point := range path[i].Points() {
			path[i].P[j] = w(point)
		}
	}
	return path
}

// zoom returns how much a box grows in the direction in which it grows least.
func (w warp) zoom(r scene.Rect) float64 {
	if w == nil || r.W == 0 || r.H == 0 {
		return 1
	}
	to := w.rect(r)
	return min(float64(to.W)/float64(r.W), float64(to.H)/float64(r.H))
}

// evenly returns the warp that keeps a box's middle where w puts it, and its proportions as they are.
func (w warp) evenly(r scene.Rect) warp {
	if w == nil {
		return nil
	}
	from, to, zoom := middle(r), middle(w.rect(r)), max(w.zoom(r), 1e-3)
	return scene.Translate(-from.X, -from.Y).Then(scene.Scale(zoom, zoom)).Then(scene.Translate(to.X, to.Y)).Apply
}

// stretched returns the warp from one box to another. The margins (top, right, bottom and
// left) keep their widths, as does all that lies outside, and the room between them gives.
func stretched(from, to scene.Rect, margins [4]scene.Len) warp {
	if from == to {
		return nil
	}
	along := func(v, start, end, newStart, newEnd scene.Len) scene.Len {
		switch newEnd = max(newStart, newEnd); {
		case v <= start:
			return v + newStart - start
		case v >= end:
			return v + newEnd - end
		}
		return newStart + scene.Len(int64(v-start)*int64(newEnd-newStart)/int64(end-start))
	}
	top, right, bottom, left := margins[0], margins[1], margins[2], margins[3]
	return func(p scene.Point) scene.Point {
		return scene.Point{
			X: along(p.X, from.X+left, from.X+from.W-right, to.X+left, to.X+to.W-right),
			Y: along(p.Y, from.Y+top, from.Y+from.H-bottom, to.Y+top, to.Y+to.H-bottom),
		}
	}
}

func middle(r scene.Rect) scene.Point { return scene.Point{X: r.X + r.W/2, Y: r.Y + r.H/2} }

func rotation(degrees float64, about scene.Point) scene.Matrix {
	return scene.Translate(-about.X, -about.Y).Then(scene.Rotate(degrees)).Then(scene.Translate(about.X, about.Y))
}

// turned returns the rotation of a box about its middle as it is drawn, and the warp for what is inside it.
func (w warp) turned(r scene.Rect, degrees float64) (scene.Matrix, warp) {
	written := rotation(degrees, middle(r))
	if w == nil {
		return written, nil
	}
	about := middle(w.rect(r.Path().Transform(written).Bounds()))
	undo := rotation(-degrees, about)
	return rotation(degrees, about), func(p scene.Point) scene.Point { return undo.Apply(w(written.Apply(p))) }
}

// drawn returns the area as it is drawn.
func (at place) drawn() area {
	at.box = at.warp.rect(at.box)
	return at.area
}

func zoomed[T ~int | ~int32](v T, zoom float64) T { return T(math.Round(float64(v) * zoom)) }

// keepsShape reports whether a box may only grow or shrink evenly.
func (n *node) keepsShape() bool {
	return n.rigid || n.rotate.tokens != nil || n.shape.tokens != nil && n.shape.tokens[0].Text == "circle"
}

// anchored returns the place with the warp for a node's content, which keeps the node's
// anchors, and leaves a strip of the given height free at its foot.
func anchored(n *node, at place, strip scene.Len) place {
	if n.anchor != [4]scene.Len{} || strip > 0 {
		to := at.warp.rect(at.box)
		to.H -= strip
		at.warp = stretched(at.box, to, n.anchor)
	}
	return at
}
