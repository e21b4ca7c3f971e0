package lint

import (
	"slices"
	"unicode"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func optionLetter(e *pack.Entry, r report) {
	c := &e.Content
	if c.Form != bundle.FormChoice || slices.ContainsFunc(c.Options, func(option string) bool { return len(option) == 1 && !unicode.IsDigit(rune(option[0])) }) {
		return
	}
	for v := range printed(e) {
		if _, sure := words.Cites(c.Question, v.Text); sure && slices.Contains(c.Options, v.Text) {
			r(diag.New(diag.OptionLetter, e.Cell(v), "lint.option-letter", "text", v.Text).
				WithHint("lint.write-options"))
		}
	}
}
