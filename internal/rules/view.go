package rules

import (
	"fmt"

	"github.com/mazo-cards/mazo/bundle"
)

// View is the table at one moment. A game leaves alone the fields that it has no
// use for.
type View struct {
	Turn    int    // whose turn it is
	Mover   int    // whose moves Legal lists; NoSeat once the match is over
	Winner  int    // NoSeat until then
	Prompt  string // what must happen now, in a sentence or two
	Seconds int    // the time that the rules allow for it, or 0
	Dice    []int  // the last roll
	Card    *Drawn // the card in play, or nil
	Reader  int    // who reads Card out
	Seats   []Seat

	// Shown is the pieces on the table in a memory challenge. Once some are
	// taken away, they are in Removed, which is the answer.
	Shown, Removed []bundle.Piece
	Pot            int // with any money left from a shared pot
}

// Drawn is a card off its pile.
type Drawn struct {
	Deck  string
	Card  *bundle.Card
	Entry *bundle.Entry // the one that counts now
}

// Seat is what one player or team has.
type Seat struct {
	Name  string
	Space int // an index of the board's spaces

	Markers    []string // the ids of the stages won
	Attempts   int      // failed, at the present end of stage
	MissesTurn bool

	Money, Coins int
	Hand         []Drawn // luck cards kept
	Out          bool
}

// Spaces words a move along the board, such as "back 2 spaces".
func Spaces(n int) string {
	if n < 0 {
		return "back " + Count(-n, "space")
	}
	return "forward " + Count(n, "space")
}

// TellShared words the events that every game has.
func (r *Record) TellShared(b *bundle.Bundle, e Event) string {
	name := r.Name(e.Seat)
	switch e.Kind {
	case TurnBegan:
		return name + " to play."
	case Rolled:
		return fmt.Sprintf("%s rolls %d.", name, e.N)
	case Drew:
		return fmt.Sprintf("%s gets card %s (%s).", name, b.Deck(e.ID).Cards[e.Card].ID, DeckName(b, e.ID))
	case Reshuffled:
		return fmt.Sprintf("The %s deck has run out and is shuffled again.", DeckName(b, e.ID))
	case Won:
		return name + " wins the game!"
	}
	return ""
}

// DeckName returns a deck's name in the bundle's language, or else its id.
func DeckName(b *bundle.Bundle, id string) string {
	for _, deck := range b.Game.Decks {
		if deck.ID == id && deck.Name != "" {
			return deck.Name
		}
	}
	return id
}

// Count writes a number with its noun, such as "1 space" or "2 spaces".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
