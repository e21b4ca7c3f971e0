package deal

import "slices"

// hand is the entries on one card, as balancing sees them.
type hand struct {
	entries []*traits
	weight  int // of them all
}

func (h *hand) add(t *traits) { h.entries, h.weight = append(h.entries, t), h.weight+t.weight }

func (h *hand) replace(out, in *traits) {
	h.entries[slices.Index(h.entries, out)] = in
	h.weight += in.weight - out.weight
}

// clashes reports whether one of the hand's entries clashes with another.
func (h *hand) clashes(t *traits) bool {
	return slices.ContainsFunc(h.entries, func(other *traits) bool { return other != t && t.clashes(other) })
}

// shares has, for each kind and each subject, how many entries a full card would have of
// it if they were spread evenly, rounded up.
type shares struct{ kinds, subjects []int }

func fairShares(all []traits, full int) shares {
	s := shares{make([]int, len(all)+1), make([]int, len(all)+1)}
	for i := range all {
		s.kinds[all[i].kind]++
		s.subjects[all[i].subject]++
	}
	for _, counts := range [][]int{s.kinds, s.subjects} {
		for i, n := range counts {
			counts[i] = (n*full + len(all) - 1) / max(len(all), 1)
		}
	}
	return s
}

// excess returns by how many a hand is over its share of an entry's kind or subject.
func (s shares) excess(h *hand, t *traits) int {
	kinds, subjects := 0, 0
	for _, other := range h.entries {
		kinds += count(other.kind == t.kind)
		subjects += count(t.subject != 0 && other.subject == t.subject)
	}
	return max(kinds-s.kinds[t.kind], subjects-s.subjects[t.subject])
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
