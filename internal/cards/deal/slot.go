package deal

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Slot is the place for one entry on a card.
type Slot struct {
	Deck  *game.Deck // nil for an entry that has none
	Card  int        // from 1
	Index int        // from 0
}

// CardID returns the number that the card bears, such as "IND-012".
func (s Slot) CardID() string {
	n := strconv.Itoa(s.Card)
	return s.Deck.Code + "-" + "000"[min(len(n), 3):] + n
}

func (s Slot) name() string {
	if s.Deck.Slots != nil {
		return s.Deck.Slots[s.Index].ID
	}
	return strconv.Itoa(s.Index + 1)
}

func slotLabel(d *game.Deck, e *bundle.Entry) string {
	if d.OnePer == "stage" {
		return e.Stage
	}
	return e.Category
}

// role is what a slot is for, whichever card it is on: its deck and, where cards
// hold one entry per stage or category, the index of that stage or category. In
// other decks any slot suits any entry, and the index is 0.
type role struct {
	deck  *game.Deck
	index int
}

func (s Slot) role() role {
	if s.Deck == nil || s.Deck.OnePer == "" {
		return role{deck: s.Deck}
	}
	return role{s.Deck, s.Index}
}

// role returns the role of the slots that suit the entry. Its index is -1 if the
// entry's stage or category has no slot.
func (e *Entry) role() role {
	d := e.Table.Deck
	if d.OnePer == "" {
		return role{deck: d}
	}
	if d.OwnSlots {
		if e.colour > d.PerCard {
			return role{d, -1}
		}
		return role{d, e.colour - 1}
	}
	label := slotLabel(d, &e.Content)
	return role{d, slices.IndexFunc(d.Slots, func(l game.Label) bool { return l.ID == label })}
}

// suitsLockedSlot reports whether the entry can stay where the lock has it. One whose
// stage is mistyped can, until that is corrected.
func (e *Entry) suitsLockedSlot() bool {
	wanted := e.role()
	return e.locked != nil && e.locked.Slot.Deck == wanted.deck && (wanted.index < 0 || e.locked.Slot.role() == wanted)
}

// assignSlots gives each of a deck's entries its slot. Those that the lock's lines
// remember stay where they are, unless that is below the deck's first card.
func assignSlots(d *game.Deck, first int, entries []Entry, lines []Line) {
	taken := map[Slot]bool{}
	waiting := make([][]*Entry, d.PerCard) // by their role's index
	// In a merged lock two entries may claim one slot, and that of our side gets it.
	for _, theirs := range []bool{false, true} {
		for i := range entries {
			if e := &entries[i]; lines != nil && e.Table.Deck == d && e.suitsLockedSlot() && e.locked.Slot.Card >= first && e.locked.theirs == theirs && !taken[e.locked.Slot] {
				e.Slot, taken[e.locked.Slot] = e.locked.Slot, true
			}
		}
	}
	for i := range entries {
		if e := &entries[i]; e.Table.Deck == d && e.Slot.Deck == nil && e.role().index >= 0 {
			waiting[e.role().index] = append(waiting[e.role().index], e)
		}
	}
	for index, queue := range waiting {
		slots := freeSlots(role{d, index}, len(queue), first, lines, taken)
		if d.OnePer == "" && d.PerCard > 1 {
			spreadCategories(queue, slots)
		}
		for i, e := range queue {
			e.Slot = slots[i]
		}
	}
}

// freeSlots returns n slots of a role: first those just vacated, so that replacing
// a row changes one card, and then the lowest that are empty.
func freeSlots(want role, n, first int, lines []Line, taken map[Slot]bool) []Slot {
	slots := make([]Slot, 0, n)
	for _, line := range lines {
		if len(slots) < n && line.Slot.role() == want && line.Slot.Card >= first && !taken[line.Slot] {
			slots, taken[line.Slot] = append(slots, line.Slot), true
		}
	}
	for card := first; len(slots) < n; card++ {
		for index := range want.deck.PerCard {
			if s := (Slot{want.deck, card, index}); len(slots) < n && s.role() == want && !taken[s] {
				slots = append(slots, s)
			}
		}
	}
	return slots
}

// spreadCategories reorders new entries and their slots so that each category runs down one
// slot of card after card, which spreads it as thinly as it can be.
func spreadCategories(queue []*Entry, slots []Slot) {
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
	slices.SortStableFunc(slots, func(a, b Slot) int { return a.Index - b.Index })
}
