package art

import (
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// figure is one painted element.
type figure struct {
	shape                  scene.Shape
	distortion             scene.Matrix // set when x and y are scaled differently, so that the stroke's width varies
	fillTinted, lineTinted bool
	clip                   *clip
	resize                 resizeRule
}

// shortestDash bounds how many dashes a renderer has to draw.
const shortestDash = 50

func (s *style) figure(o outline) (f figure, err error) {
	f = figure{shape: scene.Shape{Fill: s.fill.colour, EvenOdd: s.evenOdd}, fillTinted: s.fill.current, clip: s.clip, resize: s.resize}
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
