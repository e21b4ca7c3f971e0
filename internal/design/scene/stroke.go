package scene

import (
	"math"
	"slices"
)

// MitreLimit is how many line widths a mitre may reach before it is cut off.
const MitreLimit = 4

// Outline returns the area that the stroke paints along a path, to be filled by
// the non-zero rule. Curves stray at most tolerance.
func (s *Stroke) Outline(path Path, tolerance Len) Path {
	p := pen{Stroke: s, radius: float64(s.Width) / 2, tolerance: float64(max(tolerance, 1))}
	for _, contour := range path.Flatten(tolerance) {
		for _, dash := range dashes(contour, s.DashPattern()) {
			p.trace(dash)
		}
	}
	return p.area
}

// DashPattern returns Dash, or nil if the line is solid. As in SVG, a pattern with a
// negative length or with only zeros counts as solid.
func (s *Stroke) DashPattern() []Len {
	if len(s.Dash) == 0 || slices.Min(s.Dash) < 0 || slices.Max(s.Dash) == 0 {
		return nil
	}
	return s.Dash
}

// direction is a vector of length 1.
type direction struct{ x, y float64 }

func towards(x, y float64) direction {
	l := length(x, y)
	return direction{x / l, y / l}
}

func heading(a, b Point) direction          { return towards(float64(b.X-a.X), float64(b.Y-a.Y)) }
func (d direction) left() direction         { return direction{d.y, -d.x} }
func (d direction) back() direction         { return direction{-d.x, -d.y} }
func (d direction) cos(e direction) float64 { return dot(d.x, e.x, d.y, e.y) }

func (d direction) from(p Point, distance float64) Point {
	return Point{p.X + Len(math.Round(d.x*distance)), p.Y + Len(math.Round(d.y*distance))}
}

// pen builds a stroke's area from one polygon for each line, corner and end.
type pen struct {
	*Stroke
	radius, tolerance float64
	area              Path
}

func (p *pen) add(points ...Point) { p.area = append(p.area, clockwise(points)...) }

func (p *pen) trace(c Contour) {
	points := c.Corners()
	first := direction{1, 0} // a line of no length still has ends
	last := first
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		d := heading(a, b)
		side := d.left()
		p.add(side.from(a, p.radius), side.from(b, p.radius), side.from(b, -p.radius), side.from(a, -p.radius))
		if i == 1 {
			first = d
		} else {
			p.corner(a, last, d)
		}
		last = d
	}
	if c.Closed && len(points) > 1 {
		p.corner(points[0], last, first)
		return
	}
	p.end(points[0], first.back())
	p.end(points[len(points)-1], last)
}

func (p *pen) corner(at Point, in, out direction) {
	a, b := in.left(), out.left()
	if a.cos(out) > 0 { // the outside of the turn is on the right
		a, b = a.back(), b.back()
	}
	cos := in.cos(out)
	points := []Point{at, a.from(at, p.radius)}
	switch {
	case p.Join == RoundJoin && cos < 0:
		middle := towards(in.x-out.x, in.y-out.y)
		points = p.arc(p.arc(points, at, a, middle), at, middle, b)
	case p.Join == RoundJoin:
		points = p.arc(points, at, a, b)
	case p.Join == MitreJoin && (1+cos)/2 >= 1.0/(MitreLimit*MitreLimit):
		tip := towards(a.x+b.x, a.y+b.y)
		points = append(points, tip.from(at, p.radius/tip.cos(a)), b.from(at, p.radius))
	default:
		points = append(points, b.from(at, p.radius))
	}
	p.add(points...)
}

func (p *pen) end(at Point, out direction) {
	side := out.left()
	a, b := side.from(at, p.radius), side.from(at, -p.radius)
	switch p.Cap {
	case RoundCap:
		p.add(p.arc(p.arc([]Point{a}, at, side, out), at, out, side.back())...)
	case SquareCap:
		p.add(a, out.from(a, p.radius), out.from(b, p.radius), b)
	case ButtCap:
	}
}

// arc appends the points after a, up to b, of at most a quarter circle.
func (p *pen) arc(points []Point, centre Point, a, b direction) []Point {
	middle := towards(a.x+b.x, a.y+b.y)
	if p.radius*(1-middle.cos(a)) <= p.tolerance {
		return append(points, b.from(centre, p.radius))
	}
	return p.arc(p.arc(points, centre, a, middle), centre, middle, b)
}

// dashes cuts a contour into the runs that a dash pattern paints.
func dashes(c Contour, pattern []Len) []Contour {
	if pattern == nil {
		return []Contour{c}
	}
	points := c.Corners()
	var runs []Contour
	run, step, left := []Point{points[0]}, 0, float64(pattern[0])
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		whole, done := length(float64(b.X-a.X), float64(b.Y-a.Y)), 0.0
		for whole-done > left {
			done += left
			at := heading(a, b).from(a, done)
			if step%2 == 0 {
				runs = append(runs, Contour{Points: append(run, at)})
			}
			step++
			run, left = []Point{at}, float64(pattern[step%len(pattern)])
		}
		run, left = append(run, b), left-(whole-done)
	}
	if step%2 == 0 {
		runs = append(runs, Contour{Points: run})
	}
	return runs
}
