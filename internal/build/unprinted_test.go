package build

import (
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

func TestABundleHasDifficultiesTagsAndCredits(t *testing.T) {
	r := Run(pack.Source{Dir: "pack", FS: fstest.MapFS{
		"pack.yaml": {Data: []byte("game: trivia")},
		"sky.jpg":   {Data: photograph(t, 900, 900)},
		"questions.csv": {Data: []byte("question,answer,difficulty,tags,picture,credit\n" +
			"What is this?,The sky,0,\"blue; far  away,blue\",sky.jpg,The quiz club\n" +
			"Which metal is liquid?,Mercury,hard,,,Nobody\n" +
			"Which planet is red?,Mars,10,,,\n" +
			"Which gas do we breathe?,Oxygen,tricky,,,\n")},
	}}, Options{NoPaper: true})
	type unprinted struct {
		Difficulty *float64
		Tags       []string
		Credit     string
	}
	var got []unprinted
	for _, card := range r.Content(ForBundle).Decks[0].Cards {
		got = append(got, unprinted{card.Entries[0].Difficulty, card.Entries[0].Tags, card.Entries[0].Credit})
	}
	// Among marks up to 10, "hard" is a 10. A credit with no picture is left out.
	want := []unprinted{{new(0.0), []string{"blue", "far away"}, "The quiz club"}, {Difficulty: new(10.0)}, {Difficulty: new(10.0)}, {}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
