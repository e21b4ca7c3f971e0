package scene

import (
	"math"
	"slices"
)

// Points returns the points that the step uses.
func (s *Segment) Points() []Point {
	switch s.Op {
	case Curve:
		return s.P[:]
	case Close:
		return nil
	default:
		return s.P[:1]
	}
}

// Transform returns the path with every point moved by m.
func (p Path) Transform(m Matrix) Path {
	moved := slices.Clone(p)
	for i := range moved {
		for j, point := range moved[i].Points() {
			moved[i].P[j] = m.Apply(point)
		}
	}
	return moved
}

// Bounds returns a box around the path's points, control points included.
func (p Path) Bounds() Rect {
	if len(p) == 0 {
		return Rect{}
	}
	low, high := p[0].P[0], p[0].P[0]
	for i := range p {
		for _, point := range p[i].Points() {
			low = Point{min(low.X, point.X), min(low.Y, point.Y)}
			high = Point{max(high.X, point.X), max(high.Y, point.Y)}
		}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

// Contour is one unbroken run of a path, in straight lines.
type Contour struct {
	Points []Point
	Closed bool
}

// Corners returns the points to draw lines through: none twice in a row, and for a
// closed contour the first one again at the end.
func (c Contour) Corners() []Point {
	points := slices.Clone(c.Points)
	if c.Closed {
		points = append(points, points[0])
	}
	return slices.Compact(points)
}

// Flatten replaces the path's curves by lines that stray at most tolerance.
func (p Path) Flatten(tolerance Len) []Contour {
	var contours []Contour
	var run []Point
	finish := func(closed bool) {
		if len(run) > 1 {
			contours = append(contours, Contour{run, closed})
		}
	}
	for _, s := range p {
		switch {
		case s.Op == Move || len(run) == 0:
			finish(false)
			run = []Point{s.P[0]}
		case s.Op == Line:
			run = append(run, s.P[0])
		case s.Op == Curve:
			run = appendCurve(run, s.P, max(tolerance, 1))
		default:
			finish(true)
			run = []Point{run[0]}
		}
	}
	finish(false)
	return contours
}

func appendCurve(run []Point, c [3]Point, tolerance Len) []Point {
	from := run[len(run)-1]
	bend := func(a, b, c Point) float64 {
		return length(float64(a.X)-2*float64(b.X)+float64(c.X), float64(a.Y)-2*float64(b.Y)+float64(c.Y))
	}
	// Wang's formula gives the number of equal steps.
	steps := 1 + int64(math.Sqrt(0.75*max(bend(from, c[0], c[1]), bend(c[0], c[1], c[2]))/float64(tolerance)))
	steps = min(steps, 256)
	for t := int64(1); t <= steps; t++ {
		u := steps - t
		mix := func(a, b, c, d Len) Len {
			return Len((u*u*u*int64(a) + 3*u*u*t*int64(b) + 3*u*t*t*int64(c) + t*t*t*int64(d)) / (steps * steps * steps))
		}
		run = append(run, Point{mix(from.X, c[0].X, c[1].X, c[2].X), mix(from.Y, c[0].Y, c[1].Y, c[2].Y)})
	}
	return run
}

func length(x, y float64) float64 { return math.Sqrt(dot(x, x, y, y)) }

// Grown returns an outline that, filled by the non-zero rule, covers the closed
// path and everything within d of it.
func (p Path) Grown(d Len) Path {
	const tolerance = MM / 50
	grown := (&Stroke{Width: 2 * d, Cap: RoundCap, Join: RoundJoin}).Outline(p, tolerance)
	for _, c := range p.Flatten(tolerance) {
		grown = append(grown, clockwise(c.Points)...)
	}
	return grown
}

// clockwise returns a polygon with its points in clockwise order, so that overlapping
// ones add up under the non-zero rule and never cancel.
func clockwise(points []Point) Path {
	var area int64
	for i, a := range points {
		b := points[(i+1)%len(points)]
		area += int64(a.X)*int64(b.Y) - int64(b.X)*int64(a.Y)
	}
	if area < 0 {
		slices.Reverse(points)
	}
	return Polygon(points...)
}
