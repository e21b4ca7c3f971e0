package art

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// This file follows what one element says of another: copies and clip paths.

// target returns the element that "#id" or "url(#id)" names, or nil.
func (r *reader) target(reference string) *element {
	reference, _, _ = strings.Cut(strings.TrimPrefix(reference, "url("), ")")
	if id, local := strings.CutPrefix(strings.Trim(reference, `"' `), "#"); local {
		return r.byID[id]
	}
	return nil
}

func (r *reader) use(e *element, s style) {
	switch original := r.target(e.get("href")); {
	case original == nil:
		r.fail(diag.Msg("art.no-target", "reference", e.get("href")), diag.Msg("art.save-again"))
	case original.name == "symbol":
		r.inside(original, r.movedBy(e, s), func(s style) { r.drawAll(original.children, r.viewport(original, e, s)) })
	default:
		r.drawAll([]*element{original}, r.movedBy(e, s))
	}
}

// movedBy returns a style moved by an element's x and y.
func (r *reader) movedBy(e *element, s style) style {
	at := r.point(e, "x", "y")
	s.matrix = shift(at.x, at.y).Then(s.matrix)
	return s
}

// viewport returns the style inside a symbol or an inner svg, whose viewBox is fitted
// to the width and the height of sized.
func (r *reader) viewport(e, sized *element, s style) style {
	box, _ := numbers(e.get("viewBox")) // an error leaves box nil, as for none
	if len(box) != 4 || min(box[2], box[3]) <= 0 {
		return s
	}
	w := cmp.Or(r.length(sized, "width", size), r.length(e, "width", size), r.view.x)
	h := cmp.Or(r.length(sized, "height", size), r.length(e, "height", size), r.view.y)
	x, y := w/box[2], h/box[3]
	if e.get("preserveAspectRatio") != "none" {
		x, y = min(x, y), min(x, y)
	}
	s.matrix = shift(-box[0]-box[2]/2, -box[1]-box[3]/2).Then(scene.Scale(x, y)).Then(shift(w/2, h/2)).Then(s.matrix)
	return s
}

// clip is an outline outside which nothing shows, within that of an outer group if there is one.
type clip struct {
	path  scene.Path
	outer *clip
}

// clipped returns the clip of an element with a clip-path. It is not shown if that leaves nothing.
func (r *reader) clipped(reference string, s style) (_ *clip, shown bool) {
	e := r.target(reference)
	if e == nil || e.name != "clipPath" {
		return s.clip, true // as in a browser
	}
	if e.get("clipPathUnits") == "objectBoundingBox" {
		r.fail(diag.Msg("art.complex-clip"), diag.Msg("art.flatten"))
	}
	c := &clip{}
	r.inside(e, style{matrix: s.matrix, clip: s.clip}, func(s style) {
		c.outer = s.clip
		for _, child := range e.children {
			r.addToClip(c, child, s)
		}
	})
	return c, len(c.path) > 0
}

func (r *reader) addToClip(c *clip, e *element, inherited style) {
	r.inside(e, inherited, func(s style) {
		if original := r.target(e.get("href")); original != nil {
			r.addToClip(c, original, r.movedBy(e, s))
			return
		}
		if e.name == "text" {
			r.refuseText(e)
		}
		path, err := r.outline(e).toPath(s.matrix)
		if r.work += len(path); len(path) < 2 {
			r.check(property{"clip-path", e.name}, err)
			return
		}
		// A scene clips by the non-zero rule, and to a single outline.
		holed := slices.ContainsFunc(path[1:], func(step scene.Segment) bool { return step.Op == scene.Move })
		if s.clipEvenOdd && holed || s.clip != inherited.clip && len(c.path) > 0 {
			r.fail(diag.Msg("art.complex-clip"), diag.Msg("art.flatten"))
		}
		if len(c.path) == 0 {
			c.outer = s.clip
		}
		c.path = append(c.path, path...)
	})
}
