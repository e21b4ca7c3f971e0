package engine

import "github.com/mazo-cards/mazo/internal/rules/random"

// Bot chooses moves, for any seat of any match. It does not think about questions: it
// looks at the answer, and gets it right by chance. It is not safe for concurrent use.
type Bot struct {
	skill float64
	luck  random.Stream
}

// NewBot returns a bot whose chance of getting a question right is skill, from 0 to 1.
// Bots with the same skill and seed make the same choices.
func NewBot(skill float64, seed uint64) *Bot { return &Bot{skill, random.New(seed, "bots")} }

// Move returns a legal move for the seat that must move, without making it. Once the
// match is over it returns the zero Move.
func (b *Bot) Move(m *Match) Move {
	if m.Over() {
		return Move{}
	}
	return publicMove(m.rules.Bot(b.skill, &b.luck))
}
