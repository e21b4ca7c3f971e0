package importer

import (
	"cmp"
	"errors"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// reader picks the tabs that hold questions and makes tables of them.
type reader struct {
	game    *game.Game
	deck    *game.Deck // from --deck, or the game's only one
	stem    string
	maps    *overrides
	catalog *diag.Catalog
	skipped []string
}

// tabTables is one tab's tables, and how sure it is to hold questions.
type tabTables struct {
	name   string
	rows   int
	width  int // of most rows, if there is no header
	tables []*table
	likely bool
}

func (r *reader) tables(tabs []*sheet.Tab) ([]*table, error) {
	deckOf := func(tab *sheet.Tab) *game.Deck { return r.game.DeckNamed(cmp.Or(tab.Name, r.stem)) }
	ownTab := len(r.game.Decks) > 1 && r.deck != nil && slices.ContainsFunc(tabs, func(tab *sheet.Tab) bool { return deckOf(tab) == r.deck })
	var all []tabTables
	for _, tab := range tabs {
		if len(tabs) > 1 && isGuideTab(tab.Name) && slices.ContainsFunc(tabs, func(tab *sheet.Tab) bool { return deckOf(tab) != nil }) {
			continue // mazo's own guide, which the new workbook has too
		}
		if ownTab && deckOf(tab) != r.deck {
			r.skipped = append(r.skipped, r.catalog.Say("imported.other-deck-tab", "tab", tab.Name, "deck", r.deck.Tab.OrID(r.deck.ID)))
			continue
		}
		deck := cmp.Or(r.deck, deckOf(tab))
		tt, err := r.readTab(tab, table{tab: tab.Name, hidden: tab.Hidden, deck: cmp.Or(deck, r.game.Decks[0]), named: deck != nil && deck == deckOf(tab)})
		if err != nil {
			return nil, err
		}
		if deck == nil && tt.rows > 0 && (tt.likely || len(tabs) == 1) {
			return nil, r.whichDeck(tab.Name, len(tabs) > 1)
		}
		if tt.likely = tt.likely && deck != nil; tt.rows > 0 {
			all = append(all, tt)
		}
	}
	var tables []*table
	sure := slices.ContainsFunc(all, func(tt tabTables) bool { return tt.likely })
	for _, tt := range all {
		// A tab of true-or-false statements has no question marks. It is taken if it has
		// as many columns as a tab that surely holds questions.
		twin := func(other tabTables) bool { return other.likely && other.width == tt.width }
		alike := r.deck != nil && tt.width > 0 && !proseTabs[words.Fold(tt.name)] && tt.tables[0].wordy() && slices.ContainsFunc(all, twin)
		if tt.likely || alike || !sure && r.deck != nil && (len(all) == 1 || len(tt.tables[0].body()) > 1) {
			tables = append(tables, tt.tables...)
			continue
		}
		r.skipped = append(r.skipped, r.catalog.Say("imported.unlikely-tab", "tab", tt.name, "count", tt.rows))
	}
	return tables, nil
}

func (r *reader) whichDeck(tab string, several bool) *Doubt {
	d := &Doubt{Tab: tab, Message: diag.Msg("import.which-deck", "game", r.game.ID)}
	for _, deck := range r.game.Decks {
		d.Ways = append(d.Ways, Way{If: diag.Msg("import.if-deck", "deck", deck.Name), Flags: "--deck " + deck.ID})
	}
	if several {
		d.Hint = diag.Msg("import.one-tab")
	}
	return d
}

func (r *reader) readTab(tab *sheet.Tab, base table) (tabTables, error) {
	const widest = 256
	var rows []sheet.Row
	repaired := map[int]bool{}
	for row, err := range tab.Rows {
		if err != nil {
			return tabTables{}, err
		}
		if len(row.Cells) > widest && filled(row) > widest {
			return tabTables{}, &Doubt{Tab: tab.Name, Message: diag.Msg("import.too-wide", "row", row.Num, "limit", widest), Hint: diag.Msg("import.one-row")}
		}
		if repairEntities(row) {
			repaired[row.Num] = true
		}
		rows = append(rows, row)
	}
	tt := tabTables{name: tab.Name, rows: len(rows), tables: splitTables(base, rows, r.maps.header)}
	if first := tt.tables[0]; first.header.Num == 0 {
		tt.width = commonest(first.body(), filled)
	}
	asking := 0
	for _, t := range tt.tables {
		for _, row := range t.rows {
			if repaired[row.Num] {
				t.remarks.add(repairedEntities, row)
			}
			if slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return isQuestion(c.Text) }) {
				asking++
			}
		}
		asked := slices.ContainsFunc(t.header.Cells, func(c sheet.Cell) bool { return headingIn(t.deck, c.Text).role == question })
		tt.likely = tt.likely || t.header.Num > 0 && len(t.rows) > 0 && (asked || t.named || len(r.game.Decks) > 1 || t.wordy())
	}
	const fewExamples = 8
	if proseTabs[words.Fold(tab.Name)] && (!tt.likely || asking < 3 && len(rows) < fewExamples) {
		tt.likely = false
	} else if asking*8 > len(rows) && (asking > 1 || len(tt.tables[0].body())*2 > len(rows)) {
		tt.likely = true
	}
	return tt, nil
}

// wordy reports whether most of a table's rows have a sentence among their cells.
func (t *table) wordy() bool {
	return fraction(t.rows, func(row sheet.Row) bool {
		return filled(row) > 1 && slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return isSentence(c.Text) })
	}) > 0.6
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
			row.Cells[i].Text, changed = sheet.Clean(text), true
		}
	}
	return changed
}

// analyseAll works out every table. One whose few numbers do not show whether
// they count from 0 or 1 follows the tables with the same header, if they agree.
func analyseAll(tables []*table, maps *overrides) error {
	var open []*table
	var failure error
	for _, t := range tables {
		fresh := *t
		var d *Doubt
		switch err := t.analyse(maps, undecided); {
		case errors.As(err, &d) && d.onlyZeroOrOne:
			*t = fresh
			open = append(open, t)
		case failure == nil:
			failure = err
		}
	}
	if err := cmp.Or(maps.unused(), failure); err != nil {
		return err
	}
	for _, t := range open {
		bases := map[reading]bool{}
		for _, other := range tables {
			if other.keys != nil && t.header.Num > 0 && sameTexts(other.header, t.header) {
				bases[other.keys[0].reading] = true
			}
		}
		base := undecided
		for _, r := range []reading{byNumber, byIndex} {
			if bases[r] && len(bases) == 1 {
				base = r
			}
		}
		if err := t.analyse(maps, base); err != nil {
			return err
		}
	}
	return nil
}
