package values

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
)

// emptySlot is the kind and the form of a slot that no entry fills.
const emptySlot = "empty"

// Palette holds the colours that a game hands to the editor's own categories.
type Palette struct {
	Colours []string
	Numbers map[string]int // each category's place among them, from 1
	// Slots has a key for each deck that gives those categories its slots, and lists
	// them from top to bottom. The list is empty if a pack has too few.
	Slots map[string][]string
}

// slotColour returns the colour of a slot that no category has claimed, or "" if the
// deck's slots have no colours of their own.
func (p Palette) slotColour(d *bundle.DeckInfo, index int) string {
	if categories, coloured := p.Slots[d.ID]; coloured && len(categories) == 0 {
		return p.Colours[index]
	}
	return ""
}

// Slots returns the slots of a deck's card from top to bottom, as empty entries.
func (g *Game) Slots(d *bundle.DeckInfo) []bundle.Entry {
	blank := bundle.Entry{Kind: emptySlot, Form: emptySlot, Stage: d.Stage, Category: d.Category}
	var slots []bundle.Entry
	switch own := g.palette.Slots[d.ID]; {
	case own != nil:
		for _, blank.Category = range own {
			slots = append(slots, blank)
		}
	case d.OnePer == "stage":
		for _, l := range g.game.Stages {
			blank.Stage = l.ID
			slots = append(slots, blank)
		}
	case d.OnePer == "category":
		for _, l := range g.game.Categories {
			blank.Category = l.ID
			slots = append(slots, blank)
		}
	default:
		slots = slices.Repeat([]bundle.Entry{blank}, max(1, d.PerCard))
	}
	return slots
}

// filledSlot is one slot of one card.
type filledSlot struct {
	blank bundle.Entry
	entry int // an index of the card's entries, or -1
}

// fill finds the entry in each of a card's slots.
func (g *Game) fill(d *bundle.DeckInfo, card *bundle.Card) []filledSlot {
	if g.palette.Slots[d.ID] != nil {
		return g.fillByNumber(d, card)
	}
	var slots []filledSlot
	for i, blank := range g.Slots(d) {
		at := i
		if d.OnePer != "" {
			at = slices.IndexFunc(card.Entries, func(e bundle.Entry) bool {
				return d.OnePer == "stage" && e.Stage == blank.Stage || d.OnePer == "category" && e.Category == blank.Category
			})
		} else if i >= len(card.Entries) {
			at = -1
		}
		slots = append(slots, filledSlot{blank, at})
	}
	return slots
}

// fillByNumber is fill for the editor's own categories, which have many spellings but
// one number. A card of an expansion's base box may have a category that the deck
// lacks, and gets a slot for it.
func (g *Game) fillByNumber(d *bundle.DeckInfo, card *bundle.Card) []filledSlot {
	number := func(s filledSlot) int { return g.palette.Numbers[s.blank.Category] }
	var slots []filledSlot
	for i := range card.Entries {
		if s := (filledSlot{bundle.Entry{Kind: emptySlot, Form: emptySlot, Category: card.Entries[i].Category}, i}); number(s) > 0 {
			slots = append(slots, s)
		}
	}
	for _, blank := range g.Slots(d) {
		if empty := (filledSlot{blank, -1}); !slices.ContainsFunc(slots, func(s filledSlot) bool { return number(s) == number(empty) }) {
			slots = append(slots, empty)
		}
	}
	slices.SortStableFunc(slots, func(a, b filledSlot) int { return number(a) - number(b) })
	return slots
}
