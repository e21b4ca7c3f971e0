package random

import "testing"

func TestAStreamIsSplitMix64(t *testing.T) {
	var r Stream
	if a, b := r.Uint64(), r.Uint64(); a != 0xe220a8397b1dcdaf || b != 0x6e789e6aa1b965f4 {
		t.Errorf("got %#x, %#x", a, b)
	}
}

func TestShufflesAreEven(t *testing.T) {
	orders := map[[3]int]int{}
	for seed := range uint64(6000) {
		order, r := [3]int{0, 1, 2}, New(seed, "deck")
		r.Shuffle(order[:])
		orders[order]++
	}
	for order, n := range orders {
		if n < 900 || n > 1100 {
			t.Errorf("%v came up %d times in 6000", order, n)
		}
	}
}

func TestStreamsDifferByPurpose(t *testing.T) {
	if dice, deck := New(1, "dice"), New(1, "deck"); dice.Uint64() == deck.Uint64() {
		t.Error("two purposes share a stream")
	}
}
