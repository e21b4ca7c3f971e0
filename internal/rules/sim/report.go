package sim

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Report is what a run found. Its JSON is part of the command's contract.
type Report struct {
	Game  string `json:"game"`
	Title string `json:"title"`
	Options
	Finished int    `json:"finished"`
	StepCap  int    `json:"stepCap"`
	Capped   []int  `json:"capped"` // the games that reached StepCap, numbered from 1
	Note     string `json:"note"`
	// Statistics cover the finished games, and are nil if there were none.
	*Statistics

	teams bool // each seat is a team
}

// Assumption is how long something is taken to last at a real table.
type Assumption struct {
	What    string `json:"what"`
	Seconds int    `json:"seconds"`
}

// Statistics describe the finished games.
type Statistics struct {
	Turns        Spread       `json:"turns"`
	Minutes      Spread       `json:"minutes"`
	Assumptions  []Assumption `json:"assumptions"`
	Wins         []int        `json:"wins"` // by seat
	Decks        []DeckUse    `json:"decks"`
	RepeatChance float64      `json:"repeatChance"`
	Lasts        float64      `json:"lasts,omitempty"`     // the least of the decks'
	GrowFirst    string       `json:"growFirst,omitempty"` // the id of that deck
}

// Spread is how a figure varies between games.
type Spread struct {
	Mean      float64 `json:"mean"`
	Min       int     `json:"min"`
	P10       int     `json:"p10"`
	Median    int     `json:"median"`
	P90       int     `json:"p90"`
	Max       int     `json:"max"`
	Histogram []Bin   `json:"histogram"`
}

// Bin counts the games with a figure from From to To, both included.
type Bin struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Games int `json:"games"`
}

// Use is how fast a deck, or its share of one stage, is used up.
type Use struct {
	ID        string  `json:"id"`
	Name      string  `json:"name"`
	Cards     int     `json:"cards"`
	Questions int     `json:"questions"`
	Drawn     float64 `json:"drawn"` // cards a game
	// Lasts is the games that it takes to ask as many questions as there are. A
	// deck lasts as long as its shortest stage. It is 0 if none was asked.
	Lasts float64 `json:"lasts,omitempty"`
}

// DeckUse is the use of a whole deck.
type DeckUse struct {
	Use
	RepeatChance float64 `json:"repeatChance"`
	Stages       []Use   `json:"stages,omitempty"`
}

func (t *tally) report(b *bundle.Bundle, about engine.About, o Options) *Report {
	slices.Sort(t.capped)
	o.Catalog = cmp.Or(o.Catalog, diag.English())
	r := &Report{
		Game: b.Game.ID, Title: cmp.Or(b.Manifest.Title, b.Game.Name), Options: o, Finished: o.Games - len(t.capped),
		StepCap: StepCap, Capped: append([]int{}, t.capped...), Note: o.Catalog.Say("sim.scope"), teams: about.Teams,
	}
	if r.Finished == 0 {
		return r
	}
	r.Statistics = &Statistics{
		Turns: spread(t.turns, 1), Minutes: spread(t.seconds, 60),
		Wins: t.wins, RepeatChance: ratio(t.repeats, r.Finished),
	}
	for _, timing := range t.timings {
		r.Assumptions = append(r.Assumptions, Assumption{o.Catalog.Word(timing.what), timing.seconds})
	}
	for d := range b.Decks {
		use := t.deckUse(b, d, r.Finished)
		r.Decks = append(r.Decks, use)
		if shorter(use.Lasts, r.Lasts) {
			r.Lasts, r.GrowFirst = use.Lasts, use.ID
		}
	}
	return r
}

func (t *tally) deckUse(b *bundle.Bundle, d, games int) DeckUse {
	info := b.Game.Decks[d]
	deck := DeckUse{Use: Use{ID: info.ID, Name: info.Name}, RepeatChance: ratio(t.deckRepeats[d], games)}
	for _, card := range b.Decks[d].Cards {
		deck.Cards += max(card.Copies, 1)
	}
	drawn := 0
	for i, p := range t.pools {
		if p.deck != d {
			continue
		}
		use := Use{ID: p.stage, Cards: p.cards, Questions: p.questions, Drawn: ratio(t.drawn[i], games)}
		if t.asked[i] > 0 {
			use.Lasts = ratio(p.questions*games, t.asked[i])
		}
		if shorter(use.Lasts, deck.Lasts) {
			deck.Lasts = use.Lasts
		}
		drawn, deck.Questions = drawn+t.drawn[i], deck.Questions+p.questions
		if n := slices.IndexFunc(b.Game.Stages, func(s bundle.Label) bool { return s.ID == p.stage }); n >= 0 {
			use.Name = b.Game.Stages[n].Name
			deck.Stages = append(deck.Stages, use)
		}
	}
	deck.Drawn = ratio(drawn, games)
	return deck
}

// shorter compares two values of Lasts, in which 0 means for ever.
func shorter(a, b float64) bool { return a > 0 && (b == 0 || a < b) }

// ratio keeps four decimals, which is more than a simulation can vouch for.
func ratio(a, b int) float64 { return math.Round(float64(a)/float64(b)*1e4) / 1e4 }

// spread sums up a count of games by value, in whole units.
func spread(counts map[int]int, unit int) Spread {
	rounded, games, sum := map[int]int{}, 0, 0
	for value, n := range counts {
		rounded[(value+unit/2)/unit] += n
		games, sum = games+n, sum+value*n
	}
	values := slices.Sorted(maps.Keys(rounded))
	percentile := func(p int) int {
		seen := 0
		return values[slices.IndexFunc(values, func(v int) bool {
			seen += rounded[v]
			return seen*100 >= games*p
		})]
	}
	s := Spread{
		Mean: ratio(sum, games*unit), Min: values[0], Max: values[len(values)-1],
		P10: percentile(10), Median: percentile(50), P90: percentile(90),
	}
	width := binWidth(s.Min, s.Max)
	first := s.Min / width
	for bin := first; bin <= s.Max/width; bin++ {
		s.Histogram = append(s.Histogram, Bin{From: bin * width, To: (bin+1)*width - 1})
	}
	for value, n := range rounded {
		s.Histogram[value/width-first].Games += n
	}
	return s
}

// binWidth returns the smallest round width that needs at most fifteen bins.
func binWidth(least, most int) int {
	for scale := 1; ; scale *= 10 {
		for _, width := range []int{scale, 2 * scale, 5 * scale} {
			if most/width-least/width < 15 {
				return width
			}
		}
	}
}
