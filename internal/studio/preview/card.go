package preview

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// sourceRow is one of the spreadsheet rows behind a card.
type sourceRow struct {
	ID, Where, Kind string
	Row             int
	Stage           bundle.Label
	Cells           []sourceCell
	Findings        []finding
}

type sourceCell struct {
	diag.Place
	Text     string
	Severity diag.Severity // of its gravest finding
}

// card is the page of one card: both faces, and the cells that they came from.
func (v *packRequest) card() {
	c := v.byID[v.r.PathValue("card")]
	if c == nil {
		v.notFound(web.Cards, diag.Msg("preview.no-such-card"))
		return
	}
	f := filter{Guides: v.r.URL.Query().Has("guides")}
	body := struct {
		tile
		Dealt, Guides  bool
		Deck           web.Link
		Previous, Next string
		Findings       []finding
		Rows           []sourceRow
	}{
		tile: v.tiles([]*card{c}, f)[0], Dealt: c.printed != nil, Guides: f.Guides, Findings: v.findingViews(c.findings),
		Deck: web.Link{Name: c.deck.Name.In(v.language()), URL: link(web.Cards.URL(v.name), nil, "deck", c.deck.ID)},
	}
	if c.index > 0 {
		body.Previous = link(v.cardURL(v.cards[c.index-1]), v.r.URL.Query())
	}
	if c.index+1 < len(v.cards) {
		body.Next = link(v.cardURL(v.cards[c.index+1]), v.r.URL.Query())
	}
	for _, r := range c.rows {
		body.Rows = append(body.Rows, v.sourceRow(r))
	}
	page := v.page(web.Cards, body)
	page.Title = c.name()
	cardPage.Render(v.w, v.r, http.StatusOK, page)
}

func (v *packRequest) sourceRow(r *row) sourceRow {
	s := sourceRow{ID: r.ID, Row: r.Row, Kind: r.Kind.Name.In(v.language()), Findings: v.findingViews(r.findings)}
	s.Where = v.tabOf(r.Table.At)
	for _, stage := range v.Draft.Game.Stages {
		if stage.ID == r.Content.Stage {
			s.Stage = stage
		}
	}
	for _, value := range r.Values {
		s.Cells = append(s.Cells, sourceCell{Place: r.Cell(value), Text: v.cellText(value)})
	}
	// A faulty cell may be an empty one.
	for _, f := range r.findings {
		i := slices.IndexFunc(s.Cells, func(c sourceCell) bool { return c.Col == f.Col })
		if i < 0 && f.Col > 0 {
			i, s.Cells = len(s.Cells), append(s.Cells, sourceCell{Place: f.Place})
		}
		if i >= 0 {
			s.Cells[i].Severity = cmp.Or(s.Cells[i].Severity, f.Severity)
		}
	}
	slices.SortFunc(s.Cells, func(a, b sourceCell) int { return a.Col - b.Col })
	return s
}

// cellText returns a value as an editor would type it, which for a choice is its name.
func (v *view) cellText(value pack.Value) string {
	for _, choice := range value.Column.Choices {
		if choice.ID == value.Text {
			return cmp.Or(choice.Name.In(v.language()), value.Text)
		}
	}
	return value.Text
}
