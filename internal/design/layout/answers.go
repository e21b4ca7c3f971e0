package layout

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Answers is the face on which a pack wants its answers. The zero value leaves that to the layouts.
type Answers struct {
	Face string     // "front" or "back"
	At   diag.Place // where pack.yaml says so
}

func (a Answers) onBack() bool { return a.Face == "back" }

// choose returns the variant of a deck's layout that the pack asks for, if there is one.
func (a Answers) choose(b *pieceLayout) *pieceLayout {
	if a.onBack() && b.answersBack != nil {
		return b.answersBack
	}
	return b
}

// checkAnswers reports a deck whose layout does not put the answers where the pack wants them.
func (d *Design) checkAnswers(dk *deck) []diag.Finding {
	want, game := d.in.Answers, d.in.Bundle.Game.Name
	if want.Face == "" {
		return nil
	}
	for _, card := range d.trialCards(dk.info) {
		switch p := d.plan(dk, &card); {
		case want.onBack() && p.givesAnswer(false) && dk.pieceLayout.own:
			return []diag.Finding{mistake(dk.pieceLayout.named, "layout.own-answers-on-front", "setting", want.At).
				WithHint("layout.add-answers-back").WithRelated(want.At)}
		case want.onBack() && p.givesAnswer(false):
			return []diag.Finding{diag.New(diag.BadValue, want.At, "layout.answers-on-front", "game", game).WithHint("layout.remove-answers")}
		case !want.onBack() && p.givesAnswer(true) && !p.givesAnswer(false):
			return []diag.Finding{diag.New(diag.BadValue, want.At, "layout.answers-on-back", "game", game).WithHint("layout.remove-answers")}
		}
	}
	return nil
}

// givesAnswer reports whether a face tells the answer of any entry.
func (p *plan) givesAnswer(back bool) bool {
	return slices.ContainsFunc(p.slots, func(s slot) bool {
		return s.back == back && slices.ContainsFunc(s.runs, func(r run) bool { return r.cell != nil && r.cell.GivesAnswer() })
	})
}

// CoverSide returns the side of a deck's cards to show off: the back, unless there is none or it has answers.
func (d *Design) CoverSide(id string) scene.Side {
	dk := d.decks[id]
	for _, card := range d.trialCards(dk.info) {
		if d.plan(dk, &card).givesAnswer(true) || len(d.Card(id, card, nil).Back) == 0 {
			return scene.Front
		}
	}
	return scene.Back
}
