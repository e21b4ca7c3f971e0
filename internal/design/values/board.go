package values

import (
	"math"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Length turns millimetres into a length.
func Length(mm float64) scene.Len { return scene.Len(math.Round(mm * float64(scene.MM))) }

// Angle returns the spot's direction in degrees clockwise from the right.
func (s Spot) Angle() float64 {
	return math.Round(math.Atan2(float64(s.To.Y-s.From.Y), float64(s.To.X-s.From.X))*1800/math.Pi) / 10
}

// Length returns the distance between the spot's ends.
func (s Spot) Length() scene.Len {
	return scene.Len(math.Round(math.Hypot(float64(s.To.X-s.From.X), float64(s.To.Y-s.From.Y))))
}

// centre returns the middle of a space. Past the ends of the route, it goes
// round a loop and otherwise stops.
func centre(b *bundle.Board, i int) scene.Point {
	n := len(b.Spaces)
	if b.Loop {
		i = (i + n) % n
	}
	space := b.Spaces[min(max(i, 0), n-1)]
	return scene.Point{X: Length(space.X), Y: Length(space.Y)}
}

func (g *Game) board(into *Set) {
	b := g.game.Board
	space := func(i, to int) *Set {
		s := numbered(newSet(), i)
		s.Spot = &Spot{centre(b, i), centre(b, to)}
		g.stageAndCategory(s, b.Spaces[i].Stage, b.Spaces[i].Category)
		s.text("type", b.Spaces[i].Type)
		s.text("bet", nonZero(b.Spaces[i].Bet))
		heading := *s.Spot
		if to == i {
			heading.To = centre(b, i+1)
		}
		if heading.From == heading.To {
			heading.From = centre(b, i-1)
		}
		s.text("angle", strconv.FormatFloat(heading.Angle(), 'f', -1, 64))
		return s
	}
	spaces, steps, passages := []*Set{}, []*Set{}, []*Set{}
	for i := range b.Spaces {
		spaces = append(spaces, space(i, i))
		if b.Loop || i+1 < len(b.Spaces) {
			steps = append(steps, space(i, i+1))
		}
	}
	for i, p := range b.Passages {
		passages = append(passages, numbered(space(p.From, p.To), i))
	}
	into.values["spaces"] = Value{List: spaces}
	into.values["steps"] = Value{List: steps}
	into.values["passages"] = Value{List: passages}
	into.values["road"] = Value{Path: road(b, "")}
}

// road returns a smooth line through the spaces, or the part of it that leads
// to the spaces of one stage.
func road(b *bundle.Board, stage string) scene.Path {
	path := scene.Path{}
	// control returns a Catmull-Rom control point beside a space, in the direction from → to.
	control := func(at, from, to int) scene.Point {
		p, a, z := centre(b, at), centre(b, from), centre(b, to)
		return scene.Point{X: p.X + (z.X-a.X)/6, Y: p.Y + (z.Y-a.Y)/6}
	}
	drawing := false
	for i := range b.Spaces {
		next := (i + 1) % len(b.Spaces)
		if next == 0 && !b.Loop || stage != "" && b.Spaces[next].Stage != stage {
			drawing = false
			continue
		}
		if !drawing {
			path, drawing = append(path, scene.Segment{Op: scene.Move, P: [3]scene.Point{centre(b, i)}}), true
		}
		path = append(path, scene.Segment{Op: scene.Curve, P: [3]scene.Point{control(i, i-1, i+1), control(i+1, i+2, i), centre(b, i+1)}})
	}
	return path
}
