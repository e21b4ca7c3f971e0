package importer

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// unlike reports whether a column is plainly not an option beside some that are.
func unlike(c *column, options ...*column) bool {
	if last := options[len(options)-1]; len(options) > 1 && stem(last) != "" && stem(last) == stem(options[0]) {
		return stem(c) != stem(last) // "Odp 1", "Odp 2"
	}
	repeats := func(c *column) float64 { return 1 - float64(c.distinct)/float64(max(1, len(c.texts))) }
	seen, repetition, numbers := map[string]bool{}, 0.0, 0.0
	for _, option := range options {
		repetition, numbers = max(repetition, repeats(option)), numbers+option.numbers/float64(len(options))
		for _, text := range option.texts {
			seen[text] = true
		}
	}
	small := func(o *column) bool {
		return o.share(func(s string) bool { s, _ = unmark(s); return len(s) < 2 && numeric(s) }) > 0.5
	}
	switch {
	case c.share(isTick) == 1, (c.likeScores() || c.likeRowNumbers()) && fraction(options, func(o *column) bool { return small(o) || o.likeScores() }) < 0.5:
		return true
	case c.share(func(text string) bool { return seen[text] }) > 0.5 && (numbers > 0 || c.numbers == 0):
		return false
	case c.constant() && c.numbers == 1:
		return true
	}
	return otherSort(c, options) || len(c.texts) > 2 && repeats(c) > repetition+0.45
}

// otherSort reports whether a column has prose or numbers where some options have not.
func otherSort(c *column, options []*column) bool {
	texts := slices.Concat(each(options, func(o *column) []string { return o.texts })...)
	return c.length > 2*meanLength(texts)+12 || c.numbers == 1 && fraction(texts, func(s string) bool { s, _ = unmark(s); return numeric(s) }) < 0.5
}

// stem returns a header without its last sign, which may number it.
func stem(c *column) string {
	_, size := utf8.DecodeLastRuneInString(c.header)
	return strings.TrimSpace(c.header[:len(c.header)-size])
}

// inSeries reports whether headers run as "Pilihan A" to "Pilihan D" do.
func inSeries(columns []*column) bool {
	return len(columns) > 2 && fraction(columns, func(c *column) bool {
		n, _, _ := ordinalOf(strings.TrimSpace(strings.TrimPrefix(c.header, stem(c))))
		return stem(c) == stem(columns[0]) && n == slices.Index(columns, c)+1
	}) == 1
}

// inSequence reports whether sorted columns are numbered without a gap, or not
// numbered at all.
func inSequence(columns []*column) bool {
	for i, c := range columns {
		if first := columns[0].ordinal; first == noOrdinal && c.ordinal != noOrdinal || first != noOrdinal && (first > 1 || c.ordinal != first+i) {
			return false
		}
	}
	return true
}

func adjacent(run []*column) bool { return run[len(run)-1].index-run[0].index == len(run)-1 }

// widen returns a span of options with the like columns on each side of it.
func widen(columns []*column, from, to int) []*column {
	for from > 0 && adjacent(columns[from-1:from+1]) && !unlike(columns[from-1], columns[from:to+1]...) {
		from--
	}
	for to+1 < len(columns) && adjacent(columns[to:to+2]) && !unlike(columns[to+1], columns[from:to+1]...) {
		to++
	}
	return columns[from : to+1]
}
