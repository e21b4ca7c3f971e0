package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var conflictingAnswer = &Check{
	Code:    diag.ConflictingAnswer,
	Summary: "The same question has another answer.",
	Doc: `Two rows have the same question, items and picture but different answers, so one may be wrong. Answers
that are two spellings of one, or of which one is part of the other, are reported as near-duplicate instead. A
question that points at its options ("Which of these…") is reported only when one row's answer is a wrong answer
of the other.

Correct or delete one of the rows, or reword the questions so that they differ.`,
	pack: func(p *pack.Pack, r report) {
		first := make(map[[2]string]*pack.Entry, len(p.Entries))
		seen := map[pack.Key]bool{}
		for _, e := range p.Entries {
			// A prompt's answer is a secret to guess, and one instruction serves for many;
			// so may one text for several effects.
			if e.Malformed || form.Of(e.Content.Form).Answer == form.Secret {
				continue
			}
			key := [2]string{words.Normal(e.Identity.Question), words.Normal(e.Identity.Rest)}
			earlier := first[key]
			if earlier == nil {
				first[key] = e
			} else if !seen[e.Identity.Key] && gist(earlier.Identity.Answer) != gist(e.Identity.Answer) {
				seen[e.Identity.Key] = true
				compareAnswers(earlier, e, r)
			}
		}
	},
}

var pointsAtOptions = regexp.MustCompile(`(?i)\b(these|following|this group|listed|below|not|except|odd|which one|statements?|(in)?correct|wrong|select|choose|est[oa]s|siguientes|no es|sobra)\b|n['’]t\b`)

func compareAnswers(a, b *pack.Entry, r report) {
	at, other := b.At("answer"), a.At("answer")
	switch crossed := listsAsWrong(a, b) || listsAsWrong(b, a); {
	case !crossed && b.Content.Value == nil && variants(a.Identity.Answer, b.Identity.Answer):
		r(diag.New(diag.NearDuplicate, b.Main(), "%s asks the same, with the answer written %s", a.Main().From(at), diag.Quote(a.Identity.Answer)).
			WithRelated(a.Main()).WithHint("keep one, or write near-duplicate in this row's ignore column"))
	case crossed || b.Content.Form != bundle.FormChoice || pack.Listed(b.Kind) || !pointsAtOptions.MatchString(b.Content.Question):
		r(diag.New(diag.ConflictingAnswer, at, "the answer is %s here, but %s for the same question in %s", diag.Quote(b.Identity.Answer), diag.Quote(a.Identity.Answer), other.From(at)).
			WithRelated(other).WithHint("correct or delete one, or make the questions differ"))
	}
}

func listsAsWrong(e, other *pack.Entry) bool {
	return slices.ContainsFunc(e.Content.Options, func(option string) bool { return gist(option) == gist(other.Content.Answer) })
}

// variants reports whether two answers are ways of writing one.
func variants(a, b string) bool {
	x, y := similar.Stems(a), similar.Stems(b)
	within := func(part, whole []string) bool {
		return len(part) > 0 && !slices.ContainsFunc(part, func(w string) bool { return !slices.Contains(whole, w) })
	}
	if within(x, y) || within(y, x) {
		return true
	}
	if strings.ContainsAny(a+b, "0123456789") {
		return false
	}
	for range similar.Pairs([][]string{similar.Trigrams(a), similar.Trigrams(b)}, 60) {
		return true
	}
	return false
}
