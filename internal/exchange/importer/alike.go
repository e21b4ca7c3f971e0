package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// unlike reports whether a column is plainly not an option beside some that are.
func unlike(body []sheet.Row, c *column, options ...*column) bool {
	stem := func(c *column) string { return strings.TrimSpace(c.header[:max(0, len(c.header)-1)]) }
	if last := options[len(options)-1]; len(options) > 1 && stem(last) != "" && stem(last) == stem(options[0]) {
		return stem(c) != stem(last) // "Odp 1", "Odp 2"
	}
	plain := func(c *column) []string {
		texts := values(body, c)
		for i := range texts {
			texts[i], _ = unmark(texts[i])
		}
		return texts
	}
	repeats := func(texts []string) float64 { return 1 - float64(distinct(texts))/float64(max(1, len(texts))) }
	texts, others, seen, repetition := plain(c), []string(nil), map[string]bool{}, 0.0
	for _, option := range options {
		more := plain(option)
		others, repetition = append(others, more...), max(repetition, repeats(more))
	}
	for _, text := range others {
		seen[text] = true
	}
	numbers := fraction(others, numeric)
	switch {
	case fraction(texts, func(text string) bool { return seen[text] }) > 0.5 && (numbers > 0 || fraction(texts, numeric) == 0):
		return false
	case constant(texts) && numeric(texts[0]):
		return true
	}
	return meanLength(texts) > 2*meanLength(others)+12 || len(texts) > 2 && repeats(texts) > repetition+0.45 ||
		fraction(texts, numeric) == 1 && numbers < 0.5
}

// firstMayNotBeOption reports whether the first of some columns looks unlike the
// rest. A last option may always read "None of these". A first one is constant only
// when the second is too, as in "True" and "False".
func firstMayNotBeOption(body []sheet.Row, run []*column) bool {
	return unlike(body, run[0], run[1:]...) || constant(values(body, run[0])) && !constant(values(body, run[1]))
}

// trimToSeries drops the columns before a series of headers such as "Pilihan A" to
// "Pilihan D", if that takes up all the rest.
func trimToSeries(columns []*column) []*column {
	for i := range max(0, len(columns)-2) {
		rest, first := columns[i:], columns[i].header
		inSeries := func(c *column) bool {
			cut := max(0, len(c.header)-1)
			n, _, _ := ordinalOf(c.header[cut:])
			return len(c.header) == len(first) && c.header[:cut] == first[:cut] && n == slices.Index(rest, c)+1
		}
		if fraction(rest, inSeries) == 1 {
			return rest
		}
	}
	return columns
}

// optionRun widens a span of options to the like columns on each side of it.
func optionRun(body []sheet.Row, unassigned []*column, from, to int) []*column {
	for from > 0 && unassigned[from-1].index == unassigned[from].index-1 && !unlike(body, unassigned[from-1], unassigned[from:to+1]...) {
		from--
	}
	for to+1 < len(unassigned) && unassigned[to+1].index == unassigned[to].index+1 && !unlike(body, unassigned[to+1], unassigned[from:to+1]...) {
		to++
	}
	return unassigned[from : to+1]
}

func assign(r role, columns ...*column) {
	for _, c := range columns {
		c.role = r
	}
}

// repeatedIn returns the options among which a column's text is found, and the
// share of rows where it is.
func repeatedIn(body []sheet.Row, key *column, unassigned []*column) ([]*column, float64) {
	from, to := len(unassigned), -1
	found := fraction(body, func(row sheet.Row) bool {
		text := normalise(unlabel(row.At(key.index).Text))
		i := slices.IndexFunc(unassigned, func(c *column) bool { return text != "" && normalise(unlabel(row.At(c.index).Text)) == text })
		if i >= 0 {
			from, to = min(from, i), max(to, i)
		}
		return i >= 0
	})
	// One column can equal another by chance if both hold small numbers.
	if texts := values(body, key); found > 0.6 && (from < to || !looksLikeCategories(texts) && fraction(texts, isPosition) < 0.5) {
		if run := optionRun(body, unassigned, from, to); len(run) > 1 {
			return run, found
		}
	}
	for _, c := range unassigned {
		// "Paris, France" is no list, but three or more parts may be.
		if split := findSplitter(values(body, c), fraction(values(body, c), commaList) > 0.8); split != nil {
			found := fraction(body, func(row sheet.Row) bool {
				return slices.ContainsFunc(split(row.At(c.index).Text), func(s string) bool { return unlabel(s) == unlabel(row.At(key.index).Text) })
			})
			if found > 0.6 {
				return []*column{c}, found
			}
		}
	}
	return nil, 0
}

func commaList(text string) bool { return strings.Count(text, ", ") > 1 }

// mostGuessed bounds the columns that are compared pair by pair.
const mostGuessed = 24
