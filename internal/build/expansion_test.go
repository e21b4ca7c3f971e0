package build

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// extend builds an expansion of a one-tab pack.
func extend(t *testing.T, game, tab, baseRows, rows string) *Result {
	t.Helper()
	files := fstest.MapFS{"pack.yaml": {Data: []byte("game: " + game)}, tab + ".csv": {Data: []byte(baseRows)}}
	var zipped bytes.Buffer
	if err := Run(pack.Source{FS: files}, Options{NoPaper: true}).BundleFile().Write(&zipped); err != nil {
		t.Fatal(err)
	}
	files["pack.yaml"].Data, files[tab+".csv"].Data = []byte("extends: b.zip\ngame: "+game), []byte(rows)
	files["b.zip"] = &fstest.MapFile{Data: zipped.Bytes()}
	return Run(pack.Source{FS: files}, Options{})
}

func TestWhatAnExpansionRepeats(t *testing.T) {
	const quiz, sequence, luck = "question,answer,wrong 1,id\n", "question,item 1,item 2,item 3,item 4,item 5\n", "question,effect\n"
	const quizBase = quiz + "Which of these is a fruit?,Fig,Leek,fig\nWhich river flows through the city of Lisbon?,The Tagus,,\n"
	for _, c := range []struct{ game, tab, base, rows, want string }{
		{"trivia", "Questions", quizBase, quiz + "which river flows through the city of Lisbon?,the tagus,,", "in-base-box Q-002"},
		{"trivia", "Questions", quizBase, quiz + "Which river flows through the city of Lisbon?,Tejo,Douro,", "in-base-box Q-002"},
		{"trivia", "Questions", quizBase, quiz + "Which river flows through the Portuguese city of Lisbon?,Tagus,,", "near-duplicate Q-002"},
		{"trivia", "Questions", quizBase, quiz + "Which is Iberia's longest river?,The Tagus,,", ""},
		{"trivia", "Questions", quizBase, quiz + "Which of these is a fruit?,Plum,Kale,", ""},
		{"trivia", "Questions", quizBase, quiz + "What is dried to make a prune?,Plum,,fig", "duplicate-id Q-001"},
		{"erudito", "Sequence", sequence + "By legs,Hen,Cat,Ant,Spider,Crab", sequence + "By legs,Hen,Cat,Ant,Spider,Crab", "in-base-box SEQ-001"},
		{"erudito", "Sequence", sequence + "By legs,Hen,Cat,Ant,Spider,Crab", sequence + "By weight,Ant,Spider,Crab,Hen,Cat", ""},
		{"erudito", "Luck", luck + "Take a coin.,coin", luck + "Take a coin.,coin", ""},
	} {
		r := extend(t, c.game, c.tab, c.base, c.rows)
		var got []string
		for _, f := range r.Findings {
			_, card, _ := strings.Cut(diag.English().Word(f.Message), "card ")
			got = append(got, fmt.Sprint(f.Code, " ", strings.Fields(card + " -")[0]))
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%q: got %q, want %q", c.rows, got, c.want)
		}
		ids := map[string]bool{}
		for _, deck := range r.withBase(r.Draft).Decks {
			for _, card := range deck.Cards {
				if ids[card.ID] || ids[card.Entries[0].ID] {
					t.Errorf("%q: %s, or its entry's id, is used twice", c.rows, card.ID)
				}
				ids[card.ID], ids[card.Entries[0].ID] = true, true
			}
		}
	}
}

func TestAnExpansionKeepsTheColoursOfItsBase(t *testing.T) {
	const header = "category,question,answer\n"
	r := extend(t, "trivia", "Questions", header+"Art,Who paints?,A\nZoo,Who roars?,B", header+"Sea,Who swims?,C\nZoo,Who barks?,D")
	palette := r.Pack.Game.Palette
	want := fmt.Sprintf("[{Zoo Zoo %s} {Sea Sea %s} {Art Art %s}]", palette[1], palette[2], palette[0])
	if got := fmt.Sprint(r.Playable().Game.Categories); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
