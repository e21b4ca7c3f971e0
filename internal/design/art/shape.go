package art

import (
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// geometry lists the elements of the subset, each with the attributes that are not its style.
var geometry = map[string][]string{
	"svg": {"viewBox", "x", "y", "width", "height"}, "symbol": {"viewBox", "x", "y", "width", "height"},
	"g": {}, "switch": {}, "a": {"href", "target"}, "use": {"href", "x", "y", "width", "height"}, "clipPath": {"clipPathUnits"},
	"path": {"d"}, "rect": {"x", "y", "width", "height", "rx", "ry"}, "circle": {"cx", "cy", "r"}, "ellipse": {"cx", "cy", "rx", "ry"},
	"line": {"x1", "y1", "x2", "y2"}, "polyline": {"points"}, "polygon": {"points"},
}

// length reads an attribute, which is 0 if it is absent.
func (r *reader) length(e *element, name string, read func(string) (float64, error)) float64 {
	text, unit := e.get(name), 1.0
	if text == "" {
		return 0
	}
	if share, ok := strings.CutSuffix(text, "%"); ok {
		switch name {
		case "x", "cx", "rx", "width":
			text, unit = share, r.view.x/100
		case "y", "cy", "ry", "height":
			text, unit = share, r.view.y/100
		}
	}
	v, err := read(text)
	r.check(property{name, e.get(name)}, err)
	return v * unit
}

func (r *reader) point(e *element, x, y string) point {
	return point{r.length(e, x, coordinate), r.length(e, y, coordinate)}
}

// outline returns a shape's outline, or nil if it has none.
func (r *reader) outline(e *element) outline {
	radius := r.length(e, "r", size)
	rx, ry := radius+r.length(e, "rx", size), radius+r.length(e, "ry", size)
	if e.get("ry") == "" {
		ry = rx
	} else if e.get("rx") == "" {
		rx = ry
	}
	switch e.name {
	case "path":
		o, err := parsePath(e.get("d"))
		r.check(property{"d", e.get("d")}, err)
		return o
	case "rect":
		if p, w, h := r.point(e, "x", "y"), r.length(e, "width", size), r.length(e, "height", size); w > 0 && h > 0 {
			return rounded(p.x, p.y, w, h, rx, ry)
		}
	case "circle", "ellipse":
		if c := r.point(e, "cx", "cy"); rx > 0 && ry > 0 {
			return rounded(c.x-rx, c.y-ry, 2*rx, 2*ry, rx, ry)
		}
	case "line":
		return outline{}.to(scene.Move, r.point(e, "x1", "y1")).to(scene.Line, r.point(e, "x2", "y2"))
	case "polyline", "polygon":
		points := e.get("points")
		if points == "" {
			return nil
		}
		_, notNumbers := numbers(points)
		o, unpaired := parsePath("M" + points)
		r.check(property{"points", points}, cmp.Or(notNumbers, unpaired))
		if e.name == "polygon" {
			return o.to(scene.Close)
		}
		return o
	}
	return nil
}
