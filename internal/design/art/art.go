// Package art reads drawings in the subset of SVG that drawing programs save flat
// artwork in, and refuses by name whatever lies outside it.
package art

import (
	"encoding/xml"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/charset"
)

const (
	maxBytes    = 4 << 20
	maxDepth    = 64
	maxFindings = 20
	// maxWork bounds the elements and the steps of paths, with every <use> written out.
	maxWork = 5_000_000
	// longSide is the size to which every drawing is read, whatever its units.
	longSide = 100 * scene.MM
)

var subsetHint = diag.Msg("art.use-subset")

// Parse reads an SVG file. With findings, the drawing is nil.
func Parse(file string, data []byte) (*Drawing, []diag.Finding) {
	r := reader{at: diag.Place{File: file, Line: 1}, drawing: &Drawing{}, byID: map[string]*element{}}
	switch err := r.read(data); {
	case err == nil:
	case errors.Is(err, errTooLarge):
		r.findings = append(r.findings, diag.Of(diag.TooLarge, r.at, errTooLarge, diag.Msg("art.simplify")))
	case errors.Is(err, errTooDeep):
		r.findings = append(r.findings, diag.Of(diag.TooLarge, r.at, errTooDeep, diag.Msg("art.ungroup")))
	default:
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
	at       diag.Place
	byID     map[string]*element
	rules    []rule
	view     point // the size of the viewBox, which percentages are of
	depth    int
	work     int
	limit    error // the one that has been passed, if any
	drawing  *Drawing
	findings []diag.Finding
}

// fail reports each different mistake once, where it first stands.
func (r *reader) fail(message, hint diag.Message) {
	f := diag.Of(diag.BadLayout, r.at, message, hint)
	if len(r.findings) < maxFindings && !slices.ContainsFunc(r.findings, func(g diag.Finding) bool { return g.Message.Compare(f.Message) == 0 }) {
		r.findings = append(r.findings, f)
	}
}

func (r *reader) read(data []byte) error {
	if len(data) > maxBytes {
		return errTooLarge
	}
	text, err := charset.Decode(data)
	if err != nil {
		return err
	}
	root, err := readTree(text, &r.at)
	if err != nil {
		return err
	}
	r.at = root.at
	s, err := r.page(root)
	if err != nil {
		return err
	}
	root.walk(func(e *element) {
		if id := e.get("id"); r.byID[id] == nil && id != "" {
			r.byID[id] = e
		}
		if e.name == "style" {
			r.readSheet(e)
		}
	})
	r.inside(root, s, func(s style) { r.drawAll(root.children, s) })
	return r.limit
}

// page sets the drawing's bounds, and returns the style that its root inherits.
func (r *reader) page(root *element) (style, error) {
	if root.name != "svg" {
		return style{}, diag.Msg("art.wrong-root", "element", root.name)
	}
	box, _ := numbers(root.get("viewBox")) // an error leaves box nil
	if box == nil {
		w, _ := size(root.get("width")) // an error leaves 0, which is reported below
		h, _ := size(root.get("height"))
		box = []float64{0, 0, w, h}
	}
	if len(box) != 4 || min(box[2], box[3]) <= 0 || !inRange(box[2]+box[3]) {
		return style{}, diag.Msg("art.no-viewbox")
	}
	long := max(box[2], box[3])
	side := func(v float64) scene.Len { return max(1, scene.Len(math.Round(v/long*float64(longSide)))) }
	r.view, r.drawing.bounds = point{box[2], box[3]}, scene.Rect{W: side(box[2]), H: side(box[3])}
	scale := float64(longSide) / long
	return style{
		matrix: scene.Matrix{A: scale, D: scale, E: -box[0] * scale, F: -box[1] * scale},
		fill:   paint{colour: &scene.Colour{}}, width: 1,
	}, nil
}

// inside calls then with an element's own style, unless the element is hidden or a limit is passed.
func (r *reader) inside(e *element, inherited style, then func(style)) {
	const elementWork = 10
	switch r.work += elementWork; {
	case r.limit != nil:
	case r.depth == maxDepth: // a <use> of itself ends here too
		r.limit = errTooDeep
	case r.work > maxWork:
		r.limit = errTooLarge
	default:
		r.depth++
		if s, shown := r.styleOf(e, inherited); shown {
			then(s)
		}
		r.depth--
	}
}

// undrawn lists the elements that show only where another refers to them, or never.
var undrawn = []string{
	"title", "desc", "metadata", "defs", "style", "symbol", "clipPath", "view", "color-profile", "font", "font-face",
	"linearGradient", "radialGradient", "pattern", "mask", "filter", "marker",
}

func (r *reader) drawAll(elements []*element, s style) {
	for _, e := range elements {
		if !slices.Contains(undrawn, e.name) {
			r.draw(e, s)
		}
	}
}

func (r *reader) draw(e *element, inherited style) {
	r.inside(e, inherited, func(s style) {
		switch e.name {
		case "g", "a":
			r.drawAll(e.children, s)
		case "switch":
			// Illustrator offers its own data first, and then the drawing.
			if i := slices.IndexFunc(e.children, func(c *element) bool { return c.get("requiredExtensions") == "" }); i >= 0 {
				r.drawAll(e.children[i:i+1], s)
			}
		case "svg":
			r.drawAll(e.children, r.viewport(e, e, r.movedBy(e, s)))
		case "use":
			r.use(e, s)
		case "text", "flowRoot":
			r.refuseText(e)
		case "image":
			r.fail(diag.Msg("art.has-picture"), diag.Msg("art.export-png"))
		case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
			r.shape(e, s)
		default:
			r.fail(diag.Msg("art.unknown-element", "element", e.name), subsetHint)
		}
	})
}

// refuseText passes over the empty frames of text that Inkscape leaves behind.
func (r *reader) refuseText(e *element) {
	e.walk(func(part *element) {
		if strings.TrimSpace(string(part.text)) != "" {
			r.fail(diag.Msg("art.has-text"), diag.Msg("art.outline-text"))
		}
	})
}

func (r *reader) shape(e *element, s style) {
	o := r.outline(e)
	if r.work += len(o); len(o) < 2 || s.invisible {
		return
	}
	s.fill, s.stroke = r.opaque(s.fill, s.fillFade, s), r.opaque(s.stroke, s.strokeFade, s)
	if s.strokeFirst {
		under := s
		under.fill, s.stroke = paint{}, paint{}
		r.addFigure(e, under, o)
	}
	r.addFigure(e, s, o)
}

func (r *reader) addFigure(e *element, s style, o outline) {
	f, err := s.figure(o)
	if err != nil {
		r.fail(diag.Msg("art.bad-element", "element", e.name, "cause", diag.Cause(err)), diag.Msg("art.move-inside"))
	}
	if f.shape.Fill != nil || f.shape.Stroke != nil {
		r.drawing.figures = append(r.drawing.figures, f)
		r.drawing.tinted = r.drawing.tinted || f.fillTinted || f.lineTinted
	}
}
