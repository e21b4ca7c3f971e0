package importer

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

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
	ownTab := len(r.game.Decks) > 1 && r.deck != nil && some(r.chosen, func(t *tab) bool { return deckOf(t) == r.deck })
	var all []decidedTab
	for _, t := range r.chosen {
		switch {
		case len(r.chosen) > 1 && isGuideTab(t.name) && some(r.chosen, func(t *tab) bool { return deckOf(t) != nil }):
			// This is mazo's own guide, which the new workbook has too.
		case ownTab && deckOf(t) != r.deck:
			skipped = append(skipped, diag.Msg("imported.other-deck-tab", "tab", t.name, "deck", r.deck.Tab.OrID(r.deck.ID)))
		default:
			decided, err := r.decideTab(t, cmp.Or(r.deck, deckOf(t)), deckOf(t))
			if err != nil {
				return nil, nil, err
			}
			all = append(all, decided)
		}
	}
	if unused := filter(r.maps.columns, func(m *override) bool { return !m.found }); unused != nil && all != nil {
		return nil, nil, diag.Msg("imported.map-column", "field", unused[0].field, "column", unused[0].column)
	}
	for _, t := range all {
		switch {
		case some(all, func(o decidedTab) bool { return o.readsToo(t.tab) }):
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
	for _, s := range splitSections(section{request: r, tab: source, game: r.game, deck: cmp.Or(deck, r.game.Decks[0]), named: named != nil && deck == named}) {
		verdicts, err := decideSection(*s)
		if err != nil {
			return d, err
		}
		if c := verdicts[0].accepted; c != nil && c.shape != "" && (c.deck != s.deck || c.deck.OnePer != "" && c.fills(c.deck.OnePer)) {
			d.deck = c.deck // a row for each card says which deck it is
		}
		d.verdicts = append(d.verdicts, verdicts...)
	}
	d.likely = d.surelyAsks()
	return d, nil
}

// surelyAsks reports whether a tab holds questions, by its name, its headers, its shape or its rows.
// One named as "Instructions" is must also have more than a few examples.
func (t decidedTab) surelyAsks() bool {
	laidOut := some(t.verdicts, func(v *verdict) bool {
		namesQuestions := some(v.columns, func(c *column) bool { return c.has(questionWord) })
		headed := v.headerIsKnown() && len(v.rows) > 0 && (namesQuestions || v.named || len(v.game.Decks) > 1 || v.wordy())
		return headed || v.accepted != nil && v.accepted.shape != "" || len(v.body) > 1 && means(t.name, questionWord)
	})
	asking := count(t.rows, func(row sheet.Row) bool { return anyCell(row, isQuestion) })
	if means(t.name, proseWord) {
		return laidOut && (asking >= 3 || len(t.rows) >= 8)
	}
	return laidOut || asking*8 > len(t.rows) && (asking > 1 || len(t.verdicts[0].body)*2 > len(t.rows))
}

// readsToo reports whether a tab's accepted mappings take their answers from another.
func (t decidedTab) readsToo(other *tab) bool {
	return some(t.verdicts, func(v *verdict) bool { return v.accepted != nil && v.accepted.alsoRead == other })
}

// holdsQuestions reports whether a tab is to be imported, given the file's other tabs.
func (t decidedTab) holdsQuestions(all []decidedTab) bool {
	first := t.verdicts[0]
	if t.likely || !some(all, func(o decidedTab) bool { return o.likely }) {
		return t.likely || len(all) == 1 || len(first.body) > 1
	}
	// A tab of true-or-false statements has no question marks. It is taken if it has
	// as many columns as a tab that surely holds questions.
	width := func(v *verdict) int { return commonest(v.body, filled) }
	twin := func(o decidedTab) bool {
		return o.likely && !o.verdicts[0].headerIsKnown() && width(o.verdicts[0]) == width(first)
	}
	return !first.headerIsKnown() && !means(t.name, proseWord) && first.wordy() && some(all, twin)
}

// wordy reports whether most of a table's rows have a sentence among their cells.
func (t *table) wordy() bool {
	return fraction(t.rows, func(row sheet.Row) bool { return filled(row) > 1 && anyCell(row, isSentence) }) > 0.6
}

// withoutUnanswered leaves out the empty tables, and those with no answers if any other has some.
func withoutUnanswered(verdicts []*verdict) (kept []*verdict, skipped []diag.Message) {
	empty := func(v *verdict) bool { return len(v.rows) == 0 || v.accepted != nil && len(v.accepted.records) == 0 }
	answered := some(verdicts, func(v *verdict) bool { return !empty(v) && !v.hasNoAnswers() })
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
		var styles []*keyStyle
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
