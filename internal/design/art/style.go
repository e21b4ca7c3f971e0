package art

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

var namedColours = map[string]string{
	"black": "#000", "silver": "#c0c0c0", "gray": "#808080", "grey": "#808080", "white": "#fff", "maroon": "#800000",
	"red": "#f00", "purple": "#800080", "fuchsia": "#f0f", "green": "#008000", "lime": "#0f0", "olive": "#808000",
	"yellow": "#ff0", "navy": "#000080", "blue": "#00f", "teal": "#008080", "aqua": "#0ff", "orange": "#ffa500",
}

// Colour reads #rgb, #rrggbb or one of the basic colour names of CSS.
func Colour(text string) (colour scene.Colour, ok bool) {
	if hex, named := namedColours[strings.ToLower(text)]; named {
		text = hex
	}
	digits, hash := strings.CutPrefix(text, "#")
	v, err := strconv.ParseUint(digits, 16, 24)
	switch {
	case !hash || err != nil:
		return colour, false
	case len(digits) == 3:
		return scene.Colour{R: uint8(v>>8) * 17, G: uint8(v>>4&15) * 17, B: uint8(v&15) * 17}, true
	}
	return scene.Colour{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v)}, len(digits) == 6
}

// paint is a fill or a stroke. The zero value is none.
type paint struct {
	colour  *scene.Colour
	current bool // it is currentColor, which the layout sets
}

func parsePaint(text string) (paint, error) {
	colour, ok := Colour(text)
	switch current := strings.EqualFold(text, "currentColor"); {
	case text == "none":
		return paint{}, nil
	case ok || current:
		return paint{&colour, current}, nil
	}
	return paint{}, diag.Msg("art.bad-colour")
}

// style is what an element inherits from the groups round it.
type style struct {
	matrix       scene.Matrix
	fill, stroke paint
	evenOdd      bool
	width        float64
	cap          scene.Cap
	join         scene.Join
	dash         []float64
}

var errUnknown = errors.New("unknown attribute")

func (s *style) set(name, value string) (err error) {
	var i int
	switch name {
	case "transform":
		err = s.transform(value)
	case "fill":
		s.fill, err = parsePaint(value)
	case "stroke":
		s.stroke, err = parsePaint(value)
	case "fill-rule":
		i, err = oneOf(value, "nonzero", "evenodd")
		s.evenOdd = i == 1
	case "stroke-linecap":
		i, err = oneOf(value, "butt", "round", "square")
		s.cap = scene.Cap(i)
	case "stroke-linejoin":
		i, err = oneOf(value, "miter", "round", "bevel")
		s.join = scene.Join(i)
	case "stroke-width":
		s.width, err = size(value)
	case "stroke-dasharray":
		if s.dash, err = numbers(strings.TrimPrefix(value, "none")); len(s.dash) > 0 && slices.Min(s.dash) < 0 {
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

func coordinate(text string) (float64, error) {
	list, err := numbers(strings.TrimSuffix(text, "px"))
	if err != nil || len(list) != 1 {
		return 0, diag.Msg("art.not-one-number")
	}
	return list[0], nil
}

func size(text string) (float64, error) {
	v, err := coordinate(text)
	if v < 0 {
		return 0, errNegative
	}
	return v, err
}

func (s *style) transform(text string) error {
	for call := range strings.SplitSeq(text, ")") {
		name, list, _ := strings.Cut(call, "(")
		if name = strings.Trim(name, ", \t\r\n"); name == "" && list == "" {
			continue
		}
		v, err := numbers(list)
		if err != nil {
			return err
		}
		m, ok := transformation(name, v)
		if !ok {
			return diag.Msg("art.bad-transform", "name", name, "count", len(v))
		}
		if m.A*m.D == m.B*m.C {
			return diag.Msg("art.singular-transform")
		}
		s.matrix = m.Then(s.matrix)
	}
	return nil
}

func transformation(name string, v []float64) (m scene.Matrix, ok bool) {
	shift := func(x, y float64) scene.Matrix { return scene.Matrix{A: 1, D: 1, E: x, F: y} }
	switch n := len(v); {
	case name == "matrix" && n == 6:
		return scene.Matrix{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]}, true
	case name == "translate" && n == 1:
		return shift(v[0], 0), true
	case name == "translate" && n == 2:
		return shift(v[0], v[1]), true
	case name == "scale" && (n == 1 || n == 2):
		return scene.Scale(v[0], v[n-1]), true
	case name == "rotate" && n == 1:
		return scene.Rotate(v[0]), true
	case name == "rotate" && n == 3:
		return shift(-v[1], -v[2]).Then(scene.Rotate(v[0])).Then(shift(v[1], v[2])), true
	case name == "skewX" && n == 1:
		return scene.Matrix{A: 1, C: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	case name == "skewY" && n == 1:
		return scene.Matrix{A: 1, B: math.Tan(v[0] * math.Pi / 180), D: 1}, true
	}
	return m, false
}

// figure is one painted element.
type figure struct {
	shape                  scene.Shape
	distortion             scene.Matrix // set when x and y are scaled differently, so that the stroke's width varies
	fillTinted, lineTinted bool
}

// shortestDash bounds how many dashes a renderer has to draw.
const shortestDash = 50

func (s *style) figure(o outline) (f figure, err error) {
	f = figure{shape: scene.Shape{Fill: s.fill.colour, EvenOdd: s.evenOdd}, fillTinted: s.fill.current}
	m := s.matrix
	if s.stroke.colour != nil && s.width > 0 {
		scale := math.Sqrt(math.Abs(m.A*m.D - m.B*m.C))
		if !inRange(s.width*scale) || !inRange(1/scale) || !inRange(m.E) || !inRange(m.F) {
			return f, errTooFar
		}
		line := &scene.Stroke{Colour: *s.stroke.colour, Width: max(1, scene.Len(math.Round(s.width*scale))), Cap: s.cap, Join: s.join}
		if len(s.dash) > 0 && slices.Max(s.dash)*scale >= shortestDash {
			for _, d := range s.dash {
				line.Dash = append(line.Dash, scene.Len(math.Round(min(d*scale, maxCoordinate))))
			}
		}
		f.shape.Stroke, f.lineTinted = line, s.stroke.current
		if math.Abs(math.Hypot(m.A, m.B)/scale-1) > 1e-3 || math.Abs(math.Hypot(m.C, m.D)/scale-1) > 1e-3 {
			if _, err := o.toPath(m); err != nil {
				return f, err
			}
			f.distortion = scene.Matrix{A: m.A / scale, B: m.B / scale, C: m.C / scale, D: m.D / scale, E: m.E, F: m.F}
			m = scene.Scale(scale, scale)
		}
	}
	f.shape.Path, err = o.toPath(m)
	return f, err
}

func (f figure) item(tint scene.Colour) scene.Item {
	shape := f.shape
	if f.fillTinted {
		shape.Fill = &tint
	}
	if f.lineTinted {
		line := *shape.Stroke
		line.Colour = tint
		shape.Stroke = &line
	}
	if f.distortion != (scene.Matrix{}) {
		return &scene.Group{Transform: f.distortion, Items: []scene.Item{&shape}}
	}
	return &shape
}
