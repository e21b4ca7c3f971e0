package sim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Text writes the report for a terminal.
func (r *Report) Text() string {
	sections := []string{r.heading()}
	if r.Statistics != nil {
		minutes, turns, wins := r.Charts()
		advice := strings.Join(r.Catalog.WordAll(r.Advice()), "\n") + "\n"
		sections = append(sections, r.chart(minutes), r.chart(turns), r.chart(wins), r.deckTable(), advice, r.assumptions())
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

func (r *Report) chart(c Chart) string {
	var rows [][]string
	for _, b := range c.Bars {
		rows = append(rows, []string{r.Catalog.Word(b.Label), b.Figure, bar(b.Count, b.Most)})
	}
	return r.Catalog.Word(c.Title) + "\n" + align(rows)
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
