package art

import (
	"math"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

type point struct{ x, y float64 }

type step struct {
	op scene.Op
	p  [3]point
}

// outline is a path in a drawing's own units, not yet rounded to micrometres.
type outline []step

var pointsOf = [...]int{scene.Move: 1, scene.Line: 1, scene.Curve: 3, scene.Close: 0}

// maxCoordinate keeps every coordinate, and the sum of two, within a scene.Len.
const maxCoordinate = 1e9

var errTooFar = diag.Msg("art.too-far")

// Path reads SVG path data whose unit is the millimetre.
func Path(data string) (scene.Path, error) {
	o, err := parsePath(data)
	if err != nil {
		return nil, err
	}
	return o.toPath(scene.Scale(float64(scene.MM), float64(scene.MM)))
}

// Rounded returns the outline of a box whose corners have the given radii. At
// half the box's size or more, that is an ellipse.
func Rounded(box scene.Rect, rx, ry scene.Len) scene.Path {
	o := rounded(float64(box.X), float64(box.Y), float64(box.W), float64(box.H), float64(rx), float64(ry))
	path, _ := o.toPath(scene.Scale(1, 1)) // the points lie in a box that is already made of lengths
	return path
}

// toPath transforms the outline and rounds it to micrometres.
func (o outline) toPath(m scene.Matrix) (scene.Path, error) {
	path := make(scene.Path, len(o))
	for i, s := range o {
		path[i].Op = s.op
		for j, p := range s.p[:pointsOf[s.op]] {
			x, y := float64(m.A*p.x)+float64(m.C*p.y)+m.E, float64(m.B*p.x)+float64(m.D*p.y)+m.F
			if !inRange(x) || !inRange(y) {
				return nil, errTooFar
			}
			path[i].P[j] = scene.Point{X: scene.Len(math.Round(x)), Y: scene.Len(math.Round(y))}
		}
	}
	return path, nil
}

// inRange reports whether v can be a coordinate. NaN cannot.
func inRange(v float64) bool { return math.Abs(v) < maxCoordinate }

func (o outline) to(op scene.Op, points ...point) outline {
	s := step{op: op}
	copy(s.p[:], points)
	return append(o, s)
}

func rounded(x, y, w, h, rx, ry float64) outline {
	rx, ry = min(rx, w/2), min(ry, h/2)
	corners := [4]point{{x + w, y}, {x + w, y + h}, {x, y + h}, {x, y}}
	if rx <= 0 || ry <= 0 {
		return outline{}.to(scene.Move, corners[3]).to(scene.Line, corners[0]).to(scene.Line, corners[1]).to(scene.Line, corners[2]).to(scene.Close)
	}
	const rest = 0.4477152502 // how far short of the corner a quarter circle's controls stop
	arms := [5]point{{rx, 0}, {0, ry}, {-rx, 0}, {0, -ry}, {rx, 0}}
	pen := point{x + rx, y}
	o := outline{}.to(scene.Move, pen)
	for i, c := range corners {
		if start := c.plus(arms[i], -1); start != pen {
			o = o.to(scene.Line, start)
		}
		pen = c.plus(arms[i+1], 1)
		o = o.to(scene.Curve, c.plus(arms[i], -rest), c.plus(arms[i+1], rest), pen)
	}
	return o.to(scene.Close)
}

func (p point) plus(q point, times float64) point {
	return point{p.x + float64(q.x*times), p.y + float64(q.y*times)}
}

// scanner reads the numbers of an attribute, which SVG lets run together.
type scanner struct{ rest string }

func (s *scanner) more() bool {
	for s.rest != "" && (s.rest[0] <= ' ' || s.rest[0] == ',') {
		s.rest = s.rest[1:]
	}
	return s.rest != ""
}

func (s *scanner) number() (float64, error) {
	if !s.more() {
		return 0, diag.Msg("art.missing-number")
	}
	n := 0
	skip := func(set string, most int) bool {
		start := n
		for n < len(s.rest) && n-start < most && strings.IndexByte(set, s.rest[n]) >= 0 {
			n++
		}
		return n > start
	}
	const digits = "0123456789"
	skip("+-", 1)
	skip(digits, len(s.rest))
	skip(".", 1)
	skip(digits, len(s.rest))
	if skip("eE", 1) {
		skip("+-", 1)
		skip(digits, len(s.rest))
	}
	v, err := strconv.ParseFloat(s.rest[:n], 64)
	if err != nil {
		return 0, diag.Msg("art.not-a-number", "text", s.rest[:min(len(s.rest), 12)])
	}
	s.rest = s.rest[n:]
	return v, nil
}

func (s *scanner) flag() (float64, error) {
	if !s.more() || s.rest[0] != '0' && s.rest[0] != '1' {
		return 0, diag.Msg("art.bad-arc-flags")
	}
	v := float64(s.rest[0] - '0')
	s.rest = s.rest[1:]
	return v, nil
}

func numbers(text string) ([]float64, error) {
	var list []float64
	for s := (scanner{text}); s.more(); {
		v, err := s.number()
		if err != nil {
			return nil, err
		}
		list = append(list, v)
	}
	return list, nil
}

// arguments spells what each command takes: x and y are coordinates, which may
// be relative, n is a plain number and f a flag.
var arguments = map[byte]string{
	'M': "xy", 'L': "xy", 'H': "x", 'V': "y", 'C': "xyxyxy", 'S': "xyxy", 'Q': "xyxy", 'T': "xy", 'A': "nnnffxy", 'Z': "",
}

const lowerCase = 'a' - 'A'

func parsePath(data string) (outline, error) {
	var p pen
	var command byte
	for s := (scanner{data}); s.more(); {
		if _, ok := arguments[s.rest[0]&^lowerCase]; ok {
			command, s.rest = s.rest[0], s.rest[1:]
		} else if p.last == 'Z' {
			return nil, diag.Msg("art.no-command-after-close")
		}
		name := command &^ lowerCase
		if p.last == 0 && name != 'M' {
			return nil, diag.Msg("art.no-initial-move")
		}
		var origin point
		if command != name {
			origin = p.at
		}
		args, err := s.arguments(arguments[name], origin)
		if err != nil {
			return nil, err
		}
		p.draw(name, args)
		if name == 'M' {
			command-- // further pairs are lines, and L comes just before M
		}
	}
	return p.outline, nil
}

func (s *scanner) arguments(kinds string, origin point) (args [7]float64, err error) {
	for i, kind := range kinds {
		if kind == 'f' {
			args[i], err = s.flag()
		} else {
			args[i], err = s.number()
		}
		switch {
		case err != nil:
			return args, err
		case kind == 'x':
			args[i] += origin.x
		case kind == 'y':
			args[i] += origin.y
		}
	}
	return args, nil
}

// pen turns path commands, with absolute coordinates, into an outline.
type pen struct {
	outline            outline
	at, start, control point
	last               byte
}

func (p *pen) draw(command byte, v [7]float64) {
	a, b, c := point{v[0], v[1]}, point{v[2], v[3]}, point{v[4], v[5]}
	if p.last == 'Z' && command != 'M' {
		p.add(scene.Move, p.start)
	}
	switch command {
	case 'M':
		p.add(scene.Move, a)
		p.start = a
	case 'L':
		p.add(scene.Line, a)
	case 'H':
		p.add(scene.Line, point{v[0], p.at.y})
	case 'V':
		p.add(scene.Line, point{p.at.x, v[0]})
	case 'C':
		p.cubic(a, b, c)
	case 'S':
		p.cubic(p.mirrored('C', 'S'), a, b)
	case 'Q':
		p.quadratic(a, b)
	case 'T':
		p.quadratic(p.mirrored('Q', 'T'), a)
	case 'A':
		p.arc(math.Abs(v[0]), math.Abs(v[1]), v[2], v[3] == 1, v[4] == 1, point{v[5], v[6]})
	case 'Z':
		p.outline, p.at = p.outline.to(scene.Close), p.start
	}
	p.last = command
}

func (p *pen) add(op scene.Op, points ...point) {
	p.outline, p.at = p.outline.to(op, points...), points[len(points)-1]
}

// mirrored returns the control point that carries on a curve of the same kind smoothly.
func (p *pen) mirrored(full, short byte) point {
	if p.last != full && p.last != short {
		return p.at
	}
	return p.at.plus(p.at.plus(p.control, -1), 1)
}

func (p *pen) cubic(a, b, end point) {
	p.add(scene.Curve, a, b, end)
	p.control = b
}

func (p *pen) quadratic(control, end point) {
	p.add(scene.Curve, p.at.plus(control.plus(p.at, -1), 2.0/3), end.plus(control.plus(end, -1), 2.0/3), end)
	p.control = control
}

// arc finds the centre in the space where the ellipse is a unit circle, and
// draws a curve for each quarter turn.
func (p *pen) arc(rx, ry, degrees float64, large, clockwise bool, end point) {
	if p.at == end {
		return
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	half := point{}.plus(p.at.plus(end, -1), 0.5)
	middle := end.plus(half, 1)
	from := point{(cos*half.x + sin*half.y) / rx, (cos*half.y - sin*half.x) / ry}
	reach := math.Hypot(from.x, from.y)
	if !inRange(reach) || !inRange(1/reach) {
		p.add(scene.Line, end)
		return
	}
	if reach > 1 {
		rx, ry, from, reach = rx*reach, ry*reach, point{from.x / reach, from.y / reach}, 1
	}
	aside, sweep := math.Sqrt(1-reach*reach)/reach, 2*math.Asin(reach)
	if large == clockwise {
		aside = -aside
	}
	if large {
		sweep = 2*math.Pi - sweep
	}
	centre := point{aside * from.y, -aside * from.x}
	pieces := max(1, math.Ceil(sweep/(math.Pi/2)-1e-6))
	turn := sweep / pieces
	if !clockwise {
		turn = -turn
	}
	handle := 4.0 / 3 * math.Tan(turn/4)
	on := func(angle, along float64) point {
		s, c := math.Sincos(angle)
		x, y := rx*(centre.x+c-along*s), ry*(centre.y+s+along*c)
		return point{middle.x + cos*x - sin*y, middle.y + sin*x + cos*y}
	}
	angle := math.Atan2(from.y-centre.y, from.x-centre.x)
	for range int(pieces) {
		p.add(scene.Curve, on(angle, handle), on(angle+turn, -handle), on(angle+turn, 0))
		angle += turn
	}
	p.at = end
}
