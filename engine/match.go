package engine

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
)

// ErrIllegalMove is the reason for refusing a move that the rules do not allow now.
// Test for it with [errors.Is].
var ErrIllegalMove = errors.New("illegal move")

// Match is one game being played. It is not safe for concurrent use.
type Match struct {
	game   *Game
	rules  rules.Match
	record *rules.Record
}

// Over reports whether the match has ended. [View.Winners] says how.
func (m *Match) Over() bool { return m.record.Over() }

// Legal lists the moves allowed now, which all belong to one seat. The first takes the
// turn forward. The list is empty only when the match is over.
func (m *Match) Legal() []Move { return publicMoves(m.rules.Legal()) }

// Label names a legal move, as a button would. For any other move it returns the zero
// Message.
func (m *Match) Label(move Move) Message {
	if !rules.Allowed(move.internal(), m.rules.Legal()) {
		return Message{}
	}
	return publicMessage(m.rules.Label(move.internal()))
}

// Apply makes a move. An illegal one returns [ErrIllegalMove] and changes nothing.
func (m *Match) Apply(move Move) error {
	if m.rules.Apply(move.internal()) != nil {
		return fmt.Errorf("%w: %q by seat %d is not allowed now", ErrIllegalMove, move.Kind, move.Seat)
	}
	return nil
}

// Setup returns what the match was started with, and a name for every seat.
func (m *Match) Setup() Setup {
	setup := Setup(m.record.Setup)
	setup.Names = slices.Clone(setup.Names)
	return setup
}

// Moves returns the moves made so far. To undo the last, start a match with the same
// setup and apply the others.
func (m *Match) Moves() []Move { return publicMoves(m.record.Moves) }
