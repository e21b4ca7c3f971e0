package play

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
)

var resultPanel = regexp.MustCompile(`(?s)id="result".*?<header`)

func TestAnApproximationShowsEveryGuessAndTheClosest(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin(twoPeople)
	v := r.playUntil(asking(bundle.FormNumber))
	entry := r.entry(v.Card)
	r.do("move=0&number=-98765")
	r.do(fmt.Sprint("move=0&number=", *entry.Value))
	panel := resultPanel.FindString(r.page)
	_, winner, _ := strings.Cut(panel, `class="closest"`)
	winner, _, _ = strings.Cut(winner, "</li>")
	if !strings.Contains(panel, "<b>"+entry.Answer+"</b>") || !strings.Contains(panel, "98,765") ||
		!strings.Contains(winner, v.Seats[1-v.Mover].Name) || !strings.Contains(winner, fmt.Sprint("Takes $", v.Pot)) {
		t.Errorf("the result is:\n%s", panel)
	}
}

func TestABotsQuestionEndsWithItsAnswer(t *testing.T) {
	for _, name := range []string{"egb", "erudito", "trivia"} {
		r := newRig(t, starter(t, name)).begin("seat1=novice&seat2=novice&seed=1")
		entry := r.entry(r.playUntil(func(v engine.View) bool {
			_, judged := r.game.legal(engine.MoveRight)
			return judged && v.Card.Entry.Form != bundle.FormCommon
		}).Card)
		for r.game.lastMove() != engine.MoveRight && r.game.lastMove() != engine.MoveWrong || r.game.view().Settled.Entry.ID != entry.ID {
			r.do("bot")
		}
		r.page = resultPanel.FindString(r.page) + regexp.MustCompile(`data-wait="\d+"`).FindString(r.page)
		if !r.says("<b>"+entry.Answer+"</b>") || !r.says(`data-wait="3500"`) {
			t.Errorf("%s: want %q, and time to read it, in:\n%s", name, entry.Answer, r.page)
		}
	}
}

func TestARemainderIsNotInAnOrdinaryPot(t *testing.T) {
	r := newRig(t, starter(t, "erudito")).begin(twoPeople + "&seat3=person")
	v := r.playUntil(func(v engine.View) bool {
		return v.Leftover > 0 && v.Card != nil && r.game.lastMove() == engine.MoveBet
	})
	bet := r.moves()[len(r.moves())-1].N
	if !r.says(fmt.Sprintf("Pot $%d<", 2*bet)) || !r.says(fmt.Sprintf("$%d more is waiting for the next approximation.", v.Leftover)) {
		t.Errorf("after a bet of $%d:\n%s", bet, r.page)
	}
}
