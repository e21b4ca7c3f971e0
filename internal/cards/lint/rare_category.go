package lint

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func rareCategory(p *pack.Pack, r report) {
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
		if big := cmp.Or(misspeltFrom(name, names, rows), commonest[key]); big != name {
			r(rare(name, big, rows))
		}
	}
}

// misspeltFrom returns the much bigger category that name is nearly, or "". Names come
// biggest first, and trying only the first hundred keeps the check linear.
func misspeltFrom(name string, names []string, rows map[string][]*pack.Entry) string {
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
func symbols(name string) string { return words.Only(name, "0123456789+#") }

func rare(name, big string, rows map[string][]*pack.Entry) diag.Finding {
	message := diag.Msg("lint.rare-category", "name", name, "count", len(rows[name]), "commoner", big, "commonerRows", len(rows[big]))
	f := diag.Of(diag.RareCategory, rows[name][0].At("category"), message, diag.DidYouMean(big))
	for _, e := range rows[name][1:min(len(rows[name]), 20)] {
		f = f.WithRelated(e.At("category"))
	}
	return f
}
