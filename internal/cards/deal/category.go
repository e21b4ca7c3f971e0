package deal

import (
	"cmp"
	"slices"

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
// and so cannot pass a limit. The categories with fewest rows go without, since those
// are the likeliest to be mistyped.
func slotColours(p *pack.Pack, lock *Lock, limit int) []Colour {
	names, rows := categoryRows(p)
	byNumber := make([]string, limit+1)
	claim := func(number int, name string) {
		if number <= limit && byNumber[number] == "" && len(rows[name]) > 0 && !slices.Contains(byNumber, name) {
			byNumber[number] = name
		}
	}
	for _, c := range lock.Colours {
		claim(c.Number, categoryKey(c.Category))
	}
	waiting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(byNumber, name) })
	slices.SortStableFunc(waiting, func(a, b string) int { return len(rows[b]) - len(rows[a]) })
	waiting = waiting[:min(len(waiting), limit-(len(names)-len(waiting)))]

	// A category that was renamed, or whose rows were all drafts, goes back to its rows' slot.
	if len(waiting) > 0 && len(lock.Colours) > 1 {
		locked := map[pack.Key]Slot{}
		for _, line := range lock.Lines {
			locked[line.Key] = line.Slot
		}
		for _, name := range waiting {
			for _, e := range rows[name] {
				if slot := locked[e.Identity.Key]; slot.Deck != nil && slot.Deck.OwnSlots {
					claim(slot.Index+1, name)
				}
			}
		}
	}
	var all []Colour
	for number := 1; number <= limit; number++ {
		for _, name := range names {
			if slices.Contains(waiting, name) {
				claim(number, name)
			}
		}
		if byNumber[number] != "" {
			all = append(all, Colour{number, byNumber[number]})
		}
	}
	return all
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

// CategoryNumber returns the number of a category's colour, from 1, or 0 if it has none.
func (d *Deal) CategoryNumber(name string) int {
	key := categoryKey(name)
	if i := slices.IndexFunc(d.Colours, func(c Colour) bool { return c.Category == key }); i >= 0 {
		return d.Colours[i].Number
	}
	return 0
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

// Full returns how many entries a full card of the deck has.
func (d Deck) Full() int { return cmp.Or(len(d.Categories()), d.PerCard) }

// LacksCategorySlot reports whether the entry's deck is dealt by the editor's own
// categories, and the entry has none or one too many.
func (e *Entry) LacksCategorySlot() bool { return e.Table.Deck.ByOwnCategory() && e.role().index < 0 }
