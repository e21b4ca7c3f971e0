package sim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules"
)

// Text writes the report for a terminal.
func (r *Report) Text() string {
	var p page
	variant := ""
	if r.Variant != "" {
		variant = ", " + r.Variant + " version"
	}
	p.line("%s: %s, %s%s, skill %g, seed %d", diag.Printable(r.Title), rules.Count(r.Games, "game"),
		rules.Count(r.Players, strings.ToLower(r.seatName)), variant, r.Skill, r.Seed)
	if r.Finished == r.Games {
		p.line("Every game finished.")
	} else {
		p.line("%d finished. %d did NOT finish within %d moves (the first was game %d),", r.Finished, len(r.Capped), r.StepCap, r.Capped[0])
		p.line("and no figure here includes them. Look at the board and the rule figures.")
	}
	if r.Statistics != nil {
		p.spread("minutes", r.Minutes, r.Finished)
		p.spread("turns", r.Turns, r.Finished)
		p.wins(r)
		p.decks(r.Decks)
		p.advice(r.Statistics)
		p.assumptions(r.Assumptions)
	}
	p.line("\n%s", r.Note)
	return p.String()
}

type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) { fmt.Fprintf(&p.Builder, format+"\n", args...) }

// table aligns the first column to the left and the others to the right.
func (p *page) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		var text string
		for i, cell := range row {
			pad := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i == 0 {
				text = "  " + cell + pad
			} else {
				text += "  " + pad + cell
			}
		}
		p.line("%s", strings.TrimRight(text, " "))
	}
}

func (p *page) bars(labels []string, counts []int, total int) {
	const longest = 36
	most := slices.Max(counts)
	rows := make([][]string, len(counts))
	for i, n := range counts {
		length := (n*longest + most/2) / most
		rows[i] = []string{labels[i], percent(float64(n) / float64(total)), strings.Repeat("█", length) + strings.Repeat(" ", longest-length)}
	}
	p.table(rows)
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

func (p *page) spread(unit string, s Spread, games int) {
	p.line("\nLength in %s: typically %d, and 8 games in 10 take %d to %d", unit, s.Median, s.P10, s.P90)
	var (
		labels []string
		counts []int
	)
	digits := len(strconv.Itoa(s.Histogram[len(s.Histogram)-1].From))
	for _, bin := range s.Histogram {
		label := fmt.Sprintf("%*d", digits, bin.From)
		if bin.To > bin.From {
			label += fmt.Sprint("-", bin.To)
		}
		labels, counts = append(labels, label), append(counts, bin.Games)
	}
	p.bars(labels, counts, games)
}

func (p *page) wins(r *Report) {
	p.line("\nWins by seat: an even share is %s", percent(1/float64(r.Players)))
	labels := make([]string, len(r.Wins))
	for seat := range labels {
		labels[seat] = fmt.Sprint(r.seatName, " ", seat+1)
	}
	p.bars(labels, r.Wins, r.Finished)
}

func (p *page) decks(decks []DeckUse) {
	row := func(indent string, u Use, repeats string) []string {
		lasts := "-"
		if u.Lasts >= 0.1 {
			lasts = fmt.Sprintf("%.1f", u.Lasts)
		} else if u.Lasts > 0 {
			lasts = "<0.1"
		}
		return []string{indent + diag.Printable(u.Name), strconv.Itoa(u.Cards), fmt.Sprintf("%.1f", u.Drawn), lasts, repeats}
	}
	rows := [][]string{{"", "cards", "drawn a game", "games it lasts", "repeats in a game"}}
	for _, deck := range decks {
		repeats := percent(deck.RepeatChance)
		if deck.Questions == 0 {
			repeats = "-"
		}
		rows = append(rows, row("", deck.Use, repeats))
		if len(deck.Stages) > 1 {
			for _, stage := range deck.Stages {
				rows = append(rows, row("  ", stage, ""))
			}
		}
	}
	p.line("\nDecks")
	p.table(rows)
}

func (p *page) advice(s *Statistics) {
	p.line("\nThe chance that a question comes up twice in one game is %s.", percent(s.RepeatChance))
	i := slices.IndexFunc(s.Decks, func(d DeckUse) bool { return d.ID == s.GrowFirst })
	if i < 0 {
		return
	}
	deck, where := s.Decks[i], ""
	if n := slices.IndexFunc(deck.Stages, func(u Use) bool { return u.Lasts == deck.Lasts }); len(deck.Stages) > 1 {
		where = ", starting with " + diag.Printable(deck.Stages[n].Name)
	}
	if s.Lasts < 1 {
		p.line("The pack does not last one game before a deck has no new questions left.")
	} else {
		p.line("The pack lasts about %.1f games before a deck has no new questions left.", s.Lasts)
	}
	p.line("Grow this deck first: %s%s.", diag.Printable(deck.Name), where)
}

func (p *page) assumptions(timings []rules.Timing) {
	p.line("\nThe minutes leave out setting up, and assume:")
	rows := make([][]string, len(timings))
	for i, timing := range timings {
		rows[i] = []string{timing.What, fmt.Sprint(timing.Seconds, " s")}
	}
	p.table(rows)
}
