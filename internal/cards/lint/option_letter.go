package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var optionLetter = &Check{
	Code:    diag.OptionLetter,
	Summary: "An option names others by their letters.",
	Doc: `Options get their letters when they are shuffled, so "Both A and B" would point at whichever two came first.
This is not reported when the question has an A and a B of its own, or when the other options are letters too.

Name the options themselves, as in "Both Mars and Venus". mazo import does that for you.`,
	entry: func(e *pack.Entry, r report) {
		c := &e.Content
		if c.Form != bundle.FormChoice || slices.ContainsFunc(c.Options, func(option string) bool { return len(option) == 1 && !isDigit(option[0]) }) {
			return
		}
		for v := range printed(e) {
			if _, sure := words.Cites(c.Question, v.Text); sure && slices.Contains(c.Options, v.Text) {
				r(diag.New(diag.OptionLetter, e.Cell(v), "%s names options by letter, and they will be shuffled", diag.Quote(v.Text)).
					WithHint("write the options themselves in place of their letters"))
			}
		}
	},
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
