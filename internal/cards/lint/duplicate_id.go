package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var duplicateID = &Check{
	Code:    diag.DuplicateID,
	Summary: "Two rows have the same id.",
	Doc: `Game clients tell entries apart by id, so an id may stand once in a pack, across all its tabs. This usually
comes from copying a row.

Change one, or clear it: mazo gives an id to every row that has none.`,
	pack: func(p *pack.Pack, r report) {
		first := map[string]*pack.Entry{}
		for _, e := range p.Entries {
			switch id := e.Content.ID; {
			case id == "":
			case first[id] == nil:
				first[id] = e
			default:
				at, earlier := e.At("id"), first[id].At("id")
				r(diag.New(diag.DuplicateID, at, "the id %s is already used in %s", diag.Quote(id), earlier.From(at)).
					WithRelated(earlier).WithHint("change it, or clear the cell and mazo will give the row an id"))
			}
		}
	},
}
