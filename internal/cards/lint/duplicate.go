package lint

import (
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// sameRow is equal for duplicates. An identity alone does not tell two crops of one picture apart.
type sameRow struct {
	key     pack.Key
	picture string
}

func sameRowAs(e *pack.Entry) sameRow { return sameRow{e.Identity.Key, e.Content.Picture} }

func duplicate(p *pack.Pack, r report) {
	first := make(map[sameRow]*pack.Entry, len(p.Entries))
	for _, e := range p.Entries {
		switch earlier := first[sameRowAs(e)]; {
		case e.Malformed:
		case earlier == nil:
			first[sameRowAs(e)] = e
		default:
			r(diag.New(diag.Duplicate, e.Main(), "lint.duplicate", "other", earlier.Main().From(e.Main())).
				WithRelated(earlier.Main()).WithHint("lint.delete-one"))
		}
	}
}
