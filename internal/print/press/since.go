package press

import (
	"runtime"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/parallel"
)

// Removal is a card or piece that an earlier run printed and that the box no longer has.
type Removal struct {
	Name   string // a card's number, or a piece's group and variant
	Copies int
	Some   bool // other copies stay in the box
}

// original returns the id that a piece's copies share: S-001 for S-001.2.
func original(id string) string {
	first, _, _ := strings.Cut(id, ".")
	return first
}

// groupID names a card or piece across records.
type groupID struct{ group, id string }

// leaveOutUnchanged drops the items that the earlier run has a copy of, and notes
// what that run printed which must leave the box.
func (p *plan) leaveOutUnchanged() {
	var earlier []Entry
	for _, e := range slices.Concat(p.opts.Since.Items, p.opts.Since.Unchanged) {
		if e.File, e.Page = "", 0; p.covers(e) {
			earlier = append(earlier, e)
		} else { // still in the box as it was printed
			p.unchanged = append(p.unchanged, e)
		}
	}
	var items []*item
	for _, b := range p.batches {
		items = append(items, b.items...)
	}
	p.hashAll(items)
	printedAs, unmatched := p.match(items, earlier)
	reprinted := map[groupID]bool{}
	for _, it := range items {
		e := p.entry(it)
		if old, ok := printedAs[it]; ok {
			e.FrontOnly = old.FrontOnly
			p.unchanged = append(p.unchanged, e)
		} else {
			reprinted[groupID{e.Group, e.ID}] = true
		}
	}
	// A reprinted card takes the place of the old one with its number.
	p.removed = slices.DeleteFunc(unmatched, func(e Entry) bool { return reprinted[groupID{e.Group, e.ID}] })
	p.run.Unchanged, p.run.Removals = len(printedAs), removals(p.removed, items)
	for i := range p.batches {
		p.batches[i].items = slices.DeleteFunc(p.batches[i].items, func(it *item) bool { return printedAs[it] != nil })
	}
	p.batches = slices.DeleteFunc(p.batches, func(b batch) bool { return len(b.items) == 0 })
}

// covers reports whether this run can tell what has become of an earlier entry. It
// cannot for the parts that the options leave out, nor for a card whose rows are faulty.
func (p *plan) covers(e Entry) bool {
	if p.Skipped[original(e.ID)] {
		return false
	}
	if i := slices.IndexFunc(p.Stacks, func(s scene.Stack) bool { return s.ID == e.Group }); i >= 0 {
		return p.wants(&p.Stacks[i])
	}
	if e.Group == tuckGroup || e.Group == wrapGroup {
		return e.Group == p.cartonGroup() && p.opts.Decks == nil
	}
	// The whole group is gone. A record tells the part only of a deck.
	gone := scene.Stack{ID: e.Group}
	if e.Type == cardType {
		gone.Part = scene.Cards
	}
	return p.opts.wants(&gone)
}

// match pairs items with earlier entries that look the same, and returns the entries
// left over too. Each entry serves once, so going from four identical coins to six
// prints two.
func (p *plan) match(items []*item, earlier []Entry) (printedAs map[*item]*Entry, unmatched []Entry) {
	type key struct{ group, hash, id string }
	printedAs, taken := map[*item]*Entry{}, make([]bool, len(earlier))
	// Equal ids pair first, so that of identical pieces it is the right ones that are left.
	for _, byID := range []bool{true, false} {
		keyOf := func(e Entry) key {
			if byID {
				return key{e.Group, e.Hash, e.ID}
			}
			return key{e.Group, e.Hash, ""}
		}
		free := map[key][]int{}
		for i, e := range earlier {
			if !taken[i] && (!e.FrontOnly || p.opts.Sides == Fronts) {
				free[keyOf(e)] = append(free[keyOf(e)], i)
			}
		}
		for _, it := range items {
			if k := keyOf(p.entry(it)); printedAs[it] == nil && len(free[k]) > 0 {
				i := free[k][0]
				printedAs[it], taken[i], free[k] = &earlier[i], true, free[k][1:]
			}
		}
	}
	for i, e := range earlier {
		if !taken[i] {
			unmatched = append(unmatched, e)
		}
	}
	return printedAs, unmatched
}

// removals counts the copies of each removed card or piece, in order of name.
func removals(removed []Entry, staying []*item) []Removal {
	stays, index := map[groupID]bool{}, map[groupID]int{}
	for _, it := range staying {
		stays[groupID{it.stack.ID, original(it.id)}] = true
	}
	var all []Removal
	for _, e := range removed {
		design := groupID{e.Group, original(e.ID)}
		if _, ok := index[design]; !ok {
			name := design.id
			if e.Type != cardType && name != e.Group {
				name = e.Group + " " + name
			}
			index[design], all = len(all), append(all, Removal{Name: name, Some: stays[design]})
		}
		all[index[design]].Copies++
	}
	slices.SortFunc(all, func(a, b Removal) int { return strings.Compare(a.Name, b.Name) })
	return all
}

func (p *plan) hashAll(items []*item) {
	var workers parallel.Group
	for share := range slices.Chunk(items, len(items)/runtime.GOMAXPROCS(0)+1) {
		workers.Go(func() error {
			for _, it := range share {
				p.entry(it)
			}
			return nil
		})
	}
	_ = workers.Wait() // no worker returns an error
}
