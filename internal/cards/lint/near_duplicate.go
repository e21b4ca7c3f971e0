package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var nearDuplicate = &Check{
	Code:    diag.NearDuplicate,
	Summary: "A similar question has the same answer.",
	Doc: `Two rows have the same answer, and their questions share at least three quarters of their meaningful words.
Similar wording with another answer is not reported, and neither are questions about different pictures or with
different numbers. Where the answer says little, such as True, every meaningful word must be the same.

Keep the better one, or write near-duplicate in either row's ignore column.`,
	pack: func(p *pack.Pack, r report) {
		byAnswer := make(map[string][]*pack.Entry, len(p.Entries))
		seen := make(map[pack.Key]bool, len(p.Entries))
		for _, e := range p.Entries {
			if !e.Malformed && !seen[e.Identity.Key] {
				answer := gist(e.Identity.Answer) + e.Content.Picture
				byAnswer[answer], seen[e.Identity.Key] = append(byAnswer[answer], e), true
			}
		}
		for answer, entries := range byAnswer {
			if len(entries) > 1 {
				findNeighbours(entries, stockAnswers[answer], r)
			}
		}
	},
}

// gist reduces an answer so that "The Beatles" and "beatles" are the same.
func gist(answer string) string {
	return cmp.Or(strings.Join(withoutArticle(similar.Words(answer)), ""), answer)
}

func withoutArticle(phrase []string) []string {
	if len(phrase) > 1 && slices.Contains(articles, phrase[0]) {
		return phrase[1:]
	}
	return phrase
}

var articles = []string{"the", "a", "an", "el", "la", "los", "las", "un", "una"}

// stockAnswers are the gists that tell nothing of what a question is about.
var stockAnswers = map[string]bool{
	"true": true, "false": true, "yes": true, "no": true, "verdadero": true, "falso": true, "si": true,
	"allofthese": true, "noneofthese": true, "alloftheabove": true, "noneoftheabove": true,
}

func findNeighbours(entries []*pack.Entry, stock bool, r report) {
	share := 75
	if stock {
		share = 100
	}
	texts := make([][]string, len(entries))
	for i, e := range entries {
		// A list's heading is often a stock phrase; its items are what it asks.
		if texts[i] = similar.Stems(e.Identity.Question); e.Identity.Rest != "" && e.Content.Picture == "" {
			texts[i] = similar.Stems(e.Identity.Rest)
		}
	}
	last := -1
	for earlier, later := range similar.Pairs(texts, share) {
		a, b := entries[earlier], entries[later]
		if later == last || differ(texts[earlier], texts[later]) || a.Content.Form == bundle.FormOrder && differInOrder(a, b) {
			continue
		}
		last = later
		f := diag.New(diag.NearDuplicate, b.Main(), "this is much like %s, and has the same answer", a.Main().From(b.Main())).
			WithRelated(a.Main()).WithHint("keep one, or write near-duplicate in this row's ignore column")
		f.Detail = diag.Verbatim("there: " + strings.TrimSpace(a.Identity.Question+" "+a.Identity.Rest))
		r(f)
	}
}

// differ reports whether two similar questions ask different things: each has a
// number that the other lacks, or only one is negative.
func differ(a, b []string) bool {
	ownNumber := func(stems, other []string) bool {
		return slices.ContainsFunc(stems, func(w string) bool { return unicode.IsDigit(rune(w[0])) && !slices.Contains(other, w) })
	}
	negative := func(stems []string) bool {
		return slices.ContainsFunc(stems, func(w string) bool { return w == "not" || w == "never" || w == "nunca" })
	}
	return ownNumber(a, b) && ownNumber(b, a) || negative(a) != negative(b)
}

// differInOrder lets the same things be ordered by two different measures.
func differInOrder(a, b *pack.Entry) bool {
	return a.Content.Items[0] != b.Content.Items[0] && words.Normal(a.Content.Question) != words.Normal(b.Content.Question)
}
