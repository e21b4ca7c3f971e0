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

// question is equal for entries that ask in the same words, about the same items and picture.
type question [3]string

func questionOf(e *pack.Entry) question {
	return question{words.Normal(e.Identity.Question), words.Normal(e.Identity.Rest), e.Content.Picture}
}

func conflictingAnswer(p *pack.Pack, r report) {
	first := make(map[question]*pack.Entry, len(p.Entries))
	seen := map[sameRow]bool{}
	for _, e := range p.Entries {
		// A prompt's answer is a secret to guess, and one instruction serves for many;
		// so may one text for several effects.
		if e.Malformed || form.Of(e.Content.Form).Answer == form.Secret {
			continue
		}
		key := questionOf(e)
		earlier := first[key]
		if earlier == nil {
			first[key] = e
		} else if !seen[sameRowAs(e)] && answerKey(earlier.Identity.Answer) != answerKey(e.Identity.Answer) {
			seen[sameRowAs(e)] = true
			compareAnswers(earlier, e, r)
		}
	}
}

var pointsAtOptions = regexp.MustCompile(`(?i)\b(these|following|this group|listed|below|not|except|odd|which one|statements?|(in)?correct|wrong|select|choose|est[oa]s|siguientes|no es|sobra)\b|n['’]t\b`)

func compareAnswers(a, b *pack.Entry, r report) {
	at, other := b.At("answer"), a.At("answer")
	switch crossed := listsAsWrong(a, b) || listsAsWrong(b, a); {
	case !crossed && b.Content.Value == nil && variants(a.Identity.Answer, b.Identity.Answer):
		r(diag.New(diag.NearDuplicate, b.Main(), "lint.same-but-spelling", "other", a.Main().From(at), "answer", a.Identity.Answer).
			WithRelated(a.Main()).WithHint("lint.keep-one"))
	case asksTheSame(a, b):
		r(diag.New(diag.ConflictingAnswer, at, "lint.conflicting-answer", "answer", b.Identity.Answer, "otherAnswer", a.Identity.Answer, "other", other.From(at)).
			WithRelated(other).WithHint("lint.correct-one"))
	}
}

// asksTheSame reports whether two entries with the same question must have the same answer.
// "Which of these is a fruit?" need not, nor an instruction with a secret to act out.
func asksTheSame(a, b *pack.Entry) bool {
	return form.Of(b.Content.Form).Answer != form.Secret && (listsAsWrong(a, b) || listsAsWrong(b, a) ||
		b.Content.Form != bundle.FormChoice || pack.Listed(b.Kind) || !pointsAtOptions.MatchString(b.Content.Question))
}

func listsAsWrong(e, other *pack.Entry) bool {
	return slices.ContainsFunc(e.Content.Options, func(option string) bool { return answerKey(option) == answerKey(other.Content.Answer) })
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
	return !strings.ContainsAny(a+b, "0123456789") && similar.Spelt(a, b, 60)
}
