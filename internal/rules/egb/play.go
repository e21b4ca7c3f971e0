package egb

import (
	"math/bits"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) Legal() []rules.Move { return m.legal(nil) }

func (m *match) legal(moves []rules.Move) []rules.Move {
	if m.Over() {
		return nil
	}
	switch m.Phase {
	case opening, rolling:
		return append(moves, m.move(Roll))
	case answering, examining:
		return append(moves, m.move(Right), m.move(Wrong))
	case rebounding:
		return append(moves, m.move(Name), m.move(Fail))
	case voting:
		return append(moves, m.move(ThumbUp), m.move(ThumbDown))
	case performing:
		return append(m.successes(moves), m.move(Fail))
	case obeying:
		return append(moves, m.move(Obey))
	case atEnd:
		if m.player().Attempts >= m.game.Attempts {
			return append(moves, m.move(TakeFree))
		}
		return append(moves, m.move(Attempt))
	case looking:
		return append(moves, m.move(Ready))
	case scoring:
		for n := m.final().Of; n >= 0; n-- {
			moves = append(moves, rules.Move{Kind: Score, Seat: m.Mover, N: n})
		}
	}
	return moves
}

func (m *match) move(kind rules.MoveKind) rules.Move { return rules.Move{Kind: kind, Seat: m.Mover} }

// successes adds the ways in which the challenge in play can be met.
func (m *match) successes(moves []rules.Move) []rules.Move {
	withOther := Guessed
	switch mode := m.entry().Mode; {
	case mode == soloMode || mode == imitateMode:
		return append(moves, m.move(Pass))
	case mode == groupMode && len(m.Players) == 2:
		return append(moves, m.move(AllPass))
	case mode == groupMode && m.Group == onlySeat(m.Turn):
		moves, withOther = append(moves, m.move(AllPass)), Join
	case mode == groupMode:
		moves, withOther = append(moves, m.move(Pass)), Join
	}
	for seat := range m.Players {
		if !m.Group.has(seat) {
			moves = append(moves, rules.Move{Kind: withOther, Seat: m.Mover, Other: seat})
		}
	}
	return moves
}

func (m *match) Apply(move rules.Move) error {
	var buffer [8]rules.Move
	if err := m.Accept(move, m.legal(buffer[:0])); err != nil {
		return err
	}
	switch m.Phase {
	case opening:
		m.openingRoll()
	case rolling:
		m.rollAndMove()
	case answering:
		if m.judge(move) {
			m.Phase = rolling
		} else {
			m.endTurn()
		}
	case rebounding:
		m.rebound(move)
	case voting:
		m.vote(move)
	case performing:
		m.perform(move)
	case obeying:
		m.applyEffect()
	case atEnd:
		m.attempt(move)
	case examining:
		m.examine(move)
	case looking:
		m.removeCandies()
	case scoring:
		m.finishAttempt(move.N)
	}
	return nil
}

func (m *match) roll() int {
	m.Die = 1 + m.Dice.IntN(m.game.DieSides)
	m.LogN(rules.Rolled, m.Mover, m.Die)
	return m.Die
}

// openingRoll goes round those still in the running, until one is highest.
func (m *match) openingRoll() {
	m.Players[m.Mover].Opening = m.roll()
	next := m.Group &^ (onlySeat(m.Mover+1) - 1)
	if next == 0 {
		highest := 0
		for seat, p := range m.Players {
			switch {
			case !m.Group.has(seat):
			case p.Opening > highest:
				highest, next = p.Opening, onlySeat(seat)
			case p.Opening == highest:
				next |= onlySeat(seat)
			}
		}
		m.Group = next
		if bits.OnesCount(uint(next)) == 1 {
			m.beginTurn(bits.TrailingZeros(uint(next)))
			return
		}
		m.LogN(RollTied, m.Mover, highest)
	}
	m.Mover = bits.TrailingZeros(uint(next))
	m.Turn = m.Mover
}

func (m *match) beginTurn(seat int) {
	for m.Players[seat].MissesTurn {
		m.Players[seat].MissesTurn = false
		m.LogN(MissedTurn, seat, 0)
		seat = m.rightOf(seat)
	}
	m.Turn, m.Mover, m.Phase = seat, seat, rolling
	if m.player().Space == m.stageOf(seat).end {
		m.Phase = atEnd
	}
	m.LogN(rules.TurnBegan, seat, 0)
}

func (m *match) endTurn() { m.beginTurn(m.rightOf(m.Turn)) }

func (m *match) rollAndMove() {
	p, end := m.player(), m.stageOf(m.Turn).end
	p.Space = min(p.Space+m.roll(), end)
	if p.Space == end {
		m.logStage(Stopped, m.Turn)
		m.endTurn()
		return
	}
	deck := spaceDecks[m.game.spaces[p.Space].Type]
	m.draw(deck)
	switch e := m.entry(); {
	case deck == individualDeck:
		m.Phase = answering
	case deck == everyoneDeck && e.Kind == reboundKind:
		m.Phase = rebounding
	case deck == everyoneDeck:
		m.Phase, m.Group = voting, 0
	case e.Form == bundle.FormEffect:
		m.Phase = obeying
	default:
		m.Phase, m.Group = performing, onlySeat(m.Turn)
	}
}

// draw turns up cards until one suits the player's stage. New has made sure that
// one does.
func (m *match) draw(deck int) {
	pile := &m.Piles[deck]
	for {
		card, _ := pile.Draw(&m.Record) // nobody keeps a card in this game
		pile.Discard(card)
		e := rules.Event{Kind: PassedOver, Seat: m.Turn, ID: pile.Deck, Card: card}
		entry := m.stageOf(m.Turn).entryOn(&m.game.decks[deck].Cards[card], deck)
		if entry < 0 {
			m.Log(e)
			continue
		}
		m.Deck, m.Card, m.Entry = deck, card, entry
		e.Kind, e.Entry = rules.Drew, entry
		if deck >= examDeck {
			e.Entry = rules.WholeCard
		}
		m.Log(e)
		return
	}
}

func (m *match) entries() []bundle.Entry { return m.game.decks[m.Deck].Cards[m.Card].Entries }

func (m *match) entry() *bundle.Entry { return &m.entries()[m.Entry] }

func (m *match) judge(move rules.Move) (right bool) {
	if right = move.Kind == Right; right {
		m.LogN(Answered, m.Turn, 0)
	} else {
		m.LogN(Missed, m.Turn, 0)
	}
	m.LogAnswer(m.drawn())
	return right
}

func (m *match) rebound(move rules.Move) {
	if move.Kind == Name {
		m.LogN(Named, m.Mover, 0)
		m.Mover = m.rightOf(m.Mover)
		return
	}
	m.LogN(Failed, m.Mover, 0)
	m.reward(m.everyone() &^ onlySeat(m.Mover))
}

func (m *match) vote(move rules.Move) {
	if move.Kind == ThumbUp {
		m.Group |= onlySeat(m.Mover)
	}
	if m.Mover = m.rightOf(m.Mover); m.Mover != m.Turn {
		return
	}
	up := bits.OnesCount(uint(m.Group))
	m.LogN(Counted, m.Turn, up)
	switch down := len(m.Players) - up; {
	case up > down:
		m.reward(m.Group)
	case up < down:
		m.reward(m.everyone() &^ m.Group)
	default:
		m.endTurn()
	}
}

func (m *match) perform(move rules.Move) {
	switch move.Kind {
	case Fail:
		m.LogN(Failed, m.Turn, 0)
		m.LogAnswer(m.drawn())
		m.endTurn()
		return
	case Join:
		m.Group |= onlySeat(move.Other)
		return
	case Guessed:
		m.Group |= onlySeat(move.Other)
	case AllPass:
		m.Group = m.everyone()
	default: // Pass rewards the group as it is
	}
	m.LogN(Passed, m.Turn, 0)
	m.LogAnswer(m.drawn())
	m.reward(m.Group)
}

// reward moves the winners of a card forward, and ends the turn.
func (m *match) reward(winners seats) {
	for seat := range m.Players {
		if winners.has(seat) {
			m.moveByCard(seat, m.game.Step)
		}
	}
	m.endTurn()
}

// moveByCard moves a pawn within its stage. The space that it lands on draws no card.
func (m *match) moveByCard(seat, by int) {
	p, s := &m.Players[seat], m.stageOf(seat)
	by = min(max(by, s.first-p.Space), s.end-p.Space)
	p.Space += by
	m.LogN(Moved, seat, by)
	if by != 0 && p.Space == s.end {
		m.logStage(Stopped, seat)
	}
}

func (m *match) applyEffect() {
	switch e := m.entry(); e.Effect {
	case rollAgainEffect:
		m.Phase = rolling
		return
	case skipTurnEffect:
		m.player().MissesTurn = true
		m.LogN(WillMiss, m.Turn, 0)
	case moveEffect:
		m.moveByCard(m.Turn, e.Amount)
	}
	m.endTurn()
}
