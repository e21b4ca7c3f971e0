package impose

import (
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

var a5 = Size{148 * mm, 210 * mm}

func near(a, b scene.Point) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= 3 }

func eachPaper(visit func(Paper)) {
	for _, size := range []Size{{210 * mm, 297 * mm}, {215_900, 279_400}, {297 * mm, 420 * mm}} {
		for _, margin := range []scene.Len{0, 13 * mm, 50 * mm} {
			visit(Paper{size, margin})
		}
	}
}

// Turning a leaf of a book shows the next page, whose top left corner is behind the top
// right corner of the one before.
func TestABookletReadsInOrder(t *testing.T) {
	const pages = 12
	eachPaper(func(paper Paper) {
		for _, flip := range []Flip{Sideways, Upwards, NoBack} {
			type spot struct {
				sheet       int
				left, right scene.Point // its top corners, as seen from the sheet's front
			}
			spots, room := map[int]spot{}, scene.Rect{W: paper.W, H: paper.H}.Inset(max(paper.Margin, LeastMargin)-3)
			for i, sheet := range Booklet(paper, a5, pages, flip) {
				for side, places := range sheet {
					for _, at := range places {
						if b := (scene.Rect{W: a5.W, H: a5.H}).Path().Transform(at.Transform).Bounds(); b.X < room.X || b.Y < room.Y || b.X+b.W > room.X+room.W || b.Y+b.H > room.Y+room.H {
							t.Errorf("%v: page %d is at %v", paper, at.Page, b)
						}
						if m := at.Transform; m.A*m.D-m.B*m.C <= 0 {
							t.Errorf("%v: page %d is mirrored", paper, at.Page)
						}
						m := at.Transform.Then((&Sheet{Paper: paper, Method: Method{Flip: flip}}).SeenFrom(scene.Side(side)))
						spots[at.Page] = spot{i, m.Apply(scene.Point{}), m.Apply(scene.Point{X: a5.W})}
					}
				}
			}
			for page := 0; page < pages; page += 2 {
				recto, verso := spots[page], spots[page+1]
				sheet, atFold := min(page, pages-2-page)/2, recto.left
				if flip == NoBack { // the leaf is folded at its outer edge
					sheet, atFold = page/2, recto.right
				}
				if recto.sheet != sheet || verso.sheet != sheet || !near(recto.right, verso.left) || !near(atFold, scene.Point{X: atFold.X, Y: paper.H / 2}) {
					t.Errorf("%v, flip %d: page %d is %v, and the next %v", paper, flip, page, recto, verso)
				}
			}
		}
	})
}
