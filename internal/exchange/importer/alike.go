package importer

import (
	"regexp"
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
	case every(c.texts, isTick), c.likeLetters() && every(options, func(o *column) bool { return o.places < 0.2 }):
		return true // it is their key
	case c.likeRowNumbers() && len(c.texts) > 5,
		len(c.texts) > 2 && c.share(isHundreds) == 1 && every(options, func(o *column) bool { return o.share(isHundreds) == 0 }):
		return true
	case (c.likeScores() || c.likeRowNumbers()) && fraction(options, func(o *column) bool { return small(o) || o.likeScores() }) < 0.5:
		return true
	case c.share(func(text string) bool { return seen[text] }) > 0.5 && (numbers > 0 || c.numbers == 0):
		return false
	case c.constant() && c.numbers == 1 && (len(c.texts) > 5 || !small(c) || !every(options, small)):
		return true
	}
	return otherSort(c, options) || len(c.texts) > 2 && repeats(c) > repetition+0.45
}

// namesRowsAmong reports whether a column, alone of several, counts the rows in words, as "q1photo" and "q2photo" do.
func (c *column) namesRowsAmong(columns []*column) bool {
	counts := func(o *column) bool {
		return len(o.texts) > 4 && o.numbers == 0 && distinct(each(o.texts, func(s string) string { return digits.ReplaceAllString(s, "") })) == 1 &&
			(&profile{texts: each(o.texts, digits.FindString)}).likeRowNumbers()
	}
	return len(columns) > 3 && counts(c) && !some(without(columns, c), counts)
}

var digits = regexp.MustCompile(`\d+`)

// otherSort reports whether a column has prose or numbers where some options have not.
func otherSort(c *column, options []*column) bool {
	texts := slices.Concat(each(options, func(o *column) []string { return o.texts })...)
	return muchLonger(c, texts) || c.numbers == 1 && fraction(texts, func(s string) bool { s, _ = unmark(s); return numeric(s) }) < 0.5
}

func muchLonger(c *column, texts []string) bool { return c.length > 2*meanLength(texts)+12 }

// stem returns a header without its last sign, which may number it.
func stem(c *column) string {
	_, size := utf8.DecodeLastRuneInString(c.header)
	return strings.TrimSpace(c.header[:len(c.header)-size])
}

// inSeries reports whether headers run as "Pilihan A" to "Pilihan D" do.
func inSeries(columns []*column) bool {
	return len(columns) > 2 && every(columns, func(c *column) bool {
		return stem(c) == stem(columns[0]) && placeOf(strings.TrimSpace(strings.TrimPrefix(c.header, stem(c)))) == slices.Index(columns, c)+1
	})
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
