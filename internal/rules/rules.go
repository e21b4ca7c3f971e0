// Package rules says what every rules engine offers, and holds the parts that
// engines share: moves, events, seeded streams and piles of cards.
//
// An engine sees content only through package bundle. It rolls dice and deals
// cards itself. What only people can judge, such as whether an answer was right,
// comes in as a move. What it has to say goes out as a Message, in no language.
package rules

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// NoSeat stands where a seat does not apply. Seats count from 0 in playing order.
const NoSeat = -1

// ErrIllegal is the cause of the error for a move that the rules do not allow now.
var ErrIllegal = errors.New("illegal move")

// Game is a bundle made ready to play. It never changes, so any number of
// matches can share it.
type Game interface {
	About() About
	// Start deals a new match, or says what is wrong with the setup.
	Start(Setup) (Match, error)
}

// About is what a game can be set up with, and how long its parts take.
type About struct {
	MinPlayers, MaxPlayers int
	SeatName               string   // "Player" or "Team"
	Teams                  bool     // each seat is a team
	Variants               []string // besides the standard game, which is ""
	Timings                []Timing
}

// Timing is an assumption about how long something takes at a real table.
type Timing struct {
	What    Message
	Seconds int
	Event   EventKind // it counts once for each event of this kind
	ID      string    // and, if set, with this ID
}

// Match is one game being played. Its whole state is what encoding/json writes
// for it. It is not safe for concurrent use.
type Match interface {
	// Legal lists the moves allowed now, which all belong to one seat. It is
	// empty only when the match is over.
	Legal() []Move
	// Apply makes a move. An illegal one returns ErrIllegal and changes nothing.
	Apply(Move) error
	// Bot picks a legal move for the seat that must move, as someone who gets a
	// question right with the chance skill. It changes only r. The match must
	// not be over.
	Bot(skill float64, r *Rand) Move
	// History returns the match's own record, which callers must not change.
	History() *Record

	// View describes the table as the players see it.
	View() View
	// Label names a legal move for a button.
	Label(Move) Message
	// Tell describes an event for a line of the log.
	Tell(Event) Message
}

// Setup decides a match, together with its moves.
type Setup struct {
	Players int      `json:"players"`
	Seed    uint64   `json:"seed,string"`
	Variant string   `json:"variant,omitempty"`
	Names   []string `json:"names,omitempty"` // by seat; an empty one is numbered
}

// MoveKind says what a move does. Each engine lists its own.
type MoveKind string

// Estimate is the one kind of move that is more than a button: Legal lists it
// once, and it is legal with any finite Value.
const Estimate MoveKind = "estimate"

// Move is one decision or result. Its kind says which other fields apply.
type Move struct {
	Kind  MoveKind `json:"kind"`
	Seat  int      `json:"seat"`            // whose decision or performance it is
	Other int      `json:"other,omitempty"` // a second seat
	N     int      `json:"n,omitempty"`
	ID    string   `json:"id,omitempty"`
	Value float64  `json:"value,omitempty"`
}

// EventKind says what happened. Each engine adds its own to these.
type EventKind string

// The events of every game.
const (
	TurnBegan  EventKind = "turn"       // play has passed to Seat
	Rolled     EventKind = "rolled"     // N is the total
	Drew       EventKind = "drew"       // ID is the deck; Card and Entry are set
	Reshuffled EventKind = "reshuffled" // ID is the deck
	Won        EventKind = "won"
)

// WholeCard is the Entry of a Drew event when every entry on the card is asked.
const WholeCard = -1

// Event is one thing that happened. Its kind says which other fields apply.
type Event struct {
	Kind  EventKind `json:"kind"`
	Seat  int       `json:"seat"`
	Other int       `json:"other,omitempty"`
	N     int       `json:"n,omitempty"`
	ID    string    `json:"id,omitempty"`
	Card  int       `json:"card,omitempty"`  // an index of the deck's cards
	Entry int       `json:"entry,omitempty"` // an index of the card's entries
	Value float64   `json:"value,omitempty"`
}

// Record is the part of a match's state that every game has.
type Record struct {
	Setup  Setup   `json:"setup"` // with a name for every seat
	Moves  []Move  `json:"moves"`
	Events []Event `json:"events"`
	Turn   int     `json:"turn"`   // whose turn it is
	Winner int     `json:"winner"` // NoSeat until the match is over
}

// NewRecord checks a setup and opens its record.
func NewRecord(about About, setup Setup) (Record, error) {
	if setup.Players < about.MinPlayers || setup.Players > about.MaxPlayers {
		return Record{}, Msg("rules.players", "least", about.MinPlayers, "most", about.MaxPlayers, "players", setup.Players)
	}
	if setup.Variant != "" && !slices.Contains(about.Variants, setup.Variant) {
		if len(about.Variants) == 0 {
			return Record{}, Msg("rules.no-variants", "variant", setup.Variant)
		}
		return Record{}, Msg("rules.unknown-variant", "variant", setup.Variant, "variants", about.Variants)
	}
	names := make([]string, setup.Players)
	copy(names, setup.Names)
	for seat, name := range names {
		if name == "" {
			names[seat] = fmt.Sprint(about.SeatName, " ", seat+1)
		}
	}
	setup.Names = names
	// Growing these step by step would be most of a simulated match's cost.
	const usual = 384
	return Record{Setup: setup, Moves: make([]Move, 0, usual), Events: make([]Event, 0, usual), Winner: NoSeat}, nil
}

// History returns r. It lets a match that embeds a record be a Match.
func (r *Record) History() *Record { return r }

// Over reports whether someone has won.
func (r *Record) Over() bool { return r.Winner != NoSeat }

// Name returns what a seat is called.
func (r *Record) Name(seat int) string { return r.Setup.Names[seat] }

// Log adds an event.
func (r *Record) Log(e Event) { r.Events = append(r.Events, e) }

// LogN adds an event that has only a seat and a number.
func (r *Record) LogN(kind EventKind, seat, n int) { r.Log(Event{Kind: kind, Seat: seat, N: n}) }

// Win ends the match.
func (r *Record) Win(seat int) {
	r.Winner = seat
	r.Log(Event{Kind: Won, Seat: seat})
}

// Accept records a move if it is among the legal ones.
func (r *Record) Accept(move Move, legal []Move) error {
	listed := move
	if move.Kind == Estimate && !math.IsNaN(move.Value) && !math.IsInf(move.Value, 0) {
		listed.Value = 0
	}
	if !slices.Contains(legal, listed) {
		return fmt.Errorf("%w: %q by seat %d is not allowed now", ErrIllegal, move.Kind, move.Seat)
	}
	r.Moves = append(r.Moves, move)
	return nil
}

// Replay rebuilds a match from its setup and moves. Leave out the last move to
// undo it.
func Replay(game Game, setup Setup, moves []Move) (Match, error) {
	match, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	for i, move := range moves {
		if err := match.Apply(move); err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return match, nil
}
