package erudito

import (
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

func (m *match) Bot(skill float64, r *random.Stream) rules.Move {
	var buffer [12]rules.Move
	knows := r.Chance(skill)
	for _, extra := range m.extras(buffer[:0]) {
		if m.wants(extra, knows) {
			return extra
		}
	}
	steps := m.steps(buffer[:0])
	switch first := steps[0]; first.Kind {
	case Choose, Faster:
		return steps[r.IntN(len(steps))]
	case Challenge:
		return slices.MaxFunc(steps, func(a, b rules.Move) int { return m.worth(a.Other) - m.worth(b.Other) })
	case Bet:
		if knows {
			return steps[len(steps)-1]
		}
		return steps[r.IntN(len(steps))]
	case Right:
		return m.botAnswer(knows, r)
	case Score:
		first.N = r.Successes(m.topScore(), skill)
		return first
	case rules.Estimate:
		first.Value = botEstimate(*m.entry().Value, knows, r)
		return first
	default: // roll, or take a passage if there is one
		return first
	}
}

func (m *match) worth(seat int) int {
	return m.Teams[seat].Money + m.Teams[seat].Coins*m.game.CoinPrice
}

// wants decides on a purchase, a sale or a luck card.
func (m *match) wants(extra rules.Move, knows bool) bool {
	t := m.team()
	if extra.Kind != Play {
		// A sale can wait until it is forced. Unless it wins, a purchase waits until the
		// bet is settled, and must leave money over.
		return extra.Kind == Buy && (t.Coins+1 == m.game.CoinsToWin || m.Phase != betting && t.Money > m.game.CoinPrice)
	}
	switch e := m.game.luck(extra.N); e.Effect {
	case questionEffect:
		return !knows
	case moveEffect: // it is kept until it reaches Start, or a coin within the team's means
		to := t.Distance + e.Amount
		return to >= (t.Laps+1)*len(m.game.spaces) ||
			!m.CanBuy && t.Money > m.game.CoinPrice && m.game.spaces[m.game.index(to)].Type == shopSpace
	default:
		return true
	}
}

func (m *match) botAnswer(knows bool, r *random.Stream) rules.Move {
	switch {
	// Incomplete answers are drawn apart from knows, so that skill stays the chance of being right.
	case m.Phase == answering && m.Deck == commonDeck && r.Chance(0.2):
		return m.move(Incomplete)
	case knows:
		return m.move(Right)
	default:
		return m.move(Wrong)
	}
}

// botEstimate is out by a multiple of 5%, so that bots sometimes tie.
func botEstimate(truth float64, knows bool, r *random.Stream) float64 {
	spread := 20
	if knows {
		spread = 6
	}
	twentieths := float64(20 + r.IntN(2*spread+1) - spread)
	guess := truth * twentieths / 20
	switch {
	case math.IsInf(guess, 0):
		return truth
	case truth == math.Trunc(truth):
		return math.Round(guess)
	default:
		return guess
	}
}
