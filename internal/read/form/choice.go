package form

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var choice = Form{
	ID:       bundle.FormChoice,
	Asks:     true,
	Needs:    []string{"answer"},
	Lists:    []string{Options},
	Answer:   Option,
	Specimen: bundle.Entry{Answer: "x", Options: twoItems, Correct: new(0)},
	Compose: func(e *bundle.Entry, lists [][]string) {
		e.Options = lists[0]
		if i := findOption(e.Options, e.Answer); i >= 0 {
			e.Correct, e.Answer = &i, e.Options[i]
		}
	},
	// Items are part of the question, as in "Which is the odd one out?". Wrong answers are not.
	Identify: func(e *bundle.Entry, listed bool) (string, []string) {
		if listed {
			return e.Answer, sorted(e.Options)
		}
		return e.Answer, nil
	},
	Shuffle: func(e *bundle.Entry, r *Random, ranks []int) {
		from := r.permutation(len(e.Options))
		slices.SortStableFunc(from, func(a, b int) int { return ranks[a] - ranks[b] })
		e.Options = pick(e.Options, from)
		if e.Correct != nil {
			e.Correct = new(slices.Index(from, *e.Correct))
		}
	},
}

func findOption(options []string, answer string) int {
	if i := slices.Index(options, answer); i >= 0 || answer == "" {
		return i
	}
	return slices.IndexFunc(options, func(option string) bool { return words.Normal(option) == words.Normal(answer) })
}

// rank gives 0 to an ordinary option, less to "All of the following", and more to
// "All of the above" and its kin, which make sense only at one end of the list.
func rank(options []string, language *locale.Language) []int {
	references, ranks := make([]words.Reference, len(options)), make([]int, len(options))
	for i, option := range options {
		references[i] = words.Refers(option, language)
	}
	// "None of these" and "Both of these" are true in either order, and keep their shuffle.
	noneIsLast := slices.ContainsFunc(references, func(r words.Reference) bool { return r.Scope == words.All || r.Side != words.Anywhere })
	allAbove := slices.ContainsFunc(references, func(r words.Reference) bool { return r.Scope == words.All && r.Side == words.Above })
	for i, r := range references {
		if r.Scope != words.Plain && r.Scope != words.Places {
			ranks[i] = 1
		}
		if r.Scope == words.None && noneIsLast || r.Denies && allAbove {
			ranks[i] = 2
		}
		if r.Side == words.Below {
			ranks[i] = -ranks[i]
		}
	}
	return ranks
}
