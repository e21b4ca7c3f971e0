package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func duplicate(p *pack.Pack, r report) {
	first := make(map[pack.Key]*pack.Entry, len(p.Entries))
	for _, e := range p.Entries {
		switch earlier := first[e.Identity.Key]; {
		case e.Malformed:
		case earlier == nil:
			first[e.Identity.Key] = e
		default:
			r(diag.New(diag.Duplicate, e.Main(), "lint.duplicate", "other", earlier.Main().From(e.Main())).
				WithRelated(earlier.Main()).WithHint("lint.delete-one"))
		}
	}
}
