package edition

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/translation"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// categories has, for each of the editor's own categories, the rows that translate it.
// One row is enough: cards of one colour must bear one name, so the others take it over.
type categories map[string]*wordings

// wordings are the translations of one category.
type wordings struct {
	rows   []*translation.Row
	chosen *translation.Row // the first with the commonest
}

var categoryColumn = translated("category")

func translateCategories(pairs []*pair) categories {
	all := categories{}
	for _, p := range pairs {
		if v := p.Value("category"); v.Column != nil && v.Translatable() && p.has("category") {
			if all.of(v.Text) == nil {
				all[words.Normal(v.Text)] = &wordings{}
			}
			all.of(v.Text).rows = append(all.of(v.Text).rows, p.row)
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

// disagreement reports a row that gives its category another name than most do.
func (c categories) disagreement(p *pair) []diag.Finding {
	w := c.of(p.Text("category"))
	if w == nil || !p.has("category") || p.row.Cell(categoryColumn).Text == w.text() {
		return nil
	}
	at, other := p.row.Place(categoryColumn), w.chosen.Place(categoryColumn)
	return []diag.Finding{
		diag.New(diag.BadValue, at, "translation.two-names", "category", p.Text("category"), "here", p.row.Cell(categoryColumn).Text, "there", w.text(), "other", other.From(at)).
			WithRelated(other).WithHint("translation.one-name"),
	}
}
