package egb

import (
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// The moves. Seat is always the one that must move.
const (
	Roll      rules.MoveKind = "roll"
	Right     rules.MoveKind = "right"    // a question was answered correctly
	Wrong     rules.MoveKind = "wrong"    // or it was not
	Name      rules.MoveKind = "name"     // a new answer in a Rebound
	ThumbUp   rules.MoveKind = "thumb-up" // a vote in a Majority
	ThumbDown rules.MoveKind = "thumb-down"
	Join      rules.MoveKind = "join"      // Other takes part in a group challenge
	Pass      rules.MoveKind = "pass"      // a challenge was met, with those who joined
	AllPass   rules.MoveKind = "all-pass"  // a group challenge was met by the whole table
	Guessed   rules.MoveKind = "guessed"   // Other guessed the secret
	Fail      rules.MoveKind = "fail"      // a Rebound or a challenge was failed
	Obey      rules.MoveKind = "obey"      // carry out an effect
	Attempt   rules.MoveKind = "attempt"   // begin the final challenge
	Ready     rules.MoveKind = "ready"     // the look at the candies is over
	Score     rules.MoveKind = "score"     // N candies named, cards flipped or soldiers hit
	TakeFree  rules.MoveKind = "take-free" // take the marker after the last attempt
)

// The events, besides those of every game.
const (
	RollTied   rules.EventKind = "roll-tied"
	PassedOver rules.EventKind = "passed-over" // Card of the deck ID is of no use in this stage
	Answered   rules.EventKind = "answered"
	Missed     rules.EventKind = "missed"
	Named      rules.EventKind = "named"
	Failed     rules.EventKind = "failed"
	Passed     rules.EventKind = "passed"
	Counted    rules.EventKind = "counted" // N thumbs are up
	Moved      rules.EventKind = "moved"   // by N spaces, because of a card
	Stopped    rules.EventKind = "stopped" // on the end of the stage ID
	WillMiss   rules.EventKind = "will-miss"
	MissedTurn rules.EventKind = "missed-turn"
	Attempted  rules.EventKind = "attempted" // attempt N at the challenge ID
	TookAway   rules.EventKind = "took-away" // the candy ID, told once the attempt is over
	Scored     rules.EventKind = "scored"    // N in the final challenge of the stage ID
	Marked     rules.EventKind = "marked"    // the marker of the stage ID is won
)

// Phase says what the match is waiting for.
type Phase string

// The phases.
const (
	opening    Phase = "opening"
	rolling    Phase = "rolling"
	answering  Phase = "answering"
	rebounding Phase = "rebounding"
	voting     Phase = "voting"
	performing Phase = "performing"
	obeying    Phase = "obeying"
	atEnd      Phase = "at-end"
	examining  Phase = "examining" // the Exam and TV challenges
	looking    Phase = "looking"
	scoring    Phase = "scoring"
)

// State is all that changes during a match.
type State struct {
	rules.Record
	Players []Player
	Piles   [deckCount]rules.Pile
	Dice    random.Stream
	Candy   random.Stream

	Phase Phase
	Mover int
	Die   int // the last roll
	// Deck, Card and Entry are the card in play, in the phases that have one.
	Deck  int
	Card  int
	Entry int
	// Group is the seats still in the opening roll, with their thumbs up, or
	// taking part in a challenge.
	Group   seats
	Points  int   // right answers so far in a final challenge
	Removed []int // indexes of the candies taken away
}

// Player is one seat's progress.
type Player struct {
	Space      int
	Markers    int // and so the index of the player's stage
	Attempts   int
	MissesTurn bool
	Opening    int // the roll for who goes first
}

// seats is a set with one bit for each seat.
type seats uint

func onlySeat(seat int) seats { return 1 << seat }

func (s seats) has(seat int) bool { return s&onlySeat(seat) != 0 }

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
		Record: record, Players: make([]Player, setup.Players), Phase: opening,
		Dice: random.New(setup.Seed, "dice"), Candy: random.New(setup.Seed, "candy"),
	}}
	m.Group = m.everyone()
	for i, deck := range g.decks {
		m.Piles[i] = deck.Pile(setup.Seed)
	}
	return m, nil
}

func (m *match) everyone() seats { return onlySeat(len(m.Players)) - 1 }

// Seats are numbered in playing order, which is to the right.
func (m *match) rightOf(seat int) int { return (seat + 1) % len(m.Players) }
func (m *match) leftOf(seat int) int  { return (seat + len(m.Players) - 1) % len(m.Players) }

func (m *match) player() *Player { return &m.Players[m.Turn] }

func (m *match) stageOf(seat int) *stage { return &m.game.stages[m.Players[seat].Markers] }

func (m *match) final() *final { return &m.stageOf(m.Turn).final }

func (m *match) logStage(kind rules.EventKind, seat int) {
	m.Log(rules.Event{Kind: kind, Seat: seat, ID: m.stageOf(seat).ID})
}
