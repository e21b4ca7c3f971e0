package lint

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/similar"
)

func answerInQuestion(e *pack.Entry, r report) {
	c := &e.Content
	if e.Malformed || c.Question == "" || !form.Of(c.Form).Asks || !givesAway(c, e.Text("answer")) {
		return
	}
	r(diag.New(diag.AnswerInQuestion, e.At("question"), "lint.answer-in-question", "answer", c.Answer).
		WithRelated(e.At("answer")).WithHint("lint.reword-or-ignore"))
}

func givesAway(c *bundle.Entry, answer string) bool {
	whole := similar.Words(answer)
	phrase := similar.WithoutArticle(whole)
	if joined := strings.Join(phrase, ""); len(joined) < 3 || similar.IsStockAnswer(joined) {
		return false
	}
	question := similar.Words(c.Question)
	at := find(question, phrase)
	if at < 0 {
		return false
	}
	// The band "The Who" is not given away by the word "who".
	if _, name, _ := strings.Cut(answer, " "); len(phrase) < len(whole) && name != strings.ToLower(name) && strings.Index(c.Question, name) <= 0 {
		return false
	}
	nearby := question[max(at-3, 0):min(at+len(phrase)+10, len(question))]
	if slices.ContainsFunc(nearby, func(w string) bool { return w == "or" || w == "o" || w == "u" }) {
		return false
	}
	// Words that point to a wrong answer just as well give nothing away.
	return !slices.ContainsFunc(c.Options, func(option string) bool {
		wrong := similar.WithoutArticle(similar.Words(option))
		return option != c.Answer && (find(question, wrong) >= 0 || find(wrong, phrase) >= 0)
	})
}

// find returns where a run of words starts in a text, or -1.
func find(text, phrase []string) int {
	for i := 0; len(phrase) > 0 && i+len(phrase) <= len(text); i++ {
		if slices.Equal(text[i:i+len(phrase)], phrase) {
			return i
		}
	}
	return -1
}
