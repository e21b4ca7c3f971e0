package deal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Conflict is a row that cannot go on the card that its card column names.
type Conflict struct {
	Entry *pack.Entry
	Slot  Slot // the card, and the slot if only one would suit the row
	// Rivals have that slot, or all of the card's. There are none if the card's number
	// belongs to the base box.
	Rivals []*pack.Entry
}

// followColumn gives a slot to each entry that names its card. The cell wins over the
// lock, but of two entries that name one slot, the one that already has it keeps it.
func (d *dealer) followColumn(labels map[string]int) (conflicts []Conflict) {
	byCard := map[int][]*Entry{}
	d.unnamed = map[Slot]bool{}
	for _, e := range d.entries {
		if number := cmp.Or(e.Card.Number, labels[e.Card.Label]); number > 0 && e.role().index >= 0 {
			byCard[number] = append(byCard[number], e)
		} else if d.remembers(e) {
			d.unnamed[e.locked.Slot] = true
		}
	}
	for _, number := range slices.Sorted(maps.Keys(byCard)) {
		conflicts = append(conflicts, d.fillCard(number, byCard[number])...)
	}
	return conflicts
}

// fillCard puts on a card the entries that name it.
func (d *dealer) fillCard(number int, entries []*Entry) (conflicts []Conflict) {
	var newcomers []*Entry
	for _, e := range entries {
		if d.remembers(e) && e.locked.Slot.Card == number && d.taken[e.locked.Slot] == nil {
			d.place(e, e.locked.Slot)
		} else {
			newcomers = append(newcomers, e)
		}
	}
	// Entries that come from one card, as when it is renumbered, keep their order.
	if !slices.ContainsFunc(newcomers, func(e *Entry) bool { return !d.remembers(e) || e.locked.Slot.Card != newcomers[0].locked.Slot.Card }) {
		slices.SortStableFunc(newcomers, func(a, b *Entry) int { return a.locked.Slot.Index - b.locked.Slot.Index })
	}
	for _, e := range newcomers {
		if slot, found := d.slotOn(number, e); found {
			d.place(e, slot)
			continue
		}
		c := Conflict{Entry: e.Entry, Slot: Slot{d.deck, number, e.role().index}}
		for index := range d.deck.PerCard {
			if s := (Slot{d.deck, number, index}); s.role() == e.role() && d.taken[s] != nil {
				c.Rivals = append(c.Rivals, d.taken[s].Entry)
			}
		}
		conflicts = append(conflicts, c)
	}
	return conflicts
}

// slotOn returns a slot for an entry on one card: the first that is empty, or else one
// whose entry names no card and can go elsewhere.
func (d *dealer) slotOn(number int, e *Entry) (slot Slot, found bool) {
	for index := range d.deck.PerCard {
		s := Slot{d.deck, number, index}
		if number < d.first || s.role() != e.role() || d.taken[s] != nil {
			continue
		}
		if !d.unnamed[s] {
			return s, true
		}
		if !found {
			slot, found = s, true
		}
	}
	return slot, found
}

// joinCardAbove puts a row with an empty cell on the card that is named above it, if that
// card is new and has room. Merged cells look like this once they are saved as CSV.
func (d *dealer) joinCardAbove() {
	old := map[int]bool{}
	for _, line := range d.lines {
		old[line.Slot.Card] = old[line.Slot.Card] || line.Slot.Deck == d.deck
	}
	var above *Entry
	for _, e := range d.entries {
		switch {
		case e.Card != pack.CardCell{}:
			above = e
		case above != nil && above.Table == e.Table && above.Slot.Deck != nil && !old[above.Slot.Card] && e.waits():
			if slot, found := d.slotOn(above.Slot.Card, e); found {
				d.place(e, slot)
			}
		}
	}
}
