package similar

import "slices"

// mostCandidates is how many earlier texts each later one is scored against, which
// keeps Best linear.
const mostCandidates = 32

// Best says which of some earlier texts each later text is a rewording of: for
// each, an index of earlier, or -1. The two must share at least percent of their
// letter runs, and each must be more like the other than like any third.
//
// A run counts for less the more texts have it. So among a hundred questions on
// capitals only the countries tell, and words added to all of them do not.
func Best(earlier, later []string, percent int) []int {
	runs := newIndex(earlier, later, Trigrams)
	var phrases index
	if len(earlier) > mostCandidates {
		phrases = newIndex(earlier, later, wordsAndPairs)
	}
	ofEarlier, ofLater := make([]leader, len(earlier)), make([]leader, len(later))
	for j := range later {
		var candidates []int
		if len(earlier) > mostCandidates {
			candidates = append(phrases.candidates(j), runs.candidates(j)...)
			slices.Sort(candidates)
		} else {
			for i := range earlier {
				candidates = append(candidates, i)
			}
		}
		for _, i := range slices.Compact(candidates) {
			if score := runs.share(i, j); score*100 >= float64(percent) {
				ofEarlier[i].offer(j, score)
				ofLater[j].offer(i, score)
			}
		}
	}
	matches := make([]int, len(later))
	for j, best := range ofLater {
		if matches[j] = -1; best.alone && ofEarlier[best.index].alone && ofEarlier[best.index].index == j {
			matches[j] = best.index
		}
	}
	return matches
}

// leader is the highest score that a text has been offered.
type leader struct {
	index int
	score float64
	alone bool // no other text has scored the same
}

func (l *leader) offer(index int, score float64) {
	if score > l.score {
		*l = leader{index, score, true}
	} else if score == l.score {
		l.alone = false
	}
}

// wordsAndPairs returns a text's words, and each with the next. Where every word is
// common, as in "Is 7 more than 4?", a pair may still be rare.
func wordsAndPairs(text string) []string {
	tokens := Meaningful(text)
	for i := range len(tokens) - 1 {
		tokens = append(tokens, tokens[i]+" "+tokens[i+1])
	}
	return tokens
}

// index holds two lists of texts as sorted sets of numbered tokens, rarest first.
type index struct {
	earlier, later [][]int32
	holders        [][]int   // for each token, the earlier texts that have it
	weights        []float64 // 1 over how many texts have it, in the list where more do
}

func newIndex(earlier, later []string, split func(string) []string) index {
	var texts [][]string
	for _, text := range slices.Concat(earlier, later) {
		texts = append(texts, split(text))
	}
	sets, tokens := rarestFirst(texts)
	x := index{earlier: sets[:len(earlier)], later: sets[len(earlier):], holders: make([][]int, tokens), weights: make([]float64, tokens)}
	for i, set := range x.earlier {
		for _, token := range set {
			x.holders[token] = append(x.holders[token], i)
		}
	}
	inLater := make([]int, tokens)
	for _, set := range x.later {
		for _, token := range set {
			inLater[token]++
		}
	}
	for token, n := range inLater {
		x.weights[token] = 1 / float64(max(n, len(x.holders[token])))
	}
	return x
}

// candidates returns the earlier texts that have the rarest tokens of a later one.
func (x index) candidates(later int) (found []int) {
	for _, token := range x.later[later] {
		if len(found)+len(x.holders[token]) <= mostCandidates {
			found = append(found, x.holders[token]...)
		}
	}
	return found
}

// share returns the weight of the tokens that two texts both have, as a part of
// the weight of those that either has.
func (x index) share(earlier, later int) float64 {
	a, b := x.earlier[earlier], x.later[later]
	both, either := 0.0, 0.0
	for len(a)+len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0] < b[0]:
			either, a = either+x.weights[a[0]], a[1:]
		case len(a) == 0 || a[0] > b[0]:
			either, b = either+x.weights[b[0]], b[1:]
		default:
			both, either, a, b = both+x.weights[a[0]], either+x.weights[a[0]], a[1:], b[1:]
		}
	}
	if both == 0 {
		return 0
	}
	return both / either
}
