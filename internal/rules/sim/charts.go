package sim

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Chart is one finding of a report as bars, for a terminal or a page to draw.
type Chart struct {
	Title diag.Message
	Bars  []Bar
}

// Bar is one count among those of a chart.
type Bar struct {
	Label       diag.Message
	Figure      string // its share of the games, such as "12%"
	Count, Most int    // Most is the chart's greatest count
}

// Charts returns a game's length in minutes and in turns, and the wins by seat. The report
// must have Statistics.
func (r *Report) Charts() (minutes, turns, wins Chart) {
	m, t := r.Minutes, r.Turns
	minutes = Chart{diag.Msg("sim.minutes", "median", m.Median, "low", m.P10, "high", m.P90), r.histogram(m.Histogram)}
	turns = Chart{diag.Msg("sim.turns", "median", t.Median, "low", t.P10, "high", t.P90), r.histogram(t.Histogram)}
	wins.Title = diag.Msg("sim.wins", "share", share(1, r.Players))
	for seat, won := range r.Wins {
		name := diag.Msg("sim.player", "number", seat+1)
		if r.teams {
			name = diag.Msg("sim.team", "number", seat+1)
		}
		wins.Bars = append(wins.Bars, Bar{name, share(won, r.Finished), won, slices.Max(r.Wins)})
	}
	return minutes, turns, wins
}

func (r *Report) histogram(bins []Bin) (bars []Bar) {
	digits := len(strconv.Itoa(bins[len(bins)-1].From))
	most := slices.MaxFunc(bins, func(a, b Bin) int { return a.Games - b.Games }).Games
	for _, bin := range bins {
		label := fmt.Sprintf("%*d", digits, bin.From)
		if bin.To > bin.From {
			label += fmt.Sprint("-", bin.To)
		}
		bars = append(bars, Bar{diag.Verbatim(label), share(bin.Games, r.Finished), bin.Games, most})
	}
	return bars
}

// Advice says how soon questions come round again, and where to add more.
func (r *Report) Advice() []diag.Message {
	lines := []diag.Message{diag.Msg("sim.repeat-chance", "chance", percent(r.RepeatChance))}
	first := slices.IndexFunc(r.Decks, func(d DeckUse) bool { return d.ID == r.GrowFirst })
	switch {
	case first < 0:
		return lines
	case r.Lasts < 1:
		lines = append(lines, diag.Msg("sim.pack-too-small"))
	default:
		lines = append(lines, diag.Msg("sim.pack-lasts", "games", r.Lasts))
	}
	deck, stage := r.Decks[first], ""
	if i := slices.IndexFunc(deck.Stages, func(s Use) bool { return s.Lasts == deck.Lasts }); i >= 0 && len(deck.Stages) > 1 {
		stage = deck.Stages[i].Name
	}
	return append(lines, diag.Msg("sim.grow", "deck", deck.Name, "stage", stage))
}
