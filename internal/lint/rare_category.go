package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/pack"
	"github.com/mazo-cards/mazo/internal/words"
)

var rareCategory = &Check{
	Code:    diag.RareCategory,
	Summary: "A category looks like a slip for a bigger one.",
	Doc: `A category is spelt nearly as another that has at least four times its rows, such as Movie beside forty
Movies, or differs from a commoner one only in capitals or accents. Its cards would get a back of their own. A small
category with a name of its own is not reported.

Use the commoner spelling.`,
	pack: func(p *pack.Pack, r report) {
		rows := map[string][]*pack.Entry{}
		for _, e := range p.Entries {
			if v := e.Value("category"); v.Column != nil && v.Column.Choices == nil {
				rows[v.Text] = append(rows[v.Text], e)
			}
		}
		names := slices.SortedFunc(maps.Keys(rows), func(a, b string) int { return cmp.Or(len(rows[b])-len(rows[a]), cmp.Compare(a, b)) })
		// Only the biggest categories are worth being a slip for, which keeps this linear.
		biggest := names[:min(len(names), 100)]
		for i, name := range names {
			for _, big := range biggest[:min(i, len(biggest))] {
				if slipFor(name, big, len(rows[big]) >= 4*len(rows[name])) {
					r(rare(name, big, rows))
					break
				}
			}
		}
	},
}

func slipFor(name, big string, outnumbered bool) bool {
	if !outnumbered {
		return len(name) <= 2*len(big) && words.Fold(name) != "" && words.Fold(name) == words.Fold(big) && symbols(name) == symbols(big)
	}
	return words.Closest(name, []string{big}) == 0 && symbols(name) == symbols(big)
}

// symbols returns what tells "Round 1" from "Round 2", and "C" from "C++".
func symbols(name string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune("0123456789+#", r) {
			return r
		}
		return -1
	}, name)
}

func rare(name, big string, rows map[string][]*pack.Entry) diag.Finding {
	f := diag.New(diag.RareCategory, rows[name][0].At("category"), "%s has %s, and %s has %d",
		diag.Quote(name), diag.Plural(len(rows[name]), "row"), diag.Quote(big), len(rows[big])).WithHint("did you mean %s?", diag.Quote(big))
	for _, e := range rows[name][1:min(len(rows[name]), 20)] {
		f = f.WithRelated(e.At("category"))
	}
	return f
}
