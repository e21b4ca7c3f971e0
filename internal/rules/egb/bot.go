package egb

import (
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

func (m *match) Bot(skill float64, r *random.Stream) rules.Move {
	either := func(chance float64, yes, no rules.MoveKind) rules.Move {
		if r.Chance(chance) {
			return m.move(yes)
		}
		return m.move(no)
	}
	switch m.Phase {
	case answering, examining:
		return either(skill, Right, Wrong)
	case rebounding:
		// Naming one more of something is easier than a question, yet nobody
		// keeps it up for ever.
		return either(0.8+0.15*skill, Name, Fail)
	case voting:
		return either(0.5, ThumbUp, ThumbDown)
	case performing:
		if !r.Chance(skill) {
			return m.move(Fail)
		}
		ways := m.successes(nil)
		if ways[0].Kind == Guessed {
			return ways[r.IntN(len(ways))]
		}
		return ways[0]
	case scoring:
		return rules.Move{Kind: Score, Seat: m.Mover, N: r.Successes(m.final().Of, skill)}
	default: // the other phases leave no choice
		var buffer [1]rules.Move
		return m.legal(buffer[:0])[0]
	}
}
