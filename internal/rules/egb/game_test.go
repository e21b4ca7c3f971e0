package egb

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestFiguresComeFromTheBundle(t *testing.T) {
	b := testBundle(t)
	setFigure(t, b, func(f *figures) { f.Attempts, f.Finals[school].Need, f.Step = 1, 5, 2 })
	rulestest.Fill(b, "challenges", 1, challenge(soloMode))
	tb := atFinal(t, b, school).do(Attempt, Right, Right, Right, Right, Wrong)
	tb.roll(challengeSpace).do(Pass).want(0, TakeFree, 6, 5)
}

func TestALongerDeckLeavesTheDiceAlone(t *testing.T) {
	rolls := func(cards int) (got []int) {
		b := testBundle(t)
		b.Deck("individual").Cards = b.Deck("individual").Cards[:cards]
		tb := deal(t, b, 2)
		for !tb.Over() {
			if move := tb.Legal()[0]; tb.apply(move).Die > 0 && move.Kind == Roll {
				got = append(got, tb.Die)
			}
		}
		return got
	}
	if short, long := rolls(1), rolls(68); len(short) < 10 || !slices.Equal(short, long) {
		t.Errorf("%v became %v", short, long)
	}
}

func TestAnUnplayableBundleSaysWhy(t *testing.T) {
	keep := func(deck string, from, to int) func(*bundle.Bundle) {
		return func(b *bundle.Bundle) {
			for i, card := range b.Deck(deck).Cards {
				b.Deck(deck).Cards[i].Entries = card.Entries[from:to]
			}
		}
	}
	for want, spoil := range map[string]func(*bundle.Bundle){
		"the exam deck has no cards\nthe tv deck has no cards": func(b *bundle.Bundle) { b.Decks = b.Decks[:examDeck] },
		"the everyone deck has no cards for school, bedroom":   keep("everyone", 1, 4),
		"the exam deck has no card with at least 3 questions":  keep("exam", 0, 2),

		`challenges-1 of the challenges deck has the mode "duel"`: func(b *bundle.Bundle) { rulestest.Fill(b, "challenges", 1, challenge("duel")) },
		`the effect "swap"`:          func(b *bundle.Bundle) { rulestest.Fill(b, "challenges", 1, effect("swap", 0)) },
		`the kind "challenge"`:       func(b *bundle.Bundle) { rulestest.Fill(b, "everyone", 1, challenge(soloMode)) },
		"more than 1000000 cards":    func(b *bundle.Bundle) { b.Decks[0].Cards[0].Copies = 1 << 30 },
		"no board":                   func(b *bundle.Bundle) { b.Game.Board = nil },
		"no rule figures":            func(b *bundle.Bundle) { b.Game.Rules = nil },
		"cannot be read":             func(b *bundle.Bundle) { b.Game.Rules = []byte(`{"step":"one"}`) },
		`"dieSides" is 0`:            func(b *bundle.Bundle) { setFigure(t, b, func(f *figures) { f.DieSides = 0 }) },
		`"need" is 6`:                func(b *bundle.Bundle) { setFigure(t, b, func(f *figures) { f.Finals[park].Need = 6 }) },
		`for the stage "bedroom"`:    func(b *bundle.Bundle) { setFigure(t, b, func(f *figures) { f.Finals = f.Finals[:bedroom] }) },
		`challenge called "darts"`:   func(b *bundle.Bundle) { setFigure(t, b, func(f *figures) { f.Finals[park].Challenge = "darts" }) },
		`0 pieces in the group`:      func(b *bundle.Bundle) { b.Game.Pieces = nil },
		`the type "trap"`:            func(b *bundle.Bundle) { b.Game.Board.Spaces[4].Type = "trap" },
		"space 7 of the board":       func(b *bundle.Bundle) { b.Game.Board.Spaces[endSpace].Type = "empty" },
		"no end space for the stage": func(b *bundle.Bundle) { b.Game.Board.Spaces = b.Game.Board.Spaces[:30] },
	} {
		b := testBundle(t)
		spoil(b)
		if _, err := New(b); err == nil || !strings.Contains(rulestest.Reasons(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheLogReadsAsSentences(t *testing.T) {
	b := testBundle(t)
	rulestest.Fill(b, "challenges", 1, challenge(groupMode))
	tb := deal(t, b, 3)
	tb.Setup.Names[2] = "The guest"
	tb.roll(6, 6, 1, 4, 2, challengeSpace).apply(rules.Move{Kind: Join, Other: 2})
	got := []string{rulestest.Word(t, tb.Label(tb.Legal()[0]))}
	for _, e := range tb.do(Pass).roll(6).Events[3:] {
		got = append(got, rulestest.Word(t, tb.Tell(e)))
	}
	if diff := cmp.Diff([]string{
		"Player 1 and The guest passed",
		"A tie on 6: those players roll again.", "Player 1 rolls 4.", "Player 2 rolls 2.",
		"Player 1 to play.", "Player 1 rolls 3.", "Player 1 gets card challenges-1 (challenges).", "Player 1 meets the challenge.",
		"Player 1 moves forward 1 space.", "The guest moves forward 1 space.",
		"Player 2 to play.", "Player 2 rolls 6.", "Player 2 stops at the end of the stage (school).", "The guest to play.",
	}, got); diff != "" {
		t.Error(diff)
	}
}
