package deal

import (
	"math"
	"slices"
)

// Balance is how alike the cards of a deck are.
type Balance struct {
	// Totals has the sum of the difficulties on each full card, in the editor's own
	// numbers and rising. It is nil unless the deck's difficulties differ.
	Totals []float64
	// Uneven is set when two totals differ by more than two entries can, which a balanced
	// deal never lets them.
	Uneven bool
	// Lopsided are the numbers of the cards that have more than their share, and one
	// over, of a kind or a subject.
	Lopsided []string
	// Clashing are those on which one entry gives another away, or has its answer.
	Clashing []string
}

// Balance measures the deck by what a balanced deal aims for.
func (d Deck) Balance() (b Balance) {
	entries := d.entries()
	scale, full := scaleOf(entries), d.Full()
	all := describe(entries, scale)
	fair := fairShares(all, full)
	lightest, heaviest := math.MaxInt, math.MinInt
	for _, card := range d.Cards {
		h := &hand{}
		for i := range card.Entries {
			h.add(&all[i])
		}
		all = all[len(card.Entries):]
		if slices.ContainsFunc(h.entries, h.clashes) {
			b.Clashing = append(b.Clashing, card.ID)
		}
		if slices.ContainsFunc(h.entries, func(t *traits) bool { return fair.excess(h, t) > 1 }) {
			b.Lopsided = append(b.Lopsided, card.ID)
		}
		if scale.varies() && len(h.entries) >= full {
			b.Totals = append(b.Totals, scale.total(h))
			lightest, heaviest = min(lightest, h.weight), max(heaviest, h.weight)
		}
	}
	slices.Sort(b.Totals)
	b.Uneven = b.Totals != nil && heaviest-lightest > fullScale
	return b
}

// total turns a hand's weight back into the editor's numbers, to two decimals.
func (s scale) total(h *hand) float64 {
	n := len(h.entries)
	sum := s.lowest*float64(n) + float64(h.weight+s.average*n)/fullScale*(s.highest-s.lowest)
	return math.Round(sum*100) / 100
}
