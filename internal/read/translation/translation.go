// Package translation reads a translator's workbook: a tab for each deck, with every
// entry's id and its original texts beside their translations.
package translation

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Book is a translator's workbook. With no tabs, it is one that has yet to be written.
type Book struct {
	File     string // as findings name it
	Language string // the code in the headers of its translations
	Tabs     []*Tab
	Settings []Setting
	Names    []string // of all its tabs, the translator's own too
}

// Tab is a tab of entries.
type Tab struct {
	At      diag.Place // the file and tab
	Deck    *game.Deck
	Header  sheet.Row
	Columns map[Column]int // indexes of Row.Cells
	Rows    []*Row         // the filled ones below the header
	Width   int            // of the widest row
}

// Row is a row of a Tab.
type Row struct {
	Tab *Tab
	sheet.Row
}

// Cell returns the row's cell in a column, which is empty if the tab lacks that column.
func (r *Row) Cell(c Column) sheet.Cell { return r.At(r.Tab.Index(c)) }

// Place returns where the row's cell in a column stands, or else the row.
func (r *Row) Place(c Column) diag.Place {
	at, i := r.Tab.At, r.Tab.Index(c)
	at.Row, at.Line, at.Col, at.Header = r.Num, r.Line, i+1, r.Tab.Header.At(i).Text
	return at
}

// ID returns the id of the entry that the row translates, spaced as pack.Entry spaces it.
func (r *Row) ID() string { return strings.Join(strings.Fields(r.Cell(ID).Text), " ") }

// Replaced reports whether the row is marked as another question, and no translation.
func (r *Row) Replaced() bool {
	return r.marks("x", "1", "✓", "✔", "☑") || r.says(func(t locale.Truth) (string, string) { return t.Yes, t.True })
}

// UnclearlyReplaced reports whether the row's Replaced cell says neither yes nor no.
func (r *Row) UnclearlyReplaced() bool {
	return !r.Replaced() && !r.marks("", "0", "-", "–", "—", "☐") && !r.says(func(t locale.Truth) (string, string) { return t.No, t.False })
}

func (r *Row) marks(signs ...string) bool {
	return slices.Contains(signs, strings.ToLower(r.Cell(Replaced).Text))
}

// says reports whether the Replaced cell has one of two words, in any built-in language.
func (r *Row) says(pick func(locale.Truth) (string, string)) bool {
	mark := words.Fold(r.Cell(Replaced).Text)
	return mark != "" && slices.ContainsFunc(locale.Codes(), func(code string) bool {
		a, b := pick(locale.Find(code).Truth)
		return mark == words.Fold(a) || mark == words.Fold(b)
	})
}

// Begun reports whether any of the row's translations is filled in.
func (r *Row) Begun() bool {
	for c, i := range r.Tab.Columns {
		if c.Role == Translated && !r.At(i).Empty() {
			return true
		}
	}
	return false
}

// Index returns where a column is among a row's cells, or -1.
func (t *Tab) Index(c Column) int {
	if i, ok := t.Columns[c]; ok {
		return i
	}
	return -1
}

// Read reads the tabs of an open workbook that hold translations into a language.
// The error is that of a damaged file.
func Read(file string, opened *sheet.Book, g *game.Game, language string) (*Book, []diag.Finding, error) {
	b := &Book{File: file, Language: language}
	var findings []diag.Finding
	for _, source := range opened.Tabs {
		b.Names = append(b.Names, source.Name)
		at := diag.Place{File: file, Sheet: source.Name}
		var tab *Tab
		for row, err := range source.Rows {
			if err != nil {
				return nil, nil, err
			}
			if tab != nil {
				tab.Rows, tab.Width = append(tab.Rows, &Row{tab, row}), max(tab.Width, len(row.Cells))
			} else if setting, ok := settingIn(at, row); ok {
				b.Settings = append(b.Settings, setting)
			} else if tab = headedBy(at, row, g, language); tab != nil {
				b.Tabs, findings = append(b.Tabs, tab), append(findings, tab.headerFaults(g, language)...)
			}
		}
	}
	return b, findings, nil
}
