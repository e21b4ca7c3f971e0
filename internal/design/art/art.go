// Package art reads drawings in a subset of SVG, and refuses by name whatever
// lies outside it.
package art

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

const (
	maxBytes    = 4 << 20
	maxDepth    = 64
	maxFindings = 20
	// longSide is the size to which every drawing is read, whatever its units.
	longSide = 100 * scene.MM
)

var subsetHint = diag.Msg("art.use-subset")

// Drawing is one SVG file.
type Drawing struct {
	bounds  scene.Rect
	figures []figure
	tinted  bool

	mu     sync.Mutex
	groups map[scene.Colour]*scene.Group
}

// Group returns the drawing with tint as its currentColor. The same tint gives
// the same shared group. It is safe for concurrent use.
func (d *Drawing) Group(tint scene.Colour) *scene.Group {
	if !d.tinted {
		tint = scene.Colour{}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.groups[tint] == nil {
		group := &scene.Group{Shared: true, Bounds: d.bounds, Clip: d.bounds.Path(), Items: make([]scene.Item, len(d.figures))}
		for i, f := range d.figures {
			group.Items[i] = f.item(tint)
		}
		d.groups[tint] = group
	}
	return d.groups[tint]
}

// Parse reads an SVG file. With findings, the drawing is nil.
func Parse(file string, data []byte) (*Drawing, []diag.Finding) {
	r := reader{
		decoder: xml.NewDecoder(bytes.NewReader(data)),
		at:      diag.Place{File: file, Line: 1},
		drawing: &Drawing{groups: map[scene.Colour]*scene.Group{}},
	}
	if len(data) > maxBytes {
		return nil, []diag.Finding{diag.New(diag.TooLarge, r.at, "art.too-large").WithHint("art.simplify")}
	}
	// Whatever the subset reads is ASCII, so the declared encoding does not matter.
	r.decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	if err := r.read(); err != nil {
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			r.at.Line, r.at.Col, err = syntax.Line, 0, errors.New(syntax.Msg)
		}
		r.fail(diag.Msg("art.not-svg", "cause", diag.Cause(err)), diag.Msg("art.save-again"))
	}
	if r.findings != nil {
		return nil, r.findings
	}
	return r.drawing, nil
}

type reader struct {
	decoder  *xml.Decoder
	at       diag.Place
	open     []style // of the elements that are open
	drawing  *Drawing
	findings []diag.Finding
}

// fail reports each different mistake once, where it first stands.
func (r *reader) fail(message, hint diag.Message) {
	f := diag.Of(diag.BadLayout, r.at, message, hint)
	if !slices.ContainsFunc(r.findings, func(g diag.Finding) bool { return g.Message.Compare(f.Message) == 0 }) {
		r.findings = append(r.findings, f)
	}
}

func (r *reader) read() error {
	for len(r.findings) < maxFindings {
		r.at.Line, r.at.Col = r.decoder.InputPos()
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return diag.Msg("art.no-root")
		} else if err != nil {
			return err
		}
		switch t := token.(type) {
		case xml.StartElement:
			if len(r.open) == maxDepth {
				r.findings = append(r.findings, diag.New(diag.TooLarge, r.at, "art.too-deep").WithHint("art.ungroup"))
				return nil
			}
			if err := r.start(t); err != nil {
				return err
			}
		case xml.EndElement:
			if r.open = r.open[:len(r.open)-1]; len(r.open) == 0 {
				return nil
			}
		}
	}
	return nil
}

// elements lists the elements of the subset, each with its own attributes.
var elements = map[string][]string{
	"svg": {"viewBox", "width", "height", "version"}, "g": {}, "path": {"d"},
	"rect": {"x", "y", "width", "height", "rx", "ry"}, "circle": {"cx", "cy", "r"}, "ellipse": {"cx", "cy", "rx", "ry"},
	"line": {"x1", "y1", "x2", "y2"}, "polyline": {"points"}, "polygon": {"points"},
}

func (r *reader) start(e xml.StartElement) (err error) {
	name := e.Name.Local
	own, known := elements[name]
	var s style
	switch {
	case len(r.open) == 0:
		if s, err = r.root(e); err != nil {
			return err
		}
	case name == "title" || name == "desc":
		return r.decoder.Skip()
	case !known || name == "svg":
		r.fail(diag.Msg("art.unknown-element", "element", name), subsetHint)
		return r.decoder.Skip()
	default:
		s = r.open[len(r.open)-1]
	}
	values := map[string]string{}
	for _, a := range e.Attr {
		switch key := a.Name.Local; {
		case key == "id" || key == "xmlns" || a.Name.Space == "xmlns":
		case slices.Contains(own, key):
			values[key] = strings.TrimSpace(a.Value)
		default:
			r.attribute(key, a.Value, s.set(key, strings.TrimSpace(a.Value)))
		}
	}
	r.open = append(r.open, s)
	if o := r.outline(name, values); len(o) > 1 {
		f, err := s.figure(o)
		if err != nil {
			r.fail(diag.Msg("art.bad-element", "element", name, "cause", diag.Cause(err)), diag.Msg("art.move-inside"))
		}
		if f.shape.Fill != nil || f.shape.Stroke != nil {
			r.drawing.figures = append(r.drawing.figures, f)
			r.drawing.tinted = r.drawing.tinted || f.fillTinted || f.lineTinted
		}
	}
	return nil
}

func (r *reader) attribute(name, value string, err error) {
	if errors.Is(err, errUnknown) {
		r.fail(diag.Msg("art.unknown-attribute", "attribute", name), subsetHint)
	} else if err != nil {
		r.fail(diag.Msg("art.bad-attribute", "attribute", name, "value", value, "cause", diag.Cause(err)), diag.Msg("art.correct-value"))
	}
}

func (r *reader) root(e xml.StartElement) (style, error) {
	if e.Name.Local != "svg" {
		return style{}, diag.Msg("art.wrong-root", "element", e.Name.Local)
	}
	var box []float64
	for _, a := range e.Attr {
		if a.Name.Local == "viewBox" {
			box, _ = numbers(a.Value) // an error leaves box nil, which is reported below
		}
	}
	if len(box) != 4 || min(box[2], box[3]) <= 0 || !inRange(box[2]+box[3]) {
		return style{}, diag.Msg("art.no-viewbox")
	}
	long := max(box[2], box[3])
	side := func(v float64) scene.Len { return max(1, scene.Len(math.Round(v/long*float64(longSide)))) }
	r.drawing.bounds = scene.Rect{W: side(box[2]), H: side(box[3])}
	scale := float64(longSide) / long
	return style{
		matrix: scene.Matrix{A: scale, D: scale, E: -box[0] * scale, F: -box[1] * scale},
		fill:   paint{colour: &scene.Colour{}}, width: 1,
	}, nil
}

func (r *reader) outline(element string, values map[string]string) outline {
	get := func(name string, read func(string) (float64, error)) float64 {
		text, ok := values[name]
		if !ok {
			return 0
		}
		v, err := read(text)
		r.attribute(name, text, err)
		return v
	}
	at := func(x, y string) point { return point{get(x, coordinate), get(y, coordinate)} }
	rx, ry := get("r", size)+get("rx", size), get("r", size)+get("ry", size)
	if _, ok := values["ry"]; !ok {
		ry = rx
	} else if _, ok := values["rx"]; !ok {
		rx = ry
	}
	switch element {
	case "path":
		o, err := parsePath(values["d"])
		r.attribute("d", values["d"], err)
		return o
	case "rect":
		if p, w, h := at("x", "y"), get("width", size), get("height", size); w > 0 && h > 0 {
			return rounded(p.x, p.y, w, h, rx, ry)
		}
	case "circle", "ellipse":
		if c := at("cx", "cy"); rx > 0 && ry > 0 {
			return rounded(c.x-rx, c.y-ry, 2*rx, 2*ry, rx, ry)
		}
	case "line":
		return outline{}.to(scene.Move, at("x1", "y1")).to(scene.Line, at("x2", "y2"))
	case "polyline", "polygon":
		if values["points"] == "" {
			return nil
		}
		_, notNumbers := numbers(values["points"])
		o, unpaired := parsePath("M" + values["points"])
		r.attribute("points", values["points"], cmp.Or(notNumbers, unpaired))
		if element == "polygon" {
			return o.to(scene.Close)
		}
		return o
	}
	return nil
}
