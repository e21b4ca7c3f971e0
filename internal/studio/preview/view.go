package preview

import (
	"cmp"
	"net/url"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// view is one build of a pack, indexed for the pages.
type view struct {
	*build.Result
	name     string
	cards    []*card // by deck and number, and then the rows that have none
	byID     map[string]*card
	byRow    map[lint.Row]*row
	findings []*diag.Finding      // errors first
	balance  func() balanceReport // measured when it is first shown
	hasher   scene.Hasher
	folding  sync.Once // fills in card.number and row.text for the first search
}

// card is a card, or stands in for one where a row could not be dealt.
type card struct {
	id       string
	number   string // id, as search compares it
	index    int    // in view.cards
	deck     *game.Deck
	printed  *bundle.Card // nil for a stand-in
	rows     []*row
	findings []*diag.Finding // about the card as a whole
}

// row is an entry with its findings.
type row struct {
	*deal.Entry
	card     *card
	findings []*diag.Finding
	text     string // as search compares it
}

func newView(name string, r *build.Result) *view {
	v := &view{Result: r, name: name, byID: map[string]*card{}, byRow: make(map[lint.Row]*row, len(r.Pack.Entries))}
	v.balance = sync.OnceValue(v.measureBalance)
	if r.Deal != nil {
		for d, deck := range r.Deal.Decks {
			for i, c := range deck.Cards {
				v.add(&card{id: c.ID, deck: deck.Deck, printed: &r.Draft.Decks[d].Cards[i]}, c.Entries)
			}
		}
		for i, e := range r.Deal.Unplaced {
			v.add(&card{id: "row-" + e.ID, deck: e.Table.Deck}, r.Deal.Unplaced[i:i+1])
		}
	}
	for i := range r.Findings {
		v.findings = append(v.findings, &r.Findings[i])
	}
	// A mistake in a cell often causes the findings about its card and deck, so it comes first.
	slices.SortStableFunc(v.findings, func(a, b *diag.Finding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), min(b.Row+b.Line, 1)-min(a.Row+a.Line, 1))
	})
	for _, f := range v.findings {
		if row := v.byRow[lint.RowOf(f.Place)]; row != nil {
			row.findings = append(row.findings, f)
		} else if c := v.cardOf(f); c != nil {
			c.findings = append(c.findings, f)
		}
	}
	return v
}

func (v *view) add(c *card, entries []deal.Entry) {
	c.index = len(v.cards)
	v.cards, v.byID[c.id] = append(v.cards, c), c
	for i := range entries {
		r := &row{Entry: &entries[i], card: c}
		c.rows, v.byRow[lint.RowOf(r.At(""))] = append(c.rows, r), r
	}
}

// cardOf returns the card that a finding is about, or nil.
func (v *view) cardOf(f *diag.Finding) *card {
	at := f.Place
	if f.Code == diag.IncompleteCard && len(f.Related) > 0 {
		at = f.Related[0]
	}
	if r := v.byRow[lint.RowOf(at)]; r != nil {
		return r.card
	}
	return nil
}

func (v *view) cardURL(c *card) string { return web.Cards.URL(v.name) + "/" + url.PathEscape(c.id) }

// language is that of the names of decks, stages and kinds.
func (v *view) language() string { return v.Pack.Settings.Language }

func (c *card) name() diag.Message {
	if c.printed == nil {
		return diag.Msg("preview.no-card")
	}
	return diag.Verbatim(c.id)
}

func (c *card) allFindings() []*diag.Finding {
	all := slices.Clone(c.findings)
	for _, r := range c.rows {
		all = append(all, r.findings...)
	}
	return all
}

func (r *row) faulty() bool {
	return slices.ContainsFunc(r.findings, func(f *diag.Finding) bool { return f.Severity == diag.Error })
}
