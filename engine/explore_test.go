package engine_test

import (
	"encoding/json"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/engine/phrase"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// TestMain fixes the seed before the command line is read, so -rapid.seed still overrides it.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func open(t rapid.TB, b *bundle.Bundle) *engine.Game {
	t.Helper()
	game, err := engine.Open(b)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// quiz returns a bundle of a game with no rules, with open questions and choices.
func quiz(t testing.TB) *bundle.Bundle {
	b := rulestest.EGB(t)
	b.Game.ID = "trivia"
	rulestest.Fill(b, "individual", 40, bundle.Entry{Kind: "choice", Form: bundle.FormChoice, Options: []string{"a", "b", "c"}, Correct: new(1), Answer: "b"})
	return b
}

func asJSON(t rapid.TB, values ...any) string {
	data, err := json.Marshal(values)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// words puts a message into English, having checked that it has words in Spanish too.
func words(t rapid.TB, m engine.Message) string {
	t.Helper()
	english := phrase.Message("en", m)
	if english == "" || strings.Contains(english+phrase.Message("es", m), m.ID) {
		t.Fatalf("there are no words for %v", m)
	}
	return english
}

// step is one move of a match, with everyone's view before and after it.
type step struct {
	match         *engine.Match
	move          engine.Move
	events        []engine.Event
	log           []engine.Message // a line for each
	before, after engine.View
}

// explore plays one match of a drawn setup to its end, mixing a bot's moves with
// arbitrary legal ones. It holds the match to what every game promises, and calls
// check after each move. Partway through, the match is saved and resumed.
func explore(t *rapid.T, game *engine.Game, check func(step)) {
	about := game.About()
	setup := engine.Setup{
		Players: rapid.IntRange(about.MinPlayers, about.MaxPlayers).Draw(t, "players"),
		Seed:    rapid.Uint64Min(1<<40).Draw(t, "seed"),
		Variant: rapid.SampledFrom(append([]string{""}, about.Variants...)).Draw(t, "variant"),
	}
	bot, whim := engine.NewBot(rapid.Float64Range(0, 1).Draw(t, "skill"), setup.Seed), rapid.SampledFrom([]float64{0, 0.2, 1}).Draw(t, "whim")
	match, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	// The twin gets the same legal moves, but no illegal ones and no pause.
	twin, _ := game.Start(setup)
	r := rand.New(rand.NewPCG(setup.Seed, 0))
	pause, view := r.IntN(60), match.View(engine.Everyone)
	for made := 0; !match.Over(); made++ {
		if made > 100_000 {
			t.Fatal("the match does not end")
		}
		legal := checkedLegalMoves(t, match, view)
		switch made {
		case pause:
			if match, err = game.Resume(match.Save()); err != nil {
				t.Fatal(err)
			}
		case pause + 1:
			checkIllegalMoves(t, match, legal)
		}
		move := bot.Move(match)
		if r.Float64() < whim {
			move = legal[r.IntN(len(legal))]
		}
		if move.Kind == engine.MoveEstimate && r.IntN(2) == 0 {
			move.Value = tellingGuess
		}
		if err := errors.Join(match.Apply(move), twin.Apply(move)); err != nil {
			t.Fatal(err)
		}
		s := step{match: match, move: move, before: view, after: match.View(engine.Everyone)}
		for event, line := range match.Log(made + 1) {
			words(t, line)
			s.events, s.log = append(s.events, event), append(s.log, line)
		}
		check(s)
		view = s.after
	}
	if match.Legal() != nil || view.Mover != engine.NoSeat || view.Winners == nil || bot.Move(match) != (engine.Move{}) {
		t.Fatalf("the match goes on after its end: %s", words(t, view.Prompt))
	}
	checkIllegalMoves(t, match, nil)
	words(t, view.Prompt)
	whole := func(m *engine.Match) string {
		return asJSON(t, m.View(engine.Everyone), slices.Collect(m.Events(0)), m.Save())
	}
	if whole(match) != whole(twin) {
		t.Fatal("an illegal move, or saving and resuming, changed the match")
	}
}

// tellingGuess is a number that no match has for another reason.
const tellingGuess = 987654.125

// checkedLegalMoves returns the legal moves, having checked that a client could offer them.
func checkedLegalMoves(t *rapid.T, m *engine.Match, v engine.View) []engine.Move {
	legal := m.Legal()
	if prompt := words(t, v.Prompt); len(legal) == 0 || v.Winners != nil {
		t.Fatalf("the match is stuck at %q", prompt)
	}
	seen := map[string]bool{}
	for _, move := range legal {
		label := words(t, m.Label(move))
		if seen[label] || move.Seat != v.Mover || v.Seats[move.Seat].Out {
			t.Fatalf("%+v, labelled %q, cannot be offered to seat %d", move, label, v.Mover)
		}
		seen[label] = true
	}
	return legal
}

// checkIllegalMoves checks that earlier moves, and legal ones with one field changed, are refused.
func checkIllegalMoves(t *rapid.T, m *engine.Match, legal []engine.Move) {
	made := m.Moves()
	tries := append(made[max(len(made)-20, 0):], engine.Move{})
	for i := range tries {
		tries[i].Value = 0
	}
	for _, move := range legal {
		seat, n, other, value := move, move, move, move
		seat.Seat, n.N, other.Other, value.Value = move.Seat+1, -1, 99, math.NaN()
		tries = append(tries, seat, n, other, value)
	}
	for _, move := range tries {
		if !slices.Contains(legal, move) && (m.Label(move).ID != "" || !errors.Is(m.Apply(move), engine.ErrIllegalMove)) {
			t.Fatalf("%+v was accepted", move)
		}
	}
}
