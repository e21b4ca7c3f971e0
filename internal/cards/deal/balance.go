package deal

import (
	"bytes"
	"cmp"
	"slices"
)

// opening is a slot that balancing fills, and the entry that it holds for now.
type opening struct {
	Slot
	hand  *hand
	entry *traits
}

// balance gives each batch's entries that batch's slots, so that the deck's cards are
// alike. Entries that have a slot already count, and do not move. The order of the
// rows plays no part.
func balance(deck []*Entry, batches []batch) {
	for _, b := range batches {
		slices.SortFunc(b.entries, byContent)
	}
	slices.SortFunc(batches, func(a, b batch) int { return byContent(a.entries[0], b.entries[0]) })

	hands := map[int]*hand{}
	roles := make([][]opening, len(batches))
	var involved []*Entry
	for i, b := range batches {
		for _, s := range b.slots {
			if hands[s.Card] == nil {
				hands[s.Card] = &hand{entries: make([]*traits, 0, s.Deck.PerCard)}
			}
			roles[i] = append(roles[i], opening{Slot: s, hand: hands[s.Card]})
		}
		involved = append(involved, b.entries...)
	}
	for _, e := range deck {
		if hands[e.Slot.Card] != nil {
			involved = append(involved, e)
		}
	}
	all := describe(involved, scaleOf(deck))
	var waiting []*traits
	for i := range all {
		if t := &all[i]; t.Slot.Deck == nil {
			waiting = append(waiting, t)
		} else {
			hands[t.Slot.Card].add(t)
		}
	}
	for _, openings := range roles {
		dealRounds(waiting[:len(openings)], openings)
		waiting = waiting[len(openings):]
	}
	improve(roles, all)
	for _, o := range slices.Concat(roles...) {
		o.entry.Slot = o.Slot
	}
}

// byContent orders entries by a hash, which also parts rows that were written together.
func byContent(a, b *Entry) int {
	if order := bytes.Compare(a.Identity.Key[:], b.Identity.Key[:]); order != 0 {
		return order
	}
	return cmp.Compare(a.ID, b.ID)
}

// dealRounds fills the openings of one role, in rounds that give each card at most one
// entry. A round gives its hardest entry to the card that is easiest so far, and so on
// down. Cards that start level then never differ by more than two entries can.
func dealRounds(entries []*traits, openings []opening) {
	// A round of one subject puts that subject on no card twice.
	slices.SortStableFunc(entries, func(a, b *traits) int { return cmp.Or(a.subject-b.subject, a.kind-b.kind) })
	slices.SortFunc(openings, func(a, b opening) int { return cmp.Or(a.Index-b.Index, a.Card-b.Card) })
	for len(openings) > 0 {
		n := 1
		for n < len(openings) && openings[n].Index == openings[0].Index {
			n++
		}
		round, slots := entries[:n], openings[:n]
		slices.SortFunc(round, func(a, b *traits) int {
			if a.weight != b.weight {
				return b.weight - a.weight
			}
			return byContent(a.Entry, b.Entry)
		})
		slices.SortFunc(slots, func(a, b opening) int { return cmp.Or(a.hand.weight-b.hand.weight, a.Card-b.Card) })
		for i, t := range round {
			slots[i].entry = t
			slots[i].hand.add(t)
		}
		entries, openings = entries[n:], openings[n:]
	}
}
