package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var duplicate = &Check{
	Code:    diag.Duplicate,
	Summary: "A row repeats an earlier one.",
	Doc: `The row has the same question, answer, items and picture as an earlier row of the pack, apart from
capitals and spacing. Its wrong answers, category, stage and tab do not count: players would still hear the same
question twice.

Delete one of the two. With --skip-invalid the earlier row is kept, unless it has an error of its own.`,
	Lenient: true,
	pack: func(p *pack.Pack, r report) {
		first := make(map[pack.Key]*pack.Entry, len(p.Entries))
		for _, e := range p.Entries {
			switch earlier := first[e.Identity.Key]; {
			case e.Malformed:
			case earlier == nil:
				first[e.Identity.Key] = e
			default:
				r(diag.New(diag.Duplicate, e.Main(), "this row repeats %s", earlier.Main().From(e.Main())).
					WithRelated(earlier.Main()).WithHint("delete one of the two"))
			}
		}
	},
}
