package layout

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func golden(t *testing.T, name, got string) {
	t.Helper()
	file := filepath.Join("testdata", name+".txt")
	if *update {
		if err := os.WriteFile(file, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s differs; look at the cards, then run the test with -update:\n%s", file, diff)
	}
}

// walk visits a face's items with the matrix that puts each on the face. It takes
// a drawing as one item.
func walk(items []scene.Item, m scene.Matrix, visit func(scene.Item, scene.Matrix)) {
	for _, item := range items {
		if g, ok := item.(*scene.Group); ok && (!g.Shared || g.Bounds.X < 0) {
			walk(g.Items, g.Transform.Then(m), visit)
		} else {
			visit(item, m.Explicit())
		}
	}
}

// extent returns the box round a path's points on the face.
func extent(path scene.Path, m scene.Matrix) scene.Rect {
	low := m.Apply(path[0].P[0])
	high := low
	for _, s := range path {
		for _, p := range s.Points() {
			p = m.Apply(p)
			low, high = scene.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, scene.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
	}
	return scene.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// dump writes a piece as one line for each item, in millimetres on the face.
func dump(piece scene.Piece) string {
	var b strings.Builder
	mm := func(l scene.Len) float64 { return math.Round(float64(l)/100) / 10 }
	box := func(path scene.Path, m scene.Matrix) string {
		r := extent(path, m)
		return fmt.Sprintf("%v,%v %vx%v", mm(r.X), mm(r.Y), mm(r.W), mm(r.H))
	}
	fmt.Fprintf(&b, "== %s %vx%v, %d cut and %d fold segments\n", piece.ID, mm(piece.W), mm(piece.H), len(piece.Cut), len(piece.Folds))
	for i, face := range [][]scene.Item{piece.Front, piece.Back} {
		b.WriteString([]string{"front\n", "back\n"}[i])
		walk(face, scene.Matrix{}, func(item scene.Item, m scene.Matrix) {
			switch v := item.(type) {
			case *scene.Text:
				at := m.Apply(v.At)
				fmt.Fprintf(&b, "  text %v,%v %s %v %s %q", mm(at.X), mm(at.Y), v.Font.Name, v.Size, v.Colour.Hex(), v.Text)
			case *scene.Image:
				fmt.Fprintf(&b, "  picture %s %s", box(v.Box.Path(), m), v.Picture.Hash)
			case *scene.Group:
				fmt.Fprintf(&b, "  art %s", box(v.Bounds.Path(), m))
			case *scene.Shape:
				fmt.Fprintf(&b, "  shape %s", box(v.Path, m))
				if v.Fill != nil {
					fmt.Fprintf(&b, " fill %s", v.Fill.Hex())
				}
				if v.Stroke != nil {
					fmt.Fprintf(&b, " border %s", v.Stroke.Colour.Hex())
				}
			}
			if angle := math.Round(math.Atan2(m.B, m.A) * 180 / math.Pi); angle != 0 {
				fmt.Fprintf(&b, " turned %v", angle)
			}
			b.WriteByte('\n')
		})
	}
	return b.String()
}

type sample struct {
	game, deck string
	entries    []bundle.Entry
}

var five = []string{"Mercury", "Venus", "Earth", "Mars", "Jupiter"}

// samples has every kind of row of every built-in deck.
var samples = []sample{
	{"trivia", "questions", []bundle.Entry{{Kind: "open", Form: bundle.FormOpen, Question: "Which chess piece is ♞?", Answer: "The knight"}}},
	{"trivia", "questions", []bundle.Entry{{Kind: "open", Form: bundle.FormOpen, Question: "Who is this?", Answer: "Ada", Picture: "media/large.png"}}},
	{"trivia", "questions", []bundle.Entry{{Kind: "choice", Form: bundle.FormChoice, Category: "Space", Question: "Which planet is red?", Answer: "Mars", Options: five[:4], Correct: new(3)}}},
	{"trivia", "questions", []bundle.Entry{{Kind: "choice", Form: bundle.FormChoice, Question: "Which is this?", Answer: "Saturn", Options: append(five[:5:5], "Saturn"), Correct: new(5), Picture: "media/large.png"}}},
	{"egb", "individual", []bundle.Entry{
		{Kind: "remember", Form: bundle.FormOpen, Stage: "school", Question: "What did you rub the blackboard with?", Answer: "A duster"},
		{Kind: "odd-one-out", Form: bundle.FormChoice, Stage: "park", Answer: "Earth", Options: five[:4], Correct: new(2), Reason: "The others are gods"},
		{Kind: "complete", Form: bundle.FormCompletion, Stage: "bedroom", Question: "Early to ___, early to rise.", Answer: "bed"},
	}},
	{"egb", "everyone", []bundle.Entry{
		{Kind: "rebound", Form: bundle.FormPrompt, Stage: "school", Question: "Planets", Examples: five[:2]},
		{Kind: "majority", Form: bundle.FormPrompt, Stage: "kiosk", Question: "Did you ever swallow your gum?"},
	}},
	{"egb", "challenges", []bundle.Entry{
		{Kind: "challenge", Form: bundle.FormPrompt, Stage: "school", Mode: "guess", Question: "Draw it in the air.", Answer: "A kite"},
		{Kind: "effect", Form: bundle.FormEffect, Stage: "kiosk", Question: "You drop your ice cream.", Effect: "move", Amount: -1},
	}},
	{"egb", "exam", []bundle.Entry{{Kind: "exam", Form: bundle.FormOpen, Category: "Maths", Question: "What is six squared?", Answer: "36"}}},
	{"egb", "tv", []bundle.Entry{{Kind: "tv", Form: bundle.FormOpen, Question: "What is on the table?", Answer: "A radio", Picture: "media/large.png"}}},
	{"erudito", "sequence", []bundle.Entry{{Kind: "sequence", Form: bundle.FormOrder, Question: "Smallest first.", Items: five, Answer: "A, D, B, C, E"}}},
	{"erudito", "association", []bundle.Entry{{Kind: "association", Form: bundle.FormMatch, Question: "Name the Greek god.", Left: five, Right: []string{"Zeus", "Ares", "Hermes", "Gaia", "Aphrodite"}, Answer: "1-C, 2-E, 3-D, 4-B, 5-A"}}},
	{"erudito", "in-common", []bundle.Entry{{Kind: "in-common", Form: bundle.FormCommon, Items: five, Answer: "They are planets", Incomplete: []string{"Round", "In space"}}}},
	{"erudito", "approximation", []bundle.Entry{{Kind: "approximation", Form: bundle.FormNumber, Question: "How long is a year on Mars?", Answer: "687 days"}}},
	{"erudito", "luck", []bundle.Entry{{Kind: "luck", Form: bundle.FormEffect, Question: "Your book is overdue.", Effect: "money", Amount: -200}}},
}

func (s sample) card() bundle.Card { return bundle.Card{ID: "X-001", Entries: s.entries} }

func TestCards(t *testing.T) {
	for id, language := range map[string]string{"trivia": "en", "egb": "en", "erudito": "es"} {
		d, got := design(t, input(t, id, language, nil)), ""
		for _, s := range samples {
			if s.game != id {
				continue
			}
			if problems := d.Check(s.deck, s.card()); problems != nil {
				t.Errorf("%s: %v", s.deck, problems)
			}
			got += dump(d.Card(s.deck, s.card(), nil))
		}
		golden(t, id, got)
	}
}

// TestLanguage lays out a piece and a board that use the keys that the cards do not.
func TestLanguage(t *testing.T) {
	d := design(t, input(t, "trivia", "es", map[string]string{
		"layouts/trivia/box.yaml": `pieces:
  - {id: tent, name: Tent, variants: [{id: red, name: Red, value: 5, count: 2}]}
  - {id: board, name: Board, part: board}`,
		"layouts/trivia/board.yaml": `size: [200, 100]
types: {plain: [bet]}
spaces: [{type: plain, bet: 1, at: [30, 30]}, {type: plain, bet: 2, at: [170, 30]}, {type: plain, bet: 3, at: [170, 70]}, {type: plain, bet: 4, at: [30, 70]}]
passages: [{from: 1, to: 3}]`,
		"layouts/trivia/pieces.yaml": `pieces:
  tent:
    size: [30, 60]
    shape: M0 0H30V60H10L0 50Z M25 0V6
    folds: M0 30H30
    values: {red: {word: {en: Red, es: Rojo}}}
    front:
      col:
        - {turn: 180, fill: $variant, text: $word, align: centre, valign: middle}
        - {share: 2, gap: 2, pad: [1, 2, 3, 4], row: [{size: 4, border: blue, dash: [1, 1]}, {image: mark, stretch: true}]}
    back: {stack: [{at: [5, 20, 20, 10], rotate: 30, text: $$$value, font: serif, caps: true}]}
  board:
    front:
      stack:
        - {shape: $road, border: grey, border-width: 5}
        - {each: $steps, size: 2, fill: black}
        - {each: $passages, size: 8, pad: [0, 10], stack: [{shape: arrow, fill: green}]}
        - {each: $spaces, size: 20, shape: circle, fill: white, rotate: $angle, text: $bet}`,
	}))
	got := ""
	for _, stack := range d.Stacks(nil) {
		got += fmt.Sprintf("%s has %d\n%s", stack.ID, stack.Len, dump(stack.Piece(stack.Len-1)))
	}
	golden(t, "language", got)
}
