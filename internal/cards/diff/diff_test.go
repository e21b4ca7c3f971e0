package diff

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
)

func box() *bundle.Bundle {
	return &bundle.Bundle{
		Manifest: bundle.Manifest{Language: "en"},
		Game:     bundle.Game{Categories: []bundle.Label{{ID: "art", Colour: "#111111"}}},
		Decks: []bundle.Deck{{ID: "deck", Cards: []bundle.Card{
			{ID: "A", Entries: []bundle.Entry{{ID: "a", Form: bundle.FormOrder, Question: "Order", Items: []string{"y", "x"}, Order: []int{1, 0}, Answer: "B A"}}},
			{ID: "B", Entries: []bundle.Entry{{ID: "b", Form: bundle.FormMatch, Question: "Match", Left: []string{"1", "2"}, Right: []string{"two", "one"}, Pairs: []int{1, 0}}}},
			{ID: "C", Copies: 3, Entries: []bundle.Entry{{ID: "c", Category: "art", Question: "Pick", Answer: "q", Options: []string{"p", "q"}, Correct: new(1)}}},
		}}},
	}
}

func TestCompare(t *testing.T) {
	changed := func(card, title string, f Field) []Entry {
		return []Entry{{Card: card, Title: title, Fields: []Field{f}}}
	}
	for name, test := range map[string]struct {
		edit func(*bundle.Bundle, []bundle.Card)
		want Result
	}{
		"nothing": {func(*bundle.Bundle, []bundle.Card) {}, Result{}},
		"what no card prints": {
			func(_ *bundle.Bundle, c []bundle.Card) {
				c[0].Entries[0].Difficulty, c[0].Entries[0].Tags, c[0].Entries[0].Credit = new(2.0), []string{"new"}, "Us"
			},
			Result{},
		},
		"an order is told as typed": {
			func(_ *bundle.Bundle, c []bundle.Card) {
				c[0].Entries[0].Order, c[0].Entries[0].Answer = []int{0, 1}, "A B"
			},
			Result{Changed: changed("A", "Order", Field{diag.Msg("diff.items"), "x | y", "y | x"}), Reprint: []string{"A"}},
		},
		"a match is told in pairs": {
			func(_ *bundle.Bundle, c []bundle.Card) { c[1].Entries[0].Right[0] = "dos" },
			Result{Changed: changed("B", "Match", Field{diag.Msg("diff.pairs"), "1 = one | 2 = two", "1 = one | 2 = dos"}), Reprint: []string{"B"}},
		},
		"a new shuffle alone": {
			func(_ *bundle.Bundle, c []bundle.Card) {
				c[2].Entries[0].Options, c[2].Entries[0].Correct = []string{"q", "p"}, new(0)
			},
			Result{Changed: changed("C", "Pick", Field{diag.Msg("diff.printed-order"), "p | q", "q | p"}), Reprint: []string{"C"}},
		},
		"a move": {
			func(_ *bundle.Bundle, c []bundle.Card) { c[0].ID = "D" },
			Result{Changed: changed("D", "Order", Field{diag.Msg("diff.card"), "A", "D"}), Reprint: []string{"D"}, Discard: []string{"A"}},
		},
		"fewer copies need no printing": {
			func(_ *bundle.Bundle, c []bundle.Card) { c[2].Copies = 2 },
			Result{Changed: changed("C", "Pick", Field{diag.Msg("diff.copies"), "3", "2"})},
		},
		"a category's colour": {
			func(b *bundle.Bundle, _ []bundle.Card) { b.Game.Categories[0].Colour = "#222222" },
			Result{Reprint: []string{"C"}},
		},
		"the language": {
			func(b *bundle.Bundle, _ []bundle.Card) { b.Manifest.Language = "es" },
			Result{Settings: []Field{{diag.Msg("diff.language"), "en", "es"}}, Reprint: []string{"A", "B", "C"}},
		},
	} {
		after := box()
		test.edit(after, after.Decks[0].Cards)
		if diff := cmp.Diff(test.want, Compare(Version{Bundle: box()}, Version{Bundle: after}, nil)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAPictureInAnotherFormatIsNoChange(t *testing.T) {
	with := func(picture string) *bundle.Bundle {
		card := bundle.Card{ID: "Q-001", Entries: []bundle.Entry{{ID: "a", Form: bundle.FormOpen, Question: "Who?", Picture: picture}}}
		return &bundle.Bundle{Decks: []bundle.Deck{{ID: "questions", Cards: []bundle.Card{card}}}}
	}
	for picture, want := range map[string]int{"media/1.png": 0, "media/2.tif": 1} {
		if r := Compare(Version{Bundle: with("media/1.tif")}, Version{Bundle: with(picture)}, nil); len(r.Changed) != want || len(r.Reprint) != want {
			t.Errorf("%s: got %+v", picture, r)
		}
	}
}
