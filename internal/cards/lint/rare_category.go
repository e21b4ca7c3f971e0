package lint

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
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
		commonest := map[string]string{} // spelling, by folded name
		for _, name := range names {
			key := cmp.Or(words.Fold(name), name) + symbols(name)
			if commonest[key] == "" {
				commonest[key] = name
			}
			if big := cmp.Or(slipFor(name, names, rows), commonest[key]); big != name {
				r(rare(name, big, rows))
			}
		}
	},
}

// slipFor returns the much bigger category that name is nearly, or "". Names come
// biggest first, and trying only the first hundred keeps the check linear.
func slipFor(name string, names []string, rows map[string][]*pack.Entry) string {
	for _, big := range names[:min(len(names), 100)] {
		if len(rows[big]) < 4*len(rows[name]) {
			break
		}
		if symbols(name) == symbols(big) && words.Fold(name) != "" && words.Closest(name, []string{big}) == 0 {
			return big
		}
	}
	return ""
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
