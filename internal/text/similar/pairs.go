package similar

import (
	"cmp"
	"iter"
	"slices"
)

// reach is how many earlier texts are tried for each token. It matters only when
// hundreds of texts share even their rarest tokens, and then keeps the search
// linear at the price of missing pairs that lie far apart.
const reach = 64

// Pairs yields the indexes (earlier, later) of texts, given as tokens, that have
// at least percent of all their tokens in common. Pairs come in order of the
// later text.
//
// With tokens ordered rarest first, two such texts must share one of their first
// few, so only those are indexed (prefix filtering).
func Pairs(texts [][]string, percent int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		sets, tokens := rarestFirst(texts)
		holders := make([][]int, tokens)
		tried := make([]int, len(sets)) // the later text that each was last tried with, plus one
		var matches []int
		for later, set := range sets {
			matches = matches[:0]
			for _, token := range set[:min(len(set), len(set)-(len(set)*percent+99)/100+1)] {
				for _, earlier := range holders[token][max(0, len(holders[token])-reach):] {
					if tried[earlier] != later+1 && alike(sets[earlier], set, percent) {
						matches = append(matches, earlier)
					}
					tried[earlier] = later + 1
				}
				holders[token] = append(holders[token], later)
			}
			slices.Sort(matches)
			for _, earlier := range matches {
				if !yield(earlier, later) {
					return
				}
			}
		}
	}
}

// Spelt reports whether two texts have at least percent of their Trigrams in common.
func Spelt(a, b string, percent int) bool {
	sets, _ := rarestFirst([][]string{Trigrams(a), Trigrams(b)})
	return len(sets[0]) > 0 && alike(sets[0], sets[1], percent)
}

// rarestFirst numbers the tokens by rarity, and returns each text as a sorted set.
func rarestFirst(texts [][]string) (sets [][]int32, tokens int) {
	ids := map[string]int32{}
	var counts []int
	sets = make([][]int32, len(texts))
	for i, text := range texts {
		sets[i] = make([]int32, len(text))
		for j, token := range text {
			id, known := ids[token]
			if !known {
				id = int32(len(counts))
				ids[token], counts = id, append(counts, 0)
			}
			sets[i][j] = id
			counts[id]++
		}
	}
	order := make([]int32, len(counts))
	for id := range order {
		order[id] = int32(id)
	}
	slices.SortFunc(order, func(a, b int32) int { return cmp.Or(counts[a]-counts[b], int(a-b)) })
	rank := make([]int32, len(order))
	for place, id := range order {
		rank[id] = int32(place)
	}
	for i, set := range sets {
		for j, id := range set {
			set[j] = rank[id]
		}
		slices.Sort(set)
		sets[i] = slices.Compact(set)
	}
	return sets, len(counts)
}

func alike(a, b []int32, percent int) bool {
	total, shared := len(a)+len(b), 0
	needed := (percent*total + percent + 99) / (percent + 100)
	for shared+min(len(a), len(b)) >= needed {
		switch {
		case shared == needed:
			return true
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return false
}
