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
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// The moves, besides rules.Reveal.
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

const (
	usualLength = 10 // the questions in the standard quiz
	mostSeats   = 6
)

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

// About offers no more seats than there are questions, so that nobody is left out.
func (g *game) About() rules.About {
	return rules.About{
		MinPlayers: 1, MaxPlayers: min(mostSeats, len(g.questions)), SeatName: "Player",
		Variants: lengths, QuizLength: min(usualLength, len(g.questions)),
	}
}

func (g *game) Start(setup rules.Setup) (rules.Match, error) {
	record, err := rules.NewRecord(g.About(), setup)
	if err != nil {
		return nil, err
	}
	length, err := strconv.Atoi(setup.Variant)
	if err != nil {
		length = usualLength
	}
	shuffler := random.New(setup.Seed, "questions")
	order := shuffler.Perm(len(g.questions))
	length = min(length, len(order))
	// Everyone gets as many questions as everyone else.
	length -= length % setup.Players
	return &match{Record: record, Order: slices.Clone(order[:length]), Points: make([]int, setup.Players), game: g}, nil
}

// match is a quiz being played.
type match struct {
	rules.Record
	Order  []int // the questions to ask
	Done   int   // how many of them are behind
	Points []int
	Picked bool // an option has been picked
	Open   bool // the answer is out

	game *game
}

func (m *match) drawn() rules.Drawn {
	q := m.game.questions[m.Order[m.Done]]
	deck := &m.game.bundle.Decks[q.deck]
	return rules.Drawn{Deck: deck.ID, Card: &deck.Cards[q.card], Index: q.card, Slot: q.entry}
}

func (m *match) Legal() []rules.Move {
	switch {
	case m.Over():
		return nil
	case m.Open || m.drawn().Entry().Correct != nil:
		return m.steps()
	}
	// The quiz may have a single player, so no seat holds the answer.
	return append(m.steps(), rules.Move{Kind: rules.Reveal, Seat: m.Turn})
}

// steps lists the moves that take the quiz forward.
func (m *match) steps() []rules.Move {
	switch {
	case m.Picked:
		return []rules.Move{{Kind: Next, Seat: m.Turn}}
	case m.drawn().Entry().Correct == nil:
		return []rules.Move{{Kind: Right, Seat: m.Turn}, {Kind: Wrong, Seat: m.Turn}}
	}
	var picks []rules.Move
	for n := range m.drawn().Entry().Options {
		picks = append(picks, rules.Move{Kind: Pick, Seat: m.Turn, N: n})
	}
	return picks
}

func (m *match) Apply(move rules.Move) error {
	if err := m.Accept(move, m.Legal()); err != nil {
		return err
	}
	if move.Kind != Next && move.Kind != rules.Reveal {
		m.judge(move)
	}
	if !m.Open {
		m.Open = true
		m.LogAnswer(m.drawn())
	}
	if m.Picked = move.Kind == Pick; !m.Picked && move.Kind != rules.Reveal {
		m.nextQuestion()
	}
	return nil
}

func (m *match) judge(move rules.Move) {
	card := m.drawn()
	event := rules.Event{Kind: judged, Seat: m.Turn, ID: card.Deck, Card: card.Index, Entry: card.Slot}
	if move.Kind == Right || move.Kind == Pick && move.N == *card.Entry().Correct {
		event.N = 1
	}
	m.Points[m.Turn] += event.N
	m.Log(event)
}

func (m *match) nextQuestion() {
	if m.Done++; m.Done < len(m.Order) {
		m.Turn, m.Open = m.Done%len(m.Points), false
		return
	}
	m.Winner = m.leaders()[0]
}

func (m *match) Bot(skill float64, r *random.Stream) rules.Move {
	legal := m.steps()
	if m.Picked {
		return legal[0]
	}
	right := 0
	if correct := m.drawn().Entry().Correct; correct != nil {
		right = *correct
	}
	if len(legal) == 1 || r.Chance(skill) {
		return legal[right]
	}
	return slices.Delete(legal, right, right+1)[r.IntN(len(legal)-1)]
}

func (m *match) View() rules.View {
	v := m.NewView(m.Turn)
	for seat, name := range m.Setup.Names {
		v.Seats = append(v.Seats, rules.Seat{Name: name, Points: m.Points[seat]})
	}
	if m.Over() {
		v.Winners, v.Prompt = m.leaders(), m.result()
		return v
	}
	v.Card, v.Open, v.Prompt = new(m.drawn()), m.Open, m.prompt()
	return v
}

func (m *match) prompt() rules.Message {
	if !m.Picked {
		return rules.Msg("quiz.prompt-question", "question", m.Done+1, "questions", len(m.Order), "name", m.Name(m.Turn))
	}
	entry, pick := m.drawn().Entry(), m.Moves[len(m.Moves)-1].N
	if pick == *entry.Correct {
		return rules.Msg("quiz.prompt-right", "option", entry.Options[pick])
	}
	return rules.Msg("quiz.prompt-wrong", "option", entry.Options[pick])
}

// leaders returns the seats with most points.
func (m *match) leaders() (seats []int) {
	for seat, points := range m.Points {
		if points == slices.Max(m.Points) {
			seats = append(seats, seat)
		}
	}
	return seats
}

func (m *match) result() rules.Message {
	var names []string
	for _, seat := range m.leaders() {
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

func (m *match) Label(move rules.Move) rules.Message {
	switch {
	case move.Kind == Pick:
		return rules.AsWritten(m.drawn().Entry().Options[move.N])
	case move.Kind == Right:
		return rules.Msg("rules.right")
	case move.Kind == Wrong:
		return rules.Msg("rules.wrong")
	case move.Kind == rules.Reveal:
		return rules.Msg("rules.reveal")
	case m.Done+1 == len(m.Order):
		return rules.Msg("quiz.move-result")
	}
	return rules.Msg("quiz.move-next")
}

func (m *match) Tell(e rules.Event) rules.Message {
	if e.Kind != judged {
		return m.TellShared(m.game.bundle, e)
	}
	name, card := m.Name(e.Seat), m.game.bundle.Deck(e.ID).Cards[e.Card].ID
	if e.N == 0 {
		return rules.Msg("quiz.missed", "name", name, "card", card)
	}
	return rules.Msg("quiz.answered", "name", name, "card", card)
}
