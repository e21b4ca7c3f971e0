package edit

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/diff"
	"github.com/mazo-cards/mazo/internal/cards/lint"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/project/library"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// This file compares the cells that no entry is made from, such as the editor's own columns and
// tabs, and draft rows. Package diff never sees them, but accepting a version replaces them too.

// otherCells is what one version of a spreadsheet holds beside its entries.
type otherCells struct {
	rows    []otherRow
	byKey   map[rowKey]int // indexes in rows
	tabs    []string
	ownTabs []string // those with no entries
}

type otherRow struct {
	key     rowKey
	title   diag.Message
	columns []string // by header, or else by letter
	texts   map[string]string
}

// rowKey finds a row in the other version, even if entries were added above it.
type rowKey struct {
	isEntry bool
	name    string // an entry's question in the old version, or else the row's tab
	repeat  int    // how many earlier rows have that name
}

// compareOtherCells lists the rows and the tabs in which a change makes other cells differ. An
// entry that only one version has is left out, since it is among the differences already.
func compareOtherCells(c *diag.Catalog, change library.Change, before, after *pack.Pack, changed []diff.Entry) (found []diff.Entry) {
	formerly := map[*pack.Entry]*pack.Entry{}
	for _, e := range changed {
		formerly[e.NewRow] = e.OldRow
	}
	was, now := readOtherCells(before, change, nil), readOtherCells(after, change, formerly)
	add := func(title diag.Message, fields []diff.Field) {
		if fields != nil {
			found = append(found, diff.Entry{Title: c.Word(title), Fields: fields})
		}
	}
	for _, row := range now.rows {
		if i, paired := was.byKey[row.key]; paired {
			add(row.title, differingCells(was.rows[i], row))
		} else if !row.key.isEntry && slices.Contains(was.tabs, row.key.name) {
			add(row.title, differingCells(otherRow{}, row))
		}
	}
	for _, row := range was.rows {
		if _, paired := now.byKey[row.key]; !paired && !row.key.isEntry && slices.Contains(now.tabs, row.key.name) {
			add(row.title, differingCells(row, otherRow{}))
		}
	}
	var tabs []diff.Field
	for _, tab := range was.ownTabsNotIn(now) {
		tabs = append(tabs, diff.Field{Name: diag.Msg("studio.tab-removed"), Old: tab})
	}
	for _, tab := range now.ownTabsNotIn(was) {
		tabs = append(tabs, diff.Field{Name: diag.Msg("studio.tab-added"), New: tab})
	}
	add(diag.Msg("studio.tabs"), tabs)
	return found
}

func (o *otherCells) ownTabsNotIn(other *otherCells) []string {
	return slices.DeleteFunc(slices.Clone(o.ownTabs), func(tab string) bool { return tab == "" || slices.Contains(other.tabs, tab) })
}

func differingCells(was, now otherRow) (fields []diff.Field) {
	gone := slices.DeleteFunc(slices.Clone(was.columns), func(column string) bool { return now.texts[column] != "" })
	for _, column := range slices.Concat(now.columns, gone) {
		if was.texts[column] != now.texts[column] {
			fields = append(fields, diff.Field{Name: diag.Verbatim(column), Old: was.texts[column], New: now.texts[column]})
		}
	}
	return fields
}

// readOtherCells reads those of a change's spreadsheets that a pack has. One that cannot be
// read gives nothing, since the pack's build has reported it.
func readOtherCells(p *pack.Pack, change library.Change, formerly map[*pack.Entry]*pack.Entry) *otherCells {
	o := &otherCells{byKey: map[rowKey]int{}}
	entries := map[lint.Row]*pack.Entry{}
	questions := map[lint.Row]diag.Place{} // one question's cell for each tab, keyed with no row number
	for _, e := range p.Entries {
		at := e.Main()
		entries[lint.RowOf(at)], questions[lint.Row{File: at.File, Sheet: at.Sheet}] = e, at
	}
	repeats := map[rowKey]int{}
	for _, name := range slices.Sorted(maps.Keys(change)) {
		book := openBook(p, name)
		for _, tab := range book.Tabs {
			question, hasEntries := questions[lint.Row{File: p.Path(name), Sheet: tab.Name}]
			if o.tabs = append(o.tabs, tab.Name); !hasEntries {
				o.ownTabs = append(o.ownTabs, tab.Name)
			}
			var header sheet.Row
			for row, err := range tab.Rows {
				if err != nil {
					break
				}
				e := entries[lint.Row{File: p.Path(name), Sheet: tab.Name, Num: row.Num}]
				other := newOtherRow(tab.Name, header, row, e)
				if old := formerly[e]; old != nil {
					other.key.name = questionOf(old)
				}
				repeats[other.key]++
				other.key.repeat = repeats[other.key] - 1
				o.byKey[other.key], o.rows = len(o.rows), append(o.rows, other)
				if hasEntries && header.Num == 0 && row.At(question.Col-1).Text == question.Header {
					header = row
				}
			}
		}
		_ = book.Close() // it was only read
	}
	return o
}

// openBook returns a book with no tabs for a file that is missing, damaged or no spreadsheet.
func openBook(p *pack.Pack, name string) *sheet.Book {
	if data, err := overlay.ReadFile(p.FS, name); err == nil && sheet.Readable(name) {
		if book, err := sheet.Open(name, data); err == nil {
			return book
		}
	}
	return &sheet.Book{}
}

func questionOf(e *pack.Entry) string { return cmp.Or(e.Identity.Question, e.Identity.Answer) }

// newOtherRow takes from a row the cells that its entry, which may be nil, has not used.
func newOtherRow(tab string, header, row sheet.Row, e *pack.Entry) otherRow {
	other := otherRow{
		key: rowKey{name: tab}, texts: map[string]string{},
		title: diag.Msg("studio.row-of-tab", "tab", tab, "row", row.Num),
	}
	used := map[int]bool{}
	if e != nil {
		question := questionOf(e)
		if other.key = (rowKey{isEntry: true, name: question}); question != "" {
			other.title = diag.Verbatim(question)
		}
		used[e.Table.CreditColumn()] = true
		for _, v := range e.Values {
			used[e.Cell(v).Col-1] = v.Column.Field != "ignore" // which only quietens warnings
		}
	}
	for i, cell := range row.Cells {
		if cell.Text == "" || used[i] {
			continue
		}
		column := header.At(i).Text
		if column == "" || other.texts[column] != "" {
			column = diag.ColumnName(i + 1)
		}
		other.columns, other.texts[column] = append(other.columns, column), cell.Text
	}
	return other
}
