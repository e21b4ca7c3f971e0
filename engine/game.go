package engine

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
	"github.com/mazo-cards/mazo/internal/rules/egb"
	"github.com/mazo-cards/mazo/internal/rules/erudito"
	"github.com/mazo-cards/mazo/internal/rules/quiz"
)

// rulebooks has the games whose rules are known, by their ids.
var rulebooks = map[string]func(*bundle.Bundle) (rules.Game, error){
	"egb":     egb.New,
	"erudito": erudito.New,
}

// Game is a bundle made ready to play. It is safe for concurrent use, and any number of
// matches can share it.
type Game struct {
	bundle *bundle.Bundle
	rules  rules.Game
}

// Open makes a bundle ready to play. The bundle is one that package bundle has read,
// and must not change afterwards.
//
// If the game cannot be played with it, as when a deck is empty, the error is a
// [Message] that says why, or several joined.
func Open(b *bundle.Bundle) (*Game, error) {
	open, known := rulebooks[b.Game.ID]
	if !known {
		open = quiz.New
	}
	ready, err := open(b)
	if err != nil {
		return nil, publicError(err)
	}
	return &Game{b, ready}, nil
}

// About is what a game can be set up with.
type About struct {
	MinPlayers int      `json:"minPlayers"`
	MaxPlayers int      `json:"maxPlayers"`
	Teams      bool     `json:"teams,omitempty"`    // each seat is a team
	Variants   []string `json:"variants,omitempty"` // besides the standard game, which is ""
	// QuizLength is the most questions that the standard quiz asks, and a quiz's variants
	// are other lengths, such as "25". It is 0 for a game that is played by its own rules.
	QuizLength int `json:"quizLength,omitempty"`
}

// About returns what the game can be set up with.
func (g *Game) About() About {
	a := g.rules.About()
	return About{a.MinPlayers, a.MaxPlayers, a.Teams, slices.Clone(a.Variants), a.QuizLength}
}

// Setup decides a match, together with its moves.
type Setup struct {
	Players int      `json:"players"`
	Seed    uint64   `json:"seed"`              // for the dice and the shuffles
	Variant string   `json:"variant,omitempty"` // one of About.Variants, or ""
	Names   []string `json:"names,omitempty"`   // by seat; one left out becomes "Player 2" or "Team 2"
}

// Start deals a new match. If the game does not allow the setup, the error is a [Message].
func (g *Game) Start(setup Setup) (*Match, error) {
	dealt, err := g.rules.Start(rules.Setup(setup))
	if err != nil {
		return nil, publicError(err)
	}
	return &Match{g, dealt, dealt.History()}, nil
}
