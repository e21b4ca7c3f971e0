package egb

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// On the test board every stage has seven spaces, at these offsets. Start takes
// the place of the first empty space.
const (
	everyoneSpace  = 2
	challengeSpace = 3
	endSpace       = 6
	stageLength    = 7

	school, kiosk, park, livingRoom, bedroom = 0, 1, 2, 3, 4
)

func testBundle(t *testing.T) *bundle.Bundle {
	b := rulestest.EGB(t)
	b.Game.Board.Spaces = nil
	for _, stage := range b.Game.Stages {
		for _, kind := range []string{"empty", "empty", "everyone", "challenge", "empty", "empty", "end"} {
			b.Game.Board.Spaces = append(b.Game.Board.Spaces, bundle.Space{Type: kind, Stage: stage.ID})
		}
	}
	b.Game.Board.Spaces[0].Type = "start"
	return b
}

// table plays a scenario, and fails the test at the first illegal move.
type table struct {
	*match
	t *testing.T
}

func deal(t *testing.T, b *bundle.Bundle, players int) table {
	t.Helper()
	g, err := New(b)
	if err != nil {
		t.Fatal(err)
	}
	m, err := g.Start(rules.Setup{Players: players, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return table{m.(*match), t}
}

// sit skips the opening roll: everyone is at the start of a stage, and player 1
// is to play.
func sit(t *testing.T, b *bundle.Bundle, players, stage int) table {
	tb := deal(t, b, players)
	for seat := range tb.Players {
		tb.Players[seat] = Player{Space: stage * stageLength, Markers: stage}
	}
	tb.beginTurn(0)
	return tb
}

// onCard has player 1 roll on to a space of the school and draw the given entry.
func onCard(t *testing.T, players int, e bundle.Entry) table {
	b, deck, space := testBundle(t), "challenges", challengeSpace
	if e.Kind == reboundKind || e.Kind == majorityKind {
		deck, space = "everyone", everyoneSpace
	}
	rulestest.Fill(b, deck, 3, e)
	return sit(t, b, players, school).roll(space)
}

// atFinal has player 1 of two begin a turn on the end of a stage.
func atFinal(t *testing.T, b *bundle.Bundle, stage int) table {
	tb := sit(t, b, 2, stage)
	tb.Players[0].Space += endSpace
	tb.beginTurn(0)
	return tb
}

func (tb table) apply(move rules.Move) table {
	tb.t.Helper()
	move.Seat = tb.Mover
	if err := tb.Apply(move); err != nil {
		tb.t.Fatalf("%v; the legal moves are %v", err, tb.Legal())
	}
	return tb
}

func (tb table) do(kinds ...rules.MoveKind) table {
	tb.t.Helper()
	for _, kind := range kinds {
		tb.apply(rules.Move{Kind: kind})
	}
	return tb
}

func (tb table) roll(rolls ...int) table {
	tb.t.Helper()
	for _, n := range rolls {
		tb.Dice = rulestest.Loaded(n)
		tb.do(Roll)
	}
	return tb
}

// want checks who must move, their first choice, and where the pawns stand.
func (tb table) want(mover int, first rules.MoveKind, spaces ...int) table {
	tb.t.Helper()
	var got []int
	for _, seat := range tb.View().Seats {
		got = append(got, seat.Space)
	}
	if move := tb.Legal()[0]; move.Seat != mover || move.Kind != first || !slices.Equal(got, spaces) {
		tb.t.Fatalf("seat %d may %s with pawns on %v; want seat %d, %s and %v", move.Seat, move.Kind, got, mover, first, spaces)
	}
	return tb
}

func (tb table) count(kind rules.EventKind) int {
	return len(slices.DeleteFunc(slices.Clone(tb.Events), func(e rules.Event) bool { return e.Kind != kind }))
}

func setFigure(t *testing.T, b *bundle.Bundle, change func(*figures)) {
	var f figures
	err := json.Unmarshal(b.Game.Rules, &f)
	if err == nil {
		change(&f)
		b.Game.Rules, err = json.Marshal(f)
	}
	if err != nil {
		t.Fatal(err)
	}
}
