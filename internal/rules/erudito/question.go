package erudito

import (
	"math"

	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) stake(amount int) {
	switch {
	case m.Deck == approximationDeck:
		m.Phase, m.Rival = estimating, rules.NoSeat
	case m.Setup.Variant == Family:
		m.Phase = scoring
	default:
		m.Phase = answering
	}
	m.Log(rules.Event{Kind: Staked, Seat: m.Turn, Other: m.Rival, N: amount})
	for seat := range m.Teams {
		if m.inBet(seat) {
			m.Pot += m.takeMoney(seat, amount)
		}
	}
	m.Streak++
	m.Card, _ = m.draw(m.Deck) // New has made sure that there is one
}

// swapQuestion discards the old card last, so that a reshuffle cannot bring it
// straight back.
func (m *match) swapQuestion() {
	if card, ok := m.draw(m.Deck); ok {
		m.Piles[m.Deck].Discard(m.Card)
		m.Card = card
	}
}

func (m *match) judge(result rules.MoveKind) {
	switch result {
	case Incomplete:
		m.LogN(TooVague, m.Turn, 0)
		m.Phase = completing
	case Right:
		m.LogN(Answered, m.Turn, 0)
		m.award(m.Turn)
	default:
		m.LogN(Missed, m.Turn, 0)
		m.award(m.Rival)
	}
}

func (m *match) score(n int) {
	m.Teams[m.Mover].Answer = float64(n)
	m.LogN(Scored, m.Mover, n)
	switch ours, theirs := m.team().Answer, m.Teams[m.Rival].Answer; {
	case m.Mover == m.Turn:
		m.Mover = m.Rival
	case ours > theirs:
		m.award(m.Turn)
	case ours < theirs:
		m.award(m.Rival)
	default:
		m.Phase, m.Mover = timing, m.Turn
	}
}

func (m *match) estimate(value float64) {
	m.Teams[m.Mover].Answer = value
	if m.Mover = m.leftOf(m.Mover); m.Mover != m.Turn {
		return
	}
	// Estimates are logged together, since none may be known before all are in.
	truth, least := *m.entry().Value, math.Inf(1)
	for seat, t := range m.Teams {
		if !t.Out {
			m.Log(rules.Event{Kind: Estimated, Seat: seat, Value: t.Answer})
			least = min(least, math.Abs(t.Answer-truth))
		}
	}
	// In binary, 6.07 and 6.27 are not quite equally far from 6.17.
	slack := max(math.Abs(truth), least) / 1e14
	var closest []int
	for seat, t := range m.Teams {
		if !t.Out && math.Abs(t.Answer-truth) <= least+slack {
			closest = append(closest, seat)
		}
	}
	m.Pot, m.Leftover = m.Pot+m.Leftover, 0
	m.award(closest...)
}

// award shares out the pot, and puts out any team that the bet has ruined.
func (m *match) award(winners ...int) {
	if !m.Open {
		m.LogAnswer(m.drawn())
	}
	share := m.Pot / len(winners)
	// A share has to be paid in banknotes, unless it is smaller than any.
	if len(winners) > 1 && share >= m.game.BetStep {
		share -= share % m.game.BetStep
	}
	m.Won = false
	for _, seat := range winners {
		m.Teams[seat].Money += share
		m.Pot -= share
		m.Won = m.Won || seat == m.Turn
		m.LogN(TookPot, seat, share)
	}
	if m.Pot > 0 {
		m.LogN(LeftOver, m.Turn, m.Pot)
		m.Pot, m.Leftover = 0, m.Pot
	}
	m.Piles[m.Deck].Discard(m.Card)
	m.Phase, m.Mover, m.Open = leaving, m.Turn, false
	m.eliminateBankrupt()
}
