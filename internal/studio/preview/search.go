package preview

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// filter selects the gallery's cards. An empty field matches every card.
type filter struct {
	Text, Deck, Stage, Category, Kind, Finding string
	Guides                                     bool

	terms  []string
	number string
}

func parseFilter(q url.Values) filter {
	f := filter{
		Text: q.Get("q"), Deck: q.Get("deck"), Stage: q.Get("stage"), Category: q.Get("category"),
		Kind: q.Get("kind"), Finding: q.Get("finding"), Guides: q.Has("guides"),
	}
	f.terms, f.number = strings.Fields(fold(f.Text)), cardNumber(f.Text)
	return f
}

// query is the inverse of parseFilter.
func (f filter) query() url.Values {
	q := url.Values{"q": {f.Text}, "deck": {f.Deck}, "stage": {f.Stage}, "category": {f.Category}, "kind": {f.Kind}, "finding": {f.Finding}}
	if f.Guides {
		q.Set("guides", "on")
	}
	return q
}

// Narrows reports whether the filter can leave a card out.
func (f filter) Narrows() bool {
	return len(f.terms) > 0 || f.Deck+f.Stage+f.Category+f.Kind+f.Finding != ""
}

// fold sets aside case, accents and the shape of quotation marks.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '‘' || r == '’':
			return '\''
		case r == '“' || r == '”':
			return '"'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(s))
}

// cardNumber makes "IND-012", "ind 12" and "Ind12" equal.
func cardNumber(s string) string {
	s = words.Fold(s)
	code := strings.TrimRight(s, "0123456789")
	return code + strings.TrimLeft(s[len(code):], "0")
}

// search returns the cards that pass a filter. A card whose number was typed comes first.
func (v *view) search(f filter) []*card {
	if len(f.terms) > 0 {
		v.folding.Do(v.foldRows)
	}
	var numbered, others []*card
	for _, c := range v.cards {
		switch {
		case f.Deck != "" && f.Deck != c.deck.ID || !slices.ContainsFunc(c.rows, f.passes):
		case f.hasNumberOf(c):
			numbered = append(numbered, c)
		default:
			others = append(others, c)
		}
	}
	return append(numbered, others...)
}

func (v *view) foldRows() {
	for _, c := range v.cards {
		c.number = cardNumber(c.id)
		for _, r := range c.rows {
			var texts []string
			if c.printed != nil {
				texts = append(texts, c.id)
			}
			for _, cell := range r.Values {
				texts = append(texts, v.cellText(cell))
			}
			r.text = fold(strings.Join(texts, "\n"))
		}
	}
}

func (f filter) hasNumberOf(c *card) bool { return f.number != "" && f.number == c.number }

// passes reports whether one row meets all of the filter but its deck.
func (f filter) passes(r *row) bool {
	differs := func(wanted, has string) bool { return wanted != "" && wanted != has }
	asked := func(found *diag.Finding) bool { return matchesFilter(found, f.Finding) }
	switch {
	case differs(f.Stage, r.Content.Stage), differs(f.Category, r.Content.Category), differs(f.Kind, r.Content.Kind):
		return false
	case f.Finding != "" && !slices.ContainsFunc(r.findings, asked) && !slices.ContainsFunc(r.card.findings, asked):
		return false
	}
	return f.hasNumberOf(r.card) || strings.TrimSpace(f.Text) == r.ID ||
		!slices.ContainsFunc(f.terms, func(term string) bool { return !strings.Contains(r.text, term) })
}
