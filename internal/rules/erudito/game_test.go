package erudito

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestFiguresComeFromTheBundle(t *testing.T) {
	b := testBundle(t)
	b.Game.Rules = []byte(`{"minPlayers":2,"maxPlayers":5,"dice":2,"dieSides":6,"turnsInARow":1,"startingMoney":900,
		"betStep":150,"startToll":50,"coinPrice":400,"coinResale":200,"coinsToWin":2}`)
	tb := deal(t, b, rules.Setup{Players: 2}).land(lap+1).offers("Bet $150", "Bet $300").bet(150).do(Right).want(1, Roll, 1100, 700)
	tb.land(plain).bet(150).do(Right).land(lap + shop).do(Buy).wantWinner(0)
}

func TestAnUnplayableBundleSaysWhy(t *testing.T) {
	for want, spoil := range map[string]func(*bundle.Bundle){
		"the in-common deck has no cards\nthe luck deck has no cards": func(b *bundle.Bundle) { b.Decks[commonDeck].Cards, b.Decks[luckDeck].Cards = nil, nil },

		`luck-1 of the luck deck has the effect "swap"`: func(b *bundle.Bundle) { rulestest.Fill(b, "luck", 1, luck("swap", 0)) },
		"amount past the limit":                         func(b *bundle.Bundle) { rulestest.Fill(b, "luck", 1, luck(moveEffect, maxAmount+1)) },
		`of the form "number"`:                          func(b *bundle.Bundle) { rulestest.Fill(b, "approximation", 1, bundle.Entry{Form: bundle.FormOpen}) },
		`"betStep" is 0`:                                func(b *bundle.Bundle) { b.Game.Rules = bytes.ReplaceAll(b.Game.Rules, []byte("betStep"), []byte("x")) },
		"no number":                                     func(b *bundle.Bundle) { b.Decks[approximationDeck].Cards[0].Entries[0].Value = nil },
		"must be a loop":                                func(b *bundle.Bundle) { b.Game.Board.Loop = false },
		"space 3 of the board needs a highest bet":      func(b *bundle.Bundle) { b.Game.Board.Spaces[3].Bet = 0 },
		`the type "jail"`:                               func(b *bundle.Bundle) { b.Game.Board.Spaces[3].Type = "jail" },
		`the category "luck"`:                           func(b *bundle.Bundle) { b.Game.Board.Spaces[3].Category = "luck" },
		"must lead forward":                             func(b *bundle.Bundle) { b.Game.Board.Passages[0].To = 1 },
	} {
		b := testBundle(t)
		spoil(b)
		if _, err := New(b); err == nil || !strings.Contains(rulestest.Reasons(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheBoxHasEnoughBanknotesAndCoins(t *testing.T) {
	b := rulestest.Erudito(t)
	pieces := map[string]int{}
	for _, group := range b.Game.Pieces {
		pieces[group.ID] = group.Count
	}
	for seed := range uint64(1000) {
		tb, r := deal(t, b, rules.Setup{Players: 4, Seed: seed}), random.New(seed, "bots")
		for !tb.Over() {
			tb.apply(tb.Bot(0.6, &r))
			coins := 0
			for _, team := range tb.Teams {
				coins += team.Coins
			}
			if tb.Bank < 0 || coins > pieces["coin"] {
				t.Fatalf("seed %d: the bank has $%d, and the teams %d coins", seed, tb.Bank, coins)
			}
		}
	}
}

func TestTheLogReadsAsSentences(t *testing.T) {
	b := testBundle(t, luck(moneyEffect, -200))
	b.Deck("approximation").Cards = b.Deck("approximation").Cards[:1]
	tb := deal(t, b, rules.Setup{Players: 3, Names: []string{"Blue"}}).has(0, 100, 1)
	var got []string
	for _, e := range tb.land(approximation).bet(100).estimates(6, 6, 1500000).land(lucky).Events {
		got = append(got, rulestest.Word(t, tb.Tell(e)))
	}
	if diff := cmp.Diff([]string{
		"Blue to play.", "Blue rolls 2.", "Blue bets $100 against every team.", "Blue gets card approximation-1 (approximation).",
		"Blue says 6.", "Team 2 says 6.", "Team 3 says 1500000.", "Answer: 6.17.",
		"Blue takes $100 from the pot.", "Team 2 takes $100 from the pot.", "$100 stays on the board for the next approximation.",
		"Blue rolls 2.", "Blue gets card luck-1 (luck).", "Blue plays a luck card: pay the bank $200.",
		"Blue sells a coin for $1000.", "Blue pays the bank $200.",
	}, got); diff != "" {
		t.Error(diff)
	}
}
