package carton

import (
	"math/rand/v2"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
)

type vector [3]int

func (v vector) plus(o vector, times int) vector {
	return vector{v[0] + o[0]*times, v[1] + o[1]*times, v[2] + o[2]*times}
}

// square is a square millimetre of a folded net: its middle in half millimetres, the ways
// that the paper's right and down now point, and the way into the box.
type square struct{ at, right, down, in vector }

// fold folds a piece by a right angle at each of its fold lines, knowing only the lines
// that are printed. It spreads from one point, a square millimetre at a time.
func fold(t *testing.T, piece scene.Piece, from scene.Point) map[vector]bool {
	t.Helper()
	type cell struct{ x, y int }
	outline := piece.Cut.Flatten(10)[0].Corners()
	onPaper := func(c cell) (inside bool) {
		x, y := (float64(c.x)+0.5)*float64(mm), (float64(c.y)+0.49)*float64(mm)
		for i := 1; i < len(outline); i++ {
			a, b := outline[i-1], outline[i]
			if (float64(a.Y) > y) != (float64(b.Y) > y) && x < float64(a.X)+(y-float64(a.Y))/float64(b.Y-a.Y)*float64(b.X-a.X) {
				inside = !inside
			}
		}
		return inside
	}
	creased := map[cell]bool{} // by the sum of the cells on either side
	for _, line := range piece.Folds.Flatten(10) {
		a, b := line.Points[0], line.Points[1]
		for x := int(a.X / mm); x < int(b.X/mm); x++ {
			creased[cell{2 * x, 2*int(a.Y/mm) - 1}] = true
		}
		for y := int(a.Y / mm); y < int(b.Y/mm); y++ {
			creased[cell{2*int(a.X/mm) - 1, 2 * y}] = true
		}
	}
	start := cell{int(from.X / mm), int(from.Y / mm)}
	placed, paper := map[cell]square{start: {right: vector{1, 0, 0}, down: vector{0, 1, 0}, in: vector{0, 0, 1}}}, map[vector]bool{}
	for queue := []cell{start}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		paper[placed[here].at] = true
		for _, step := range []cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next, s := cell{here.x + step.x, here.y + step.y}, placed[here]
			axis, sign := &s.right, step.x+step.y
			if step.x == 0 {
				axis = &s.down
			}
			if s.at = s.at.plus(*axis, sign); creased[cell{here.x + next.x, here.y + next.y}] {
				*axis, s.in = vector{}.plus(s.in, sign), vector{}.plus(*axis, -sign)
			}
			s.at = s.at.plus(*axis, sign)
			if earlier, seen := placed[next]; seen && earlier != s {
				t.Fatalf("the paper would tear at %v mm", next)
			} else if !seen && onPaper(next) {
				placed[next], queue = s, append(queue, next)
			}
		}
	}
	return paper
}

// hollow returns the size of the box that folded paper makes, and how many hundredths of each
// wall are covered: left, right, top, bottom, the first panel, and the one across from it.
func hollow(paper map[vector]bool) (size Block, covered [6]int) {
	var low, high vector
	for at := range paper {
		for axis := range at {
			low[axis], high[axis] = min(low[axis], at[axis]), max(high[axis], at[axis])
		}
	}
	span := high.plus(low, -1)
	for wall := range covered {
		axis := wall / 2
		for at := range paper {
			if at[axis] == []vector{low, high}[wall%2][axis] {
				covered[wall]++
			}
		}
		covered[wall] = covered[wall] * 400 / (span[(axis+1)%3] * span[(axis+2)%3])
	}
	return Block{scene.Len(span[0]) * mm / 2, scene.Len(span[1]) * mm / 2, scene.Len(span[2]) * mm / 2}, covered
}

func plainLook() *Look {
	family := typeset.NewFonts(nil).Family(font.Regular, font.Bold)
	return &Look{Title: "A title of the usual length", Facts: []string{"2–6 Personen", "45–75 Min."}, Colours: []scene.Colour{{R: 200}}, Text: family, Display: family}
}

func TestAFoldedTuckBoxHoldsItsDeck(t *testing.T) {
	for _, deck := range []Block{{63 * mm, 88 * mm, 21 * mm}, {70 * mm, 120 * mm, 23_800}, {88 * mm, 63 * mm, 350}, {56 * mm, 87 * mm, 45 * mm}} {
		card := Face{Piece: scene.Piece{W: deck.W, H: deck.H}}
		piece, unfit := plainLook().Tuck(TuckInside(deck), Deck{Name: "Questions", Card: card, Count: "60 cards", Numbers: "Q-001 – Q-060", Glue: "glue"})
		size, covered := hollow(fold(t, piece, point(20*mm, piece.H/2)))
		if spare := (Block{size.W - min(deck.W, deck.H), size.H - max(deck.W, deck.H), size.D - deck.D}); min(spare.W, spare.H, spare.D) < mm || max(spare.W, spare.H) > 3*mm || spare.D > 8*mm {
			t.Errorf("%v gets a box of %v", deck, size)
		}
		if min(covered[0], covered[1], covered[2], covered[3], covered[4], covered[5]) < 98 || unfit != nil {
			t.Errorf("%v: the walls are %v%% covered, and %v does not fit", deck, covered, unfit)
		}
	}
}

func TestFoldedWrapsHoldTheGame(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	between := func(least, most scene.Len) scene.Len { return least + scene.Len(random.IntN(int(most-least))) }
	for round := range 200 {
		var flats, decks []Block
		for range random.IntN(5) {
			flats = append(flats, Block{between(60*mm, 280*mm), between(60*mm, 200*mm), between(2*mm, 10*mm)})
		}
		for range 1 + random.IntN(5) {
			decks = append(decks, Block{between(56*mm, 80*mm), between(87*mm, 120*mm), between(mm, 150*mm)})
		}
		room := Inside(flats, decks)
		if round < 3 { // folding is slow, and has only to show that the wraps are of these sizes
			game := Game{Cards: []Face{{Piece: scene.Piece{W: 63 * mm, H: 88 * mm}}}, ContentsTitle: "Contents", Contents: []string{"60 cards"}}
			baseOutside, lidOutside := Outsides(room)
			base, lid := foldWrap(t, plainLook().Base, baseOutside, game), foldWrap(t, plainLook().Lid, lidOutside, game)
			if lid.W-2*Greyboard <= base.W || lid.H-2*Greyboard <= base.H || lid.D-Greyboard < base.D {
				t.Errorf("a lid of %v does not go over a base of %v", lid, base)
			}
			room = Block{base.W - 2*Greyboard, base.H - 2*Greyboard, base.D - Greyboard}
		}
		if !holds(room, flats, decks) {
			t.Errorf("%v does not hold %v over %v", room, flats, decks)
		}
	}
}

func foldWrap(t *testing.T, wrap func(Block, Game) (scene.Piece, []Unfit), outside Block, game Game) Block {
	t.Helper()
	piece, unfit := wrap(outside, game)
	size, covered := hollow(fold(t, piece, middle(piece.Box())))
	if min(covered[0], covered[1], covered[2], covered[3], covered[4]) < 100 || unfit != nil {
		t.Errorf("%v: the walls are %v%% covered, and %v does not fit", outside, covered, unfit)
	}
	return size
}

// holds packs a box by hand: the flat things on top, and under them rows of piles, either way round.
func holds(room Block, flats, decks []Block) bool {
	for _, flat := range flats {
		if room.D -= flat.D; max(flat.W, flat.H)+15*mm > room.W || min(flat.W, flat.H)+15*mm > room.H {
			return false
		}
	}
	var widest, longest, piles scene.Len
	for _, deck := range decks {
		widest, longest, piles = max(widest, deck.W), max(longest, deck.H), piles+(deck.D+room.D-1)/max(room.D, 1)
	}
	return room.D > 0 && piles <= max(room.W/widest*(room.H/longest), room.W/longest*(room.H/widest))
}
