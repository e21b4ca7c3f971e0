package engine_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func TestNoStageIsSkipped(t *testing.T) {
	full, ragged := rulestest.EGB(t), rulestest.EGB(t)
	for _, id := range []string{"individual", "everyone", "challenges", "exam"} {
		cards := ragged.Deck(id).Cards
		for i := range cards[1:] {
			cards[i].Entries = cards[i].Entries[i%6:]
		}
	}
	for i, card := range ragged.Deck("challenges").Cards {
		for j := range card.Entries {
			card.Entries[j].Amount *= i
		}
	}
	// Stage n takes the spaces after ends[n], up to ends[n+1].
	stages, ends := full.Game.Stages, []int{0}
	for i, space := range full.Game.Board.Spaces {
		if space.Type == "end" {
			ends = append(ends, i)
		}
	}
	games := []*engine.Game{open(t, full), open(t, ragged)}
	rapid.Check(t, func(t *rapid.T) {
		explore(t, games[rapid.IntRange(0, 1).Draw(t, "pack")], func(s step) {
			for seat, now := range s.after.Seats {
				was, stage := s.before.Seats[seat], len(now.Markers)
				if stage != len(was.Markers) {
					if stage != len(was.Markers)+1 || was.Space != ends[stage] || now.Space != ends[stage] {
						t.Fatalf("seat %d went from %+v to %+v", seat, was, now)
					}
				} else if now.Space > ends[stage+1] || now.Space < ends[stage] || now.Attempts > 3 {
					t.Fatalf("seat %d is outside its stage: %+v", seat, now)
				}
				if won := s.after.Winners != nil && s.after.Winners[0] == seat; won != (stage == len(stages)) {
					t.Fatalf("seat %d has %d markers, and the winners are %v", seat, stage, s.after.Winners)
				}
			}
			if card := s.after.Card; card != nil && card.Entry.Stage != stages[len(s.after.Seats[s.after.Turn].Markers)].ID {
				t.Fatalf("%s is not for the player's stage", card.Entry.ID)
			}
		})
	})
}

// oddLuck fills the luck deck with a few cards of any effect, some of them ruinous.
func oddLuck(t *rapid.T, b *bundle.Bundle) {
	effects := rapid.SampledFrom([]string{"coin", "move", "money", "collect", "new-question"})
	rulestest.Fill(b, "luck", 6, rulestest.Luck("coin", 0))
	for i := range b.Deck("luck").Cards {
		card := &b.Deck("luck").Cards[i]
		e := &card.Entries[0]
		card.Copies, e.Effect, e.Amount = i%3, effects.Draw(t, "effect"), rapid.IntRange(-2500, 2500).Draw(t, "amount")
		if e.Effect == "move" {
			e.Amount %= 80
		}
	}
}

func TestMoneyAndCardsAreConserved(t *testing.T) {
	usual, odd := rulestest.Erudito(t), rulestest.Erudito(t)
	rapid.Check(t, func(t *rapid.T) {
		b := usual
		if rapid.Bool().Draw(t, "odd luck") {
			b = odd
			oddLuck(t, b)
		}
		luck := b.Deck("luck").Cards
		pile := luckPile(luck, engine.View{})
		questions := 0
		explore(t, open(t, b), func(s step) {
			fromBank, log := 0, s.log
			for i, e := range s.events {
				switch {
				case log[i].ID == "erudito.received", log[i].ID == "erudito.sold":
					fromBank += e.N
				case log[i].ID == "erudito.paid-bank", log[i].ID == "erudito.bought":
					fromBank -= e.N
				case log[i].ID == "rules.reshuffled" && e.ID == "luck":
					if left := total(pile); left != 0 {
						t.Fatalf("the luck deck is reshuffled with %d cards left", left)
					}
					pile = luckPile(luck, s.before)
				case e.Kind == engine.EventDrew && e.ID == "luck":
					if pile[e.Card]--; pile[e.Card] < 0 {
						t.Fatalf("%s is drawn more often than the box has it", luck[e.Card].ID)
					}
				case e.Kind == engine.EventTurn:
					questions = 0
				case e.Kind == engine.EventStaked:
					questions++
				}
			}
			if before, after := inPlay(s.before), inPlay(s.after); after != before+fromBank {
				t.Fatalf("$%d in play became $%d, with $%d from the bank", before, after, fromBank)
			}
			for seat, team := range s.after.Seats {
				ruined := team.Money == 0 && team.Coins == 0
				if team.Money < 0 || team.Coins < 0 || team.Coins >= 4 && s.after.Winners[0] != seat ||
					team.Out && !ruined || s.after.Pot == 0 && ruined && !team.Out {
					t.Fatalf("seat %d cannot be %+v", seat, team)
				}
			}
			if questions > 3 || (s.after.Card == nil) != (s.after.Pot == 0) {
				t.Fatalf("$%d is in the pot at %q, after %d questions", s.after.Pot, words(t, s.after.Prompt), questions)
			}
		})
	})
}

// inPlay is the money that is not the bank's.
func inPlay(v engine.View) int {
	money := v.Pot + v.Leftover
	for _, team := range v.Seats {
		money += team.Money
	}
	return money
}

// luckPile counts the copies of each luck card that no team holds.
func luckPile(cards []bundle.Card, v engine.View) (copies []int) {
	for _, card := range cards {
		copies = append(copies, max(card.Copies, 1))
	}
	for _, team := range v.Seats {
		for _, held := range team.Hand {
			copies[held.Index]--
		}
	}
	return copies
}

func total(counts []int) (sum int) {
	for _, n := range counts {
		sum += n
	}
	return sum
}

func TestAQuizIsSharedOutEvenly(t *testing.T) {
	game := open(t, quiz(t))
	rapid.Check(t, func(t *rapid.T) {
		asked, bySeat := map[string]bool{}, map[int]int{}
		explore(t, game, func(s step) {
			if kind := s.move.Kind; kind == engine.MoveRight || kind == engine.MoveWrong || kind == engine.MovePick {
				id := s.before.Card.Entry.ID
				if asked[id] {
					t.Fatalf("%s is asked twice", id)
				}
				asked[id] = true
				bySeat[s.move.Seat]++
			}
			for seat := range s.after.Seats {
				if s.match.Over() && (bySeat[seat] != bySeat[0] || bySeat[seat] == 0) {
					t.Fatalf("the seats got %v questions", bySeat)
				}
			}
		})
	})
}
