package rules

import "github.com/mazo-cards/mazo/bundle"

// View is the table at one moment. A game leaves alone the fields that it has no
// use for.
type View struct {
	Turn    int     // whose turn it is
	Mover   int     // whose moves Legal lists; NoSeat once the match is over
	Winners []int   // empty until then
	Prompt  Message // what must happen now, in a sentence or two
	Seconds int     // the time that the rules allow for it, or 0
	Dice    []int   // the last roll
	Seats   []Seat

	Card *Drawn // the card in play, or nil
	// Shown is the pieces on the table in a memory challenge. Once some are
	// taken away, they are in Removed, which is the answer.
	Shown, Removed []bundle.Piece
	Reader         int  // the one seat that may know the answer, or NoSeat
	Open           bool // everyone may

	Pot      int // what the question in play is worth
	Leftover int // from a shared pot, and waiting for the next approximation
}

// NewView returns the part of a view that every game has.
func (r *Record) NewView(mover int) View {
	if r.Over() {
		return View{Turn: r.Turn, Mover: NoSeat, Reader: NoSeat, Winners: []int{r.Winner}}
	}
	return View{Turn: r.Turn, Mover: mover, Reader: NoSeat}
}

// Drawn is a card off its pile.
type Drawn struct {
	Deck   string
	Card   *bundle.Card
	Index  int     // of Card, among its deck's
	Slot   int     // the index of the entry that counts now
	Effect Message // of a card in a hand
}

// Entry returns the entry that counts now.
func (d Drawn) Entry() *bundle.Entry { return &d.Card.Entries[d.Slot] }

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
	Guessed      bool // its estimate is in, and others are awaited

	Points int
}

// TellShared describes the events that every game has.
func (r *Record) TellShared(b *bundle.Bundle, e Event) Message {
	name := r.Name(e.Seat)
	switch e.Kind {
	case TurnBegan:
		return Msg("rules.turn-began", "name", name)
	case Rolled:
		return Msg("rules.rolled", "name", name, "total", e.N)
	case Drew:
		return Msg("rules.drew", "name", name, "card", b.Deck(e.ID).Cards[e.Card].ID, "deck", DeckName(b, e.ID))
	case Reshuffled:
		return Msg("rules.reshuffled", "deck", DeckName(b, e.ID))
	case Revealed:
		return Msg("rules.revealed", "answer", b.Deck(e.ID).Cards[e.Card].Entries[e.Entry].Answer)
	case Won:
		return Msg("rules.won", "name", name)
	}
	return Message{}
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
