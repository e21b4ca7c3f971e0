// Package quiz plays any bundle as a plain quiz: the players take turns at
// shuffled questions, and each right answer scores a point. It stands in for a
// rules engine when a game has none.
package quiz

import (
	"errors"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

// The moves.
const (
	Right rules.MoveKind = "right" // an open question was answered correctly
	Wrong rules.MoveKind = "wrong"
	Pick  rules.MoveKind = "pick" // the option N of a choice
	Next  rules.MoveKind = "next" // the result of a pick has been seen
)

// judged is the event of an answer. N is its points; Card and Entry of the deck ID are set.
const judged rules.EventKind = "judged"

// The variants are longer quizzes, named by their number of questions.
var lengths = []string{"25", "100"}

// Usual is the number of questions in the standard quiz.
const Usual = 10

type question struct{ deck, card, entry int }

type game struct {
	bundle    *bundle.Bundle
	questions []question
}

// New makes a quiz of every entry that has an answer.
func New(b *bundle.Bundle) (rules.Game, error) {
	g := &game{bundle: b}
	var lacks []error
	for d, deck := range b.Decks {
		for c, card := range deck.Cards {
			for e := range card.Entries {
				if card.Entries[e].Answer != "" {
					g.questions = append(g.questions, question{d, c, e})
				}
			}
		}
		lacks = append(lacks, rules.Msg("quiz.no-answers", "deck", rules.DeckName(b, deck.ID)))
	}
	if g.questions == nil {
		return nil, errors.Join(lacks...)
	}
	return g, nil
}

func (g *game) About() rules.About {
	return rules.About{MinPlayers: 1, MaxPlayers: 6, SeatName: "Player", Variants: lengths}
}

func (g *game) Start(setup rules.Setup) (rules.Match, error) {
	record, err := rules.NewRecord(g.About(), setup)
	if err != nil {
		return nil, err
	}
	length, err := strconv.Atoi(setup.Variant)
	if err != nil {
		length = Usual
	}
	random := rules.NewRand(setup.Seed, "questions")
	order := random.Perm(len(g.questions))
	length = min(length, len(order))
	// Everyone gets as many questions as everyone else, if there are enough.
	if length > setup.Players {
		length -= length % setup.Players
	}
	return &Match{Record: record, Order: slices.Clone(order[:length]), Points: make([]int, setup.Players), game: g}, nil
}

// Match is a quiz being played.
type Match struct {
	rules.Record
	Order  []int `json:"order"` // the questions to ask
	Done   int   `json:"done"`  // how many of them are behind
	Points []int `json:"points"`
	Picked bool  `json:"picked"` // an option has been picked, so the answer is out

	game *game
}

func (m *Match) drawn() *rules.Drawn {
	q := m.game.questions[m.Order[m.Done]]
	deck := &m.game.bundle.Decks[q.deck]
	return &rules.Drawn{Deck: deck.ID, Card: &deck.Cards[q.card], Entry: &deck.Cards[q.card].Entries[q.entry]}
}

// Legal implements rules.Match.
func (m *Match) Legal() []rules.Move {
	switch {
	case m.Over():
		return nil
	case m.Picked:
		return []rules.Move{{Kind: Next, Seat: m.Turn}}
	case m.drawn().Entry.Correct == nil:
		return []rules.Move{{Kind: Right, Seat: m.Turn}, {Kind: Wrong, Seat: m.Turn}}
	}
	var picks []rules.Move
	for n := range m.drawn().Entry.Options {
		picks = append(picks, rules.Move{Kind: Pick, Seat: m.Turn, N: n})
	}
	return picks
}

// Apply implements rules.Match.
func (m *Match) Apply(move rules.Move) error {
	if err := m.Accept(move, m.Legal()); err != nil {
		return err
	}
	if move.Kind != Next {
		q, card := m.game.questions[m.Order[m.Done]], m.drawn()
		event := rules.Event{Kind: judged, Seat: m.Turn, ID: card.Deck, Card: q.card, Entry: q.entry}
		if move.Kind == Right || move.Kind == Pick && move.N == *card.Entry.Correct {
			event.N = 1
		}
		m.Points[m.Turn] += event.N
		m.Log(event)
	}
	if m.Picked = move.Kind == Pick; m.Picked {
		return nil
	}
	if m.Done++; m.Done == len(m.Order) {
		m.Winner = slices.Index(m.Points, slices.Max(m.Points))
		return nil
	}
	m.Turn = m.Done % len(m.Points)
	return nil
}

// Bot implements rules.Match.
func (m *Match) Bot(skill float64, r *rules.Rand) rules.Move {
	legal := m.Legal()
	if m.Picked {
		return legal[0]
	}
	right := 0
	if correct := m.drawn().Entry.Correct; correct != nil {
		right = *correct
	}
	if len(legal) == 1 || r.Chance(skill) {
		return legal[right]
	}
	return slices.Delete(legal, right, right+1)[r.IntN(len(legal)-1)]
}

// View implements rules.Match. Winner is the first of those with most points.
func (m *Match) View() rules.View {
	v := rules.View{Turn: m.Turn, Mover: m.Turn, Winner: m.Winner, Reader: m.Turn}
	for _, name := range m.Setup.Names {
		v.Seats = append(v.Seats, rules.Seat{Name: name})
	}
	if m.Over() {
		v.Mover, v.Prompt = rules.NoSeat, m.result()
		return v
	}
	v.Card, v.Prompt = m.drawn(), m.prompt()
	return v
}

func (m *Match) prompt() rules.Message {
	if !m.Picked {
		return rules.Msg("quiz.prompt-question", "question", m.Done+1, "questions", len(m.Order), "name", m.Name(m.Turn))
	}
	entry, pick := m.drawn().Entry, m.Moves[len(m.Moves)-1].N
	if pick == *entry.Correct {
		return rules.Msg("quiz.prompt-right", "option", entry.Options[pick])
	}
	return rules.Msg("quiz.prompt-wrong", "option", entry.Options[pick])
}

// Leaders returns the seats with most points.
func (m *Match) Leaders() (seats []int) {
	for seat, points := range m.Points {
		if points == slices.Max(m.Points) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (m *Match) result() rules.Message {
	var names []string
	for _, seat := range m.Leaders() {
		names = append(names, m.Name(seat))
	}
	best := m.Points[m.Winner]
	switch {
	case len(m.Points) == 1:
		return rules.Msg("quiz.prompt-score", "name", names[0], "right", best, "questions", len(m.Order))
	case len(names) == 1:
		return rules.Msg("quiz.prompt-won", "name", names[0], "count", best)
	}
	return rules.Msg("quiz.prompt-tie", "names", names, "count", best)
}

// Label implements rules.Match.
func (m *Match) Label(move rules.Move) rules.Message {
	switch {
	case move.Kind == Pick:
		return rules.AsWritten(m.drawn().Entry.Options[move.N])
	case move.Kind == Right:
		return rules.Msg("rules.right")
	case move.Kind == Wrong:
		return rules.Msg("rules.wrong")
	case m.Done+1 == len(m.Order):
		return rules.Msg("quiz.move-result")
	}
	return rules.Msg("quiz.move-next")
}

// Tell implements rules.Match.
func (m *Match) Tell(e rules.Event) rules.Message {
	name, card := m.Name(e.Seat), m.game.bundle.Deck(e.ID).Cards[e.Card].ID
	if e.N == 0 {
		return rules.Msg("quiz.missed", "name", name, "card", card)
	}
	return rules.Msg("quiz.answered", "name", name, "card", card)
}
