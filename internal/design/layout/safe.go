package layout

import (
	"math"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// tolerance, in micrometres, allows for the rounding of shares and curves. It is
// far finer than any cutting machine.
const tolerance = 30

type vector struct{ x, y float64 }

type edge struct{ from, to vector }

func toVector(p scene.Point) vector { return vector{float64(p.X), float64(p.Y)} }

// safeArea is a piece's cut line as straight edges, seen from the front.
type safeArea []edge

// edgesOf returns a path as straight edges.
func edgesOf(path scene.Path) (edges []edge) {
	const flatness = 2 // micrometres, which is well within tolerance
	for _, contour := range path.Flatten(flatness) {
		corners := contour.Corners()
		from := corners[0]
		for _, to := range corners[min(1, len(corners)-1):] { // a path of no length is one edge
			edges, from = append(edges, edge{toVector(from), toVector(to)}), to
		}
	}
	return edges
}

// clearance returns how near a four-sided figure comes to the cut, or 0 if it
// is not wholly on the piece.
func (s safeArea) clearance(figure []edge) float64 {
	least := math.Inf(1)
	for _, cut := range s {
		if encloses(figure, cut.from) {
			return 0
		}
		for _, side := range figure {
			if cut.separates(side) && side.separates(cut) {
				return 0
			}
			least = min(least, cut.distance(side.from), side.distance(cut.from), side.distance(cut.to))
		}
	}
	// Only loops decide what is inside. An open line is a slit within the piece.
	if !encloses(s.closed(), figure[0].from) {
		return 0
	}
	return least
}

// closed returns the edges of the loops, without the open lines.
func (s safeArea) closed() []edge {
	var loops []edge
	start := 0
	for i, e := range s {
		if i > 0 && e.from != s[i-1].to {
			start = i
		}
		if e.to == s[start].from {
			loops, start = append(loops, s[start:i+1]...), min(i+1, len(s)-1)
		}
	}
	return loops
}

func encloses(edges []edge, v vector) bool {
	inside := false
	for _, e := range edges {
		if (e.from.y > v.y) != (e.to.y > v.y) && v.x < e.from.x+(v.y-e.from.y)/(e.to.y-e.from.y)*(e.to.x-e.from.x) {
			inside = !inside
		}
	}
	return inside
}

// separates reports whether the ends of other lie on either side of the edge's line.
func (e edge) separates(other edge) bool {
	side := func(v vector) float64 { return (e.to.x-e.from.x)*(v.y-e.from.y) - (e.to.y-e.from.y)*(v.x-e.from.x) }
	return side(other.from)*side(other.to) < 0
}

func (e edge) distance(v vector) float64 {
	dx, dy := e.to.x-e.from.x, e.to.y-e.from.y
	t := min(1, max(0, ((v.x-e.from.x)*dx+(v.y-e.from.y)*dy)/max(1, dx*dx+dy*dy)))
	x, y := v.x-e.from.x-t*dx, v.y-e.from.y-t*dy
	return math.Sqrt(x*x + y*y)
}

// checkSafe refuses text or a picture so near the cut line that it could be trimmed off.
func (p *planner) checkSafe(n *node, a area, what diag.Message) {
	m := a.matrix
	if a.back {
		m = m.Then(scene.MirrorX(p.blank.W))
	}
	switch clearance := p.safe.clearance(edgesOf(a.box.Path().Transform(m))); {
	case clearance < tolerance:
		p.fail(mistake(n.at, "layout.reaches-cut", "what", what).WithHint("layout.keep-inside-cut"))
	case clearance < float64(scene.Safe-tolerance):
		p.fail(mistake(n.at, "layout.near-cut", "what", what, "distance", mm(int64(clearance))).WithHint("layout.keep-inside-cut"))
	}
}

// checkOnPiece refuses a cut or fold line that goes outside the piece's size.
// Sheets are packed by that size, so the line could cross a neighbour.
func (p *planner) checkOnPiece(path scene.Path, at diag.Place, what diag.Message) {
	const slack = 100
	w, h := float64(p.blank.W), float64(p.blank.H)
	for _, e := range edgesOf(path) {
		if min(e.from.x, e.from.y, e.to.x, e.to.y, w-max(e.from.x, e.to.x), h-max(e.from.y, e.to.y)) < -slack {
			p.fail(mistake(at, "layout.line-off-piece", "what", what, "width", mm(int64(w)), "height", mm(int64(h))).
				WithHint("layout.draw-from-corner"))
			return
		}
	}
}
