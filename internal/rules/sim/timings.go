package sim

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// timing is an assumption about how long something takes at a real table.
type timing struct {
	what    diag.Message
	seconds int
	event   engine.EventKind // it counts once for each event of this kind
	id      string           // and, if set, with this ID
}

// timings are by the id of the game.
var timings = map[string][]timing{
	"egb": {
		{diag.Msg("sim.time-roll"), 10, engine.EventRolled, ""},
		{diag.Msg("sim.time-individual"), 30, engine.EventDrew, "individual"},
		{diag.Msg("sim.time-everyone"), 30, engine.EventDrew, "everyone"},
		{diag.Msg("sim.time-rebound"), 4, engine.EventNamed, ""},
		{diag.Msg("sim.time-challenge"), 45, engine.EventDrew, "challenges"},
		{diag.Msg("sim.time-final"), 60, engine.EventAttempted, ""},
	},
	"erudito": {
		{diag.Msg("sim.time-roll"), 10, engine.EventRolled, ""},
		{diag.Msg("sim.time-bet"), 15, engine.EventStaked, ""},
		{diag.Msg("sim.time-sequence"), 75, engine.EventDrew, "sequence"},
		{diag.Msg("sim.time-association"), 75, engine.EventDrew, "association"},
		{diag.Msg("sim.time-in-common"), 45, engine.EventDrew, "in-common"},
		{diag.Msg("sim.time-approximation"), 60, engine.EventDrew, "approximation"},
		{diag.Msg("sim.time-luck"), 15, engine.EventDrew, "luck"},
		{diag.Msg("sim.time-lap"), 20, engine.EventLapped, ""},
	},
}

// Knows reports whether a bundle's game can be simulated. A quiz cannot: it has no pacing
// to measure.
func Knows(b *bundle.Bundle) bool { return timings[b.Game.ID] != nil }
