package preview

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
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

// standInPrefix and its entry's id make a stand-in's id.
const standInPrefix = "row-"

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
			v.add(&card{id: standInPrefix + e.ID, deck: e.Table.Deck}, r.Deal.Unplaced[i:i+1])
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

// cardURL returns the address of a card's page, whose Previous and Next keep to a filter.
// A stand-in's also says where its row is, since mending the row can change its id.
func (v *view) cardURL(c *card, f filter) string {
	path := web.Cards.URL(v.name) + "/" + url.PathEscape(c.id)
	if c.printed != nil {
		return v.editionLink(path, f.query())
	}
	return v.editionLink(path, f.query(), "tab", v.tabOf(c.rows[0].Table.At), "row", strconv.Itoa(c.rows[0].Row))
}

// placeURL returns the address of a card's page, scrolled to a place if that is one of its rows.
func (v *view) placeURL(c *card, at diag.Place, f filter) string {
	if r := v.byRow[lint.RowOf(at)]; r != nil {
		return v.cardURL(c, f) + "#row-" + url.PathEscape(r.ID)
	}
	return v.cardURL(c, f) + "#rows"
}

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

// cardCount is how every page counts cards, so that they all agree.
type cardCount struct {
	Cards     int // as they are printed, with their copies
	Different int
	Undealt   int // rows that have no card
}

func countCards(cards []*card) (n cardCount) {
	for _, c := range cards {
		if c.printed == nil {
			n.Undealt++
		} else {
			n.Cards, n.Different = n.Cards+c.copies(), n.Different+1
		}
	}
	return n
}

func (c *card) copies() int { return max(c.printed.Copies, 1) }

func (r *row) faulty() bool {
	return slices.ContainsFunc(r.findings, func(f *diag.Finding) bool { return f.Severity == diag.Error })
}
