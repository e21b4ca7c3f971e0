package egb

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestMain(m *testing.M) { rulestest.Main(m) }

func TestNoStageIsSkipped(t *testing.T) {
	full, ragged := rulestest.EGB(t), rulestest.EGB(t)
	for _, deck := range ragged.Decks[:tvDeck] {
		for i := range deck.Cards[1:] {
			deck.Cards[i].Entries = deck.Cards[i].Entries[i%6:]
		}
	}
	for i, card := range ragged.Deck("challenges").Cards {
		for j := range card.Entries {
			card.Entries[j].Amount *= i
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		ready, err := New([]*bundle.Bundle{full, ragged}[rapid.IntRange(0, 1).Draw(t, "pack")])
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
		var before [rules.MaxSeats]Player
		rulestest.Explore(t, g, resume, func(played rules.Match) {
			m := played.(*match)
			for seat, p := range m.Players {
				was := before[seat]
				before[seat] = p
				if p.Markers != was.Markers {
					if end := g.stages[was.Markers].end; p.Markers != was.Markers+1 || was.Space != end || p.Space != end {
						t.Fatalf("seat %d went from %+v to %+v", seat, was, p)
					}
				} else if s := g.stages[p.Markers]; p.Space > s.end || p.Space < s.first || p.Attempts > g.Attempts {
					t.Fatalf("seat %d is outside its stage: %+v", seat, p)
				}
				if (p.Markers == 5) != (m.Winner == seat) {
					t.Fatalf("seat %d has %d markers, and the winner is %d", seat, p.Markers, m.Winner)
				}
			}
			if card := m.View().Card; card != nil && card.Entry.Stage != m.stageOf(m.Turn).ID {
				t.Fatalf("%s is not for the player's stage", card.Entry.ID)
			}
		})
	})
}
