package layout

import (
	"math"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// These tests make up the built-in fold-up pieces from their cut and fold lines.

// vec is a point in space, in millimetres.
type vec [3]float64

func flat(p scene.Point) vec { return vec{float64(p.X) / 1000, float64(p.Y) / 1000, 0} }

func (a vec) plus(k float64, b vec) vec { return vec{a[0] + k*b[0], a[1] + k*b[1], a[2] + k*b[2]} }
func (a vec) dot(b vec) float64         { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }
func (a vec) distance(b vec) float64    { d := a.plus(-1, b); return math.Sqrt(d.dot(d)) }

// turn rotates a about the line from p to q.
func (a vec) turn(p, q vec, angle float64) vec {
	k, v := vec{}.plus(1/p.distance(q), q.plus(-1, p)), a.plus(-1, p)
	cross := vec{k[1]*v[2] - k[2]*v[1], k[2]*v[0] - k[0]*v[2], k[0]*v[1] - k[1]*v[0]}
	sin, cos := math.Sincos(angle)
	return p.plus(cos, v).plus(sin, cross).plus(k.dot(v)*(1-cos), k)
}

// panel is a part of a net that stays flat.
type panel struct {
	outline []scene.Point
	box     scene.Rect
	corners []vec // once folded, to the hundredth of a millimetre
}

func between(p, a, b scene.Point) bool {
	return p != a && p != b && flat(a).distance(flat(p))+flat(p).distance(flat(b))-flat(a).distance(flat(b)) < 1e-9
}

// panels divides a piece along its fold lines, and returns the parts from the top down.
func panels(t *testing.T, piece scene.Piece) []*panel {
	t.Helper()
	outline, folds := piece.Cut.Flatten(50)[0].Points, piece.Folds.Flatten(50)
	for _, fold := range folds {
		for _, end := range fold.Points {
			for i := range outline {
				if between(end, outline[i], outline[(i+1)%len(outline)]) {
					outline = slices.Insert(outline, i+1, end)
					break
				}
			}
			if !slices.Contains(outline, end) {
				t.Fatalf("a fold line stops at %v, short of the cut line", end)
			}
		}
	}
	creased := func(a, b scene.Point) bool {
		return !slices.ContainsFunc(outline, func(p scene.Point) bool { return between(p, a, b) }) &&
			slices.ContainsFunc(folds, func(fold scene.Contour) bool {
				on := func(p scene.Point) bool {
					return slices.Contains(fold.Points, p) || between(p, fold.Points[0], fold.Points[1])
				}
				return on(a) && on(b)
			})
	}
	var divide func([]scene.Point) []*panel
	divide = func(p []scene.Point) []*panel {
		for i := range p {
			for j := i + 2; j < min(len(p), len(p)+i-1); j++ {
				if creased(p[i], p[j]) {
					return append(divide(p[i:j+1]), divide(slices.Concat(p[j:], p[:i+1]))...)
				}
			}
		}
		return []*panel{{outline: p, box: scene.Polygon(p...).Bounds()}}
	}
	all := divide(outline)
	slices.SortStableFunc(all, func(a, b *panel) int { return int(1000*(a.box.Y-b.box.Y) + a.box.X - b.box.X) })
	return all
}

// hinge returns where the edge that p shares with q starts in p's outline, or -1.
func (p *panel) hinge(q *panel) int {
	for i, a := range p.outline {
		if p != q && slices.Contains(q.outline, a) && slices.Contains(q.outline, p.outline[(i+1)%len(p.outline)]) {
			return i
		}
	}
	return -1
}

// fold holds p in place and bends every hinge the same way, by the angle given for the panel beyond it.
func (p *panel) fold(all []*panel, place func(vec) vec, angle func(*panel) float64) {
	for _, point := range p.outline {
		v := place(flat(point))
		p.corners = append(p.corners, vec{math.Round(v[0]*100) / 100, math.Round(v[1]*100) / 100, math.Round(v[2]*100) / 100})
	}
	for _, q := range all {
		if i := p.hinge(q); i >= 0 && q.corners == nil {
			a, b := flat(p.outline[i]), flat(p.outline[(i+1)%len(p.outline)])
			q.fold(all, func(v vec) vec { return place(v.turn(a, b, angle(q))) }, angle)
		}
	}
}

func still(v vec) vec { return v }

// shared returns the folded corners that two panels have in common.
func (p *panel) shared(q *panel) []vec {
	return slices.DeleteFunc(slices.Clone(p.corners), func(v vec) bool { return !slices.Contains(q.corners, v) })
}

// liesOn reports whether a folded panel lies flat within another that is square to the axes.
func (p *panel) liesOn(q *panel) bool {
	for _, v := range p.corners {
		for axis := range v {
			if !slices.ContainsFunc(q.corners, func(c vec) bool { return c[axis] <= v[axis] }) ||
				!slices.ContainsFunc(q.corners, func(c vec) bool { return c[axis] >= v[axis] }) {
				return false
			}
		}
	}
	return true
}

// discs returns the boxes of the filled circles that lie within an area of a face.
func discs(items []scene.Item, m scene.Matrix, within scene.Rect) (found []scene.Rect) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Group:
			found = append(found, discs(item.Items, item.Transform.Then(m), within)...)
		case *scene.Shape:
			for _, c := range item.Path.Transform(m).Flatten(5) {
				b := scene.Polygon(c.Points...).Bounds()
				centre, radius := flat(scene.Point{X: b.X + b.W/2, Y: b.Y + b.H/2}), float64(b.W)/2000
				round := len(c.Points) > 8 && !slices.ContainsFunc(c.Points, func(p scene.Point) bool { return math.Abs(flat(p).distance(centre)-radius) > 0.02 })
				if round && item.Fill != nil && slices.Concat(b.Path(), within.Path()).Bounds() == within {
					found = append(found, b)
				}
			}
		}
	}
	return found
}

func builtIn(t *testing.T, game, group string) scene.Piece {
	t.Helper()
	stacks := design(t, input(t, game, "en", nil)).Stacks(nil)
	return stacks[slices.IndexFunc(stacks, func(s scene.Stack) bool { return s.ID == group })].Piece(0)
}

func TestDiceFoldIntoCubes(t *testing.T) {
	for _, game := range []string{"egb", "erudito"} {
		die := builtIn(t, game, "die")
		all := panels(t, die)
		isFace := func(p *panel) bool { return p.box.W == 20*scene.MM && p.box.H == p.box.W && len(p.outline) == 4 }
		faces := slices.DeleteFunc(slices.Clone(all), func(p *panel) bool { return !isFace(p) })
		tabs := slices.DeleteFunc(slices.Clone(all), isFace)
		if len(faces) != 6 || len(tabs) != 7 {
			t.Fatalf("%s: the net has %d faces and %d tabs", game, len(faces), len(tabs))
		}
		faces[0].fold(all, still, func(*panel) float64 { return math.Pi / 2 })

		pips := func(p *panel) int { return len(discs(die.Front, scene.Matrix{}, p.box)) }
		var numbers []int
		edges := 0
		for i, a := range faces {
			numbers = append(numbers, pips(a))
			for _, b := range faces[:i] {
				switch len(a.shared(b)) {
				case 0:
					if pips(a)+pips(b) != 7 {
						t.Errorf("%s: the %d is opposite the %d", game, pips(a), pips(b))
					}
				case 2:
					edges++
					joins := 0
					if a.hinge(b) >= 0 {
						joins++
					}
					for _, tab := range tabs {
						if tab.hinge(a) >= 0 && tab.liesOn(b) || tab.hinge(b) >= 0 && tab.liesOn(a) {
							joins++
						}
					}
					if joins != 1 {
						t.Errorf("%s: %d folds and tabs join the %d to the %d", game, joins, pips(a), pips(b))
					}
				}
			}
		}
		if slices.Sort(numbers); edges != 12 || !slices.Equal(numbers, []int{1, 2, 3, 4, 5, 6}) {
			t.Errorf("%s: the faces show %v and meet at %d edges", game, numbers, edges)
		}
	}
}

func TestPawnsAndSoldiersFoldIntoTentsThatStand(t *testing.T) {
	for _, c := range []struct {
		game, group string
		height      float64 // as docs/box.md gives it
	}{{"egb", "pawn", 29}, {"egb", "soldier", 47}, {"erudito", "pawn", 31}} {
		all := panels(t, builtIn(t, c.game, c.group))
		if len(all) != 4 {
			t.Fatalf("%v: the net has %d panels", c, len(all))
		}
		tab, far, near, base := all[0], all[1], all[2], all[3]
		// Only an upright tent closes at these angles.
		foot := math.Acos(float64(base.box.H) / 2 / float64(near.box.H))
		base.fold(all, still, func(p *panel) float64 {
			if p == far {
				return 2 * foot
			}
			return math.Pi - foot
		})
		if len(far.shared(base)) != 2 || !tab.liesOn(base) {
			t.Errorf("%v: the tab ends at %v and the base at %v", c, tab.corners, base.corners)
		}
		if height := math.Abs(near.shared(far)[0][2]); math.Round(height) != c.height {
			t.Errorf("%v: it is %v mm high", c, height)
		}
	}
}

func TestAFolderClosesOverFiveTokens(t *testing.T) {
	folder, token := builtIn(t, "egb", "folder"), builtIn(t, "egb", "stage-token")
	all := panels(t, folder)
	if len(all) != 5 {
		t.Fatalf("the net has %d panels", len(all))
	}
	cover, back, flap := all[0], all[1], all[3]
	back.fold(all, still, func(*panel) float64 { return math.Pi })
	for _, p := range all {
		if !p.liesOn(back) {
			t.Errorf("the panel at %v sticks out of the closed folder", p.box)
		}
	}
	if cover.box != (scene.Rect{X: back.box.X, W: back.box.W, H: back.box.H}) || flap.box.H < token.H/3 || flap.box.H > token.H*2/3 {
		t.Errorf("the cover is %v and the pocket %v, for tokens %v high", cover.box, flap.box, token.H)
	}
	places := slices.DeleteFunc(discs(folder.Front, scene.Matrix{}, back.box), func(b scene.Rect) bool { return b.W < token.W })
	if len(places) != 5 {
		t.Fatalf("%d places are as large as a token", len(places))
	}
	for i, b := range places[1:] {
		if b.X < places[i].X+places[i].W {
			t.Errorf("the places at %v and %v overlap", places[i], b)
		}
	}
}
