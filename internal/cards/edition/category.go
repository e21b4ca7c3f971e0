package edition

import (
	"maps"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/translation"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// categories has, for each of the editor's own categories, the rows that translate it.
// One row is enough: cards of one colour must bear one name, so the others take it over.
type categories map[string]*wordings

// wordings are the translations of one category.
type wordings struct {
	original string
	rows     []*translation.Row
	chosen   *translation.Row // the first with the commonest
}

var categoryColumn = translated("category")

// translateCategories takes each cell for a translation of what it was made from, even if
// its row has since gone or moved to another category.
func (m *Match) translateCategories() categories {
	all, present := categories{}, map[string]bool{}
	add := func(original string, row *translation.Row) {
		if all.of(original) == nil {
			all[words.Normal(original)] = &wordings{original: original}
		}
		all.of(original).rows = append(all.of(original).rows, row)
	}
	var filled []*pair
	for _, p := range m.pairs {
		if v := p.Value("category"); v.Column != nil && v.Translatable() {
			if present[words.Normal(v.Text)] = true; p.has("category") {
				filled = append(filled, p)
			}
		}
	}
	for _, p := range filled {
		if was := p.row.Source("category"); present[words.Normal(was)] {
			add(was, p.row)
		}
	}
	// These only fill gaps: a category that was renamed, and one whose translated row is gone.
	for _, p := range filled {
		if !present[words.Normal(p.row.Source("category"))] && all.of(p.Text("category")) == nil {
			add(p.Text("category"), p.row)
		}
	}
	for _, s := range m.strays {
		if was := s.Source("category"); !s.Cell(categoryColumn).Empty() && present[words.Normal(was)] && all.of(was) == nil {
			add(was, s.Row)
		}
	}
	for _, w := range all {
		votes := map[string]int{}
		for _, row := range w.rows {
			votes[row.Cell(categoryColumn).Text]++
		}
		w.chosen = slices.MaxFunc(w.rows, func(a, b *translation.Row) int {
			return votes[a.Cell(categoryColumn).Text] - votes[b.Cell(categoryColumn).Text]
		})
	}
	return all
}

// of returns nil for a category that no row translates.
func (c categories) of(name string) *wordings { return c[words.Normal(name)] }

func (w *wordings) text() string { return w.chosen.Cell(categoryColumn).Text }

// findings reports a category with two translations, and two categories with one.
func (c categories) findings() (findings []diag.Finding) {
	all := slices.SortedFunc(maps.Values(c), func(a, b *wordings) int { return strings.Compare(a.original, b.original) })
	taken := map[string]*wordings{}
	for _, w := range all {
		chosen := w.chosen.Place(categoryColumn)
		for _, row := range w.rows {
			if at, text := row.Place(categoryColumn), row.Cell(categoryColumn).Text; text != w.text() {
				findings = append(findings, diag.New(diag.BadValue, at, "translation.two-names", "category", w.original, "here", text, "there", w.text(), "other", chosen.From(at)).
					WithRelated(chosen).WithHint("translation.one-name"))
			}
		}
		if other := taken[words.Normal(w.text())]; other != nil {
			at := other.chosen.Place(categoryColumn)
			findings = append(findings, diag.New(diag.BadValue, chosen, "translation.two-categories", "category", w.original, "another", other.original, "text", w.text(), "other", at.From(chosen)).
				WithRelated(at).WithHint("translation.tell-apart"))
		}
		taken[words.Normal(w.text())] = w
	}
	return findings
}
