package lint

import (
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var answerNotListed = &Check{
	Code:    diag.AnswerNotListed,
	Summary: "The answer is not among the row's items.",
	Doc: `The card prints the items and sets the answer in bold, so the answer must repeat one of them. Capitals and
spacing may differ; accents and spelling may not.

Copy the item's cell into the answer's.`,
	entry: func(e *pack.Entry, r report) {
		c := &e.Content
		// An empty item may be the one that the answer names.
		if c.Form != bundle.FormChoice || c.Correct != nil || e.Malformed {
			return
		}
		f := diag.New(diag.AnswerNotListed, e.At("answer"), "%s is not one of the %s items", diag.Quote(c.Answer), spelt(len(c.Options))).
			WithHint("type the answer exactly as its item is typed")
		f.Detail = diag.Verbatim("items: " + strings.Join(c.Options, ", "))
		if i := words.Closest(c.Answer, c.Options); i >= 0 {
			near := e.Cell(e.Options()[i])
			f = f.WithHint("did you mean %s (%s)?", diag.Quote(c.Options[i]), near.Cell()).WithRelated(near)
		}
		r(f)
	},
}

func spelt(n int) string {
	if names := []string{"two", "three", "four", "five", "six"}; n >= 2 && n-2 < len(names) {
		return names[n-2]
	}
	return strconv.Itoa(n)
}
