package play

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
)

// resultView is how the last move's question, or memory challenge, came out.
type resultView struct {
	Colour  string
	Entry   *bundle.Entry // with its answer
	Guesses []guess
	Sweets  []pieceView // those that were missing
}

type guess struct {
	Pawn        pawn
	Name, Value string
	Closest     bool
	Took        int // from the pot
}

// result returns nil unless the last move settled something.
func (g *game) result(v engine.View) *resultView {
	var r resultView
	e := g.snapshot
	if v.Settled != nil {
		r.Colour, r.Entry = colourClass(e.deckOf(v.Settled).Colour), &v.Settled.Entry
	}
	events := slices.Collect(g.match.Events(len(g.moves)))
	for _, event := range events {
		switch event.Kind {
		case engine.EventEstimated:
			line := guess{Pawn: g.pawn(event.Seat), Name: v.Seats[event.Seat].Name, Value: e.numbers().Format(event.Value, "")}
			if i := slices.IndexFunc(events, func(took engine.Event) bool { return took.Kind == engine.EventTookPot && took.Seat == event.Seat }); i >= 0 {
				line.Closest, line.Took = true, events[i].N
			}
			r.Guesses = append(r.Guesses, line)
		case engine.EventTookAway:
			sweets := e.variants("candy")
			i := slices.IndexFunc(sweets, func(p bundle.Piece) bool { return p.ID == event.ID })
			r.Sweets = append(r.Sweets, e.pieceViews("candy", sweets[i:i+1])...)
		default: // the log tells of it
		}
	}
	if r.Entry == nil && r.Sweets == nil {
		return nil
	}
	return &r
}
