package deal

import (
	"cmp"
	"math"
	"slices"
)

// These bound the search for better cards, so that its time grows in step with the deck.
const (
	mostPasses   = 12
	swapsPerPass = 400_000 // shared among the entries, so a small deck tries every swap
	fewestSwaps  = 24      // that an entry tries in a pass
)

// cost is how far cards are from balanced, gravest fault first.
type cost struct {
	clashes int // pairs on one card of which one gives the other away
	repeats int // pairs on one card of one kind, and pairs of one subject
	weight  int // the squares of the cards' weights
}

func (c cost) compare(other cost) int {
	return cmp.Or(c.clashes-other.clashes, c.repeats-other.repeats, c.weight-other.weight)
}

// search improves a deal by swapping entries between cards.
type search struct {
	full      int // the entries on the fullest card
	low, high int // the weights that a full card must stay between
	fair      shares
}

// improve swaps entries of one role for as long as that lowers the cost.
func improve(roles [][]opening, all []traits) {
	s := search{}
	for _, openings := range roles {
		// Neighbours are tried first, and in this order they are a fair sample.
		slices.SortFunc(openings, func(a, b opening) int { return byContent(a.entry.Entry, b.entry.Entry) })
		for _, o := range openings {
			s.full = max(s.full, len(o.hand.entries))
		}
	}
	s.fair = fairShares(all, s.full)
	tries := max(fewestSwaps, swapsPerPass/len(all))
	for pass, idle := 0, 0; pass < mostPasses && idle < len(leeways); pass++ {
		s.setLimits(roles, leeways[pass%len(leeways)])
		idle++
		for _, openings := range roles {
			for i := range openings {
				if s.misplaced(&openings[i]) && s.swapBest(openings, i, pass*tries, tries) {
					idle = 0
				}
			}
		}
	}
}

// leeways are how much of the unused range, in percent, lies below the easiest card. Passes
// take them in turn, since a swap may need room on either side or on both.
var leeways = []int{50, 0, 100}

// setLimits keeps what dealRounds has reached: full cards differ by no more than fullScale,
// or than they do already, as locked ones may.
func (s *search) setLimits(roles [][]opening, leeway int) {
	s.low, s.high = math.MaxInt, math.MinInt
	for _, openings := range roles {
		for _, o := range openings {
			if len(o.hand.entries) == s.full {
				s.low, s.high = min(s.low, o.hand.weight), max(s.high, o.hand.weight)
			}
		}
	}
	unused := max(fullScale-(s.high-s.low), 0)
	below := unused * leeway / 100
	s.low, s.high = s.low-below, s.high+unused-below
}

// misplaced reports whether an entry is part of anything that is wrong with its card.
func (s *search) misplaced(o *opening) bool {
	const negligible = fullScale / 10
	t, h := o.entry, o.hand
	uneven := h.weight > negligible && t.weight > 0 || h.weight < -negligible && t.weight < 0
	return uneven || s.fair.excess(h, t) > 0 || h.clashes(t)
}

// swapBest tries an opening's entry in some of the others, from a distance on, and makes
// the best swap if that is any gain.
func (s *search) swapBest(openings []opening, i, distance, tries int) bool {
	a := &openings[i]
	var best *opening
	var lowest cost
	for step := range min(tries, len(openings)) {
		b := &openings[(i+distance+step)%len(openings)]
		harder := b.entry.weight - a.entry.weight
		if a.hand == b.hand || !s.allows(a.hand, harder) || !s.allows(b.hand, -harder) {
			continue
		}
		var change cost
		change.replace(a.hand, a.entry, b.entry)
		change.replace(b.hand, b.entry, a.entry)
		if change.compare(lowest) < 0 {
			best, lowest = b, change
		}
	}
	if best == nil {
		return false
	}
	a.hand.replace(a.entry, best.entry)
	best.hand.replace(best.entry, a.entry)
	a.entry, best.entry = best.entry, a.entry
	return true
}

func (s *search) allows(h *hand, harder int) bool {
	return len(h.entries) < s.full || h.weight+harder >= s.low && h.weight+harder <= s.high
}

// replace adds to the cost what would change if a hand had one entry instead of another.
func (c *cost) replace(h *hand, out, in *traits) {
	for _, t := range h.entries {
		if t != out {
			c.clashes += count(t.clashes(in)) - count(t.clashes(out))
			c.repeats += t.repeats(in) - t.repeats(out)
		}
	}
	weight := h.weight + in.weight - out.weight
	c.weight += weight*weight - h.weight*h.weight
}

func (a *traits) repeats(b *traits) int {
	return count(a.kind == b.kind) + count(a.subject != 0 && a.subject == b.subject)
}
