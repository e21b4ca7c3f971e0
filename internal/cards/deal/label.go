package deal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/read/game"
)

// Label gives a number to a card that the card column calls by a name, such as "Round 1".
type Label struct {
	Deck *game.Deck
	Card int
	Name string // as labelKey gives it
}

// labelKey is a label as a lock holds it.
func labelKey(label string) string { return categoryKey(label) }

// numberLabels returns the number of each label in the card column. A label keeps the
// lock's number unless a cell now asks for that. Else it takes the card that has most of
// its rows, so that renaming it changes nothing, or the lowest number that is not in use.
func (d *dealer) numberLabels(remembered []Label) map[string]int {
	var labels []string // in the order of the rows
	numbers, byKey, claimed := map[string]int{}, map[string]string{}, map[int]bool{}
	for _, e := range d.entries {
		claimed[e.Card.Number] = true
		if _, seen := numbers[e.Card.Label]; !seen && e.Card.Label != "" {
			labels, numbers[e.Card.Label], byKey[labelKey(e.Card.Label)] = append(labels, e.Card.Label), 0, e.Card.Label
		}
	}
	claim := func(label string, number int) {
		if label != "" && numbers[label] == 0 && number >= d.first && !claimed[number] {
			numbers[label], claimed[number] = number, true
		}
	}
	for _, l := range remembered {
		if l.Deck == d.deck {
			claim(byKey[l.Name], l.Card)
		}
	}
	for _, l := range d.labelledCards() {
		claim(l.Name, l.Card)
	}
	for _, e := range d.entries {
		if e.Card.Label == "" && e.Card.Number == 0 && d.remembers(e) {
			claimed[e.locked.Slot.Card] = true
		}
	}
	next := d.first
	for _, label := range labels {
		for ; numbers[label] == 0; next++ {
			claim(label, next)
		}
	}
	return numbers
}

// labelledCards returns the cards on which the lock has each label's rows, those with most rows first.
func (d *dealer) labelledCards() []Label {
	rows := map[Label]int{}
	for _, e := range d.entries {
		if e.Card.Label != "" && d.remembers(e) {
			rows[Label{d.deck, e.locked.Slot.Card, e.Card.Label}]++
		}
	}
	return slices.SortedFunc(maps.Keys(rows), func(a, b Label) int {
		return cmp.Or(rows[b]-rows[a], a.Card-b.Card, cmp.Compare(a.Name, b.Name))
	})
}

// listLabels returns a deck's labels as the lock lists them.
func listLabels(deck *game.Deck, numbers map[string]int) (labels []Label) {
	for label, number := range numbers {
		labels = append(labels, Label{deck, number, labelKey(label)})
	}
	slices.SortFunc(labels, func(a, b Label) int { return a.Card - b.Card })
	return labels
}
