package edit

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project"
	"github.com/mazo-cards/mazo/internal/rules/messages"
	"github.com/mazo-cards/mazo/internal/rules/sim"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

var pacingTemplate = parse("pacing")

// hasNoPacing reports whether the pack is a quiz. The bar has no Pacing for one, but an address may still lead there.
func (q *packRequest) hasNoPacing() bool {
	b := q.shown.Latest.Draft
	return b != nil && !sim.Knows(b)
}

// playable returns the pack's game, for bots to play.
func (q *packRequest) playable() (*bundle.Bundle, *engine.Game, error) {
	if q.hasNoPacing() {
		return nil, nil, diag.Msg("studio.no-pacing")
	}
	b := q.shown.Latest.Playable()
	if b == nil {
		return nil, nil, &project.ContentError{Result: q.shown.Latest}
	}
	game, err := engine.Open(b)
	return b, game, messages.Error(err)
}

// pacingMenus returns the simulator's options, each with its chosen or its usual value.
func (q *packRequest) pacingMenus(game *engine.Game) []menu {
	about := game.About()
	numbers := func(name string, label diag.Message, usual int, text func(n int) diag.Message, all ...int) menu {
		m := menu{name, cmp.Or(q.form.Get(name), strconv.Itoa(usual)), label, nil}
		for _, n := range all {
			m.Choices = append(m.Choices, choice{strconv.Itoa(n), text(n)})
		}
		return m
	}
	plain := func(n int) diag.Message { return diag.Verbatim(q.catalog.Number(n)) }
	var seats []int
	for n := about.MinPlayers; n <= about.MaxPlayers; n++ {
		seats = append(seats, n)
	}
	menus := []menu{
		numbers("players", diag.Msg("studio.seats"), min(max(4, about.MinPlayers), about.MaxPlayers), plain, seats...),
		numbers("skill", diag.Msg("studio.skill"), 6, func(n int) diag.Message { return diag.Msg("studio.in-ten", "right", n) }, 3, 4, 5, 6, 7, 8, 9),
		numbers("games", diag.Msg("studio.games"), 10_000, plain, 1000, 10_000, 100_000, 1_000_000),
	}
	if len(about.Variants) > 0 {
		variants := menu{"variant", q.form.Get("variant"), diag.Msg("studio.variant"), []choice{{"", diag.Msg("table.standard")}}}
		for _, v := range about.Variants {
			variants.Choices = append(variants.Choices, choice{v, variantName(v)})
		}
		menus = append(menus, variants)
	}
	return menus
}

func variantName(id string) diag.Message {
	if id == "family" {
		return diag.Msg("table.family")
	}
	return diag.Verbatim(id)
}

type pacingPage struct {
	URL     string
	Table   string // the address of Play, which a pack with no pacing is offered instead
	Problem []diag.Message
	Menus   []menu
	Charts  *pacingCharts
}

// pacingCharts is a simulation's report, for the page.
type pacingCharts struct {
	Report               *sim.Report
	Minutes, Turns, Wins sim.Chart
	Decks                sim.Chart
	form                 url.Values // that asked for it
}

func (q *packRequest) showPacing() error {
	body := pacingPage{URL: web.Pacing.URL(q.pack.Name)}
	if q.hasNoPacing() {
		body.Table = web.Play.URL(q.pack.Name)
		return q.render(pacingTemplate, q.shown.Page(web.Pacing, body))
	}
	for _, j := range q.jobs.of(q.pack.Name) {
		if charts := j.now().pacing; charts != nil {
			body.Charts, q.form = charts, charts.form
		}
	}
	if _, game, err := q.playable(); err != nil {
		body.Problem = explain(err)
	} else {
		body.Menus = q.pacingMenus(game)
	}
	return q.render(pacingTemplate, q.shown.Page(web.Pacing, body))
}

func (q *packRequest) startPacing() error {
	b, game, err := q.playable()
	if err != nil {
		return err
	}
	chosen := map[string]int{}
	for _, m := range q.pacingMenus(game) {
		if !slices.ContainsFunc(m.Choices, func(c choice) bool { return c.Value == m.Value }) {
			return diag.Msg("studio.bad-choice")
		}
		chosen[m.Name], _ = strconv.Atoi(m.Value) // the variant is no number
	}
	options := sim.Options{
		Games: chosen["games"], Players: chosen["players"], Skill: float64(chosen["skill"]) / 10,
		Variant: q.form.Get("variant"), Seed: 1, Catalog: q.catalog,
	}
	return q.startJob(web.Pacing, diag.Msg("studio.simulation"), func(ctx context.Context, report progress) (outcome, error) {
		result, err := sim.Run(ctx, b, game, options, func(done int) { report(diag.Msg("step.playing"), done, options.Games) })
		if err != nil {
			return outcome{}, err
		}
		return outcome{web.Pacing.URL(q.pack.Name), q.chart(result)}, nil
	})
}

func (q *packRequest) chart(r *sim.Report) *pacingCharts {
	charts := &pacingCharts{Report: r, form: q.form}
	if r.Statistics == nil {
		return charts
	}
	charts.Minutes, charts.Turns, charts.Wins = r.Charts()
	asked := slices.DeleteFunc(slices.Clone(r.Decks), func(d sim.DeckUse) bool { return d.Lasts == 0 })
	charts.Decks.Title = diag.Msg("studio.decks-last")
	tenths := func(d sim.DeckUse) int { return max(1, int(d.Lasts*10)) }
	for _, deck := range asked {
		longest := slices.MaxFunc(asked, func(a, b sim.DeckUse) int { return cmp.Compare(a.Lasts, b.Lasts) })
		charts.Decks.Bars = append(charts.Decks.Bars, sim.Bar{
			Label: diag.Verbatim(deck.Name), Figure: q.catalog.Decimal(fmt.Sprintf("%.1f", deck.Lasts)), Count: tenths(deck), Most: tenths(longest),
		})
	}
	return charts
}
