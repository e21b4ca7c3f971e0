package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Text writes the report for a terminal.
func (r *Report) Text() string {
	sections := []string{r.heading()}
	if r.Statistics != nil {
		minutes, turns := r.Minutes, r.Turns
		sections = append(sections,
			r.line("sim.minutes", "median", minutes.Median, "low", minutes.P10, "high", minutes.P90)+histogram(minutes.Histogram, r.Finished),
			r.line("sim.turns", "median", turns.Median, "low", turns.P10, "high", turns.P90)+histogram(turns.Histogram, r.Finished),
			r.winsBySeat(), r.deckTable(), r.advice(), r.assumptions(),
		)
	}
	return strings.Join(append(sections, r.Note+"\n"), "\n")
}

func (r *Report) line(id string, args ...any) string { return r.Catalog.Say(id, args...) + "\n" }

func (r *Report) heading() string {
	seats := diag.Msg("sim.players", "count", r.Players)
	if r.teams {
		seats = diag.Msg("sim.teams", "count", r.Players)
	}
	title := r.line("sim.title", "title", r.Title, "games", diag.Msg("sim.games", "count", r.Games), "seats", seats,
		"variant", r.Variant, "skill", r.Skill, "seed", r.Seed)
	if len(r.Capped) == 0 {
		return title + r.line("sim.all-finished")
	}
	return title + r.line("sim.capped", "finished", r.Finished, "count", len(r.Capped), "moves", r.StepCap, "first", r.Capped[0])
}

func (r *Report) winsBySeat() string {
	var rows [][]string
	for seat, wins := range r.Wins {
		name := diag.Msg("sim.player", "number", seat+1)
		if r.teams {
			name = diag.Msg("sim.team", "number", seat+1)
		}
		rows = append(rows, []string{r.Catalog.Word(name), share(wins, r.Finished), bar(wins, slices.Max(r.Wins))})
	}
	return r.line("sim.wins", "share", share(1, r.Players)) + align(rows)
}

func (r *Report) deckTable() string {
	say := r.Catalog.Say
	rows := [][]string{{"", say("sim.cards"), say("sim.drawn"), say("sim.lasts"), say("sim.repeats")}}
	for _, deck := range r.Decks {
		repeats := "-"
		if deck.Questions > 0 {
			repeats = percent(deck.RepeatChance)
		}
		rows = append(rows, append(r.cells(deck.Use, ""), repeats))
		if len(deck.Stages) > 1 {
			for _, stage := range deck.Stages {
				rows = append(rows, r.cells(stage, "  "))
			}
		}
	}
	return r.line("sim.decks") + align(rows)
}

func (r *Report) cells(u Use, indent string) []string {
	lasts := "-"
	if u.Lasts >= 0.1 {
		lasts = fmt.Sprintf("%.1f", u.Lasts)
	} else if u.Lasts > 0 {
		lasts = "<0.1"
	}
	drawn := fmt.Sprintf("%.1f", u.Drawn)
	return []string{indent + diag.Printable(u.Name), strconv.Itoa(u.Cards), r.Catalog.Decimal(drawn), r.Catalog.Decimal(lasts)}
}

// advice says how soon questions come round again, and where to add more.
func (r *Report) advice() string {
	text := r.line("sim.repeat-chance", "chance", percent(r.RepeatChance))
	first := slices.IndexFunc(r.Decks, func(d DeckUse) bool { return d.ID == r.GrowFirst })
	switch {
	case first < 0:
		return text
	case r.Lasts < 1:
		text += r.line("sim.pack-too-small")
	default:
		text += r.line("sim.pack-lasts", "games", r.Lasts)
	}
	deck, stage := r.Decks[first], ""
	if i := slices.IndexFunc(deck.Stages, func(s Use) bool { return s.Lasts == deck.Lasts }); i >= 0 && len(deck.Stages) > 1 {
		stage = deck.Stages[i].Name
	}
	return text + r.line("sim.grow", "deck", deck.Name, "stage", stage)
}

func (r *Report) assumptions() string {
	var rows [][]string
	for _, a := range r.Assumptions {
		rows = append(rows, []string{a.What, strconv.Itoa(a.Seconds) + " s"})
	}
	return r.line("sim.assumptions") + align(rows)
}

// align sets rows as a table, with the first column to the left and the others to
// the right. text/tabwriter cannot mix the two.
func align(rows [][]string) (aligned string) {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		pad := func(i int) string { return strings.Repeat(" ", widths[i]-uniseg.StringWidth(row[i])) }
		line := "  " + row[0] + pad(0)
		for i := 1; i < len(row); i++ {
			line += "  " + pad(i) + row[i]
		}
		aligned += strings.TrimRight(line, " ") + "\n"
	}
	return aligned
}

// bar draws a count against the greatest of its table.
func bar(n, most int) string {
	const longest = 36
	length := (n*longest + most/2) / most
	return strings.Repeat("█", length) + strings.Repeat(" ", longest-length)
}

// percent never rounds a chance to impossible or to certain.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

func share(n, total int) string { return percent(float64(n) / float64(total)) }

// histogram returns a table with a row for each bin.
func histogram(bins []Bin, games int) string {
	var rows [][]string
	digits := len(strconv.Itoa(bins[len(bins)-1].From))
	most := slices.MaxFunc(bins, func(a, b Bin) int { return a.Games - b.Games }).Games
	for _, bin := range bins {
		label := fmt.Sprintf("%*d", digits, bin.From)
		if bin.To > bin.From {
			label += fmt.Sprint("-", bin.To)
		}
		rows = append(rows, []string{label, share(bin.Games, games), bar(bin.Games, most)})
	}
	return align(rows)
}
