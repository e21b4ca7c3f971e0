package lint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/similar"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func nearDuplicate(p *pack.Pack, r report) {
	findNear(p.Entries, p.Language.Truth, func(a, b *pack.Entry) {
		f := diag.New(diag.NearDuplicate, b.Main(), "lint.near-duplicate", "other", a.Main().From(b.Main())).
			WithRelated(a.Main()).WithHint("lint.keep-one")
		f.Detail = otherText(a)
		r(f)
	})
}

func otherText(e *pack.Entry) diag.Message {
	items, _, _ := strings.Cut(e.Identity.Rest, "media/") // a picture's hash tells an editor nothing
	return diag.Msg("lint.other-text", "text", strings.Trim(e.Identity.Question+" "+items, " |"))
}

// findNear calls found once for each entry that nearly repeats an earlier one.
func findNear(all []*pack.Entry, truth locale.Truth, found func(earlier, later *pack.Entry)) {
	byAnswer := make(map[string][]*pack.Entry, len(all))
	seen := make(map[sameRow]bool, len(all))
	for _, e := range all {
		if !e.Malformed && !seen[sameRowAs(e)] {
			answer := answerKey(e.Identity.Answer) + e.Content.Picture
			byAnswer[answer], seen[sameRowAs(e)] = append(byAnswer[answer], e), true
		}
	}
	for answer, entries := range byAnswer {
		if len(entries) > 1 {
			findSimilar(entries, similar.IsStockAnswer(answer) || isTruthAnswer(answer, truth), found)
		}
	}
}

// answerKey reduces an answer so that "The Beatles" and "beatles" are the same.
func answerKey(answer string) string {
	return cmp.Or(strings.Join(similar.WithoutArticle(similar.Words(answer)), ""), answer)
}

func isTruthAnswer(answer string, t locale.Truth) bool {
	return slices.ContainsFunc([]string{t.True, t.False, t.Yes, t.No}, func(word string) bool { return word != "" && answerKey(word) == answer })
}

func findSimilar(entries []*pack.Entry, stock bool, found func(earlier, later *pack.Entry)) {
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
		found(a, b)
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
