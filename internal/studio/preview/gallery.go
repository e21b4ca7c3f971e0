package preview

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

const cardsPerPage = 24

// tile is a card or a piece in a gallery.
type tile struct {
	ID, Name, URL string
	Text          string // what it says, for a screen reader or where there is no face
	Source        string // the rows that it came from
	Copies        int
	Front, Back   *face // either may be nil
	CodeCounts    []codeCount
}

// tiles draws cards. Under each are the rows that the filter picked.
func (v *packRequest) tiles(cards []*card, f filter) []tile {
	faces := v.newFaces(f.Guides)
	tiles := make([]tile, len(cards))
	for i, c := range cards {
		t := tile{ID: c.id, Name: v.catalog.Word(c.name()), URL: v.cardURL(c, f), CodeCounts: countByCode(c.allFindings())}
		for j, count := range t.CodeCounts {
			t.CodeCounts[j].URL = v.placeURL(c, count.First, f)
		}
		var texts []string
		var picked []*row
		for _, r := range c.rows {
			texts = append(texts, cmp.Or(r.Content.Question, r.Content.Answer))
			if f.passes(r) {
				picked = append(picked, r)
			}
		}
		t.Text, t.Source = strings.Join(texts, " · "), v.source(picked)
		if piece, ok := v.draw(c); ok {
			t.Copies = c.printed.Copies
			t.Front, t.Back = faces.of(c.deck.ID, piece)
		}
		tiles[i] = t
	}
	return tiles
}

// source names rows as "Individual, rows 2 and 70".
func (v *packRequest) source(rows []*row) string {
	var tables []*pack.Table
	numbers := map[*pack.Table][]int{}
	for _, r := range rows {
		if numbers[r.Table] == nil {
			tables = append(tables, r.Table)
		}
		numbers[r.Table] = append(numbers[r.Table], r.Row)
	}
	var parts []string
	for _, t := range tables {
		tab := v.tabOf(t.At)
		if len(v.Pack.Books) == 1 {
			tab = cmp.Or(t.At.Sheet, tab)
		}
		slices.Sort(numbers[t])
		parts = append(parts, tab+", "+v.catalog.Word(pack.RowList(numbers[t])))
	}
	return strings.Join(parts, "; ")
}

// menu is one drop-down of the filter form.
type menu struct {
	Name    string
	Label   diag.Message
	Chosen  string
	Options []bundle.Label
	// Unchosen names the first option, which has no value, if it does not stand for all the others.
	Unchosen diag.Message
}

func (m *menu) add(value, name string) {
	if !slices.ContainsFunc(m.Options, func(o bundle.Label) bool { return o.ID == value }) {
		m.Options = append(m.Options, bundle.Label{ID: value, Name: name})
	}
}

func (v *packRequest) menus(f filter) []menu {
	labels := func(name string, label diag.Message, chosen string, all []bundle.Label) menu {
		// The menu is capped, since nearly every row may have its own category. Search finds the rest.
		return menu{Name: name, Label: label, Chosen: chosen, Options: slices.Clone(all[:min(len(all), 500)])}
	}
	var g bundle.Game
	if v.Draft != nil {
		g = v.Draft.Game
	}
	decks := menu{Name: "deck", Label: diag.Msg("preview.deck"), Chosen: f.Deck}
	kinds := menu{Name: "kind", Label: diag.Msg("preview.kind"), Chosen: f.Kind}
	for _, deck := range g.Decks {
		decks.add(deck.ID, deck.Name)
		// Filtering by a deck's only kind or category would be the same as filtering by the deck.
		if len(deck.Kinds) > 1 {
			for _, kind := range deck.Kinds {
				kinds.add(kind.ID, kind.Name)
			}
		}
		g.Categories = slices.DeleteFunc(slices.Clone(g.Categories), func(l bundle.Label) bool { return l.ID == deck.Category })
	}
	found := menu{Name: "finding", Label: diag.Msg("preview.finding"), Chosen: f.Finding, Options: []bundle.Label{
		{ID: "any", Name: v.catalog.Say("preview.any-finding")},
		{ID: string(diag.Error), Name: v.catalog.Say("preview.errors")},
		{ID: string(diag.Warning), Name: v.catalog.Say("preview.warnings")},
	}}
	onCards := slices.DeleteFunc(slices.Clone(v.findings), func(f *diag.Finding) bool { return v.cardOf(f) == nil })
	for _, t := range countByCode(onCards) {
		name := string(t.Code)
		if v.catalog.IsStudio() {
			name = strings.TrimSuffix(v.catalog.Word(t.Code.Summary()), ".")
		}
		found.add(string(t.Code), name+" ("+strconv.Itoa(t.Count)+")")
	}
	stages := labels("stage", diag.Msg("preview.stage"), f.Stage, g.Stages)
	categories := labels("category", diag.Msg("preview.category"), f.Category, g.Categories)
	var menus []menu
	if languages := v.languageMenu(); languages.Options != nil {
		menus = append(menus, languages)
	}
	for _, m := range []menu{decks, stages, categories, kinds, found} {
		// A choice stays in its menu when a save takes away the last thing that it matched.
		if m.Chosen != "" {
			m.add(m.Chosen, m.Chosen)
		}
		if len(m.Options) > 1 || m.Chosen != "" {
			menus = append(menus, m)
		}
	}
	return menus
}

func (v *packRequest) gallery() {
	f := parseFilter(v.r.URL.Query())
	found := v.search(f)
	cards, pages := paginate(v.r, found, cardsPerPage)
	galleryPage.Render(v.w, v.r, http.StatusOK, v.page(web.Cards, struct {
		URL    string
		Filter filter
		Menus  []menu
		Count  cardCount
		Tiles  []tile
		Pager  pager
	}{v.editionLink(web.Cards.URL(v.name), nil), f, v.menus(f), countCards(found), v.tiles(cards, f), pages}))
}
