package lint

import (
	"cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func outOfOrder(e *pack.Entry, r report) {
	if e.Content.Form != bundle.FormOrder {
		return
	}
	values := e.Family("value")
	trend := 0
	for i := 1; i < len(values); i++ {
		trend += cmp.Compare(values[i].Number, values[i-1].Number)
	}
	// The direction is that of most steps, or else that from the first to the last.
	if trend == 0 && len(values) > 1 {
		trend = cmp.Or(cmp.Compare(values[len(values)-1].Number, values[0].Number), 1)
	}
	for i := 1; i < len(values); i++ {
		if cmp.Compare(values[i].Number, values[i-1].Number)*trend <= 0 {
			r(outOfOrderAt(e, values, i, trend > 0))
			return
		}
	}
}

func outOfOrderAt(e *pack.Entry, values []pack.Value, i int, rising bool) diag.Finding {
	this, before := values[i], values[i-1]
	message, hint := diag.Msg("lint.should-fall", "value", this.Text, "before", before.Text), diag.Msg("lint.reorder")
	if this.Number == before.Number {
		message, hint = diag.Msg("lint.equal-values", "value", this.Text), diag.Msg("lint.break-tie")
	} else if rising {
		message = diag.Msg("lint.should-rise", "value", this.Text, "before", before.Text)
	}
	f := diag.Of(diag.OutOfOrder, e.Cell(this), message, hint)
	f.Detail = diag.Msg("lint.values", "values", pack.Texts(values))
	return f.WithRelated(e.Cell(before))
}
