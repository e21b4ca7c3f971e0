package lint

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/pack"
	"github.com/mazo-cards/mazo/internal/similar"
)

var answerInQuestion = &Check{
	Code:    diag.AnswerInQuestion,
	Summary: "The question gives its answer away.",
	Doc: `The whole answer stands in the question, word for word. This is not reported when the question lists the
choices ("Was it Starsky or Hutch?"), when a wrong answer stands in it too, for sentences to complete, or for
answers as slight as "True" or "2".

Reword the question, or write answer-in-question in the row's ignore column if it is a trick.`,
	entry: func(e *pack.Entry, r report) {
		c := &e.Content
		if e.Malformed || c.Question == "" || c.Form != bundle.Open && c.Form != bundle.Choice && c.Form != bundle.Number {
			return
		}
		answer := withoutArticle(similar.Words(e.Text("answer")))
		joined := strings.Join(answer, "")
		if len(joined) < 3 || stockAnswers[joined] {
			return
		}
		question := similar.Words(c.Question)
		if !holds(question, answer) || offersChoices(question, c) {
			return
		}
		r(diag.New(diag.AnswerInQuestion, e.At("question"), "the question contains its answer, %s", diag.Quote(c.Answer)).
			WithRelated(e.At("answer")).WithHint("reword it, or write answer-in-question in this row's ignore column"))
	},
}

func holds(text, phrase []string) bool {
	for i := 0; len(phrase) > 0 && i+len(phrase) <= len(text); i++ {
		if slices.Equal(text[i:i+len(phrase)], phrase) {
			return true
		}
	}
	return false
}

func offersChoices(question []string, c *bundle.Entry) bool {
	if slices.ContainsFunc(question, func(w string) bool { return w == "or" || w == "o" || w == "u" }) {
		return true
	}
	return slices.ContainsFunc(c.Options, func(option string) bool {
		return option != c.Answer && holds(question, withoutArticle(similar.Words(option)))
	})
}
