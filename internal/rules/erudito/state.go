package erudito

import (
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// The moves, besides rules.Estimate and rules.Reveal. Seat is always the one that must move.
const (
	Roll       rules.MoveKind = "roll"
	Choose     rules.MoveKind = "choose"    // the category ID, on Start
	Challenge  rules.MoveKind = "challenge" // Other is the rival
	Bet        rules.MoveKind = "bet"       // N from each team in it
	Right      rules.MoveKind = "right"
	Wrong      rules.MoveKind = "wrong"
	Incomplete rules.MoveKind = "incomplete"
	Score      rules.MoveKind = "score"  // N right, in the family version
	Faster     rules.MoveKind = "faster" // Other finished first, in the family version
	Play       rules.MoveKind = "play"   // the luck card N, an index of its deck
	Buy        rules.MoveKind = "buy"
	Sell       rules.MoveKind = "sell"
	Passage    rules.MoveKind = "passage"
	Continue   rules.MoveKind = "continue" // neither buy nor take the passage
)

// The events, besides those of every game.
const (
	Lapped    rules.EventKind = "lapped" // Start was reached, and gives a coin
	Paid      rules.EventKind = "paid"   // N to Other, or to the bank for NoSeat
	Received  rules.EventKind = "received"
	Staked    rules.EventKind = "staked" // N each against Other, or all for NoSeat
	Answered  rules.EventKind = "answered"
	Missed    rules.EventKind = "missed"
	TooVague  rules.EventKind = "too-vague"
	Estimated rules.EventKind = "estimated" // Value
	Scored    rules.EventKind = "scored"
	Quicker   rules.EventKind = "quicker"
	TookPot   rules.EventKind = "took-pot"  // N of it
	LeftOver  rules.EventKind = "left-over" // N stays on the board
	Played    rules.EventKind = "played"    // the luck Card
	NoLuck    rules.EventKind = "no-luck"   // the teams hold every luck card
	Bought    rules.EventKind = "bought"
	Sold      rules.EventKind = "sold"
	Passaged  rules.EventKind = "passaged" // N spaces, forward or back
	WentOut   rules.EventKind = "went-out"
)

// Phase says what the match is waiting for.
type Phase string

// The phases.
const (
	rolling    Phase = "rolling"
	betting    Phase = "betting" // the category, the rival and the amount, in that order
	answering  Phase = "answering"
	completing Phase = "completing" // after "incomplete"
	estimating Phase = "estimating"
	scoring    Phase = "scoring" // the family version
	timing     Phase = "timing"  // and its tie
	leaving    Phase = "leaving" // a purchase or a passage is still open
)

// State is all that changes during a match.
type State struct {
	rules.Record
	Teams []Team
	Piles [deckCount]rules.Pile
	Dice  random.Stream
	// Bank is the banknotes that nobody holds. It goes below 0 rather than refuse to pay.
	Bank     int
	Pot      int
	Leftover int // from a shared pot, for the next approximation

	Phase  Phase
	Mover  int
	Roll   []int
	Streak int // questions played by the team on turn
	CanBuy bool
	Deck   int // the question's category, or noDeck until it is chosen
	Card   int
	Open   bool // the answer has been revealed, in the family version
	Rival  int
	Won    bool // whether the team on turn won its last question
}

// Team is what one seat has.
type Team struct {
	Distance int // spaces from where it began, laps included
	Laps     int // those already paid
	Money    int
	Coins    int
	Hand     []int // indexes of the luck deck
	Out      bool
	Answer   float64 // its estimate, or its score in the family version
}

type match struct {
	State
	game *game
}

func (g *game) Start(setup rules.Setup) (rules.Match, error) {
	record, err := rules.NewRecord(g.About(), setup)
	if err != nil {
		return nil, err
	}
	m := &match{game: g, State: State{
		Record: record, Teams: make([]Team, setup.Players), Dice: random.New(setup.Seed, "dice"),
		Bank: g.notes - setup.Players*g.StartingMoney,
	}}
	for i := range m.Teams {
		m.Teams[i].Money = g.StartingMoney
	}
	for i, deck := range g.decks {
		m.Piles[i] = deck.Pile(setup.Seed)
	}
	m.beginTurn(0)
	return m, nil
}

func (m *match) team() *Team { return &m.Teams[m.Turn] }

func (m *match) space() *space { return &m.game.spaces[m.game.index(m.team().Distance)] }

// leftOf returns the next team still in. Seats are numbered in playing order,
// which is to the left.
func (m *match) leftOf(seat int) int {
	for {
		if seat = (seat + 1) % len(m.Teams); !m.Teams[seat].Out {
			return seat
		}
	}
}

// rivals lists the other teams still in, from the left of the team on turn.
func (m *match) rivals(yield func(seat int) bool) {
	for i := 1; i < len(m.Teams); i++ {
		if seat := (m.Turn + i) % len(m.Teams); !m.Teams[seat].Out && !yield(seat) {
			return
		}
	}
}

// inBet reports whether a team has money on the present question.
func (m *match) inBet(seat int) bool {
	return !m.Teams[seat].Out && (seat == m.Turn || seat == m.Rival || m.Deck == approximationDeck)
}
