package main

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

// shopFiles prints a starter pack for a shop with a profile.
func shopFiles(t *testing.T, pack string, flags ...string) (dir string, files []string) {
	t.Helper()
	skipIfShort(t)
	out := t.TempDir()
	args := append([]string{"print", "../../content/" + pack, "-o", out, "--shop", "--profile", rt.Profile(t, "default_cmyk")}, flags...)
	if said, err := mazoCommand(t, args...).CombinedOutput(); err != nil || strings.Contains(string(said), "RGB") {
		t.Fatalf("%v\n%s", err, said)
	}
	dir = filepath.Join(out, pack, "shop")
	files, _ = filepath.Glob(filepath.Join(dir, "*"))
	return dir, files
}

func TestEveryShopFileIsPDFX(t *testing.T) {
	t.Parallel()
	dir, files := shopFiles(t, "erudito-es", "--ink-limit", "260")
	if len(files) < 10 {
		t.Fatal(files)
	}
	for _, file := range files {
		rt.WantPDFX(t, file, 260)
	}
	// The board's art reaches the edge of its 18 mm of bleed, and its die matches it.
	board, die := rt.Plates(t, filepath.Join(dir, "board.pdf"), 25, 1)[0], rt.Plates(t, filepath.Join(dir, "board-die.pdf"), 25, 1)[0]
	if w := board.Rect.Dx(); board.Rect != die.Rect || w != 528 { // 500 mm and twice 18
		t.Fatalf("the board is %v, and its die %v", board.Rect, die.Rect)
	}
	for y := 2; y < board.Rect.Dy()-2; y++ {
		if edge := board.CMYKAt(1, y); edge.C|edge.M|edge.Y|edge.K == 0 {
			t.Errorf("the board's bleed is blank at y = %d", y)
		}
	}
	if die.CMYKAt(264, 18).M|die.CMYKAt(264, 19).M|die.CMYKAt(263, 19).M|die.CMYKAt(263, 20).M == 0 {
		t.Error("the die has no fold down the middle")
	}
}

func TestDriveThruCardsGetsItsOwnPages(t *testing.T) {
	t.Parallel()
	dir, files := shopFiles(t, "erudito", "--vendor", "DriveThruCards", "--deck", "luck")
	for _, file := range files {
		rt.WantPDFX(t, file, 240)
	}
	pages := rt.Pages(t, filepath.Join(dir, "luck.pdf"))
	for i, page := range pages {
		if math.Abs(page.W-2.75*72) > 0.01 || math.Abs(page.H-3.75*72) > 0.01 {
			t.Fatalf("page %d is %v × %v pt", i+1, page.W, page.H)
		}
		numbered := false
		for _, w := range page.Words {
			numbered = numbered || strings.HasPrefix(w.Text, "S-0")
			if gap := min(w.Left, w.Top, page.W-w.Right, page.H-w.Bottom); gap < 72/4 {
				t.Errorf("page %d: %q is outside the safe zone", i+1, w.Text)
			}
		}
		if isFront := i%2 == 1; numbered != isFront {
			t.Errorf("page %d is the wrong side", i+1)
		}
	}
	if len(files) != 2 || len(pages) < 40 {
		t.Errorf("got %d pages in %q", len(pages), files)
	}
}
