package lint

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func answerNotListed(e *pack.Entry, r report) {
	c := &e.Content
	// An empty item may be the one that the answer names.
	if c.Form != bundle.FormChoice || c.Correct != nil || e.Malformed {
		return
	}
	f := diag.New(diag.AnswerNotListed, e.At("answer"), "lint.answer-not-listed", "answer", c.Answer, "items", len(c.Options)).
		WithHint("lint.copy-item")
	f.Detail = diag.Msg("lint.items", "items", c.Options)
	if i := words.Closest(c.Answer, c.Options); i >= 0 {
		near := e.Cell(e.Options()[i])
		f = f.WithHint("lint.did-you-mean-item", "item", c.Options[i], "cell", near.Cell()).WithRelated(near)
	}
	r(f)
}
