package preview

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// finding is a finding as the pages show it.
type finding struct {
	*diag.Finding
	Dir     string   // its pack's folder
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
		s := finding{Finding: f, Dir: v.Pack.Dir}
		if v.Pack.Translation == "" { // the overview has only the original's findings
			s.Explain = link(web.Overview.URL(v.name), nil, "finding", string(f.Code))
		}
		s.Where, s.Spot = locate(v.catalog, v.Pack.Dir, f.Place)
		if c := v.cardOf(f); c != nil {
			s.Card = web.Link{Name: v.catalog.Say("preview.to-card", "card", c.id), URL: v.placeURL(c, f.Place, filter{})}
			if c.printed == nil {
				s.Card.Name = v.catalog.Say("preview.to-row")
			}
		}
		s.More = max(0, len(f.Related)-mostRelated)
		for _, at := range f.Related[:len(f.Related)-s.More] {
			other := web.Link{Name: v.catalog.Place(at.From(f.Place))}
			if at.From(f.Place).File != "" {
				where, spot := locate(v.catalog, v.Pack.Dir, at)
				other.Name = where + " " + spot
			}
			if r := v.byRow[lint.RowOf(at)]; r != nil {
				other.URL = v.placeURL(r.card, at, filter{})
			}
			s.Others = append(s.Others, other)
		}
		shown[i] = s
	}
	return shown
}

// locate names a place in the pack in dir. To someone in the studio, pack.yaml is a form with no lines.
func locate(c *diag.Catalog, dir string, at diag.Place) (where, spot string) {
	if where = tabOf(dir, at); where == pack.SettingsFile && c.IsStudio() {
		return c.Say("web.settings"), ""
	}
	return where, spotOf(c, at)
}

func (v *view) tabOf(at diag.Place) string { return tabOf(v.Pack.Dir, at) }

// tabOf returns a place's file and tab, named from inside the pack in dir.
func tabOf(dir string, at diag.Place) string {
	tab := strings.TrimPrefix(at.File, dir+"/")
	if at.Sheet != "" {
		tab += " › " + at.Sheet
	}
	return tab
}

// spotOf returns a place's cell, row or line.
func spotOf(c *diag.Catalog, at diag.Place) string {
	at.File, at.Sheet = "", ""
	spot := c.Place(at)
	if line, ok := strings.CutPrefix(spot, ":"); ok {
		return c.Say("preview.line", "line", line)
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
	if !t.Stale && v.Pack.Translation == "" { // the overview has the causes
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
	First    diag.Place
	URL      string // on a tile, where the first is shown
}

// countByCode counts findings by code, in the order in which the codes first appear.
func countByCode(findings []*diag.Finding) []codeCount {
	var all []codeCount
	for _, f := range findings {
		i := slices.IndexFunc(all, func(t codeCount) bool { return t.Code == f.Code })
		if i < 0 {
			i, all = len(all), append(all, codeCount{Code: f.Code, Severity: f.Severity, First: f.Place})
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
