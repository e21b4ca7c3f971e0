package rules

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Saved games replay only while a seed keeps giving the same numbers.
func TestRandIsSplitMix64(t *testing.T) {
	var r Rand
	if a, b := r.Uint64(), r.Uint64(); a != 0xe220a8397b1dcdaf || b != 0x6e789e6aa1b965f4 {
		t.Errorf("got %#x, %#x", a, b)
	}
}

func TestShufflesAreEven(t *testing.T) {
	orders := map[[3]int]int{}
	for seed := range uint64(6000) {
		order, r := [3]int{0, 1, 2}, NewRand(seed, "deck")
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
	if dice, deck := NewRand(1, "dice"), NewRand(1, "deck"); dice.Uint64() == deck.Uint64() {
		t.Error("two purposes share a stream")
	}
}

func TestEveryRuleInTheManualHasItsTest(t *testing.T) {
	read := func(pattern string) string {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		var text []byte
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			text = append(text, data...)
		}
		return string(text)
	}
	sections := strings.Split(read("../../docs/rules.md"), "\n## ")
	for i, game := range []string{"egb", "erudito"} {
		tests := read(game + "/*_test.go")
		rows := regexp.MustCompile(`(?m)^\| .* \| (.*) \|$`).FindAllStringSubmatch(sections[i+1], -1)
		for _, row := range rows[1:] {
			if !strings.Contains(tests, "func "+strings.Trim(row[1], "`")+"(") {
				t.Errorf("%s has no test for %s", game, row[0])
			}
		}
	}
}
