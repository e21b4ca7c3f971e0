package art

import (
	"math"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

func shift(x, y float64) scene.Matrix { return scene.Matrix{A: 1, D: 1, E: x, F: y} }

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
