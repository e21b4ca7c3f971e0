package deal

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Category is one of the editor's own categories, in a deck that gives each a slot.
type Category struct {
	Slot int    // its index on every card, which is one less than the number of its colour
	Name string // as the first card that has it spells it
	Rows int
}

// categorySlots returns how many of the editor's own categories have a slot, or 0 if
// no deck is dealt by them.
func categorySlots(g *game.Game) int {
	slots := 0
	for _, d := range g.Decks {
		if d.ByOwnCategory() {
			slots = max(slots, d.PerCard)
		}
	}
	return slots
}

// slotColours numbers the categories as colours does, where the number is also a slot
// and so cannot pass a limit.
func slotColours(p *pack.Pack, lock *Lock, limit int) (all []Colour) {
	names, rows := categoryRows(p)
	slots := make(slotOwners, limit)
	for _, c := range lock.Colours {
		if name := categoryKey(c.Category); rows[name] != nil {
			slots.claim(c.Number-1, name)
		}
	}
	added := slots.admit(names, rows)
	// A lock with fewer than two colours is of a deal in which slots meant nothing.
	if len(added) > 0 && len(lock.Colours) > 1 {
		slots.followRows(added, rows, lock.Lines)
	}
	for _, index := range slotsByPreference(p, limit) {
		for _, name := range added {
			slots.claim(index, name)
		}
	}
	for index, name := range slots {
		if name != "" {
			all = append(all, Colour{index + 1, name})
		}
	}
	return all
}

// slotOwners holds the key of each slot's category, or "" while the slot is free.
type slotOwners []string

// claim gives a category a slot, if that is free and the category has no other.
func (s slotOwners) claim(index int, name string) {
	if index < len(s) && s[index] == "" && !slices.Contains(s, name) {
		s[index] = name
	}
}

// admit returns as many of the categories with no slot as there is room for, in their
// order. Those with fewest rows go without, being the likeliest to be mistyped.
func (s slotOwners) admit(names []string, rows map[string][]*pack.Entry) []string {
	waiting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(s, name) })
	room := len(s) - (len(names) - len(waiting))
	largest := slices.SortedStableFunc(slices.Values(waiting), func(a, b string) int { return len(rows[b]) - len(rows[a]) })
	largest = largest[:min(room, len(largest))]
	return slices.DeleteFunc(waiting, func(name string) bool { return !slices.Contains(largest, name) })
}

// followRows gives categories the slots that their rows are locked in, so that renaming
// one moves nothing.
func (s slotOwners) followRows(names []string, rows map[string][]*pack.Entry, lines []Line) {
	locked := make(map[pack.Key]Slot, len(lines))
	for _, line := range lines {
		locked[line.Key] = line.Slot
	}
	for _, name := range names {
		for _, e := range rows[name] {
			if slot := locked[e.Identity.Key]; slot.Deck != nil && slot.Deck.OwnSlots {
				s.claim(slot.Index, name)
			}
		}
	}
}

// slotsByPreference returns the indexes of the slots, with those that the box which
// a pack extends has given to its categories last.
func slotsByPreference(p *pack.Pack, limit int) []int {
	var unused, used []int
	base := baseColours(p)
	for index := range limit {
		if slices.ContainsFunc(base, func(c Colour) bool { return c.Number == index+1 }) {
			used = append(used, index)
		} else {
			unused = append(unused, index)
		}
	}
	return append(unused, used...)
}

// categoryRows returns the keys of a pack's categories in the order that they first
// appear, and the rows of each.
func categoryRows(p *pack.Pack) (names []string, rows map[string][]*pack.Entry) {
	rows = map[string][]*pack.Entry{}
	for _, e := range p.Entries {
		if name := categoryKey(e.Content.Category); name != "" {
			if rows[name] == nil {
				names = append(names, name)
			}
			rows[name] = append(rows[name], e)
		}
	}
	return names, rows
}

// numbersByKey returns the number of each category's colour, by its categoryKey.
func (d *Deal) numbersByKey() map[string]int {
	numbers := make(map[string]int, len(d.Colours))
	for _, c := range d.Colours {
		numbers[c.Category] = c.Number
	}
	return numbers
}

// CategoryNumbers returns the number of each label's colour, from 1, by its id.
func (d *Deal) CategoryNumbers(labels []bundle.Label) map[string]int {
	byKey, byID := d.numbersByKey(), make(map[string]int, len(labels))
	for _, l := range labels {
		byID[l.ID] = byKey[categoryKey(l.ID)]
	}
	return byID
}

// Categories returns the editor's own categories that have a slot in the deck, top to bottom.
func (d Deck) Categories() []Category {
	if !d.ByOwnCategory() {
		return nil
	}
	all := make([]Category, d.PerCard)
	for _, card := range d.Cards {
		for _, e := range card.Entries {
			if c := &all[e.Slot.Index]; !e.LacksCategorySlot() {
				c.Slot, c.Name, c.Rows = e.Slot.Index, cmp.Or(c.Name, e.Content.Category), c.Rows+1
			}
		}
	}
	return slices.DeleteFunc(all, func(c Category) bool { return c.Rows == 0 })
}

// CategoryNames returns the names of the deck's Categories.
func (d Deck) CategoryNames() (names []string) {
	for _, c := range d.Categories() {
		names = append(names, c.Name)
	}
	return names
}

// Full returns how many entries a full card of the deck has.
func (d Deck) Full() int { return cmp.Or(len(d.Categories()), d.PerCard) }

// LacksCategorySlot reports whether the entry's deck is dealt by the editor's own
// categories, and the entry has none or one too many.
func (e *Entry) LacksCategorySlot() bool { return e.Table.Deck.ByOwnCategory() && e.role().index < 0 }
