package lint

import (
	"cmp"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

var outOfOrder = &Check{
	Code:    diag.OutOfOrder,
	Summary: "A sequence's values contradict its order.",
	Doc: `Items are typed in the right order, and the card's key is made from that order. Their values, where given,
must rise all the way or fall all the way. Two equal values mean that the question has two right answers.

Move the item, or correct its value.`,
	Lenient: true,
	entry: func(e *pack.Entry, r report) {
		if e.Content.Form != bundle.FormOrder {
			return
		}
		values := e.Family("value")
		lean := 0
		for i := 1; i < len(values); i++ {
			lean += cmp.Compare(values[i].Number, values[i-1].Number)
		}
		// The direction is that of most steps, or else that from the first to the last.
		if lean == 0 && len(values) > 1 {
			lean = cmp.Or(cmp.Compare(values[len(values)-1].Number, values[0].Number), 1)
		}
		for i := 1; i < len(values); i++ {
			if cmp.Compare(values[i].Number, values[i-1].Number)*lean <= 0 {
				r(disorder(e, values, i, lean > 0))
				return
			}
		}
	},
}

func disorder(e *pack.Entry, values []pack.Value, i int, rising bool) diag.Finding {
	this, before := values[i], values[i-1]
	direction := "fall"
	if rising {
		direction = "rise"
	}
	f := diag.New(diag.OutOfOrder, e.Cell(this), "%s comes after %s, but the other values %s", this.Text, before.Text, direction).
		WithHint("put the items in their right order, or correct a value")
	if this.Number == before.Number {
		f = diag.New(diag.OutOfOrder, f.Place, "two items have the value %s, so either could come first", this.Text).
			WithHint("replace one of them, or give more exact values")
	}
	f.Detail = diag.Verbatim("values: " + strings.Join(pack.Texts(values), " | "))
	return f.WithRelated(e.Cell(before))
}
