package rulestest

import (
	"encoding/json"
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
)

// Loaded returns a stream whose next rolls of a six-sided die are the given ones.
func Loaded(rolls ...int) rules.Rand {
	for state := uint64(0); ; state++ {
		r := rules.Rand{State: state}
		if !slices.ContainsFunc(rolls, func(want int) bool { return 1+r.IntN(6) != want }) {
			return rules.Rand{State: state}
		}
	}
}

// Main runs a package's tests with a fixed seed. It is set before the command line
// is read, so -rapid.seed still overrides it.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// Word puts a message into English, having checked that every language can word it.
func Word(t rapid.TB, m rules.Message) string {
	t.Helper()
	var texts []string
	for _, c := range diag.Catalogs() {
		text := c.Word(diag.From(m))
		if texts = append(texts, text); strings.Contains(text, m.ID) {
			t.Fatalf("%s cannot word %q", c.Language(), m)
		}
	}
	return texts[0]
}

// Reasons puts an engine's error into English, with a line for each reason.
func Reasons(err error) string {
	return strings.Join(diag.English().WordAll(diag.Causes(err)), "\n")
}

// snapshot returns a match's whole state.
func snapshot(t rapid.TB, m rules.Match) string {
	data, err := json.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Explore plays one match of a drawn setup to its end, mixing bots with
// arbitrary legal moves. It holds the match to what every engine promises, and
// calls check after each move. Partway through, the match is swapped for the one
// that resume makes from its JSON.
func Explore(t *rapid.T, game rules.Game, resume func(state []byte) rules.Match, check func(rules.Match)) {
	about := game.About()
	setup := rules.Setup{
		Players: rapid.IntRange(about.MinPlayers, about.MaxPlayers).Draw(t, "players"),
		Seed:    rapid.Uint64().Draw(t, "seed"),
		Variant: rapid.SampledFrom(append([]string{""}, about.Variants...)).Draw(t, "variant"),
	}
	skill, randomMoves := rapid.Float64Range(0, 1).Draw(t, "skill"), rapid.SampledFrom([]float64{0, 0.2, 1}).Draw(t, "whim")
	m, err := game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	r := rules.NewRand(setup.Seed, "test")
	pause := r.IntN(100)
	for step := 0; !m.History().Over(); step++ {
		if step > 100_000 {
			t.Fatal("the match does not end")
		}
		legal := checkedLegalMoves(t, m)
		if step == pause {
			checkIllegalMoves(t, m, legal)
			m = resume([]byte(snapshot(t, m)))
		}
		move := m.Bot(skill, &r)
		if r.Chance(randomMoves) {
			move = legal[r.IntN(len(legal))]
		}
		if err := m.Apply(move); err != nil {
			t.Fatal(err)
		}
		check(m)
	}
	record := m.History()
	if v := m.View(); len(m.Legal()) > 0 || v.Mover != rules.NoSeat || Word(t, v.Prompt) == "" || record.Events[len(record.Events)-1].Kind != rules.Won {
		t.Fatal("the match goes on after its win")
	}
	checkIllegalMoves(t, m, nil)
	for _, e := range record.Events {
		if Word(t, m.Tell(e)) == "" {
			t.Fatalf("no words for %+v", e)
		}
	}
	again, err := rules.Replay(game, setup, record.Moves)
	if err != nil || snapshot(t, again) != snapshot(t, m) {
		t.Fatalf("the replay differs (%v)", err)
	}
}

// checkedLegalMoves returns the legal moves, having checked that a page could offer them.
func checkedLegalMoves(t *rapid.T, m rules.Match) []rules.Move {
	legal, view := m.Legal(), m.View()
	if len(legal) == 0 || Word(t, view.Prompt) == "" {
		t.Fatalf("the match is stuck: %+v", view)
	}
	seen := map[string]bool{"": true}
	for _, move := range legal {
		label := Word(t, m.Label(move))
		if seen[label] || move.Seat != view.Mover || view.Seats[move.Seat].Out {
			t.Fatalf("%+v, labelled %q, cannot be offered to seat %d", move, label, view.Mover)
		}
		seen[label] = true
	}
	return legal
}

// checkIllegalMoves checks that earlier moves, and legal ones with one field changed,
// are refused and change nothing.
func checkIllegalMoves(t *rapid.T, m rules.Match, legal []rules.Move) {
	before, moves := snapshot(t, m), m.History().Moves
	tries := slices.Concat(moves[max(len(moves)-20, 0):], []rules.Move{{}})
	for _, move := range legal {
		seat, n, other := move, move, move
		seat.Seat, n.N, other.Other = move.Seat+1, -1, 99
		tries = append(tries, seat, n, other)
	}
	for _, move := range tries {
		move.Value = 0
		if !slices.Contains(legal, move) && !errors.Is(m.Apply(move), rules.ErrIllegal) {
			t.Fatalf("%+v was accepted", move)
		}
	}
	if snapshot(t, m) != before {
		t.Fatal("an illegal move changed the match")
	}
}
