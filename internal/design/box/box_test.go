package box

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func labels(ids ...string) []bundle.Label {
	var list []bundle.Label
	for _, id := range ids {
		list = append(list, bundle.Label{ID: id})
	}
	return list
}

var race = bundle.Game{ID: "race", Stages: labels("hill", "lake"), Categories: labels("music"), Decks: []bundle.DeckInfo{{ID: "quiz"}}}

const raceBoard = `size: [200, 100]
types: {start: [], ask: [category, bet], end: [stage]}
spaces:
  - {type: start, at: [10, 10]}
  - {type: ask, stage: hill, category: music, bet: 100}
  - {type: end, stage: hill}
  - {type: ask, stage: lake, category: music, bet: 200, at: [100, 40]}
  - {type: end, stage: lake, at: [190, 90]}
passages:
  - {from: 1, to: 3}
`

const raceBox = `pieces:
  - {id: die, name: {en: Die, es: Dado}}
  - {id: map, name: Map, part: board, note: Tape it.}
  - id: note
    name: Note
    variants:
      - {id: small, name: Small, count: 3, value: 5}
      - {id: large, name: Large}
`

func load(board, pieces string) (Box, []diag.Finding) {
	return Load(overlay.Files{Dir: "pack", Pack: fstest.MapFS{
		"layouts/race/board.yaml": {Data: []byte(board)},
		"layouts/race/box.yaml":   {Data: []byte(pieces)},
	}}, race, locale.Find("es"))
}

func TestLoad(t *testing.T) {
	got, findings := load(raceBoard, raceBox)
	if findings != nil {
		t.Fatal(findings)
	}
	at := func(line, col int) diag.Place {
		return diag.Place{File: "pack/layouts/race/box.yaml", Line: line, Col: col}
	}
	want := Box{
		Groups: []Group{
			{bundle.PieceGroup{ID: "die", Name: "Dado", Count: 1, Variants: []bundle.Piece{{ID: "die", Name: "Dado", Count: 1}}}, scene.Pieces, "", at(2, 6)},
			{bundle.PieceGroup{ID: "map", Name: "Map", Count: 1, Variants: []bundle.Piece{{ID: "map", Name: "Map", Count: 1}}}, scene.Board, "Tape it.", at(3, 6)},
			{bundle.PieceGroup{ID: "note", Name: "Note", Count: 4, Variants: []bundle.Piece{
				{ID: "small", Name: "Small", Count: 3, Value: 5}, {ID: "large", Name: "Large", Count: 1},
			}}, scene.Pieces, "", at(4, 5)},
		},
		Board: &bundle.Board{Width: 200, Height: 100, Passages: []bundle.Passage{{From: 1, To: 3}}, Spaces: []bundle.Space{
			{Type: "start", X: 10, Y: 10},
			{Type: "ask", Stage: "hill", Category: "music", Bet: 100, X: 40, Y: 20},
			{Type: "end", Stage: "hill", X: 70, Y: 30},
			{Type: "ask", Stage: "lake", Category: "music", Bet: 200, X: 100, Y: 40},
			{Type: "end", Stage: "lake", X: 190, Y: 90},
		}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALoopSpreadsItsLastSpacesTowardTheFirst(t *testing.T) {
	got, findings := load("loop: true\n"+strings.Replace(strings.Replace(raceBoard, ", at: [190, 90]", "", 1), "[100, 40]", "[100, 70]", 1), raceBox)
	if findings != nil {
		t.Fatal(findings)
	}
	if last := got.Board.Spaces[4]; last.X != 55 || last.Y != 40 {
		t.Errorf("the last space is at %g, %g", last.X, last.Y)
	}
}

func TestBothFilesAreOptional(t *testing.T) {
	if got, findings := Load(overlay.Files{}, race, locale.Find("en")); findings != nil || got.Board != nil || got.Groups != nil {
		t.Errorf("got %v, %v", got, findings)
	}
}

func TestEachMistakeIsOneFindingOnItsLine(t *testing.T) {
	for _, c := range []struct {
		from, to string
		line     int
		want     string
	}{
		{"to: 3", "to: 5", 10, "leads nowhere"},
		{"from: 1", "from: 9", 10, "begins nowhere"},
		{"from: 1", "from: 0", 10, "cannot begin on the start"},
		{"to: 3", "to: 1", 10, "must lead forward"},
		{"to: 3}", "to: 3}\n  - {from: 3, to: 4}", 11, "shares a space"},
		{"stage: lake", "stage: hill", 0, `no spaces for the stage "lake"`},
		{"end, stage: lake", "end, stage: hill", 8, `"hill" is out of order`},
		{"  - {type: end, stage: hill}\n", "", 5, "without its end space"},
		{"ask, stage: hill", "end, stage: hill", 5, "goes on after this end space"},
		{"end, stage: hill", "end, stage: hil", 6, `no stage called "hil"`},
		{"music, bet: 100", "sport, bet: 100", 5, `no category called "sport"`},
		{"type: end, stage: hill", "type: ned, stage: hill", 6, `no type called "ned"`},
		{", bet: 200", "", 7, "needs a bet"},
		{"ask, stage: hill", "start, stage: hill", 5, "only the first space"},
		{"type: start", "type: ask, category: music, bet: 1", 4, "not the start space"},
		{"[190, 90]", "[190, 101]", 8, "off the board"},
		{"[190, 90]", "[40, 20]", 8, "space 4 lies on top of space 1"},
		{", at: [190, 90]", "", 8, "needs a position"},
		{", at: [10, 10]", "", 4, "needs a position"},
		{"bet: 100", "bet: lots", 5, "must be a whole number"},
		{"id: map", "id: die", 3, "already the id"},
		{"id: map", "id: quiz", 3, "already the id"},
		{"id: large", "id: small", 8, "two variants"},
		{"name: Note", "name: Note\n    count: 9", 6, "add up to 4"},
		{"part: board", "part: lid", 3, "must be one of"},
	} {
		t.Run(c.want, func(t *testing.T) {
			_, findings := load(strings.ReplaceAll(raceBoard, c.from, c.to), strings.ReplaceAll(raceBox, c.from, c.to))
			if len(findings) == 0 || c.line != 0 && len(findings) != 1 {
				t.Fatalf("got %+v", findings)
			}
			f := findings[0]
			if f.Code != diag.BadLayout || !strings.Contains(f.Message.String(), c.want) || f.Hint.ID == "" ||
				f.Line == 0 || c.line != 0 && f.Line != c.line || !strings.HasPrefix(f.File, "pack/layouts/race/bo") {
				t.Errorf("line %d: %s (%s)", f.Line, f.Message, f.Hint)
			}
		})
	}
}

// Runs do not check built-in files against their schemas, so this offers them as
// a pack's own.
func TestBuiltInBoxes(t *testing.T) {
	for _, game := range []bundle.Game{
		{ID: "egb", Stages: labels("school", "kiosk", "park", "living-room", "bedroom")},
		{ID: "erudito", Categories: labels("sequence", "association", "in-common", "approximation")},
	} {
		pack := fstest.MapFS{}
		for _, name := range []string{"/box.yaml", "/board.yaml"} {
			name = "layouts/" + game.ID + name
			data, err := overlay.Files{}.Read(name)
			if err != nil {
				t.Fatal(err)
			}
			pack[name] = &fstest.MapFile{Data: data}
		}
		if got, findings := Load(overlay.Files{Pack: pack}, game, locale.Find("en")); findings != nil || got.Board == nil || got.Groups == nil {
			t.Errorf("%s: %+v", game.ID, findings)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(raceBoard, raceBox)
	f.Add("loop: true\n"+raceBoard, "pieces: []")
	f.Fuzz(func(t *testing.T, board, pieces string) {
		got, findings := load(board, pieces)
		if got.Board == nil {
			if findings == nil {
				t.Fatal("no board, and no finding")
			}
			return
		}
		for i, s := range got.Board.Spaces {
			if s.X < 0 || s.X > got.Board.Width+0.001 || s.Y < 0 || s.Y > got.Board.Height+0.001 {
				t.Errorf("space %d is off the board", i)
			}
		}
	})
}
