package erudito

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestMain(m *testing.M) { rulestest.Main(m) }

func TestMoneyAndCardsAreConserved(t *testing.T) {
	usual, odd := rulestest.Erudito(t), rulestest.Erudito(t)
	effects := rapid.SampledFrom([]string{coinEffect, moveEffect, moneyEffect, collectEffect, questionEffect})
	rapid.Check(t, func(t *rapid.T) {
		b := usual
		if rapid.Bool().Draw(t, "odd luck") {
			b = odd
			rulestest.Fill(b, "luck", 6, rulestest.Luck(coinEffect, 0))
			for i := range b.Deck("luck").Cards {
				card := &b.Deck("luck").Cards[i]
				e := &card.Entries[0]
				card.Copies, e.Effect, e.Amount = i%3, effects.Draw(t, "effect"), rapid.IntRange(-2500, 2500).Draw(t, "amount")
				if e.Effect == moveEffect {
					e.Amount %= 80
				}
			}
		}
		ready, err := New(b)
		if err != nil {
			t.Fatal(err)
		}
		g := ready.(*game)
		resume := func(state []byte) rules.Match {
			m := &match{game: g}
			if err := json.Unmarshal(state, m); err != nil {
				t.Fatal(err)
			}
			return m
		}
		luckCards := len(g.decks[luckDeck].Pile(0).Stock)
		rulestest.Explore(t, g, resume, func(played rules.Match) {
			m := played.(*match)
			money, cards := m.Bank+m.Pot+m.Leftover, len(m.Piles[luckDeck].Stock)+len(m.Piles[luckDeck].Discards)
			for seat, team := range m.Teams {
				money, cards = money+team.Money, cards+len(team.Hand)
				ruined := team.Money == 0 && team.Coins == 0
				if team.Money < 0 || team.Coins < 0 || team.Coins >= 4 && m.Winner != seat ||
					team.Out && !ruined || m.Pot == 0 && ruined && !team.Out {
					t.Fatalf("seat %d cannot be %+v", seat, team)
				}
			}
			if money != g.notes || cards != luckCards {
				t.Fatalf("there is $%d of $%d, and %d luck cards of %d", money, g.notes, cards, luckCards)
			}
			if m.Streak > 3 || m.betweenQuestions() != (m.Pot == 0) {
				t.Fatalf("$%d is in the pot while %s, after %d questions", m.Pot, m.Phase, m.Streak)
			}
		})
	})
}
