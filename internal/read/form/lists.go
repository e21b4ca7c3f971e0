package form

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// These forms ask about a list of items, or about two.

var order = Form{
	ID:       bundle.FormOrder,
	Needs:    []string{"item"},
	Lists:    []string{"item"},
	Answer:   Key,
	Specimen: bundle.Entry{Items: twoItems, Answer: "x"},
	Compose:  func(e *bundle.Entry, lists [][]string) { e.Items, e.Order = lists[0], upTo(len(lists[0])) },
	Identify: func(e *bundle.Entry, _ bool) (string, []string) { return "", pick(e.Items, e.Order) },
	Shuffle: func(e *bundle.Entry, r *Random, _ []int) {
		from := r.unsolved(len(e.Items))
		e.Items, e.Order = pick(e.Items, from), inverse(from)
		e.Answer = key(e.Order, func(int) string { return "" })
	},
}

var match = Form{
	ID:       bundle.FormMatch,
	Needs:    []string{"left", "right"},
	Lists:    []string{"left", "right"},
	Answer:   Key,
	Specimen: bundle.Entry{Left: twoItems, Right: twoItems, Answer: "x"},
	Compose: func(e *bundle.Entry, lists [][]string) {
		e.Left, e.Right, e.Pairs = lists[0], lists[1], upTo(min(len(lists[0]), len(lists[1])))
	},
	Identify: func(e *bundle.Entry, _ bool) (string, []string) {
		var pairs []string
		for left, right := range e.Pairs {
			pairs = append(pairs, e.Left[left]+" = "+e.Right[right])
		}
		return "", sorted(pairs)
	},
	Shuffle: func(e *bundle.Entry, r *Random, _ []int) {
		if len(e.Left) != len(e.Right) {
			return // the row has its finding, and is drawn as typed
		}
		from := r.unsolved(len(e.Right))
		e.Right, e.Pairs = pick(e.Right, from), inverse(from)
		e.Answer = key(e.Pairs, func(i int) string { return strconv.Itoa(i+1) + "-" })
	},
}

var common = Form{
	ID:       bundle.FormCommon,
	Needs:    []string{"item", "answer"},
	Lists:    []string{"item"},
	Specimen: bundle.Entry{Items: twoItems, Answer: "x"},
	Compose:  func(e *bundle.Entry, lists [][]string) { e.Items = lists[0] },
	Identify: func(e *bundle.Entry, _ bool) (string, []string) { return e.Answer, sorted(e.Items) },
}

func sorted(texts []string) []string {
	return slices.SortedFunc(slices.Values(texts), func(a, b string) int { return strings.Compare(words.Normal(a), words.Normal(b)) })
}

func upTo(n int) []int {
	indexes := make([]int, n)
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

func pick(texts []string, from []int) []string {
	picked := make([]string, len(from))
	for to, i := range from {
		picked[to] = texts[i]
	}
	return picked
}

func inverse(from []int) []int {
	to := make([]int, len(from))
	for i, source := range from {
		to[source] = i
	}
	return to
}

// key writes indexes as the letters that the card prints beside its items.
func key(indexes []int, prefix func(i int) string) string {
	parts := make([]string, len(indexes))
	for i, index := range indexes {
		parts[i] = prefix(i) + string(rune('A'+index))
	}
	return strings.Join(parts, ", ")
}
