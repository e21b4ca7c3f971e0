package lint

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var repeatedOption = &Check{
	Code:    diag.RepeatedOption,
	Summary: "Two options or items of one row are the same.",
	Doc: `The card would show the same words twice, apart from capitals and spacing. When one of them is the answer,
a player can be right and wrong at once. In an association, each list is checked by itself.

Change or clear one of the two cells.`,
	Lenient: true,
	entry: func(e *pack.Entry, r report) {
		switch e.Content.Form {
		case bundle.FormChoice:
			findRepeats(e, e.Options(), r)
		case bundle.FormMatch:
			findRepeats(e, e.Family("left"), r)
			findRepeats(e, e.Family("right"), r)
		case bundle.FormOrder, bundle.FormCommon:
			findRepeats(e, e.Family("item"), r)
		}
	},
}

func findRepeats(e *pack.Entry, values []pack.Value, r report) {
	seen := make([]string, 0, 8)
	for _, v := range values {
		text := pack.Normal(v.Text)
		if i := slices.Index(seen, text); i >= 0 {
			first := e.Cell(values[i])
			r(diag.New(diag.RepeatedOption, e.Cell(v), "%s is in %s too", diag.Quote(v.Text), first.Cell()).
				WithRelated(first).WithHint("change one of the two"))
			return
		}
		seen = append(seen, text)
	}
}
