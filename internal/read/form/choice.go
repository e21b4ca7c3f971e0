package form

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var choice = Form{
	ID:       bundle.FormChoice,
	Asks:     true,
	Needs:    []string{"answer"},
	Lists:    []string{Options},
	Answer:   Option,
	Specimen: bundle.Entry{Options: twoItems, Correct: new(0)},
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
	Shuffle: func(e *bundle.Entry, r *Random) {
		from := r.permutation(len(e.Options))
		slices.SortStableFunc(from, func(a, b int) int { return lateness(e.Options[a]) - lateness(e.Options[b]) })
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

var summing = regexp.MustCompile(`(?i)^((all|none|both|neither|any) of (the above|these|them|those)|(todas|todos|ninguna|ninguno) (de )?(las|los) anteriores)\b`)

// lateness is 1 for an option such as "All of the above", which makes sense only
// below the others, and 0 for the rest.
func lateness(option string) int {
	if (strings.Contains(option, " of th") || strings.Contains(option, " anteriores")) && summing.MatchString(option) {
		return 1
	}
	return 0
}
