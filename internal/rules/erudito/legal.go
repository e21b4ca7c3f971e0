package erudito

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) Legal() []rules.Move { return m.legal(nil) }

func (m *match) legal(moves []rules.Move) []rules.Move {
	if m.Over() {
		return nil
	}
	moves = m.extras(m.steps(moves))
	// In the family version both teams answer, so neither may hold the card.
	if (m.Phase == scoring || m.Phase == timing) && !m.Open {
		moves = append(moves, m.move(rules.Reveal))
	}
	return moves
}

func (m *match) move(kind rules.MoveKind) rules.Move { return rules.Move{Kind: kind, Seat: m.Mover} }

// steps adds the moves that take the turn forward.
func (m *match) steps(moves []rules.Move) []rules.Move {
	switch m.Phase {
	case rolling:
		moves = append(moves, m.move(Roll))
	case betting:
		moves = m.betChoices(moves)
	case answering, completing:
		moves = append(moves, m.move(Right), m.move(Wrong))
		if m.Phase == answering && m.Deck == commonDeck {
			moves = append(moves, m.move(Incomplete))
		}
	case estimating:
		moves = append(moves, m.move(rules.Estimate))
	case scoring:
		for n := m.topScore(); n >= 0; n-- {
			moves = append(moves, rules.Move{Kind: Score, Seat: m.Mover, N: n})
		}
	case timing:
		moves = append(moves, rules.Move{Kind: Faster, Seat: m.Mover, Other: m.Turn}, rules.Move{Kind: Faster, Seat: m.Mover, Other: m.Rival})
	case leaving:
		if m.passageOpen() {
			moves = append(moves, m.move(Passage))
		}
		moves = append(moves, m.move(Continue))
	}
	return moves
}

// betChoices adds the choices for the first part of the bet that is still open.
func (m *match) betChoices(moves []rules.Move) []rules.Move {
	switch {
	case m.Deck == noDeck:
		for _, id := range deckIDs[:luckDeck] {
			moves = append(moves, rules.Move{Kind: Choose, Seat: m.Mover, ID: id})
		}
	case m.needsRival():
		for seat := range m.rivals {
			moves = append(moves, rules.Move{Kind: Challenge, Seat: m.Mover, Other: seat})
		}
	default:
		limit := m.betLimit()
		for n := m.game.BetStep; n < limit; n += m.game.BetStep {
			moves = append(moves, rules.Move{Kind: Bet, Seat: m.Mover, N: n})
		}
		moves = append(moves, rules.Move{Kind: Bet, Seat: m.Mover, N: limit})
	}
	return moves
}

func (m *match) needsRival() bool { return m.Deck != approximationDeck && m.Rival == rules.NoSeat }

func (m *match) betLimit() int {
	limit := m.space().Bet
	for seat, t := range m.Teams {
		switch {
		case !m.inBet(seat):
		case t.Money == 0: // it has a coin to sell, or it would be out
			limit = min(limit, m.game.CoinResale)
		default:
			limit = min(limit, t.Money)
		}
	}
	return limit
}

// extras adds what the team on turn may do besides: trade coins and play luck cards.
func (m *match) extras(moves []rules.Move) []rules.Move {
	t := m.team()
	if m.betweenQuestions() && m.CanBuy && t.Money >= m.game.CoinPrice {
		moves = append(moves, m.move(Buy))
	}
	if m.betweenQuestions() && t.Money == 0 {
		moves = append(moves, m.move(Sell))
	}
	for i, card := range t.Hand {
		// Copies of a card are one move.
		if m.playable(m.game.luck(card)) && slices.Index(t.Hand, card) == i {
			moves = append(moves, rules.Move{Kind: Play, Seat: m.Mover, N: card})
		}
	}
	return moves
}

func (m *match) betweenQuestions() bool {
	return m.Phase == rolling || m.Phase == betting || m.Phase == leaving
}

func (m *match) playable(card *bundle.Entry) bool {
	switch card.Effect {
	case questionEffect: // the team on turn is always the first to answer
		return m.Mover == m.Turn && !m.Open && (m.Phase == answering || m.Phase == estimating || m.Phase == scoring)
	case moveEffect:
		return m.Phase == rolling || m.Phase == betting
	default:
		return m.betweenQuestions()
	}
}

func (m *match) passageOpen() bool { return m.Won && m.space().ahead > 0 }

func (m *match) drawn() rules.Drawn { return m.game.decks[m.Deck].Drawn(m.Card, 0) }

func (m *match) entry() *bundle.Entry { return m.drawn().Entry() }

// topScore is the most that a team can get right in the family version.
func (m *match) topScore() int { return max(len(m.entry().Order), len(m.entry().Pairs), 1) }
