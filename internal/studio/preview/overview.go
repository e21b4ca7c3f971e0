package preview

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

const (
	findingsPerPage = 50
	findingsAtHome  = 3
)

// summary is a pack at a glance.
type summary struct {
	Title, Game, Path, URL, CardsURL string
	Rows, Cards, Drafts              int
	Errors, Warnings                 int
	Books                            []string // its spreadsheets, by their names in it
	Unusable                         bool     // the latest save, whatever the one that is shown is like
	Samples                          []tile
}

func (v *packRequest) summary() summary {
	s := summary{
		Title: cmp.Or(v.Pack.Settings.Title, v.name), Path: v.Pack.Path(v.Pack.Bare),
		URL: web.Overview.URL(v.name), CardsURL: web.Cards.URL(v.name), Books: v.Pack.Books,
		Rows: len(v.Pack.Entries), Cards: countCards(v.cards).Cards, Drafts: v.Pack.Drafts, Samples: v.samples(), Unusable: broken(v.latest),
		Errors: diag.Count(v.Findings, diag.Error), Warnings: diag.Count(v.Findings, diag.Warning),
	}
	if v.Draft != nil {
		s.Game = v.Draft.Game.Name
	}
	return s
}

// samples returns a few cards from all over the box: one for each deck, which is
// its first with a finding if it has any, and then others at even steps.
func (v *packRequest) samples() []tile {
	const wanted = 4
	if v.Design == nil {
		return nil
	}
	dealt := v.cards[:len(v.cards)-len(v.Deal.Unplaced)]
	var chosen []*card
	for i, c := range dealt {
		switch last := len(chosen) - 1; {
		case i == 0 || c.deck != chosen[last].deck:
			chosen = append(chosen, c)
		case len(c.allFindings()) > 0 && len(chosen[last].allFindings()) == 0:
			chosen[last] = c
		}
	}
	for i := 1; i < wanted && len(dealt) > 0; i++ {
		if c := dealt[i*len(dealt)/wanted]; !slices.Contains(chosen, c) {
			chosen = append(chosen, c)
		}
	}
	return v.tiles(chosen[:min(wanted, len(chosen))], filter{})
}

// home is the first page: the only pack, or a list of them all.
func (s *Site) home(w http.ResponseWriter, r *http.Request) {
	if packs := s.all(); len(packs) == 1 {
		packs[0].newRequest(w, r).overview()
		return
	}
	page := s.Page(diag.Msg("preview.packs"))
	page.Data = s.Listing(r)
	homePage.Render(w, r, http.StatusOK, page)
}

// Listed is a pack and its state, for the template "pack-list".
type Listed struct {
	summary
	SaveProblem *saveProblem
	Findings    []finding
	More        int
}

// Listing sums up every pack.
func (s *Site) Listing(r *http.Request) (packs []Listed) {
	for _, p := range s.all() {
		v := p.newRequest(nil, r)
		first := v.findings[:min(findingsAtHome, len(v.findings))]
		packs = append(packs, Listed{v.summary(), v.saveProblem(), v.findingViews(first), len(v.findings) - len(first)})
	}
	return packs
}

func (v *packRequest) overview() {
	wanted := v.r.URL.Query().Get("finding")
	findings := v.findings
	if wanted != "" {
		findings = slices.DeleteFunc(slices.Clone(findings), func(f *diag.Finding) bool { return !matchesFilter(f, wanted) })
	}
	shown, pages := paginate(v.r, findings, findingsPerPage)
	body := struct {
		summary
		Wanted     string
		Code       diag.Code // the wanted one, if there is such a code
		Doc        []string
		OnCards    bool // whether any card has that code
		CodeCounts []codeCount
		Findings   []finding
		Pager      pager
		Decks      []deckProgress
		Balance    balanceReport
		Notes      []diag.Message
	}{
		summary: v.summary(), Wanted: wanted, CodeCounts: countByCode(v.findings),
		Findings: v.findingViews(shown), Pager: pages, Decks: v.progress(), Balance: v.balance(), Notes: v.Pack.Notes,
	}
	if code := diag.Code(wanted); code.Known() {
		body.Code, body.Doc = code, strings.Split(v.catalog.Word(code.Doc()), "\n\n")
		body.OnCards = slices.ContainsFunc(findings, func(f *diag.Finding) bool { return v.cardOf(f) != nil })
	}
	overviewPage.Render(v.w, v.r, http.StatusOK, v.page(web.Overview, body))
}
