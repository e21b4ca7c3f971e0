package deal

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func slotLabel(d *game.Deck, e *bundle.Entry) string {
	if d.OnePer == "stage" {
		return e.Stage
	}
	return e.Category
}

// wantedSlot returns the slot that an entry's stage or category demands, or -1 if
// that is not one of the game's. In other decks any slot will do, and it returns 0.
func wantedSlot(e *Entry) int {
	d := e.Table.Deck
	if d.OnePer == "" {
		return 0
	}
	label := slotLabel(d, &e.Content)
	return slices.IndexFunc(d.Slots, func(l game.Label) bool { return l.ID == label })
}

// anyCard returns what a seat demands of its entry, in the terms of wantedSlot.
func anyCard(s Seat) Seat {
	if s.Deck == nil || s.Deck.OnePer == "" {
		s.Slot = 0
	}
	return Seat{Deck: s.Deck, Slot: s.Slot}
}

// seat gives each of a deck's entries its seat. Those that the lock remembers
// stay where they are.
func seat(d *game.Deck, entries []Entry, lines []Line) {
	taken := map[Seat]bool{}
	waiting := make([][]*Entry, d.PerCard) // by wanted slot
	for i := range entries {
		e := &entries[i]
		if e.Table.Deck != d {
			continue
		}
		// A row whose stage is mistyped keeps its seat while it is mended.
		switch slot := wantedSlot(e); {
		case lines != nil && e.was != nil && e.was.Seat.Deck == d && (slot < 0 || anyCard(e.was.Seat).Slot == slot):
			e.Seat, taken[e.was.Seat] = e.was.Seat, true
		case slot >= 0:
			waiting[slot] = append(waiting[slot], e)
		}
	}
	for slot, queue := range waiting {
		seats := freeSeats(Seat{Deck: d, Slot: slot}, len(queue), lines, taken)
		if d.OnePer == "" && d.PerCard > 1 {
			mix(queue, seats)
		}
		for i, e := range queue {
			e.Seat = seats[i]
		}
	}
}

// freeSeats returns n seats of the wanted sort: first those just vacated, so that
// replacing a row changes one card, and then the lowest that are empty.
func freeSeats(want Seat, n int, lines []Line, taken map[Seat]bool) []Seat {
	seats := make([]Seat, 0, n)
	for _, line := range lines {
		if len(seats) < n && anyCard(line.Seat) == want && !taken[line.Seat] {
			seats, taken[line.Seat] = append(seats, line.Seat), true
		}
	}
	for card := 1; len(seats) < n; card++ {
		for slot := range want.Deck.PerCard {
			if s := (Seat{want.Deck, card, slot}); len(seats) < n && anyCard(s) == want && !taken[s] {
				seats = append(seats, s)
			}
		}
	}
	return seats
}

// mix reorders new entries and their seats so that each category runs down one
// slot of card after card, which spreads it as thinly as it can be.
func mix(queue []*Entry, seats []Seat) {
	type tally struct{ first, count int }
	tallies := map[string]*tally{}
	of := make(map[*Entry]*tally, len(queue))
	for i, e := range queue {
		category := words.Fold(e.Content.Category)
		if tallies[category] == nil {
			tallies[category] = &tally{first: i}
		}
		of[e] = tallies[category]
		of[e].count++
	}
	if len(tallies) < 2 {
		return
	}
	slices.SortStableFunc(queue, func(a, b *Entry) int { return cmp.Or(of[b].count-of[a].count, of[a].first-of[b].first) })
	slices.SortStableFunc(seats, func(a, b Seat) int { return a.Slot - b.Slot })
}
