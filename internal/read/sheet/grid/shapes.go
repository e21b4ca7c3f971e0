package grid

import (
	"cmp"
	"slices"
)

// Shape is something drawn on a tab that is no picture, such as an arrow or a text box.
type Shape struct {
	Box    Box
	Hollow bool // only its outline is drawn
	layer  int
}

// AddShape adds a shape, on top of the pictures and shapes added so far.
func (g *Grid) AddShape(s Shape) {
	g.layers++
	s.layer = g.layers
	g.shapes = append(g.shapes, s)
}

// shapeTree finds the shapes over a picture without trying them all. A leaf is one shape,
// and any other node has the box around its two halves and their highest layer.
type shapeTree struct {
	Shape
	upper, lower *shapeTree
}

func newShapeTree(shapes []Shape) *shapeTree {
	if len(shapes) == 0 {
		return nil
	}
	slices.SortFunc(shapes, func(a, b Shape) int {
		return cmp.Or(cmp.Compare(a.Box.Top, b.Box.Top), cmp.Compare(a.Box.Left, b.Box.Left))
	})
	return halve(shapes)
}

func halve(shapes []Shape) *shapeTree {
	if len(shapes) == 1 {
		return &shapeTree{Shape: shapes[0]}
	}
	a, b := halve(shapes[:len(shapes)/2]), halve(shapes[len(shapes)/2:])
	return &shapeTree{Shape{Box: a.Box.union(b.Box), layer: max(a.layer, b.layer)}, a, b}
}

// covers reports whether a shape above a layer hides some of a box.
func (t *shapeTree) covers(box Box, layer int) bool {
	switch {
	case t == nil || t.layer <= layer || box.empty() || !t.Box.overlaps(box):
		return false
	case t.upper == nil:
		return !t.Hollow || !t.Box.contains(box) // an outline around a picture is only its border
	}
	return t.upper.covers(box, layer) || t.lower.covers(box, layer)
}
