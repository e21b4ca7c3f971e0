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
	for _, c := range ColoursOf(p.Base.Categories, p.Game.Palette) {
		all = append(all, Colour{c.Number, categoryKey(c.Category)})
	}
	return all
}

// ColoursOf numbers the categories of a bundle by their places in the palette. A brand's
// colour has no place there, but a bundle lists its categories in the order of their numbers.
func ColoursOf(labels []bundle.Label, palette []string) (all []Colour) {
	branded := slices.ContainsFunc(labels, func(l bundle.Label) bool { return !slices.Contains(palette, l.Colour) })
	last := Colour{}
	for i, label := range labels {
		number, following := slices.Index(palette, label.Colour)+1, len(labels)-i-1
		switch {
		case !branded:
		case categoryKey(label.ID) == categoryKey(last.Category):
			number = last.Number
		case number <= last.Number || number+following > len(palette):
			number = last.Number + 1
		}
		last = Colour{number, label.ID}
		all = append(all, last)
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
// spelling with its colour from the brand, or else from the palette.
func (d *Deal) Categories(decks []bundle.Deck, p *pack.Pack) []bundle.Label {
	numbers, palette, branded := d.numbersByKey(), p.Game.Palette, map[int]string{}
	for _, c := range p.Brand.Colours {
		branded[numbers[categoryKey(c.ID)]] = c.Colour // by number, which a translated category shares
	}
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
					colour := cmp.Or(branded[spellings[name]], palette[(spellings[name]-1)%len(palette)])
					labels = append(labels, bundle.Label{ID: name, Name: name, Colour: colour})
				}
			}
		}
	}
	slices.SortFunc(labels, func(a, b bundle.Label) int {
		return cmp.Or(cmp.Compare(spellings[a.ID], spellings[b.ID]), cmp.Compare(a.ID, b.ID))
	})
	return labels
}
