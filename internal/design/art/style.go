package art

import (
	"errors"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// style is what an element inherits from the groups round it.
type style struct {
	matrix                scene.Matrix
	fill, stroke, current paint
	// A fade is 1 less an opacity. That of the groups counts for both paints.
	fade, fillFade, strokeFade float64
	evenOdd, clipEvenOdd       bool
	invisible, strokeFirst     bool
	width                      float64
	cap                        scene.Cap
	join                       scene.Join
	dash                       []float64
	clip                       *clip
	resize                     resizeRule
}

// properties returns an element's attributes and CSS, with only the strongest of each name.
func (r *reader) properties(e *element) (all []property) {
	seen := map[string]bool{}
	for _, p := range slices.Backward(slices.Concat(e.attributes, r.declarations(e))) {
		if !seen[p.name] {
			all, seen[p.name] = append(all, p), true
		}
	}
	slices.Reverse(all)
	return all
}

// styleOf returns an element's style, and reports what it cannot draw in it.
func (r *reader) styleOf(e *element, s style) (_ style, shown bool) {
	properties := r.properties(e)
	if slices.Contains(properties, property{"display", "none"}) {
		return s, false
	}
	r.at = e.at
	own, known := geometry[e.name]
	clipPath := ""
	for _, p := range properties {
		switch {
		case !known: // the element itself is refused
		case p.name == "clip-path":
			clipPath = p.value
		case p.value != "" && p.value != "inherit" && !slices.Contains(own, p.name):
			// CSS that mazo does not know is for text or for other programs, but such an attribute is a typo.
			if err := s.set(p.name, p.value); !errors.Is(err, errUnknown) || e.get(p.name) != "" && !harmless(p.name) {
				r.check(p, err)
			}
		}
	}
	s.clip, shown = r.clipped(clipPath, s)
	r.at = e.at
	return s, shown
}

// check reports the error, if any, in reading a property.
func (r *reader) check(p property, err error) {
	switch {
	case err == nil:
	case errors.Is(err, errUnknown):
		r.fail(diag.Msg("art.unknown-attribute", "attribute", p.name), subsetHint)
	case errors.Is(err, errEffect):
		r.fail(diag.Msg("art.has-effect", "effect", p.name), diag.Msg("art.flatten"))
	default:
		r.fail(diag.Msg("art.bad-attribute", "attribute", p.name, "value", p.value, "cause", diag.Cause(err)), diag.Msg("art.correct-value"))
	}
}

var (
	errUnknown = errors.New("unknown attribute")
	errEffect  = errors.New("effect outside the subset")
)

// effects lists the properties that mazo cannot draw, each with the value that turns it off.
var effects = map[string]string{
	"filter": "none", "mask": "none", "mix-blend-mode": "normal", "vector-effect": "none",
	"marker": "none", "marker-start": "none", "marker-mid": "none", "marker-end": "none",
}

// harmless reports whether an attribute leaves flat shapes as they are, or as good as.
func harmless(name string) bool {
	family, _, _ := strings.Cut(name, "-")
	return strings.HasSuffix(name, "-rendering") || strings.HasSuffix(name, "-spacing") ||
		slices.Contains([]string{"aria", "color", "data", "font", "stop", "text"}, family) ||
		slices.Contains([]string{
			"id", "class", "style", "xmlns", "version", "baseProfile", "preserveAspectRatio", "zoomAndPan", "contentScriptType",
			"contentStyleType", "display", "overflow", "isolation", "enable-background", "pointer-events", "focusable", "role",
			"stroke-miterlimit", "stroke-dashoffset", "x", "y",
		}, name)
}

func (s *style) set(name, value string) (err error) {
	if off, ok := effects[name]; ok {
		if value != off {
			return errEffect
		}
		return nil
	}
	var i int
	switch name {
	case "transform":
		err = s.transform(strings.TrimPrefix(value, "none"))
	case "fill":
		s.fill, err = parsePaint(value)
	case "stroke":
		s.stroke, err = parsePaint(value)
	case "color":
		s.current, err = parsePaint(value)
	case "opacity":
		var fade float64
		fade, err = parseFade(value)
		s.fade = 1 - (1-s.fade)*(1-fade)
	case "fill-opacity":
		s.fillFade, err = parseFade(value)
	case "stroke-opacity":
		s.strokeFade, err = parseFade(value)
	case "visibility":
		s.invisible = value != "visible"
	case "fill-rule":
		i, err = oneOf(value, "nonzero", "evenodd")
		s.evenOdd = i == 1
	case "clip-rule":
		s.clipEvenOdd = value == "evenodd"
	case "data-resize":
		i, err = oneOf(value, "middle", "cover", "corners")
		s.resize = resizeRule(i)
	default:
		err = s.setLine(name, value)
	}
	return err
}

func (s *style) setLine(name, value string) (err error) {
	var i int
	switch name {
	case "paint-order":
		beforeFill, _, _ := strings.Cut(value, "fill")
		s.strokeFirst = strings.Contains(beforeFill, "stroke")
	case "stroke-linecap":
		i, err = oneOf(value, "butt", "round", "square")
		s.cap = scene.Cap(i)
	case "stroke-linejoin":
		i, err = oneOf(value, "miter", "round", "bevel")
		s.join = scene.Join(i)
	case "stroke-width":
		s.width, err = size(value)
	case "stroke-dasharray":
		if s.dash, err = numbers(strings.ReplaceAll(strings.TrimPrefix(value, "none"), "px", "")); len(s.dash) > 0 && slices.Min(s.dash) < 0 {
			err = errNegative
		}
	default:
		err = errUnknown
	}
	return err
}

func oneOf(value string, choices ...string) (int, error) {
	if i := slices.Index(choices, value); i >= 0 {
		return i, nil
	}
	return 0, diag.Msg("art.not-a-choice", "choices", choices)
}

var errNegative = diag.Msg("art.negative")

// units gives each absolute unit in a drawing's own, which are 96 to the inch.
var units = map[string]float64{"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96.0 / 72, "pc": 16}

func coordinate(text string) (float64, error) {
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	list, err := numbers(digits)
	unit := units[text[len(digits):]]
	if err != nil || len(list) != 1 || unit == 0 {
		return 0, diag.Msg("art.not-one-number")
	}
	return list[0] * unit, nil
}

func size(text string) (float64, error) {
	v, err := coordinate(text)
	if v < 0 {
		return 0, errNegative
	}
	return v, err
}
