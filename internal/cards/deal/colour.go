package deal

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// colours numbers the editor's own categories. A category keeps the lock's
// number, so that adding one or sorting the rows recolours no card.
func colours(p *pack.Pack, lock *Lock) []Colour {
	if len(p.Game.Categories) > 0 || len(p.Game.Palette) == 0 {
		return nil
	}
	base := baseColours(p)
	lock = &Lock{Colours: slices.Concat(base, lock.Colours), Lines: lock.Lines}
	if limit := categorySlots(p.Game); limit > 0 {
		return slotColours(p, lock, limit)
	}
	var names []string
	present := map[string]bool{"": true}
	for _, e := range p.Entries {
		if name := categoryKey(e.Content.Category); !present[name] {
			names, present[name] = append(names, name), true
		}
	}
	var all []Colour
	used := map[int]bool{}
	inBase := map[int]bool{}
	for i, c := range lock.Colours {
		if name := categoryKey(c.Category); present[name] && (i < len(base) || !inBase[c.Number]) {
			all, used[c.Number], present[name] = append(all, Colour{c.Number, name}), true, false
		}
		if i < len(base) {
			used[c.Number], inBase[c.Number] = true, true
		}
	}
	next := 1
	for _, name := range names {
		if present[name] {
			for used[next] {
				next++
			}
			all, used[next] = append(all, Colour{next, name}), true
		}
	}
	slices.SortFunc(all, func(a, b Colour) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(a.Category, b.Category))
	})
	return all
}

// baseColours returns the colours that are printed in the box that a pack extends. Its
// categories keep them, and new ones get others.
func baseColours(p *pack.Pack) (all []Colour) {
	for _, label := range p.Base.Categories {
		if i := slices.Index(p.Game.Palette, label.Colour); i >= 0 {
			all = append(all, Colour{i + 1, categoryKey(label.ID)})
		}
	}
	return all
}

// RenameCategories gives each translated category the colour of its original.
func (d *Deal) RenameCategories() {
	numbers, renamed := map[string]int{}, map[string]bool{}
	for _, c := range d.Colours {
		numbers[c.Category] = c.Number
	}
	for e := range d.Entries() {
		if name := categoryKey(e.Content.Category); e.Original != nil && !renamed[name] {
			if number := numbers[categoryKey(e.Original.Content.Category)]; number > 0 {
				d.Colours, renamed[name] = append(d.Colours, Colour{number, name}), true
			}
		}
	}
}

// categoryKey is what the spellings of one category have in common, as a lock holds it.
func categoryKey(name string) string { return words.Normal(storable(name)) }

// Categories returns the editor's own categories that the decks hold, each
// spelling with its colour from the palette.
func (d *Deal) Categories(decks []bundle.Deck, palette []string) []bundle.Label {
	numbers := d.numbersByKey()
	var labels []bundle.Label
	spellings := map[string]int{"": 0}
	for _, deck := range decks {
		for _, card := range deck.Cards {
			for i := range card.Entries {
				name := card.Entries[i].Category
				if _, seen := spellings[name]; seen {
					continue
				}
				if spellings[name] = numbers[categoryKey(name)]; spellings[name] > 0 {
					labels = append(labels, bundle.Label{ID: name, Name: name, Colour: palette[(spellings[name]-1)%len(palette)]})
				}
			}
		}
	}
	slices.SortFunc(labels, func(a, b bundle.Label) int {
		return cmp.Or(cmp.Compare(spellings[a.ID], spellings[b.ID]), cmp.Compare(a.ID, b.ID))
	})
	return labels
}
