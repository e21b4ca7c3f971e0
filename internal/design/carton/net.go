package carton

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// This file draws the flat shapes that fold into boxes.

func point(x, y scene.Len) scene.Point { return scene.Point{X: x, Y: y} }

func across(from, to, y scene.Len) scene.Path { return scene.StraightLine(from, y, to, y) }

func down(x, from, to scene.Len) scene.Path { return scene.StraightLine(x, from, x, to) }

// tuckNet is a tuck box: a row of back, side, front and side with a strip to glue it shut,
// a lid on the back, and a bottom that is glued.
type tuckNet struct {
	scene.Piece
	back, front, lid scene.Rect
	sides            [2]scene.Rect
	glued            []scene.Rect
}

func newTuckNet(in Block) tuckNet {
	const strip, tuck, slope, notch = 8 * mm, 14 * mm, 3 * mm, mm
	flap := min(in.D+4*mm, 14*mm)
	x := [...]scene.Len{strip, strip + in.W, strip + in.W + in.D, strip + 2*in.W + in.D, strip + 2*in.W + 2*in.D}
	top := tuck + in.D
	foot := top + in.H
	n := tuckNet{Piece: scene.Piece{W: x[4], H: foot + max(in.D, flap)}}
	panel := func(i int) scene.Rect { return scene.Rect{X: x[i], Y: top, W: x[i+1] - x[i], H: in.H} }
	n.back, n.front, n.sides, n.lid = panel(0), panel(2), [2]scene.Rect{panel(1), panel(3)}, scene.Rect{X: x[0], Y: tuck, W: in.W, H: in.D}
	n.glued = []scene.Rect{{Y: top + slope, W: strip, H: in.H - 2*slope}, {X: x[0] + notch, Y: foot, W: in.W - 2*notch, H: in.D - notch}}
	// tab returns a flap on an edge, narrowed so that it folds in past its neighbours.
	tab := func(from, to, y, reach scene.Len) []scene.Point {
		in := notch * (to - from) / max(to-from, from-to)
		return []scene.Point{point(from, y), point(from+in, y), point(from+2*in, y+reach), point(to-2*in, y+reach), point(to-in, y), point(to, y)}
	}
	n.Cut = scene.Polygon(slices.Concat(
		[]scene.Point{point(0, top+slope), point(x[0], top), point(x[0], tuck), point(x[0]+notch, tuck), point(x[0]+notch, 2*slope), point(x[0]+2*slope, 0)},
		[]scene.Point{point(x[1]-2*slope, 0), point(x[1]-notch, 2*slope), point(x[1]-notch, tuck), point(x[1], tuck)},
		tab(x[1], x[2], top, -flap), thumbCut(n.front), tab(x[3], x[4], top, -flap),
		tab(x[4], x[3], foot, flap),
		[]scene.Point{point(x[3], foot+in.D), point(x[2], foot+in.D)},
		tab(x[2], x[1], foot, flap), tab(x[1], x[0], foot, in.D-notch),
		[]scene.Point{point(0, foot-slope)},
	)...)
	n.Folds = slices.Concat(across(x[0], x[1], tuck), across(x[0], x[2], top), across(x[3], x[4], top), across(x[0], x[4], foot))
	for _, at := range x[:4] {
		n.Folds = append(n.Folds, down(at, top, foot)...)
	}
	return n
}

// thumbCut is a notch in the top of a panel, by which the lid is pulled out.
func thumbCut(panel scene.Rect) []scene.Point {
	middle := panel.X + panel.W/2
	return []scene.Point{point(middle-9*mm, panel.Y), point(middle-5*mm, panel.Y+4*mm), point(middle+5*mm, panel.Y+4*mm), point(middle+9*mm, panel.Y)}
}

// TurnIn is how much of a wrap goes over the rim and down the inside.
const TurnIn = 15 * mm

// wrapNet is the paper round a tray: its face, four sides, and ears that go round its corners.
type wrapNet struct {
	scene.Piece
	face  scene.Rect
	depth scene.Len
}

func newWrapNet(out Block) wrapNet {
	const ear, slope = 12 * mm, 3 * mm
	edge := TurnIn + out.D
	n := wrapNet{Piece: scene.Piece{W: out.W + 2*edge, H: out.H + 2*edge}, face: scene.Rect{X: edge, Y: edge, W: out.W, H: out.H}, depth: out.D}
	// The top left corner, clockwise: the end of the left side, and then the top side's ear.
	corner := []scene.Point{
		point(0, edge+Greyboard), point(TurnIn, edge), point(edge, edge), point(edge, edge-Greyboard),
		point(edge-ear, edge-ear/2), point(edge-ear, TurnIn+slope), point(edge, TurnIn), point(edge+Greyboard, 0),
	}
	var outline []scene.Point
	for i, mirror := range []scene.Matrix{{}, scene.MirrorX(n.W), scene.MirrorX(n.W).Then(scene.MirrorY(n.H)), scene.MirrorY(n.H)} {
		for j := range corner {
			if i%2 == 1 {
				j = len(corner) - 1 - j
			}
			outline = append(outline, mirror.Apply(corner[j]))
		}
	}
	n.Cut = scene.Polygon(outline...)
	right, foot := edge+out.W, edge+out.H
	n.Folds = slices.Concat(
		across(edge, right, TurnIn), across(edge, right, edge), across(edge, right, foot), across(edge, right, n.H-TurnIn),
		down(TurnIn, edge, foot), down(edge, TurnIn, n.H-TurnIn), down(right, TurnIn, n.H-TurnIn), down(n.W-TurnIn, edge, foot),
	)
	return n
}

// side returns one of a lid's four sides at the origin, and the matrix that puts it in its
// place, upright for a box that lies on a table.
func (n wrapNet) side(i int) (scene.Rect, scene.Matrix) {
	f := n.face
	corners := [...]scene.Point{point(f.X, f.Y+f.H), point(f.X, f.Y), point(f.X+f.W, f.Y), point(f.X+f.W, f.Y+f.H)}
	return scene.Rect{W: [...]scene.Len{f.W, f.H}[i%2], H: n.depth}, scene.Rotate(float64(90 * i)).Then(scene.Translate(corners[i].X, corners[i].Y))
}
