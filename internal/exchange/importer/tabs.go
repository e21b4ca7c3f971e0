package importer

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// request is one reading of a file: its tabs, and what the user has settled.
type request struct {
	stem         string
	book, chosen []*tab // all of them, and those to import
	game         *game.Game
	deck         *game.Deck // from --deck, or the game's only one
	maps         *overrides

	gameChosen, deckChosen bool
	counted                keyStyle // how the file's other tables count their options
}

type tab struct {
	name     string
	hidden   bool
	rows     []sheet.Row
	repaired map[int]bool // the rows that had HTML entities
}

// mostValues is how many a row may have.
const mostValues = 256

func readTab(source *sheet.Tab) (*tab, error) {
	t := &tab{name: source.Name, hidden: source.Hidden, repaired: map[int]bool{}}
	for row, err := range source.Rows {
		if err != nil {
			return nil, err
		}
		if len(row.Cells) > mostValues && filled(row) > mostValues {
			return nil, &Doubt{Tab: t.name, Message: diag.Msg("import.too-wide", "row", row.Num, "limit", mostValues), Hint: diag.Msg("import.one-row")}
		}
		if repairEntities(row) {
			t.repaired[row.Num] = true
		}
		t.rows = append(t.rows, row)
	}
	return t, nil
}

// decidedTab is a tab's verdicts, and how sure it is to hold questions.
type decidedTab struct {
	*tab
	verdicts []*verdict
	deck     *game.Deck // nil if nothing says which
	likely   bool
}

// decideAll returns a verdict on each table of the tabs that hold questions, and says what it skips.
func (r *request) decideAll() (verdicts []*verdict, skipped []diag.Message, err error) {
	deckOf := func(t *tab) *game.Deck { return r.game.DeckNamed(cmp.Or(t.name, r.stem)) }
	ownTab := len(r.game.Decks) > 1 && r.deck != nil && slices.ContainsFunc(r.chosen, func(t *tab) bool { return deckOf(t) == r.deck })
	var all []decidedTab
	for _, t := range r.chosen {
		switch {
		case len(r.chosen) > 1 && isGuideTab(t.name) && slices.ContainsFunc(r.chosen, func(t *tab) bool { return deckOf(t) != nil }):
			// This is mazo's own guide, which the new workbook has too.
		case ownTab && deckOf(t) != r.deck:
			skipped = append(skipped, diag.Msg("imported.other-deck-tab", "tab", t.name, "deck", r.deck.Tab.OrID(r.deck.ID)))
		case len(t.rows) > 0:
			decided, err := r.decideTab(t, cmp.Or(r.deck, deckOf(t)), deckOf(t))
			if err != nil {
				return nil, nil, err
			}
			all = append(all, decided)
		}
	}
	if err := r.maps.unused(all); err != nil {
		return nil, nil, err
	}
	for _, t := range all {
		switch {
		case slices.ContainsFunc(all, func(o decidedTab) bool { return o.readsToo(t.tab) }):
		case t.deck == nil && (t.likely || len(r.chosen) == 1):
			return nil, nil, r.whichDeck(t.tab)
		case t.deck == nil || !t.holdsQuestions(all):
			skipped = append(skipped, diag.Msg("imported.unlikely-tab", "tab", t.name, "count", len(t.rows)))
		default:
			verdicts = append(verdicts, t.verdicts...)
		}
	}
	verdicts, unanswered := withoutUnanswered(verdicts)
	return countAlike(verdicts), append(skipped, unanswered...), nil
}

func (r *request) decideTab(source *tab, deck, named *game.Deck) (decidedTab, error) {
	d := decidedTab{tab: source, deck: deck}
	base := section{request: r, tab: source, game: r.game, deck: cmp.Or(deck, r.game.Decks[0]), named: deck != nil && deck == named}
	for _, s := range splitSections(base) {
		t, err := newTable(*s)
		if err != nil {
			return d, err
		}
		v := decide(t)
		d.verdicts = append(d.verdicts, v)
		if s.header.Num > 0 && len(t.rows) > 0 {
			asks := anyCell(s.header, func(h string) bool { return headingIn(s.deck, h).role == question })
			d.likely = d.likely || asks || t.named || len(r.game.Decks) > 1 || t.wordy()
		}
		if c := v.accepted; c != nil && c.shape != "" {
			if d.likely = true; c.deck != t.deck || c.deck.OnePer != "" && c.fills(c.deck.OnePer) {
				d.deck = c.deck // a row for each card says which deck it is
			}
		}
	}
	const fewExamples = 8
	asking := len(filter(source.rows, func(row sheet.Row) bool { return anyCell(row, isQuestion) }))
	if means(source.name, proseWord) && (!d.likely || asking < 3 && len(source.rows) < fewExamples) {
		d.likely = false
	} else if asking*8 > len(source.rows) && (asking > 1 || len(d.verdicts[0].body)*2 > len(source.rows)) {
		d.likely = true
	}
	return d, nil
}

// readsToo reports whether a tab's accepted mappings take their answers from another.
func (t decidedTab) readsToo(other *tab) bool {
	return slices.ContainsFunc(t.verdicts, func(v *verdict) bool { return v.accepted != nil && v.accepted.alsoRead == other })
}

// holdsQuestions reports whether a tab is to be imported, given the file's other tabs.
func (t decidedTab) holdsQuestions(all []decidedTab) bool {
	first := t.verdicts[0]
	if t.likely || !slices.ContainsFunc(all, func(o decidedTab) bool { return o.likely }) {
		return t.likely || len(all) == 1 || len(first.body) > 1
	}
	// A tab of true-or-false statements has no question marks. It is taken if it has
	// as many columns as a tab that surely holds questions.
	width := func(v *verdict) int { return commonest(v.body, filled) }
	twin := func(o decidedTab) bool {
		return o.likely && (o.verdicts[0].header.Num == 0 || o.verdicts[0].guessed) && width(o.verdicts[0]) == width(first)
	}
	return (first.header.Num == 0 || first.guessed) && !means(t.name, proseWord) && first.wordy() && slices.ContainsFunc(all, twin)
}

// wordy reports whether most of a table's rows have a sentence among their cells.
func (t *table) wordy() bool {
	return fraction(t.rows, func(row sheet.Row) bool { return filled(row) > 1 && anyCell(row, isSentence) }) > 0.6
}

// withoutUnanswered leaves out the empty tables, and those with no answers if any other has some.
func withoutUnanswered(verdicts []*verdict) (kept []*verdict, skipped []diag.Message) {
	empty := func(v *verdict) bool { return len(v.rows) == 0 || v.accepted != nil && len(v.accepted.records) == 0 }
	answered := slices.ContainsFunc(verdicts, func(v *verdict) bool { return !empty(v) && !v.hasNoAnswers() })
	for _, v := range verdicts {
		oneOfSeveralDecks := v.named && len(v.game.Decks) > 1
		if !empty(v) && (!answered || !v.hasNoAnswers() || oneOfSeveralDecks) {
			kept = append(kept, v)
		} else if skipped = append(skipped, v.skipped.messages()...); len(v.rows) > 0 {
			skipped = append(skipped, diag.Msg("imported.unanswered", "tab", v.tab.name, "rows", rowList(v.rows, false)))
		}
	}
	return kept, skipped
}

// countAlike decides again a table whose few numbers do not show whether they count from
// 0 or 1, by the tables with the same header, if those agree.
func countAlike(verdicts []*verdict) []*verdict {
	decided := slices.Clone(verdicts)
	for i, v := range verdicts {
		var styles []keyStyle
		for _, o := range verdicts {
			if v.accepted == nil && o.accepted != nil && v.header.Num > 0 && sameTexts(o.header, v.header) {
				styles = append(styles, o.accepted.key().style)
			}
		}
		if styles = slices.Compact(styles); len(styles) == 1 && styles[0].isNumber() {
			t, r := *v.table, *v.request
			t.request, r.counted = &r, styles[0]
			decided[i] = decide(&t)
		}
	}
	return decided
}

// whichDeck offers the decks that can take a tab's rows.
func (r *request) whichDeck(t *tab) *Doubt {
	d := &Doubt{Tab: t.name, Message: diag.Msg("import.which-deck", "game", r.game.ID), Hint: diag.Msg("import.one-tab")}
	for _, deck := range r.game.Decks {
		o, again := Offer{If: diag.Msg("import.if-deck", "deck", deck.Name), Deck: deck.ID}, *r
		if again.deck, again.deckChosen, again.chosen = deck, true, []*tab{t}; len(r.chosen) > 1 {
			o.Sheet = t.name
		}
		if accepted := again.accepted(); accepted != nil {
			o.Reading = accepted[0].reading()
			d.Offers = append(d.Offers, o)
		}
	}
	if len(r.chosen) == 1 {
		d.Hint = diag.Msg("import.name-deck", "decks", deckIDs(r.game))
	}
	return d
}

var htmlEntity = regexp.MustCompile(`&(amp;)*(#\d+|#[xX][0-9a-fA-F]+|[A-Za-z][A-Za-z0-9]+);`)

// repairEntities resolves whole entities only, where html.UnescapeString would
// also change "cut&copy".
func repairEntities(row sheet.Row) (changed bool) {
	for i, c := range row.Cells {
		if !strings.Contains(c.Text, "&") {
			continue
		}
		text := htmlEntity.ReplaceAllStringFunc(c.Text, func(entity string) string {
			single := "&" + htmlEntity.FindStringSubmatch(entity)[2] + ";"
			if plain := html.UnescapeString(single); len([]rune(plain)) == 1 {
				return plain
			}
			return strings.ReplaceAll(entity, "&amp;", "&")
		})
		if text != c.Text {
			row.Cells[i], changed = withText(c, sheet.Clean(text)), true
		}
	}
	return changed
}
