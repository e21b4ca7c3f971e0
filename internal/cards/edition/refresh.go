package edition

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// Refresh is what brings a translator's workbook up to date. It adds rows and columns
// after the last, and writes only in mazo's own columns, so it cannot lose a translation.
type Refresh struct {
	Language string        // that the workbook translates into
	Text     *diag.Catalog // that its headers are in
	Tabs     []*TabRefresh
	// Settings are the texts of pack.yaml as the guide tab should have them. Those with no
	// place are for a new guide tab.
	Settings []translation.Setting
	Taken    []string // the names of the workbook's tabs
}

// TabRefresh is what changes in one tab.
type TabRefresh struct {
	*translation.Tab // with the new columns and rows; its At.Sheet is empty for a new tab
	NewColumns       []NewColumn
	NewRows          []int // their numbers
	Edits            []Edit
	Pictures         map[int]*picture.Picture // of the new rows, by number
	Pending          []int                    // the numbers of the rows that need work
}

// NewColumn is a column that a tab lacked.
type NewColumn struct {
	translation.Column
	Of     *game.Column // nil for a Fixed one
	Index  int
	Header string
}

// Edit is a new text for a cell of mazo's own.
type Edit struct {
	Row, Index int
	Text       string
}

// Empty reports whether the workbook is up to date.
func (r *Refresh) Empty() bool {
	return r.Settings == nil && !slices.ContainsFunc(r.Tabs, func(t *TabRefresh) bool { return t.NewColumns != nil || t.Edits != nil })
}

// Refresh works out the changes. It enters them in the workbook that was compared, so the
// Match serves for nothing else afterwards.
func (m *Match) Refresh() *Refresh {
	text, _ := diag.CatalogFor(m.pack.HeaderLanguage())
	r := &Refresh{Language: m.book.Language, Text: text, Taken: m.book.Names, Settings: m.refreshSettings()}
	for _, tab := range m.book.Tabs {
		r.Tabs = append(r.Tabs, &TabRefresh{Tab: tab})
	}
	pairs := map[*TabRefresh][]*pair{}
	for _, p := range m.pairs {
		if p.row != nil {
			tab := r.tabOf(p.row)
			if pairs[tab] = append(pairs[tab], p); tab.Deck == nil {
				tab.Deck = p.Table.Deck // the translator has renamed it
			}
		}
	}
	for _, p := range m.pairs {
		if p.row == nil {
			tab := r.tabFor(p.Table.Deck)
			p.row, pairs[tab] = tab.addRow(m.pack.Pictures[p.Content.Picture]), append(pairs[tab], p)
		}
	}
	for _, tab := range r.Tabs {
		r.addColumns(tab, pairs[tab])
		for _, p := range pairs[tab] {
			r.update(tab, p, m.surplus(p))
		}
	}
	for _, s := range m.strays {
		r.tabOf(s.Row).markStray(s.Row, text.Word(m.strayToDo(s)))
	}
	return r
}

func (m *Match) refreshSettings() (changed []translation.Setting) {
	now := settingsOf(&m.pack.Settings)
	if m.book.Names == nil {
		for _, key := range []string{"title", "credits"} {
			changed = append(changed, translation.Setting{Key: key, Original: *now[key]})
		}
	}
	for _, s := range m.book.Settings {
		if current := sheet.Clean(*now[s.Key]); s.Translated == "" && s.Original != current {
			s.Original = current
			changed = append(changed, s)
		}
	}
	return changed
}

func (r *Refresh) tabOf(row *translation.Row) *TabRefresh {
	return r.Tabs[slices.IndexFunc(r.Tabs, func(t *TabRefresh) bool { return t.Tab == row.Tab })]
}

// tabFor returns the tab that a deck's new rows go in.
func (r *Refresh) tabFor(deck *game.Deck) *TabRefresh {
	if i := slices.IndexFunc(r.Tabs, func(t *TabRefresh) bool { return t.Deck == deck }); i >= 0 {
		return r.Tabs[i]
	}
	tab := &TabRefresh{Tab: &translation.Tab{Deck: deck, Header: sheet.Row{Num: 1}, Columns: map[translation.Column]int{}}}
	r.Tabs = append(r.Tabs, tab)
	return tab
}

// LastRow returns the number of the tab's last filled row.
func (t *TabRefresh) LastRow() int {
	if len(t.Rows) == 0 {
		return t.Header.Num
	}
	return t.Rows[len(t.Rows)-1].Num
}

func (t *TabRefresh) addRow(shown *picture.Picture) *translation.Row {
	row := &translation.Row{Tab: t.Tab, Row: sheet.Row{Num: t.LastRow() + 1}}
	t.Rows, t.NewRows = append(t.Rows, row), append(t.NewRows, row.Num)
	if shown != nil {
		if t.Pictures == nil {
			t.Pictures = map[int]*picture.Picture{}
		}
		t.Pictures[row.Num] = shown
	}
	return row
}

// addColumns gives a tab the columns that its entries fill: first what tells the
// translator how an entry is played, and then each original beside its translation.
func (r *Refresh) addColumns(t *TabRefresh, pairs []*pair) {
	add := func(c translation.Column, of *game.Column) {
		if t.Index(c) >= 0 {
			return
		}
		name := ""
		if of != nil {
			name = of.Name.In(r.Text.Language())
		}
		t.NewColumns = append(t.NewColumns, NewColumn{c, of, t.Width, c.Header(name, r.Language, r.Text)})
		t.Columns[c], t.Width = t.Width, t.Width+1
	}
	for _, c := range []translation.Column{translation.ID, translation.Card, translation.ToDo, translation.Record} {
		add(c, nil)
	}
	values := oneOfEachColumn(pairs)
	for _, v := range values {
		if !v.Translatable() {
			add(original(v.Column.Field), v.Column)
		}
	}
	for _, v := range values {
		if v.Translatable() {
			add(original(v.Column.Field), v.Column)
			add(translated(v.Column.Field), v.Column)
		}
	}
	// A translator who has deleted one of these did not want it.
	if t.At.Sheet == "" {
		for _, c := range []translation.Column{translation.Replaced, translation.Notes, translation.Ignore} {
			add(c, nil)
		}
	}
}

// oneOfEachColumn returns a value of each printed column that the entries fill, in their
// decks' order of columns.
func oneOfEachColumn(pairs []*pair) (values []pack.Value) {
	var decks []*game.Deck
	filled := map[*game.Column]pack.Value{}
	for _, p := range pairs {
		if !slices.Contains(decks, p.Table.Deck) {
			decks = append(decks, p.Table.Deck)
		}
		for _, v := range p.Values {
			filled[v.Column] = v
		}
	}
	for _, deck := range decks {
		for _, c := range deck.Columns {
			if v, ok := filled[c]; ok && !c.Common {
				values = append(values, v)
			}
		}
	}
	return values
}

// set changes a cell, unless it has that text already.
func (t *TabRefresh) set(row *translation.Row, c translation.Column, text string) {
	if row.Cell(c).Text != sheet.Clean(text) {
		t.Edits = append(t.Edits, Edit{row.Num, t.Index(c), text})
	}
}

// update brings an entry's row up to date, and says in it what is left to do.
func (r *Refresh) update(t *TabRefresh, p *pair, surplus []string) {
	t.set(p.row, translation.ID, p.ID)
	t.set(p.row, translation.Card, p.CardID())
	for c := range t.Columns {
		if v := p.Value(c.Field); c.Role == translation.Original && v.Column != nil {
			t.set(p.row, c, p.Shown(v))
		} else if c.Role == translation.Original {
			t.set(p.row, c, "")
		}
	}
	marks := map[string]translation.Mark{}
	for _, c := range p.stale {
		marks[c.column.Field] = p.row.Mark(c.column.Field, c.was)
	}
	t.set(p.row, translation.Record, translation.RecordOf(marks))
	toDo := r.toDo(p, surplus)
	if t.set(p.row, translation.ToDo, strings.Join(r.Text.WordAll(toDo), "\n")); toDo != nil {
		t.Pending = append(t.Pending, p.row.Num)
	}
}

func (r *Refresh) toDo(p *pair, surplus []string) (tasks []diag.Message) {
	name := func(c *game.Column) string { return c.Name.In(r.Text.Language()) }
	var missing []string
	for _, v := range p.missing {
		missing = append(missing, name(v.Column))
	}
	if missing != nil && p.row.Begun() {
		tasks = append(tasks, diag.Msg("translation.do-columns", "columns", missing))
	} else if missing != nil {
		tasks = append(tasks, diag.Msg("translation.do-row"))
	}
	for _, c := range p.stale {
		tasks = append(tasks, diag.Msg("translation.do-revise", "column", name(c.column), "was", c.was))
	}
	for _, field := range surplus {
		tasks = append(tasks, diag.Msg("translation.do-clear", "header", p.row.Place(translated(field)).Header))
	}
	return tasks
}

func (m *Match) strayToDo(s stray) diag.Message {
	switch {
	case s.first != nil:
		return diag.Msg("translation.do-doubled")
	case s.ID() == "" && s.Begun():
		return diag.Msg("translation.do-id")
	case s.ID() == "":
		return diag.Message{} // a row of the translator's own
	case m.deal.IsDraft(s.ID()):
		return diag.Msg("translation.do-draft")
	}
	return diag.Msg("translation.do-gone")
}

// markStray says why a row is not used. What it said before may be all that is left of a
// stale translation's original, and so stays below.
func (t *TabRefresh) markStray(row *translation.Row, toDo string) {
	before := row.Cell(translation.ToDo).Text
	if toDo == "" || strings.HasPrefix(before, toDo) {
		return
	}
	if row.Cell(translation.Record).Text != "" {
		toDo += "\n" + before
	}
	t.set(row, translation.ToDo, toDo)
	t.set(row, translation.Card, "")
}
