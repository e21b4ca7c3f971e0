// Package sim has bots play a bundle many times, and reports how it is paced.
package sim

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/rules/messages"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// StepCap is the number of moves after which a game is given up. The built-in
// games take a few hundred.
const StepCap = 20_000

// MaxGames is the longest run.
const MaxGames = 10_000_000

// Options say what to play.
type Options struct {
	Games   int     `json:"games"`
	Seed    uint64  `json:"seed"`
	Players int     `json:"players"`
	Skill   float64 `json:"skill"` // the chance of a right answer
	Variant string  `json:"variant,omitempty"`

	Catalog *diag.Catalog `json:"-"` // words the report; nil for English
}

// Run plays the games, on every core. Each has a seed of its own and the totals
// are whole numbers, so the report does not depend on which core played which.
// The game must be the one opened from b, which Knows must accept. Progress is told, from one goroutine, how
// many games have begun.
func Run(ctx context.Context, b *bundle.Bundle, game *engine.Game, o Options, progress func(games int)) (*Report, error) {
	entries := newEntryIndex(b)
	if _, err := game.Start(o.setup(0)); err != nil {
		return nil, messages.Error(err)
	}
	tallies := make([]*tally, runtime.GOMAXPROCS(0))
	var group parallel.Group
	var started atomic.Int64
	for i := range tallies {
		t := newTally(entries, timings[b.Game.ID], o.Players)
		tallies[i] = t
		group.Go(func() error {
			defer started.Store(int64(o.Games)) // a failure stops the others too
			for n := int(started.Add(1)); n <= o.Games && ctx.Err() == nil; n = int(started.Add(1)) {
				match, err := play(game, o.setup(n), o.Skill)
				if err != nil {
					return fmt.Errorf("game %d: %w", n, err)
				}
				if t.count(n, match.Over(), match.Events(0)); i == 0 {
					progress(n)
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for _, t := range tallies[1:] {
		tallies[0].merge(t)
	}
	return tallies[0].report(b, game.About(), o), nil
}

func (o Options) setup(game int) engine.Setup {
	// Mixing comes first, so that seeds 1 and 2 share no games.
	seed := random.New(o.Seed, "games").State + uint64(game)
	return engine.Setup{Players: o.Players, Variant: o.Variant, Seed: seed}
}

// play returns one match, which is over unless it was given up.
func play(game *engine.Game, setup engine.Setup, skill float64) (*engine.Match, error) {
	match, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	bot := engine.NewBot(skill, setup.Seed)
	for moves := 0; !match.Over() && moves < StepCap; moves++ {
		if err := match.Apply(bot.Move(match)); err != nil {
			return nil, err
		}
	}
	return match, nil
}
