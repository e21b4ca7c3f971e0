package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// TestTheStarterPacksPrint reads the real boxes back with poppler.
func TestTheStarterPacksPrint(t *testing.T) {
	skipIfShort(t)
	testtool.Need(t, "pdftotext")
	out := t.TempDir()
	for _, command := range [][]string{{"build"}, {"print", "--shop", "--only", "cards"}} {
		if said, err := mazoCommand(t, append(command, "../../content", "-o", out)...).CombinedOutput(); err != nil {
			t.Fatalf("mazo %s: %v\n%s", command[0], err, said)
		}
	}
	packs, err := os.ReadDir(out)
	if err != nil || len(packs) != 7 {
		t.Fatal(packs, err)
	}
	for _, pack := range packs {
		t.Run(pack.Name(), func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(out, pack.Name())
			b, err := bundle.ReadFile(filepath.Join(dir, "bundle.zip"))
			if err != nil {
				t.Fatal(err)
			}
			home := oneLine(string(rt.Run(t, "pdftotext", "-raw", filepath.Join(dir, "cards.pdf"), "-")))
			for _, deck := range b.Decks {
				wantEveryText(t, deck, home)
				wantWordsClearOfTheCut(t, filepath.Join(dir, "shop", deck.ID+".pdf"))
			}
		})
	}
}

// skipIfShort spares the race detector's run the tests that mostly wait for poppler or Ghostscript.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it reads whole boxes back with outside programs")
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func wantEveryText(t *testing.T, deck bundle.Deck, printed string) {
	t.Helper()
	for _, card := range deck.Cards {
		for _, e := range card.Entries {
			for _, text := range slices.Concat([]string{card.ID, e.Question, e.Answer, e.Reason}, e.Options, e.Items, e.Left, e.Right, e.Examples, e.Incomplete) {
				if !strings.Contains(printed, oneLine(text)) {
					t.Errorf("%s: pdftotext does not find %q", card.ID, text)
				}
			}
		}
	}
}

func wantWordsClearOfTheCut(t *testing.T, shopFile string) {
	t.Helper()
	const margin = (3 + 3) * 72 / 25.4 // the bleed and the safe area, in points
	for i, page := range rt.Pages(t, shopFile) {
		for _, w := range page.Words {
			if gap := min(w.Left, w.Top, page.W-w.Right, page.H-w.Bottom); gap < margin {
				t.Errorf("%s, page %d: %q is %.2f pt inside the margin", filepath.Base(shopFile), i+1, w.Text, margin-gap)
			}
		}
	}
}
