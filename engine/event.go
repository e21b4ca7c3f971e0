package engine

import (
	"cmp"
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
)

// Event is one thing that happened, which everyone at the table knows. Its kind says
// which of the last five fields apply.
type Event struct {
	Move  int       `json:"move"` // the move that caused it, counting from 1; 0 for the deal
	Kind  EventKind `json:"kind"`
	Seat  int       `json:"seat"`
	N     int       `json:"n,omitempty"`
	ID    string    `json:"id,omitempty"`
	Card  int       `json:"card,omitempty"`  // an index of the deck's cards
	Entry int       `json:"entry,omitempty"` // an index of the card's entries, or -1 for all of them
	Value float64   `json:"value,omitempty"`
}

// EventKind says what happened.
type EventKind string

// The events that a client may want to draw or to count. Those of any other kind are
// there for their line in [Match.Log], and may differ from one release to the next.
const (
	EventTurn     EventKind = "turn"     // play has passed to Seat, in a game with a board
	EventRolled   EventKind = "rolled"   // N is the total
	EventDrew     EventKind = "drew"     // Entry of Card of the deck ID, in a game with a board
	EventRevealed EventKind = "revealed" // the answer to Entry of Card of the deck ID
	EventWon      EventKind = "won"      // Seat has won a game with a board

	EventNamed     EventKind = "named"     // one more answer in a Rebound
	EventAttempted EventKind = "attempted" // attempt N at the final challenge ID
	EventTookAway  EventKind = "took-away" // the sweet ID was one of those missing

	EventStaked    EventKind = "staked"    // N from each team in the bet
	EventEstimated EventKind = "estimated" // Value was Seat's guess
	EventTookPot   EventKind = "took-pot"  // N of it
	EventLapped    EventKind = "lapped"    // Start was reached
)

// Events yields what has happened from a move onwards. Moves count from 1, and
// Events(0) is the whole match.
func (m *Match) Events(from int) iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for _, e := range m.eventsFrom(from) {
			if !yield(publicEvent(e)) {
				return
			}
		}
	}
}

// Log is Events with a sentence for each.
func (m *Match) Log(from int) iter.Seq2[Event, Message] {
	return func(yield func(Event, Message) bool) {
		for _, e := range m.eventsFrom(from) {
			if !yield(publicEvent(e), publicMessage(m.rules.Tell(e))) {
				return
			}
		}
	}
}

func publicEvent(e rules.Event) Event {
	return Event{e.Move, EventKind(e.Kind), e.Seat, e.N, e.ID, e.Card, e.Entry, e.Value}
}

func (m *Match) eventsFrom(move int) []rules.Event {
	first, _ := slices.BinarySearchFunc(m.record.Events, move, func(e rules.Event, move int) int { return cmp.Compare(e.Move, move) })
	return m.record.Events[first:]
}
