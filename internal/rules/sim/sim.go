// Package sim has bots play a bundle many times, and reports how it is paced.
package sim

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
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
// The game must be the one made from b. Progress is told, from one goroutine, how
// many games have begun.
func Run(ctx context.Context, b *bundle.Bundle, game rules.Game, o Options, progress func(games int)) (*Report, error) {
	entries, timings := newEntryIndex(b), game.About().Timings
	if _, err := game.Start(o.setup(0)); err != nil {
		return nil, diag.Cause(err) // an engine's error has no words of its own
	}
	tallies := make([]*tally, runtime.GOMAXPROCS(0))
	group, ctx := errgroup.WithContext(ctx)
	var started atomic.Int64
	for i := range tallies {
		t := newTally(entries, timings, o.Players)
		tallies[i] = t
		group.Go(func() error {
			for n := int(started.Add(1)); n <= o.Games && ctx.Err() == nil; n = int(started.Add(1)) {
				record, err := play(game, o.setup(n), o.Skill)
				if err != nil {
					return fmt.Errorf("game %d: %w", n, err)
				}
				if t.count(n, record); i == 0 {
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

func (o Options) setup(game int) rules.Setup {
	// Mixing comes first, so that seeds 1 and 2 share no games.
	seed := rules.NewRand(o.Seed, "games").State + uint64(game)
	return rules.Setup{Players: o.Players, Variant: o.Variant, Seed: seed}
}

func play(game rules.Game, setup rules.Setup, skill float64) (*rules.Record, error) {
	match, err := game.Start(setup)
	if err != nil {
		return nil, err
	}
	bots, record := rules.NewRand(setup.Seed, "bots"), match.History()
	for !record.Over() && len(record.Moves) < StepCap {
		if err := match.Apply(match.Bot(skill, &bots)); err != nil {
			return nil, err
		}
	}
	return record, nil
}
