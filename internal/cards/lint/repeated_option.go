package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

var repeatedOption = &Check{
	Code:    diag.RepeatedOption,
	Summary: "Two options or items of one row are the same.",
	Doc: `The card would show the same words twice, apart from capitals and spacing. When one of them is the answer,
a player can be right and wrong at once. In an association, each list is checked by itself.

Change or clear one of the two cells.`,
	Lenient: true,
	entry: func(e *pack.Entry, r report) {
		for _, name := range form.Of(e.Content.Form).Lists {
			findRepeats(e, e.List(name), r)
		}
	},
}

func findRepeats(e *pack.Entry, values []pack.Value, r report) {
	seen := make([]string, 0, 8)
	for _, v := range values {
		text := words.Normal(v.Text)
		if i := slices.Index(seen, text); i >= 0 {
			first := e.Cell(values[i])
			r(diag.New(diag.RepeatedOption, e.Cell(v), "%s is in %s too", diag.Quote(v.Text), first.Cell()).
				WithRelated(first).WithHint("change one of the two"))
			return
		}
		seen = append(seen, text)
	}
}
