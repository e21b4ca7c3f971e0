package form

import (
	"hash/fnv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Shuffled returns an entry as its card prints it. The order depends on the id
// alone, so correcting a word never rearranges a card. The language tells which options
// must stay last.
func Shuffled(id string, e bundle.Entry, language *locale.Language) bundle.Entry {
	return ShuffledLike(id, e, e.Options, language)
}

// ShuffledLike is Shuffled for a translation, whose options take the order of its
// original's. The language is that of the originals.
func ShuffledLike(id string, e bundle.Entry, originals []string, language *locale.Language) bundle.Entry {
	e.ID = id
	if shuffle := Of(e.Form).Shuffle; shuffle != nil {
		h := fnv.New64a()
		h.Write([]byte(id))
		shuffle(&e, new(Random(h.Sum64())), rank(originals, language))
	}
	return e
}

// Random is SplitMix64. It is spelt out here because printed cards depend on every
// number that it gives, and math/rand's shuffle may change between Go releases.
type Random uint64

func (r *Random) below(n int) int {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(n))
}

func (r *Random) permutation(n int) []int {
	p := make([]int, n)
	for i := range p {
		j := r.below(i + 1)
		p[i], p[j] = p[j], i
	}
	return p
}

// unsolved returns a permutation that leaves at most one item in its place and
// is not simply backwards, as far as the length allows.
func (r *Random) unsolved(n int) []int {
	for {
		p := r.permutation(n)
		inPlace, mirrored := 0, 0
		for i, from := range p {
			if from == i {
				inPlace++
			}
			if from == n-1-i {
				mirrored++
			}
		}
		if inPlace <= 1 && (mirrored < n || n < 3) {
			return p
		}
	}
}
