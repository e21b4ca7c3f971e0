package rules

import (
	"hash/fnv"
	"math/bits"
)

// Rand is a stream of random numbers (SplitMix64) whose whole state is one
// number. The streams of math/rand cannot be copied or written as plain JSON.
type Rand struct {
	State uint64 `json:"state,string"`
}

// NewRand returns a seed's stream for one purpose. Streams do not affect each
// other, so a longer deck leaves the dice as they were.
func NewRand(seed uint64, purpose string) Rand {
	h := fnv.New64a()
	_, _ = h.Write([]byte(purpose)) // a hash never fails
	r := Rand{seed}
	return Rand{r.Uint64() ^ h.Sum64()}
}

// Uint64 returns the next number.
func (r *Rand) Uint64() uint64 {
	r.State += 0x9e3779b97f4a7c15
	z := r.State
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Chance returns true with the probability p.
func (r *Rand) Chance(p float64) bool {
	return float64(r.Uint64()>>11)/(1<<53) < p
}

// Successes counts how many of n tries succeed, each with the probability p.
func (r *Rand) Successes(n int, p float64) int {
	count := 0
	for range n {
		if r.Chance(p) {
			count++
		}
	}
	return count
}

// Perm returns the numbers from 0 to n-1 in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Shuffle(order)
	return order
}

// Shuffle puts a list in a random order.
func (r *Rand) Shuffle(list []int) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
