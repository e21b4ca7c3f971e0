package engine

import "github.com/mazo-cards/mazo/internal/rules"

// Move is one decision or result. Its kind says which of the last four fields apply;
// the others are zero.
type Move struct {
	Kind  MoveKind `json:"kind"`
	Seat  int      `json:"seat"`            // whose decision or performance it is
	Other int      `json:"other,omitempty"` // a second seat
	N     int      `json:"n,omitempty"`
	ID    string   `json:"id,omitempty"`
	Value float64  `json:"value,omitempty"`
}

// MoveKind says what a move does. A client need know only [MoveEstimate]: any other
// move can be offered by its label, and applied as [Match.Legal] gave it.
type MoveKind string

// The moves of more than one game.
const (
	MoveRoll   MoveKind = "roll"
	MoveRight  MoveKind = "right"  // a spoken answer was right
	MoveWrong  MoveKind = "wrong"  // or it was not
	MoveScore  MoveKind = "score"  // N answers right, sweets named, cards flipped or soldiers hit
	MoveReveal MoveKind = "reveal" // show everyone an answer that no seat is holding
)

// The moves of Yo Fui a EGB.
const (
	MoveName      MoveKind = "name"     // a new answer in a Rebound
	MoveThumbUp   MoveKind = "thumb-up" // a vote in a Majority
	MoveThumbDown MoveKind = "thumb-down"
	MoveJoin      MoveKind = "join"      // Other takes part in a group challenge
	MovePass      MoveKind = "pass"      // a challenge was met, with those who joined
	MoveAllPass   MoveKind = "all-pass"  // a group challenge was met by the whole table
	MoveGuessed   MoveKind = "guessed"   // Other guessed the secret
	MoveFail      MoveKind = "fail"      // a Rebound or a challenge was failed
	MoveObey      MoveKind = "obey"      // carry out an effect
	MoveAttempt   MoveKind = "attempt"   // begin the final challenge of a stage
	MoveReady     MoveKind = "ready"     // the look at the sweets is over
	MoveTakeFree  MoveKind = "take-free" // take the marker after the last attempt
)

// The moves of El Erudito.
const (
	MoveChoose     MoveKind = "choose"     // the category ID, on Start
	MoveChallenge  MoveKind = "challenge"  // Other is the rival
	MoveBet        MoveKind = "bet"        // N from each team in it
	MoveIncomplete MoveKind = "incomplete" // an answer was too vague
	MoveEstimate   MoveKind = "estimate"   // listed once, and legal with any finite Value
	MoveFaster     MoveKind = "faster"     // Other finished first, in the family version
	MovePlay       MoveKind = "play"       // the luck card whose Index is N
	MoveBuy        MoveKind = "buy"        // a coin
	MoveSell       MoveKind = "sell"
	MovePassage    MoveKind = "passage"
	MoveContinue   MoveKind = "continue" // neither buy nor take the passage
)

// The moves of a quiz.
const (
	MovePick MoveKind = "pick" // the option N of a choice
	MoveNext MoveKind = "next" // the result of a pick has been seen
)

func (m Move) internal() rules.Move {
	return rules.Move{Kind: rules.MoveKind(m.Kind), Seat: m.Seat, Other: m.Other, N: m.N, ID: m.ID, Value: m.Value}
}

func publicMove(m rules.Move) Move {
	return Move{MoveKind(m.Kind), m.Seat, m.Other, m.N, m.ID, m.Value}
}

func publicMoves(moves []rules.Move) []Move { return convert(moves, publicMove) }

// convert returns nil for an empty list.
func convert[From, To any](list []From, one func(From) To) []To {
	if len(list) == 0 {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}
