package deal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// dealer gives the entries of one deck their slots.
type dealer struct {
	pack.Dealing
	deck    *game.Deck
	first   int      // the lowest number that a card may have
	entries []*Entry // in the order of their rows
	lines   []Line   // the lock's, for all decks; nil when dealing afresh
	taken   map[Slot]*Entry
	unnamed map[Slot]bool // the lock's slots whose entries name no card
}

// assignSlots deals one deck: first by the card column, then by the lock, and the
// remaining entries into the remaining slots.
func (d *Deal) assignSlots(p *pack.Pack, deck *game.Deck, entries []Entry, lock *Lock) {
	dealer := &dealer{Dealing: p.Dealing, deck: deck, first: p.FirstCard(deck), lines: lock.Lines, taken: map[Slot]*Entry{}}
	for i := range entries {
		if entries[i].Table.Deck == deck {
			dealer.entries = append(dealer.entries, &entries[i])
		}
	}
	if !dealer.ByColumn {
		dealer.keepLocked()
		dealer.dealRest()
		return
	}
	labels := dealer.numberLabels(lock.Labels)
	d.Labels = append(d.Labels, listLabels(deck, labels)...)
	d.Conflicts = append(d.Conflicts, dealer.followColumn(labels)...)
	dealer.keepLocked()
	dealer.joinCardAbove()
	dealer.dealRest()
}

func (d *dealer) place(e *Entry, s Slot) { e.Slot, d.taken[s] = s, e }

// remembers reports whether the lock has a slot for the entry that it can still use.
func (d *dealer) remembers(e *Entry) bool {
	return d.lines != nil && e.suitsLockedSlot() && e.locked.Slot.Card >= d.first
}

// keepLocked leaves entries where the lock has them.
func (d *dealer) keepLocked() {
	// In a merged lock two entries may claim one slot, and that of our side gets it.
	for _, theirs := range []bool{false, true} {
		for _, e := range d.entries {
			if e.Slot.Deck == nil && d.remembers(e) && e.locked.theirs == theirs && d.taken[e.locked.Slot] == nil {
				d.place(e, e.locked.Slot)
			}
		}
	}
}

// waits reports whether an entry has no slot yet, and may have any that suits it.
func (e *Entry) waits() bool {
	return e.Slot.Deck == nil && e.Card == pack.CardCell{} && e.role().index >= 0
}

// batch is some entries of one role, and as many slots that are kept for them.
type batch struct {
	entries []*Entry
	slots   []Slot
}

// dealRest gives a slot to every entry that waits for one.
func (d *dealer) dealRest() {
	batches := make([]batch, d.deck.PerCard) // by their role's index
	for _, e := range d.entries {
		if e.waits() {
			b := &batches[e.role().index]
			b.entries = append(b.entries, e)
		}
	}
	if batches = slices.DeleteFunc(batches, func(b batch) bool { return b.entries == nil }); len(batches) == 0 {
		return
	}
	balanced := d.Balanced && d.deck.PerCard > 1
	var started []int
	if balanced {
		started = d.startedCards()
	}
	for i, b := range batches {
		batches[i].slots = d.freeSlots(b.entries[0].role(), len(b.entries), started)
	}
	if balanced {
		balance(d.entries, batches)
		return
	}
	for _, b := range batches {
		if d.deck.OnePer == "" && d.deck.PerCard > 1 {
			spreadCategories(b.entries, b.slots)
		}
		for i, e := range b.entries {
			e.Slot = b.slots[i]
		}
	}
}

// startedCards returns the numbers of the cards that have an entry, rising.
func (d *dealer) startedCards() []int {
	numbers := map[int]bool{}
	for s := range d.taken {
		numbers[s.Card] = true
	}
	return slices.Sorted(maps.Keys(numbers))
}

// freeSlots returns n slots of a role: first those just vacated, so that replacing a
// row changes one card, then those on the preferred cards, and then the lowest that are empty.
func (d *dealer) freeSlots(want role, n int, preferred []int) []Slot {
	slots, chosen := make([]Slot, 0, n), make(map[Slot]bool, n)
	consider := func(s Slot) {
		if len(slots) < n && s.role() == want && s.Card >= d.first && d.taken[s] == nil && !chosen[s] {
			slots, chosen[s] = append(slots, s), true
		}
	}
	considerCard := func(number int) {
		for index := range d.deck.PerCard {
			consider(Slot{d.deck, number, index})
		}
	}
	for _, line := range d.lines {
		consider(line.Slot)
	}
	for _, number := range preferred {
		considerCard(number)
	}
	for number := d.first; len(slots) < n; number++ {
		considerCard(number)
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
