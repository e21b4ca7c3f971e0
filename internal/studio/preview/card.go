package preview

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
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
	query := v.r.URL.Query()
	c := v.findCard(v.r.PathValue("card"), query)
	if c == nil {
		v.notFound(web.Cards, diag.Msg("preview.no-such-card"))
		return
	}
	f := parseFilter(query)
	query.Del("guides")
	body := struct {
		tile
		Dealt, Guides          bool
		Query                  url.Values // what the form of the guides must keep
		Deck                   web.Link
		Previous, Next, Search string
		Translation            string
		Findings               []finding
		Rows                   []sourceRow
	}{
		tile: v.tiles([]*card{c}, f)[0], Dealt: c.printed != nil, Guides: f.Guides, Query: query, Findings: v.findingViews(c.findings),
		Translation: v.Pack.Translation, Deck: web.Link{Name: v.deckInfo(c.deck).Name, URL: v.editionLink(web.Cards.URL(v.name), nil, "deck", c.deck.ID)},
	}
	before, after := v.neighbours(c, f)
	if len(before) > 0 {
		body.Previous = v.cardURL(before[len(before)-1], f)
	}
	if len(after) > 0 {
		body.Next = v.cardURL(after[0], f)
	}
	if f.Narrows() {
		body.Search = v.editionLink(web.Cards.URL(v.name), f.query(), "page", strconv.Itoa(len(before)/cardsPerPage+1))
	}
	for _, r := range c.rows {
		body.Rows = append(body.Rows, v.sourceRow(r))
	}
	page := v.page(web.Cards, body)
	page.Title = c.name()
	cardPage.Render(v.w, v.r, http.StatusOK, page)
}

// findCard returns the card with an id, or nil. A stand-in's id leads on to the card that
// its row is dealt to once it is mended: the row with that id, or else the one in its place.
func (v *view) findCard(id string, query url.Values) *card {
	entry, standIn := strings.CutPrefix(id, standInPrefix)
	if c := v.byID[id]; c != nil || !standIn {
		return c
	}
	number, _ := strconv.Atoi(query.Get("row")) // no row is number 0
	var inPlace *card
	for _, r := range v.byRow {
		if r.ID == entry {
			return r.card
		}
		if r.Row == number && v.tabOf(r.Table.At) == query.Get("tab") {
			inPlace = r.card
		}
	}
	return inPlace
}

// neighbours returns the cards that pass a filter on either side of one, which
// may itself have stopped passing, as when its finding is mended.
func (v *view) neighbours(c *card, f filter) (before, after []*card) {
	found := v.cards
	if f.Narrows() {
		found = v.search(f)
	}
	if i := slices.Index(found, c); i >= 0 {
		return found[:i], found[i+1:]
	}
	i := sort.Search(len(found), func(i int) bool { return found[i].index > c.index })
	return found[:i], found[i:]
}

func (v *packRequest) sourceRow(r *row) sourceRow {
	s := sourceRow{ID: r.ID, Row: r.Row, Kind: v.kindName(r), Findings: v.findingViews(r.findings)}
	s.Where = v.tabOf(r.Table.At)
	for _, stage := range v.Draft.Game.Stages {
		if stage.ID == r.Content.Stage {
			s.Stage = stage
		}
	}
	// A row that awaits its translation has the original's values, which are not what its cells hold.
	if !slices.ContainsFunc(r.findings, func(f *diag.Finding) bool { return f.Code == diag.MissingTranslation }) {
		for _, value := range r.Values {
			s.Cells = append(s.Cells, sourceCell{Place: r.Cell(value), Text: v.cellText(value)})
		}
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
