package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func duplicateID(p *pack.Pack, r report) {
	first := map[string]*pack.Entry{}
	for _, e := range p.Entries {
		switch id := e.Content.ID; {
		case id == "":
		case first[id] == nil:
			first[id] = e
		default:
			at, earlier := e.At("id"), first[id].At("id")
			r(diag.New(diag.DuplicateID, at, "lint.duplicate-id", "id", id, "other", earlier.From(at)).
				WithRelated(earlier).WithHint("lint.change-id"))
		}
	}
}
