package scene

import "math"

// Op is a step of a path.
type Op uint8

// The steps. Move and Line use one point, Curve three (a cubic Bézier's two
// controls and its end) and Close none.
const (
	Move Op = iota
	Line
	Curve
	Close
)

// Segment is one step of a path with its points.
type Segment struct {
	Op Op
	P  [3]Point
}

// Path is an outline.
type Path []Segment

// Path returns the box's outline.
func (r Rect) Path() Path {
	return Polygon(Point{r.X, r.Y}, Point{r.X + r.W, r.Y}, Point{r.X + r.W, r.Y + r.H}, Point{r.X, r.Y + r.H})
}

// Inset returns the box with every side moved in by d, or out if d is negative.
func (r Rect) Inset(d Len) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Polyline returns the open path through the points.
func Polyline(points ...Point) Path {
	path := make(Path, len(points), len(points)+1)
	for i, p := range points {
		path[i] = Segment{Op: Line, P: [3]Point{p}}
	}
	if len(path) > 0 {
		path[0].Op = Move
	}
	return path
}

// StraightLine returns the path from (x0, y0) to (x1, y1).
func StraightLine(x0, y0, x1, y1 Len) Path { return Polyline(Point{x0, y0}, Point{x1, y1}) }

// Polygon returns the closed path through the points.
func Polygon(points ...Point) Path { return append(Polyline(points...), Segment{Op: Close}) }

// Matrix maps (x, y) to (Ax + Cy + E, Bx + Dy + F), with E and F in
// micrometres. The zero value stands for the identity.
type Matrix struct{ A, B, C, D, E, F float64 }

// Translate returns the matrix that moves by (x, y).
func Translate(x, y Len) Matrix { return Matrix{A: 1, D: 1, E: float64(x), F: float64(y)} }

// Scale returns the matrix that stretches about the origin.
func Scale(x, y float64) Matrix { return Matrix{A: x, D: y} }

// MirrorX returns the matrix that swaps the left and right of an area w wide.
func MirrorX(w Len) Matrix { return Matrix{A: -1, D: 1, E: float64(w)} }

// MirrorY returns the matrix that swaps the top and bottom of an area h high.
func MirrorY(h Len) Matrix { return Matrix{A: 1, D: -1, F: float64(h)} }

// Rotate returns the matrix that turns clockwise about the origin.
func Rotate(degrees float64) Matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	// Rounding makes quarter turns exact and hides differences between CPUs.
	sin, cos = math.Round(sin*1e9)/1e9, math.Round(cos*1e9)/1e9
	return Matrix{A: cos, B: sin, C: -sin, D: cos}
}

// Explicit returns the matrix with the zero value spelt out as the identity.
func (m Matrix) Explicit() Matrix {
	if m == (Matrix{}) {
		return Matrix{A: 1, D: 1}
	}
	return m
}

// Then returns the matrix that applies m and then n.
func (m Matrix) Then(n Matrix) Matrix {
	m, n = m.Explicit(), n.Explicit()
	return Matrix{
		A: dot(m.A, n.A, m.B, n.C), B: dot(m.A, n.B, m.B, n.D),
		C: dot(m.C, n.A, m.D, n.C), D: dot(m.C, n.B, m.D, n.D),
		E: dot(m.E, n.A, m.F, n.C) + n.E, F: dot(m.E, n.B, m.F, n.D) + n.F,
	}
}

// Apply returns where the matrix puts a point.
func (m Matrix) Apply(p Point) Point {
	m = m.Explicit()
	x, y := float64(p.X), float64(p.Y)
	return Point{Len(math.Round(dot(m.A, x, m.C, y) + m.E)), Len(math.Round(dot(m.B, x, m.D, y) + m.F))}
}

// dot is ab + cd. The conversions forbid the fused multiply-add that some CPUs
// would round differently.
func dot(a, b, c, d float64) float64 { return float64(a*b) + float64(c*d) }
