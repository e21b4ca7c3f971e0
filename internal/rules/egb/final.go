package egb

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
)

func (m *match) attempt(move rules.Move) {
	if move.Kind == TakeFree {
		m.winMarker()
		return
	}
	challenge := m.final().Challenge
	m.Log(rules.Event{Kind: Attempted, Seat: m.Turn, N: m.player().Attempts + 1, ID: challenge})
	switch deck, ok := finalDecks[challenge]; {
	case ok:
		m.draw(deck)
		m.Phase, m.Points = examining, 0
	case challenge == candyFinal:
		m.Phase = looking
	default:
		m.Phase = scoring
	}
}

// examine goes through every question, even once the result is certain.
func (m *match) examine(move rules.Move) {
	if m.judge(move) {
		m.Points++
	}
	if m.Entry+1 < m.questions() {
		m.Entry++
		return
	}
	m.finishAttempt(m.Points)
}

func (m *match) questions() int { return min(len(m.entries()), m.final().Of) }

func (m *match) removeCandies() {
	m.Phase, m.Removed = scoring, m.Candy.Perm(len(m.game.candies))[:m.final().Of]
	slices.Sort(m.Removed)
}

func (m *match) finishAttempt(points int) {
	for _, i := range m.Removed {
		m.Log(rules.Event{Kind: TookAway, Seat: m.Turn, ID: m.game.candies[i].ID})
	}
	m.Removed = nil
	m.Log(rules.Event{Kind: Scored, Seat: m.Turn, N: points, ID: m.stageOf(m.Turn).ID})
	if points >= m.final().Need {
		m.winMarker()
		return
	}
	m.player().Attempts++
	m.endTurn()
}

func (m *match) winMarker() {
	p := m.player()
	m.logStage(Marked, m.Turn)
	p.Markers, p.Attempts, m.Phase = p.Markers+1, 0, rolling
	if p.Markers == len(m.game.stages) {
		m.Win(m.Turn)
	}
}
