package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func repeatedOption(e *pack.Entry, r report) {
	for _, name := range form.Of(e.Content.Form).Lists {
		values := e.List(name)
		seen := make([]string, 0, 8)
		for _, v := range values {
			text := words.Normal(v.Text)
			if i := slices.Index(seen, text); i >= 0 {
				first := e.Cell(values[i])
				r(diag.New(diag.RepeatedOption, e.Cell(v), "lint.repeated-option", "text", v.Text, "cell", first.Cell()).
					WithRelated(first).WithHint("lint.change-one"))
				break
			}
			seen = append(seen, text)
		}
	}
}
