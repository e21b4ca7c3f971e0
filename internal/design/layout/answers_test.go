package layout

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/values"
)

// classicInput describes a classic pack whose categories have these numbers.
func classicInput(t *testing.T, numbers map[string]int, slots ...string) Input {
	t.Helper()
	in := input(t, "classic", "en", nil)
	in.Palette = values.Palette{Numbers: numbers, Slots: map[string][]string{"questions": slots}}
	for name := range numbers {
		in.Bundle.Game.Categories = append(in.Bundle.Game.Categories, bundle.Label{ID: name, Name: name, Colour: "#1c74d9"})
	}
	return in
}

func TestAFrontWithoutAnswersIsTheSameWhicheverOptionIsRight(t *testing.T) {
	trivia := input(t, "trivia", "en", nil)
	trivia.Answers.Face = "back"
	for _, in := range []Input{trivia, classicInput(t, map[string]int{"Space": 1, "Art": 2}, "Space", "Art")} {
		d := design(t, in)
		for _, e := range []bundle.Entry{
			{Options: five}, {Options: five, Picture: "media/large.png"}, {Options: []string{"Mars", strings.Repeat("far ", 20)}},
		} {
			var fronts, backs [2]string
			for right := range 2 {
				e.Kind, e.Form, e.Category, e.Question = "choice", bundle.FormChoice, "Space", "Which planet?"
				e.Answer, e.Correct = e.Options[right], &right
				card := bundle.Card{ID: "Q-001", Entries: []bundle.Entry{e}}
				if problems := d.Check("questions", card); problems != nil {
					t.Errorf("%s: %v", in.Bundle.Game.ID, problems)
				}
				fronts[right], backs[right], _ = strings.Cut(dump(d.Card("questions", card, nil)), "\nback\n")
			}
			if diff := cmp.Diff(fronts[0], fronts[1]); diff != "" {
				t.Errorf("%s: the front tells the answer:\n%s", in.Bundle.Game.ID, diff)
			}
			if !strings.Contains(backs[0], `"A)`) || !strings.Contains(backs[1], `"B)`) {
				t.Errorf("%s: the backs lack the letters:\n%s", in.Bundle.Game.ID, backs)
			}
		}
	}
}

func TestChoicesNeedTheirAnswerShown(t *testing.T) {
	_, findings := Load(input(t, "trivia", "en", map[string]string{"layouts/trivia/mine.yaml": "parts:\n  choice-plain: {text: [$question, $choices]}"}))
	if len(findings) != 1 || findings[0].Message.ID != "layout.field-never-shown" {
		t.Errorf("got %v", findings)
	}
}

// The deck has the first, third and fourth slots. The card spells one category otherwise,
// lacks another, and has one from a base box.
func TestAClassicCard(t *testing.T) {
	d := design(t, classicInput(t, map[string]int{"Space": 1, "SPACE": 1, "Film": 2, "Art": 3, "Sport": 4}, "Space", "Art", "Sport"))
	card := bundle.Card{ID: "Q-001", Entries: []bundle.Entry{
		{Kind: "choice", Form: bundle.FormChoice, Category: "SPACE", Question: "Which planet is red?", Answer: "Mars", Options: five[:4], Correct: new(3)},
		{Kind: "open", Form: bundle.FormOpen, Category: "Film", Question: "Who directed Jaws?", Answer: "Spielberg"},
		{Kind: "open", Form: bundle.FormOpen, Category: "Sport", Question: "Which game is this?", Answer: "Polo", Picture: "media/large.png"},
	}}
	if problems := d.Check("questions", card); problems != nil {
		t.Error(problems)
	}
	golden(t, "classic", dump(d.Card("questions", card, nil)))
}
