// Package random gives the seeded streams behind dice, shuffles and bots. Saved matches
// replay only while a seed keeps giving the same numbers.
package random

import (
	"hash/fnv"
	"math/bits"
)

// Stream is a stream of random numbers (SplitMix64). Unlike those of math/rand, it is
// cheap to start and its numbers do not depend on the version of Go.
type Stream struct {
	State uint64
}

// New returns a seed's stream for one purpose. Streams do not affect each
// other, so a longer deck leaves the dice as they were.
func New(seed uint64, purpose string) Stream {
	h := fnv.New64a()
	_, _ = h.Write([]byte(purpose)) // a hash never fails
	r := Stream{seed}
	return Stream{r.Uint64() ^ h.Sum64()}
}

// Uint64 returns the next number.
func (r *Stream) Uint64() uint64 {
	r.State += 0x9e3779b97f4a7c15
	z := r.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1.
func (r *Stream) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Chance returns true with the probability p.
func (r *Stream) Chance(p float64) bool {
	return float64(r.Uint64()>>11)/(1<<53) < p
}

// Successes counts how many of n tries succeed, each with the probability p.
func (r *Stream) Successes(n int, p float64) int {
	count := 0
	for range n {
		if r.Chance(p) {
			count++
		}
	}
	return count
}

// Perm returns the numbers from 0 to n-1 in a random order.
func (r *Stream) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Shuffle(order)
	return order
}

// Shuffle puts a list in a random order.
func (r *Stream) Shuffle(list []int) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
