package pack

import (
	"cmp"
	"slices"
)

// Dealing is a way of putting entries on cards.
type Dealing struct {
	Name     string // as deal gives it in pack.yaml and game.yaml
	ByColumn bool   // a row goes on the card that its card column names
	Balanced bool   // the other rows are spread so that cards are alike, and not taken in order
}

// The ways of dealing.
var (
	InOrder  = Dealing{Name: "in-order"}
	Balanced = Dealing{Name: "balanced", Balanced: true}
	ByColumn = Dealing{Name: "column", ByColumn: true, Balanced: true}

	dealings = []Dealing{InOrder, Balanced, ByColumn}
)

// chooseDealing settles how the pack is dealt, once its game is known.
func (l *loader) chooseDealing() {
	name := cmp.Or(l.Settings.Deal, l.Game.Deal, InOrder.Name)
	// The schemas of both files allow no other names.
	l.Dealing = dealings[slices.IndexFunc(dealings, func(d Dealing) bool { return d.Name == name })]
	if l.Dealing.ByColumn {
		l.Game.AddCardColumn()
	}
}
