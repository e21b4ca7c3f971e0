package deal

import (
	"hash/fnv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
)

// shuffled returns an entry as its card prints it. The order depends on the id
// alone, so mending a word never rearranges a card.
func shuffled(id string, e bundle.Entry) bundle.Entry {
	e.ID = id
	dice := newDice(id)
	switch e.Form {
	case bundle.FormChoice:
		from := dice.permutation(len(e.Options))
		// "All of the above" makes sense only below the others.
		slices.SortStableFunc(from, func(a, b int) int { return sinks(e.Options[a]) - sinks(e.Options[b]) })
		e.Options = pick(e.Options, from)
		if e.Correct != nil {
			e.Correct = new(slices.Index(from, *e.Correct))
		}
	case bundle.FormOrder:
		from := dice.unsolved(len(e.Items))
		e.Items, e.Order = pick(e.Items, from), inverse(from)
		e.Answer = key(e.Order, func(int) string { return "" })
	case bundle.FormMatch:
		if len(e.Left) != len(e.Right) {
			break
		}
		from := dice.unsolved(len(e.Right))
		e.Right, e.Pairs = pick(e.Right, from), inverse(from)
		e.Answer = key(e.Pairs, func(i int) string { return strconv.Itoa(i+1) + "-" })
	}
	return e
}

var summing = regexp.MustCompile(`(?i)^((all|none|both|neither|any) of (the above|these|them|those)|(todas|todos|ninguna|ninguno) (de )?(las|los) anteriores)\b`)

func sinks(option string) int {
	if (strings.Contains(option, " of th") || strings.Contains(option, " anteriores")) && summing.MatchString(option) {
		return 1
	}
	return 0
}

func pick(texts []string, from []int) []string {
	picked := make([]string, len(from))
	for to, i := range from {
		picked[to] = texts[i]
	}
	return picked
}

func inverse(from []int) []int {
	to := make([]int, len(from))
	for i, source := range from {
		to[source] = i
	}
	return to
}

// key writes indexes as the letters that the card prints beside its items.
func key(indexes []int, prefix func(i int) string) string {
	parts := make([]string, len(indexes))
	for i, index := range indexes {
		parts[i] = prefix(i) + string(rune('A'+index))
	}
	return strings.Join(parts, ", ")
}

// dice is SplitMix64. It is spelt out here because printed cards depend on every
// number that it gives, and math/rand's shuffle may change between Go releases.
type dice uint64

func newDice(id string) dice {
	h := fnv.New64a()
	h.Write([]byte(id))
	return dice(h.Sum64())
}

func (d *dice) roll(sides int) int {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return int((z ^ z>>31) % uint64(sides))
}

func (d *dice) permutation(n int) []int {
	p := make([]int, n)
	for i := range p {
		j := d.roll(i + 1)
		p[i], p[j] = p[j], i
	}
	return p
}

// unsolved returns a permutation that leaves at most one item in its place and
// is not simply backwards, as far as the length allows.
func (d *dice) unsolved(n int) []int {
	for {
		p := d.permutation(n)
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
