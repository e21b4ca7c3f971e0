package preview

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// finding is a finding as the pages show it.
type finding struct {
	*diag.Finding
	Where   string   // the file and the tab
	Spot    string   // the cell or the line
	Card    web.Link // empty if it is on none
	Explain string   // the URL of its code's page
	Others  []web.Link
	More    int // related places beyond Others
}

func (v *packRequest) findingViews(findings []*diag.Finding) []finding {
	const mostRelated = 6
	shown := make([]finding, len(findings))
	for i, f := range findings {
		s := finding{Finding: f, Explain: link(web.Overview.URL(v.name), nil, "finding", string(f.Code))}
		s.Where, s.Spot = v.tabOf(f.Place), v.spotOf(f.Place)
		if c := v.cardOf(f); c != nil {
			s.Card = web.Link{Name: v.catalog.Say("preview.to-card", "card", c.id), URL: v.cardURL(c)}
			if c.printed == nil {
				s.Card.Name = v.catalog.Say("preview.to-row")
			}
		}
		s.More = max(0, len(f.Related)-mostRelated)
		for _, at := range f.Related[:len(f.Related)-s.More] {
			other := web.Link{Name: v.catalog.Place(at.From(f.Place))}
			if r := v.byRow[lint.RowOf(at)]; r != nil {
				other.URL = v.cardURL(r.card)
			}
			s.Others = append(s.Others, other)
		}
		shown[i] = s
	}
	return shown
}

// tabOf returns a place's file and tab, named from inside the pack.
func (v *view) tabOf(at diag.Place) string {
	tab := strings.TrimPrefix(at.File, v.Pack.Dir+"/")
	if at.Sheet != "" {
		tab += " › " + at.Sheet
	}
	return tab
}

// spotOf returns a place's cell, row or line.
func (v *packRequest) spotOf(at diag.Place) string {
	at.File, at.Sheet = "", ""
	spot := v.catalog.Place(at)
	if line, ok := strings.CutPrefix(spot, ":"); ok {
		return v.catalog.Say("preview.line", "line", line)
	}
	return spot
}

// saveProblem is the notice over a pack whose files cannot be shown as they are.
type saveProblem struct {
	Stale    bool // the page shows an earlier save
	Findings []finding
	More     int
}

func (v *packRequest) saveProblem() *saveProblem {
	if !broken(v.latest) {
		return nil
	}
	t := &saveProblem{Stale: v.latest != v.Result}
	if !t.Stale {
		return t
	}
	// The causes are the errors that are in no row.
	rows := map[lint.Row]bool{}
	for _, e := range v.latest.Pack.Entries {
		rows[lint.RowOf(e.At(""))] = true
	}
	var causes []*diag.Finding
	for i := range v.latest.Findings {
		if f := &v.latest.Findings[i]; f.Severity == diag.Error && !rows[lint.RowOf(f.Place)] {
			causes = append(causes, f)
		}
	}
	t.More = max(0, len(causes)-10)
	t.Findings = v.findingViews(causes[:len(causes)-t.More])
	return t
}

// codeCount is how often one code was found.
type codeCount struct {
	Code     diag.Code
	Severity diag.Severity
	Count    int
}

// countByCode counts findings by code, in the order in which the codes first appear.
func countByCode(findings []*diag.Finding) []codeCount {
	var all []codeCount
	for _, f := range findings {
		i := slices.IndexFunc(all, func(t codeCount) bool { return t.Code == f.Code })
		if i < 0 {
			i, all = len(all), append(all, codeCount{Code: f.Code, Severity: f.Severity})
		}
		all[i].Count++
	}
	return all
}

// matchesFilter reports whether a finding is one that a "finding" filter asks for: any,
// a severity, or a code.
func matchesFilter(f *diag.Finding, wanted string) bool {
	return wanted == "any" || wanted == string(f.Severity) || wanted == string(f.Code)
}
