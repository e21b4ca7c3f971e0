// Package rules says what every rules engine offers, and holds the parts that
// engines share: moves, events, views and piles of cards. Clients reach the
// engines through package engine.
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

	"github.com/mazo-cards/mazo/internal/rules/random"
)

// NoSeat stands where a seat does not apply. Seats count from 0 in playing order.
const NoSeat = -1

// ErrIllegal is the error for a move that the rules do not allow now.
var ErrIllegal = errors.New("illegal move")

// Game is a bundle made ready to play. It never changes, so any number of
// matches can share it.
type Game interface {
	About() About
	// Start deals a new match, or says what is wrong with the setup.
	Start(Setup) (Match, error)
}

// About is what a game can be set up with.
type About struct {
	MinPlayers, MaxPlayers int
	SeatName               string   // "Player" or "Team"
	Teams                  bool     // each seat is a team
	Variants               []string // besides the standard game, which is ""
	QuizLength             int      // the questions in a standard quiz; 0 for any other game
}

// Match is one game being played. It is not safe for concurrent use.
type Match interface {
	// Legal lists the moves allowed now, which all belong to one seat. It is
	// empty only when the match is over.
	Legal() []Move
	// Apply makes a move. An illegal one returns ErrIllegal and changes nothing.
	Apply(Move) error
	// Bot picks a legal move for the seat that must move, as someone who gets a
	// question right with the chance skill. It changes only r. The match must
	// not be over.
	Bot(skill float64, r *random.Stream) Move
	// History returns the match's own record, which callers must not change.
	History() *Record

	// View describes the whole table, answers included.
	View() View
	// Label names a legal move for a button.
	Label(Move) Message
	// Tell describes an event for a line of the log.
	Tell(Event) Message
}

// Setup decides a match, together with its moves.
type Setup struct {
	Players int
	Seed    uint64
	Variant string
	Names   []string // by seat; an empty one is numbered
}

// MoveKind says what a move does. Each engine lists its own.
type MoveKind string

// The moves that are not one game's own.
const (
	// Estimate is the one kind of move that is more than a button: Legal lists it
	// once, and it is legal with any finite Value.
	Estimate MoveKind = "estimate"
	// Reveal shows everyone an answer that no seat is holding. Bots do without it.
	Reveal MoveKind = "reveal"
)

// Move is one decision or result. Its kind says which other fields apply.
type Move struct {
	Kind  MoveKind
	Seat  int // whose decision or performance it is
	Other int // a second seat
	N     int
	ID    string
	Value float64
}

// EventKind says what happened. Each engine adds its own to these.
type EventKind string

// The events of every game.
const (
	TurnBegan  EventKind = "turn"       // play has passed to Seat
	Rolled     EventKind = "rolled"     // N is the total
	Drew       EventKind = "drew"       // ID is the deck; Card and Entry are set
	Reshuffled EventKind = "reshuffled" // ID is the deck
	Revealed   EventKind = "revealed"   // everyone may know the answer; ID, Card and Entry as in Drew
	Won        EventKind = "won"
)

// WholeCard is the Entry of a Drew event when every entry on the card is asked.
const WholeCard = -1

// Event is one thing that happened. Its kind says which other fields apply.
type Event struct {
	Move  int // how many moves had been made, with the one that caused it
	Kind  EventKind
	Seat  int
	Other int
	N     int
	ID    string
	Card  int // an index of the deck's cards
	Entry int // an index of the card's entries
	Value float64
}

// Record is the part of a match's state that every game has.
type Record struct {
	Setup  Setup // with a name for every seat
	Moves  []Move
	Events []Event
	Turn   int // whose turn it is
	Winner int // NoSeat until the match is over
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
	if len(setup.Names) > setup.Players {
		return Record{}, Msg("rules.too-many-names", "names", len(setup.Names), "players", setup.Players)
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
	const moves, events = 320, 512
	return Record{Setup: setup, Moves: make([]Move, 0, moves), Events: make([]Event, 0, events), Winner: NoSeat}, nil
}

// History returns r. It lets a match that embeds a record be a Match.
func (r *Record) History() *Record { return r }

// Over reports whether someone has won.
func (r *Record) Over() bool { return r.Winner != NoSeat }

// Name returns what a seat is called.
func (r *Record) Name(seat int) string { return r.Setup.Names[seat] }

// Log adds an event.
func (r *Record) Log(e Event) {
	e.Move = len(r.Moves)
	r.Events = append(r.Events, e)
}

// LogN adds an event that has only a seat and a number.
func (r *Record) LogN(kind EventKind, seat, n int) { r.Log(Event{Kind: kind, Seat: seat, N: n}) }

// LogAnswer makes the answer of an entry known to everyone, if it has one.
func (r *Record) LogAnswer(d Drawn) {
	if d.Entry().Answer != "" {
		r.Log(Event{Kind: Revealed, Seat: r.Turn, ID: d.Deck, Card: d.Index, Entry: d.Slot})
	}
}

// Win ends the match.
func (r *Record) Win(seat int) {
	r.Winner = seat
	r.Log(Event{Kind: Won, Seat: seat})
}

// Accept records a move if it is among the legal ones.
func (r *Record) Accept(move Move, legal []Move) error {
	if !Allowed(move, legal) {
		return ErrIllegal
	}
	r.Moves = append(r.Moves, move)
	return nil
}

// Allowed reports whether a move is among the legal ones.
func Allowed(move Move, legal []Move) bool {
	if move.Kind == Estimate && !math.IsNaN(move.Value) && !math.IsInf(move.Value, 0) {
		move.Value = 0
	}
	return slices.Contains(legal, move)
}
