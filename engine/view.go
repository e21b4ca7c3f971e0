package engine

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

// Seats count from 0, in playing order.
const (
	NoSeat   = -1     // stands where a seat does not apply
	Everyone = NoSeat // asks for the view that a shared screen may show
)

// View is the table at one moment, as someone sees it. A game leaves zero the fields that
// it has no use for. Its entries share their lists with the bundle, so only read them.
type View struct {
	Turn    int     `json:"turn"`              // whose turn it is
	Mover   int     `json:"mover"`             // whose moves are legal; NoSeat once the match is over
	Winners []int   `json:"winners,omitempty"` // empty until then; only a quiz can have several
	Prompt  Message `json:"prompt"`            // what must happen now, in a sentence or two
	Seconds int     `json:"seconds,omitempty"` // the time that the rules allow for it, which the client keeps
	Dice    []int   `json:"dice,omitempty"`    // the last roll
	Seats   []Seat  `json:"seats"`

	// Reader is the one seat whose view holds the answer in play. It is NoSeat when there
	// is none, or when every seat is answering.
	Reader int   `json:"reader"`
	Card   *Card `json:"card,omitempty"` // the card in play
	// Settled is the question that the last move finished with, and its answer.
	Settled *Card `json:"settled,omitempty"`
	// Shown is the sweets on the table in the memory challenge. Removed is those that have
	// been taken away, and only the reader sees it.
	Shown   []bundle.Piece `json:"shown,omitempty"`
	Removed []bundle.Piece `json:"removed,omitempty"`

	Pot      int `json:"pot,omitempty"`      // the money that the question in play is worth
	Leftover int `json:"leftover,omitempty"` // from a shared pot, waiting for the next approximation
}

// Seat is what one player or team has, which all can see.
type Seat struct {
	Name  string `json:"name"`
	Space int    `json:"space"` // an index of the board's spaces

	// In Yo Fui a EGB.
	Markers    []string `json:"markers,omitempty"`  // the ids of the stages won
	Attempts   int      `json:"attempts,omitempty"` // failed, at the present end of stage
	MissesTurn bool     `json:"missesTurn,omitempty"`

	// In El Erudito.
	Money   int    `json:"money,omitempty"`
	Coins   int    `json:"coins,omitempty"`
	Hand    []Card `json:"hand,omitempty"`    // the luck cards kept
	Guessed bool   `json:"guessed,omitempty"` // its estimate is in, and others are awaited
	Out     bool   `json:"out,omitempty"`

	// In a quiz.
	Points int `json:"points,omitempty"`
}

// Card is a card off its pile, with the one entry on it that counts.
type Card struct {
	Deck   string       `json:"deck"`  // its id
	Index  int          `json:"index"` // among the deck's cards
	ID     string       `json:"id"`    // as printed
	Entry  bundle.Entry `json:"entry"`
	Hidden bool         `json:"hidden,omitempty"` // Entry lacks an answer, a secret or examples that the card has
	Effect Message      `json:"effect,omitzero"`  // what a card in a hand does
}

// View returns the table as a seat sees it. For [Everyone], or any other number that is
// no seat, it holds only what all the seats may see.
func (m *Match) View(seat int) View {
	whole := m.rules.View()
	v := View{
		Turn: whole.Turn, Mover: whole.Mover, Winners: whole.Winners, Prompt: publicMessage(whole.Prompt),
		Seconds: whole.Seconds, Dice: whole.Dice, Seats: convert(whole.Seats, publicSeat),
		Reader: whole.Reader, Shown: whole.Shown, Pot: whole.Pot, Leftover: whole.Leftover,
	}
	if !whole.Open {
		v.Settled = m.settled()
	}
	if whole.Card != nil {
		v.Card = new(publicCard(*whole.Card))
	}
	switch {
	case whole.Open, seat == whole.Reader && seat != NoSeat:
		v.Removed = whole.Removed
	case v.Card != nil:
		e := &v.Card.Entry
		v.Card.Hidden = e.Answer != "" || e.Examples != nil
		*e = Conceal(*e)
	}
	return v
}

// settled returns the card whose answer the last move revealed, or nil.
func (m *Match) settled() *Card {
	for _, e := range m.eventsFrom(len(m.record.Moves)) {
		if e.Kind == rules.Revealed {
			card := &m.game.bundle.Deck(e.ID).Cards[e.Card]
			return new(publicCard(rules.Drawn{Deck: e.ID, Card: card, Index: e.Card, Slot: e.Entry}))
		}
	}
	return nil
}

// Conceal returns an entry as it is asked: without its answer or anything that may give
// that away, such as its tags or its picture's credit.
func Conceal(e bundle.Entry) bundle.Entry {
	// What may be seen is listed, so that a field added later stays hidden.
	asked := bundle.Entry{
		ID: e.ID, Kind: e.Kind, Form: e.Form, Stage: e.Stage, Category: e.Category, Question: e.Question, Picture: e.Picture,
		Options: e.Options, Items: e.Items, Left: e.Left, Right: e.Right, Unit: e.Unit, Mode: e.Mode, Effect: e.Effect, Amount: e.Amount,
		Difficulty: e.Difficulty,
	}
	for _, style := range e.Styles {
		if slices.Contains([]string{"question", "options", "items", "left", "right"}, style.Field) {
			asked.Styles = append(asked.Styles, style)
		}
	}
	return asked
}

func publicSeat(s rules.Seat) Seat {
	return Seat{
		Name: s.Name, Space: s.Space, Markers: s.Markers, Attempts: s.Attempts, MissesTurn: s.MissesTurn,
		Money: s.Money, Coins: s.Coins, Hand: convert(s.Hand, publicCard), Guessed: s.Guessed, Out: s.Out, Points: s.Points,
	}
}

func publicCard(d rules.Drawn) Card {
	return Card{Deck: d.Deck, Index: d.Index, ID: d.Card.ID, Entry: *d.Entry(), Effect: publicMessage(d.Effect)}
}
