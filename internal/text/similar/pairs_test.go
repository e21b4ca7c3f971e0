package similar

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestPairsAgreesWithComparingThemAll(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	found := 0
	for range 40 {
		texts := make([][]string, reach)
		for i := range texts {
			for range random.IntN(7) {
				texts[i] = append(texts[i], strconv.Itoa(random.IntN(12)))
			}
		}
		percent := 30 + random.IntN(71)
		var got, want [][2]int
		for a, b := range Pairs(texts, percent) {
			got = append(got, [2]int{a, b})
		}
		for b := range texts {
			for a := range b {
				union := len(set(slices.Concat(texts[a], texts[b])))
				if shared := len(set(texts[a])) + len(set(texts[b])) - union; union > 0 && shared*100 >= union*percent {
					want = append(want, [2]int{a, b})
				}
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("at %d%%: %s", percent, diff)
		}
		found += len(got)
	}
	if found == 0 {
		t.Error("no texts were alike, so nothing was compared")
	}
}

func set(tokens []string) []string { return slices.Compact(slices.Sorted(slices.Values(tokens))) }

func TestPairsStaysLinearWhenAllAreAlike(t *testing.T) {
	pairs := 0
	for range Pairs(slices.Repeat([][]string{{"same"}}, 5000), 100) {
		pairs++
	}
	if pairs < 5000 || pairs > 5000*reach {
		t.Errorf("5000 equal texts gave %d pairs", pairs)
	}
}

func TestWords(t *testing.T) {
	if diff := cmp.Diff([]string{"que", "es", "2", "+", "2", "obrien", "日", "本"}, Words("¿Qué es 2+2, O’Brien? 日本")); diff != "" {
		t.Error(diff)
	}
}
