package sim

import (
	"context"
	"encoding/json"
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
)

func starter(t testing.TB, name string) *bundle.Bundle {
	sources, err := project.Locate("../../../content/"+name, "")
	if err != nil {
		t.Fatal(err)
	}
	r := build.Run(sources[0], build.Options{NoPaper: true})
	if !r.Usable(build.ForBundle) {
		t.Fatal(r.Findings)
	}
	return r.Content(build.ForBundle)
}

func open(t testing.TB, b *bundle.Bundle) *engine.Game {
	game, err := engine.Open(b)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func run(t testing.TB, b *bundle.Bundle, o Options) *Report {
	r, err := Run(t.Context(), b, open(t, b), o, func(int) {})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func usual(games int) Options { return Options{Games: games, Seed: 1, Players: 4, Skill: 0.6} }

func TestStarterPacksFinishInAboutAnHourWithNoSeatFarAhead(t *testing.T) {
	for _, name := range []string{"egb", "erudito"} {
		r := run(t, starter(t, name), usual(10_000))
		if r.Finished != 10_000 || r.Minutes.Median < 50 || r.Minutes.Median > 70 || slices.Max(r.Wins) > 3300 || slices.Min(r.Wins) < 1800 {
			t.Error(r.Text())
		}
	}
}

func TestEveryTableFinishesAtAnySkill(t *testing.T) {
	for _, b := range []*bundle.Bundle{rulestest.EGB(t), rulestest.Erudito(t)} {
		about := open(t, b).About()
		for _, variant := range append([]string{""}, about.Variants...) {
			for players := about.MinPlayers; players <= about.MaxPlayers; players++ {
				for _, skill := range []float64{0, 0.5, 1} {
					if r := run(t, b, Options{Games: 100, Players: players, Skill: skill, Variant: variant}); r.Finished != 100 {
						t.Error(r.Text())
					}
				}
			}
		}
	}
}

func TestTheReportDependsOnTheSeedAndNotOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, b := range []*bundle.Bundle{rulestest.EGB(t), rulestest.Erudito(t)} {
		b.Decks[0].Cards = b.Decks[0].Cards[:9]
		with := func(cores int, seed uint64) *Statistics {
			runtime.GOMAXPROCS(cores)
			o := usual(500)
			o.Seed = seed
			return run(t, b, o).Statistics
		}
		if diff := cmp.Diff(with(1, 7), with(5, 7)); diff != "" {
			t.Error(diff)
		}
		if cmp.Equal(with(2, 7), with(2, 8)) {
			t.Error("two seeds gave one report")
		}
	}
}

// Two made-up games, small enough to work out on paper.
func TestTheFiguresAreThoseOfTheLog(t *testing.T) {
	b := rulestest.EGB(t)
	const wholeCard = -1
	turn, won := engine.Event{Kind: engine.EventTurn}, engine.Event{Kind: engine.EventWon, Seat: 1}
	drew := func(deck string, card, entry int) engine.Event {
		return engine.Event{Kind: engine.EventDrew, ID: deck, Card: card, Entry: entry}
	}
	timings := []timing{{seconds: 60, event: engine.EventTurn}, {seconds: 90, event: engine.EventDrew, id: "exam"}}
	tally := newTally(newEntryIndex(b), timings, 2)
	// The first game meets one card in two stages and one effect twice, and neither is a repeat.
	tally.count(1, true, slices.Values([]engine.Event{
		turn, drew("individual", 0, 0), drew("individual", 0, 1), drew("challenges", 6, 0), drew("challenges", 6, 0), drew("exam", 3, wholeCard), won,
	}))
	tally.count(2, true, slices.Values([]engine.Event{
		turn, turn, drew("individual", 0, 1), drew("exam", 3, wholeCard), drew("exam", 3, wholeCard), drew("exam", 4, wholeCard), won,
	}))
	tally.count(3, false, slices.Values([]engine.Event{turn, drew("tv", 0, 0)}))
	r := tally.report(b, engine.About{}, Options{Games: 3, Players: 2})

	individual, exam := r.Decks[0], r.Decks[3]
	for name, pair := range map[string][2]any{
		"finished":   {2, r.Finished},
		"capped":     {[]int{3}, r.Capped},
		"wins":       {[]int{0, 2}, r.Wins},
		"turns":      {Spread{Mean: 1.5, Min: 1, P10: 1, Median: 1, P90: 2, Max: 2, Histogram: []Bin{{1, 1, 1}, {2, 2, 1}}}, r.Turns},
		"minutes":    {4.5, r.Minutes.Mean},
		"individual": {Use{ID: "individual", Name: "individual", Cards: 68, Questions: 340, Drawn: 1.5, Lasts: 68}, individual.Use},
		"school":     {Use{ID: "school", Name: "school", Cards: 68, Questions: 68, Drawn: 0.5, Lasts: 136}, individual.Stages[0]},
		"exam":       {Use{ID: "exam", Name: "exam", Cards: 40, Questions: 200, Drawn: 2, Lasts: 20}, exam.Use},
		"tv":         {Use{ID: "tv", Name: "tv", Cards: 40, Questions: 40}, r.Decks[4].Use},
		"repeats":    {[]float64{0.5, 0, 0, 0.5}, []float64{r.RepeatChance, individual.RepeatChance, r.Decks[2].RepeatChance, exam.RepeatChance}},
		"lasts":      {20.0, r.Lasts},
		"grow":       {"exam", r.GrowFirst},
	} {
		if diff := cmp.Diff(pair[0], pair[1]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestAThinStageIsTheOneToGrow(t *testing.T) {
	b := rulestest.EGB(t)
	for i, card := range b.Decks[0].Cards[2:] {
		b.Decks[0].Cards[i+2].Entries = slices.Delete(card.Entries, 2, 3)
	}
	r := run(t, b, usual(200))
	if r.RepeatChance < 0.9 || !strings.Contains(r.Text(), "does not last one game") ||
		!strings.Contains(r.Text(), "Grow this deck first: individual, starting with park.") {
		t.Error(r.Text())
	}
}

func TestAWrongVariantIsAnsweredWithTheRightOnes(t *testing.T) {
	for want, b := range map[string]*bundle.Bundle{`"kids", nor any other`: rulestest.EGB(t), `"kids", only family`: rulestest.Erudito(t)} {
		_, err := Run(t.Context(), b, open(t, b), Options{Games: 1, Players: 2, Variant: "kids"}, func(int) {})
		if err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCappedGamesAreReported(t *testing.T) {
	b := rulestest.Erudito(t)
	// Laps are rare, coins are beyond anyone's means, and nobody can be ruined.
	b.Game.Board.Spaces = append(b.Game.Board.Spaces[:1], slices.Repeat(b.Game.Board.Spaces[1:2], 999)...)
	b.Game.Rules = []byte(`{"minPlayers":2,"maxPlayers":4,"dice":1,"dieSides":2,"turnsInARow":3,"startingMoney":90000000,
		"betStep":100,"coinPrice":1000000000,"coinResale":1,"coinsToWin":4}`)
	r := run(t, b, usual(3))
	data, err := json.Marshal(r)
	if err != nil || !strings.Contains(string(data), `"finished":0,"stepCap":20000,"capped":[1,2,3]`) || !strings.Contains(r.Text(), "3 did NOT finish") {
		t.Errorf("%v\n%s\n%s", err, data, r.Text())
	}
}

func TestARunCanBeStopped(t *testing.T) {
	b := rulestest.EGB(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := Run(ctx, b, open(t, b), usual(MaxGames), func(int) { stop() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkStarterPacks(b *testing.B) {
	const games = 2000
	for _, name := range []string{"egb", "erudito"} {
		pack := starter(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(b, pack, usual(games))
			}
			b.ReportMetric(float64(b.N*games)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
