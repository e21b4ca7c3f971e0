// Package engines picks the rules engine that plays a bundle.
package engines

import (
	"errors"
	"fmt"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/egb"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
)

// ErrNoEngine is the cause of the error for a game whose rules mazo does not know.
var ErrNoEngine = errors.New("mazo knows the rules of egb and erudito only")

// For makes a bundle ready to play. Any error but ErrNoEngine says what the
// bundle lacks, with a line for each deck that is short of cards.
func For(b *bundle.Bundle) (rules.Game, error) {
	switch b.Game.ID {
	case "egb":
		return egb.New(b)
	case "erudito":
		return erudito.New(b)
	}
	return nil, fmt.Errorf("its game is %q, and %w", b.Game.ID, ErrNoEngine)
}
