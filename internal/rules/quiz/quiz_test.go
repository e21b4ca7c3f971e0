package quiz

import (
	"errors"
	"fmt"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

// quizOf makes a quiz of n questions, of which every other one is a choice.
func quizOf(t *testing.T, n int) rules.Game {
	t.Helper()
	deck := bundle.Deck{ID: "questions", Cards: []bundle.Card{{ID: "no answer", Entries: []bundle.Entry{{Form: bundle.FormPrompt}}}}}
	for i := range n {
		e := bundle.Entry{Form: bundle.FormOpen, Answer: "yes"}
		if i%2 == 0 {
			e.Form, e.Options, e.Correct = bundle.FormChoice, []string{"no", "yes", "never"}, new(1)
		}
		deck.Cards = append(deck.Cards, bundle.Card{ID: fmt.Sprint("Q", i), Entries: []bundle.Entry{e}})
	}
	game, err := New(&bundle.Bundle{Decks: []bundle.Deck{deck}})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func start(t *testing.T, n int, setup rules.Setup) *match {
	t.Helper()
	m, err := quizOf(t, n).Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m.(*match)
}

func TestResults(t *testing.T) {
	for _, c := range []struct {
		questions int
		variant   string
		skills    []float64
		want      string
	}{
		{30, "", []float64{1}, "Player 1 got 10 of 10 right."},
		{30, "25", []float64{0}, "Player 1 got 0 of 25 right."},
		{30, "100", []float64{1}, "Player 1 got 30 of 30 right."},
		{30, "", []float64{0, 1}, "Player 2 wins with 5 points."},
		{30, "", []float64{1, 0, 1}, "Player 1 and Player 3 tie with 3 points."},
		{3, "", []float64{1, 0}, "Player 1 wins with 1 point."},
	} {
		m := start(t, c.questions, rules.Setup{Players: len(c.skills), Variant: c.variant})
		luck := random.New(1, "test")
		for !m.Over() {
			if err := m.Apply(m.Bot(c.skills[m.Turn], &luck)); err != nil {
				t.Fatal(err)
			}
		}
		if got := rulestest.Word(t, m.View().Prompt); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
		asked := map[int]bool{}
		for _, e := range m.Events {
			if e.Kind != judged {
				continue
			}
			if asked[e.Card] || e.Card == 0 {
				t.Errorf("%s It should not have been asked.", m.Tell(e))
			}
			asked[e.Card] = true
		}
	}
}

func TestNobodyIsLeftWithoutAQuestion(t *testing.T) {
	_, err := quizOf(t, 2).Start(rules.Setup{Players: 3})
	if err == nil || rulestest.Reasons(err) != "this game is for 1 to 2 players, not 3" {
		t.Errorf("three players at two questions get %v", err)
	}
}

func TestAPickIsFinal(t *testing.T) {
	m := start(t, 1, rules.Setup{Players: 1})
	if err := m.Apply(rules.Move{Kind: Pick, N: 2}); err != nil {
		t.Fatal(err)
	}
	if got := rulestest.Word(t, m.View().Prompt); got != "“never” is wrong." {
		t.Errorf("the prompt is %q", got)
	}
	if err := m.Apply(rules.Move{Kind: Pick, N: 1}); !errors.Is(err, rules.ErrIllegal) || m.Points[0] != 0 {
		t.Errorf("a second pick gives %v and %d points", err, m.Points[0])
	}
}
