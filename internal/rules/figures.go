package rules

import (
	"encoding/json"

	"github.com/mazo-cards/mazo/bundle"
)

// MaxSeats is the most players that a bundle's figures may allow.
const MaxSeats = 12

// ReadFigures decodes a bundle's rule figures, and makes sure that it has a board.
func ReadFigures(b *bundle.Bundle, into any) error {
	if len(b.Game.Rules) == 0 {
		return Msg("rules.no-figures")
	}
	if err := json.Unmarshal(b.Game.Rules, into); err != nil {
		return Msg("rules.unreadable-figures", "cause", err.Error())
	}
	if b.Game.Board == nil || len(b.Game.Board.Spaces) < 2 {
		return Msg("rules.no-board")
	}
	return nil
}

// CheckRange returns an error if a rule figure is one that no game can be played with.
func CheckRange(name string, value, least, most int) error {
	if value < least || value > most {
		return Msg("rules.figure-range", "figure", name, "value", value, "least", least, "most", most)
	}
	return nil
}
