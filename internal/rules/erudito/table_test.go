package erudito

import (
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// The test board is a loop of Sequence spaces with a highest bet of 300, but for these.
const (
	plain         = 2
	association   = 3
	inCommon      = 4
	approximation = 5
	lucky         = 6
	shop          = 7
	passageFrom   = 8
	passageTo     = 12 // also a shop
	lap           = 20
)

func testBundle(t *testing.T, luck ...bundle.Entry) *bundle.Bundle {
	b := rulestest.Erudito(t)
	spaces := slices.Repeat([]bundle.Space{{Type: questionSpace, Category: "sequence", Bet: 300}}, lap)
	spaces[0] = bundle.Space{Type: startSpace, Bet: 500}
	spaces[association].Category, spaces[inCommon].Category, spaces[approximation].Category = "association", "in-common", "approximation"
	spaces[lucky].Type, spaces[shop].Type, spaces[passageTo].Type = luckSpace, shopSpace, shopSpace
	b.Game.Board.Spaces, b.Game.Board.Passages = spaces, []bundle.Passage{{From: passageFrom, To: passageTo}}
	if luck != nil {
		rulestest.Fill(b, "luck", len(luck), luck...)
	}
	return b
}

// table plays a scenario, and fails the test at the first illegal move.
type table struct {
	*match
	t *testing.T
}

func deal(t *testing.T, b *bundle.Bundle, setup rules.Setup) table {
	t.Helper()
	g, err := New(b)
	if err != nil {
		t.Fatal(err)
	}
	m, err := g.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return table{m.(*match), t}
}

// sit starts a standard game whose luck deck, if any is given, is those cards.
func sit(t *testing.T, teams int, luck ...bundle.Entry) table {
	return deal(t, testBundle(t, luck...), rules.Setup{Players: teams})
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

// land has the team on turn roll a two from just short of a distance.
func (tb table) land(distance int) table {
	tb.t.Helper()
	tb.team().Distance, tb.Dice = distance-2, rulestest.Loaded(1, 1)
	return tb.do(Roll)
}

// bet challenges the next team, unless there is no rival to choose.
func (tb table) bet(amount int) table {
	tb.t.Helper()
	if tb.needsRival() {
		tb.apply(rules.Move{Kind: Challenge, Other: tb.leftOf(tb.Turn)})
	}
	return tb.apply(rules.Move{Kind: Bet, N: amount})
}

func (tb table) estimates(values ...float64) table {
	tb.t.Helper()
	for _, value := range values {
		tb.apply(rules.Move{Kind: rules.Estimate, Value: value})
	}
	return tb
}

func (tb table) scores(ours, theirs int) table {
	tb.t.Helper()
	return tb.apply(rules.Move{Kind: Score, N: ours}).apply(rules.Move{Kind: Score, N: theirs})
}

// has sets what a team owns.
func (tb table) has(seat, money, coins int) table {
	tb.Teams[seat].Money, tb.Teams[seat].Coins = money, coins
	return tb
}

// holding gives team 1 the top luck card.
func (tb table) holding() table {
	tb.drawLuck()
	return tb
}

// want checks who must move, their first choice, and every team's money.
func (tb table) want(mover int, first rules.MoveKind, money ...int) table {
	tb.t.Helper()
	var got []int
	for _, seat := range tb.View().Seats {
		got = append(got, seat.Money)
	}
	if move := tb.Legal()[0]; move.Seat != mover || move.Kind != first || !slices.Equal(got, money) {
		tb.t.Fatalf("seat %d may %s, and the money is %v; want seat %d, %s and %v", move.Seat, move.Kind, got, mover, first, money)
	}
	return tb
}

// wantFirst checks the space and the coins of team 1.
func (tb table) wantFirst(space, coins int) table {
	tb.t.Helper()
	if s := tb.View().Seats[0]; s.Space != space || s.Coins != coins {
		tb.t.Fatalf("team 1 is on %d with %d coins; want %d and %d", s.Space, s.Coins, space, coins)
	}
	return tb
}

// offers checks the buttons.
func (tb table) offers(want ...string) table {
	tb.t.Helper()
	var got []string
	for _, move := range tb.Legal() {
		got = append(got, rulestest.Word(tb.t, tb.Label(move)))
	}
	if !slices.Equal(got, want) {
		tb.t.Fatalf("the moves are %q; want %q", got, want)
	}
	return tb
}

func (tb table) wantWinner(seat int) table {
	tb.t.Helper()
	if tb.Winner != seat || tb.Legal() != nil {
		tb.t.Fatalf("the winner is %d, with the moves %v", tb.Winner, tb.Legal())
	}
	return tb
}
