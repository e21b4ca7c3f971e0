package impose

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

func TestMain(m *testing.M) {
	// Flags are parsed in m.Run, so the command line can still say otherwise.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var (
	a4, letter, a3 = Paper{Size: Size{210_000, 297_000}}, Paper{Size: Size{215_900, 279_400}}, Paper{Size: Size{297_000, 420_000}}

	anyPaper = rapid.Custom(func(t *rapid.T) Paper {
		size := rapid.SampledFrom([]Size{a4.Size, letter.Size, a3.Size}).Draw(t, "size")
		return Paper{size, rapid.SampledFrom([]scene.Len{0, 3 * mm, 12_700, 50 * mm}).Draw(t, "margin")}
	})
	anyMethod = rapid.SampledFrom([]Method{{}, {Flip: Sideways}, {Flip: Upwards}, {Sideways, true}})
)

func anySize(most scene.Len) *rapid.Generator[Size] {
	side := rapid.Map(rapid.IntRange(8, int(most/mm)), func(n int) scene.Len { return scene.Len(n) * mm })
	return rapid.Custom(func(t *rapid.T) Size { return Size{side.Draw(t, "w"), side.Draw(t, "h")} })
}

func anyPieces(most scene.Len) *rapid.Generator[[]Piece] {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Piece {
		return Piece{anySize(most).Draw(t, "size"), rapid.Bool().Draw(t, "two-sided")}
	}), 1, 40)
}

func overlap(a, b scene.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

// checkSheets proves that each piece is placed once at its size, a margin inside
// the sheet and a gap from the others, with no art on another piece.
func checkSheets(t *rapid.T, sheets []Sheet, sizes map[int]Size, margin, gap scene.Len) {
	for _, s := range sheets {
		for i, slot := range s.Slots {
			size, ok := sizes[slot.Index]
			delete(sizes, slot.Index)
			face := scene.Rect{W: size.W, H: size.H}.Path()
			if !ok || face.Transform(s.Place(slot, scene.Front)).Bounds() != slot.Box || !contains(slot.Window, slot.Box) {
				t.Fatalf("piece %d of %v is at %+v", slot.Index, size, slot)
			}
			if !contains(scene.Rect{W: s.W, H: s.H}.Inset(margin), slot.Box) {
				t.Fatalf("%+v is within %d of the edge of %v", slot, margin, s.Size)
			}
			if s.Folded && overlap(slot.Window, slot.Window.Path().Transform(s.SeenFrom(scene.Back)).Bounds()) {
				t.Fatalf("%+v crosses the fold", slot)
			}
			for _, other := range s.Slots[:i] {
				if overlap(slot.Box.Inset(-gap), other.Box) || overlap(slot.Window, other.Box) || overlap(slot.Box, other.Window) {
					t.Fatalf("%+v is too near %+v", slot, other)
				}
			}
		}
	}
	if len(sizes) > 0 {
		t.Fatalf("not placed: %v", sizes)
	}
}

func TestCardsToASheet(t *testing.T) {
	poker, tarot := Size{63 * mm, 88 * mm}, Size{70 * mm, 120 * mm}
	duplex, fold := Method{Flip: Sideways}, Method{Sideways, true}
	for _, c := range []struct {
		paper  Paper
		card   Size
		method Method
		want   int
	}{
		{a4, poker, duplex, 9}, {letter, poker, duplex, 9}, {a3, poker, duplex, 18},
		{a4, tarot, duplex, 4}, {letter, tarot, duplex, 4}, {a3, tarot, duplex, 12},
		{a4, poker, fold, 4}, {letter, poker, fold, 4}, {a4, tarot, fold, 2},
		{Paper{letter.Size, 5 * mm}, poker, duplex, 9}, {Paper{a4.Size, 8 * mm}, poker, duplex, 9},
		{Paper{a4.Size, 12_700}, poker, duplex, 8}, {Paper{letter.Size, 12_700}, poker, duplex, 6},
	} {
		if got := len(Grid(c.paper, c.card, 100, c.method)[0].Slots); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestGridPlacesEveryCard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		paper := anyPaper.Draw(t, "paper")
		card, sizes := anySize(paper.CardRoom().W).Draw(t, "card"), map[int]Size{}
		for i := range rapid.IntRange(1, 40).Draw(t, "count") {
			sizes[i] = card
		}
		checkSheets(t, Grid(paper, card, len(sizes), anyMethod.Draw(t, "method")), sizes, max(5*mm, paper.Margin)+leastMark, 0)
	})
}

func TestPackPlacesEveryPieceThatFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		paper, pieces, method := anyPaper.Draw(t, "paper"), anyPieces(300*mm).Draw(t, "pieces"), anyMethod.Draw(t, "method")
		sheets, tooLarge := Pack(paper, pieces, method)
		sizes, room := map[int]Size{}, paper.Room()
		for i, p := range pieces {
			if min(p.W, p.H) <= room.W && max(p.W, p.H) <= room.H {
				sizes[i] = p.Size
			}
		}
		if len(sizes)+len(tooLarge) != len(pieces) {
			t.Fatalf("%d of %d fit, but %v are too large", len(sizes), len(pieces), tooLarge)
		}
		for _, s := range sheets {
			for _, slot := range s.Slots {
				if pieces[slot.Index].TwoSided && method.Flip != NoBack && s.Flip == NoBack {
					t.Fatalf("piece %d has lost its back", slot.Index)
				}
			}
		}
		checkSheets(t, sheets, sizes, max(5*mm, paper.Margin)+scene.Bleed, 2*scene.Bleed)
	})
}

func TestPackFillsTheGapsBesideLargePieces(t *testing.T) {
	pieces := []Piece{{Size: Size{150 * mm, 270 * mm}}}
	for range 7 {
		pieces = append(pieces, Piece{Size: Size{30 * mm, 30 * mm}})
	}
	if sheets, _ := Pack(a4, pieces, Method{}); len(sheets) != 1 {
		t.Errorf("got %d sheets", len(sheets))
	}
}

func TestPunchboardsKeepDieLinesApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces, sizes := anyPieces(400*mm).Draw(t, "pieces"), map[int]Size{}
		for i, p := range pieces {
			sizes[i] = p.Size
		}
		checkSheets(t, Punchboards(pieces), sizes, DieGap, DieGap)
	})
}

func TestTilesCoverTheBoardOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		paper, board := anyPaper.Draw(t, "paper"), anySize(1000*mm).Draw(t, "board")
		tiles, area := Tiles(paper, board, NoBack), int64(0)
		for i, tile := range tiles {
			area += int64(tile.Part.W) * int64(tile.Part.H)
			slot, room := tile.Slots[0], paper.Room()
			onSheet := tile.Part.Inset(-scene.Bleed).Path().Transform(tile.Place(slot, scene.Front)).Bounds()
			if !contains(slot.Window, onSheet) || slot.Window.W > room.W || slot.Window.H > room.H {
				t.Fatalf("tile %d shows %v of the sheet, and its part is at %v", i, slot.Window, onSheet)
			}
			for _, other := range tiles[:i] {
				if overlap(tile.Part, other.Part) {
					t.Fatalf("%v and %v overlap", tile.Part, other.Part)
				}
			}
		}
		if area != int64(board.W)*int64(board.H) {
			t.Fatalf("the tiles cover %d µm²", area)
		}
	})
}
