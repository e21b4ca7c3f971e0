// Package edition keeps a translation in step with its pack. It pairs each dealt entry
// with its row in a translator's workbook, and from those pairs makes the pack in the
// other language, or the changes that bring the workbook up to date.
package edition

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// Match is a pack's entries beside a translator's rows.
type Match struct {
	pack       *pack.Pack
	deal       *deal.Deal
	book       *translation.Book
	pairs      []*pair // in card order
	byID       map[string]*pair
	strays     []stray
	categories categories
}

// pair is an entry and its row, which is nil if the workbook has none.
type pair struct {
	*deal.Entry
	row     *translation.Row
	wrongID bool // the row was known by its texts

	missing []pack.Value // the original's values that have yet to be translated
	stale   []change
}

// change is an original that has changed since it was translated.
type change struct {
	column   *game.Column
	was, now string
}

// stray is a row that is no entry's.
type stray struct {
	*translation.Row
	first *translation.Row // the row that has its id and is used, if any
}

// Compare pairs a dealt pack's entries with a workbook's rows.
func Compare(p *pack.Pack, d *deal.Deal, book *translation.Book) *Match {
	m := &Match{pack: p, deal: d, book: book}
	for e := range d.Entries() {
		m.pairs = append(m.pairs, &pair{Entry: e})
	}
	m.pairRows()
	m.categories = m.translateCategories()
	for _, pair := range m.pairs {
		pair.assess(m.categories)
	}
	return m
}

func translated(field string) translation.Column {
	return translation.Column{Role: translation.Translated, Field: field}
}

func original(field string) translation.Column {
	return translation.Column{Role: translation.Original, Field: field}
}

// has reports whether the pair's row has a translation of a field.
func (p *pair) has(field string) bool { return p.row != nil && !p.row.Cell(translated(field)).Empty() }

func (p *pair) replaced() bool { return p.row != nil && p.row.Replaced() }

// assess finds what the translator has left to do. A replaced row answers to its schema
// alone, apart from the category, which it shares with other rows.
func (p *pair) assess(known categories) {
	for _, v := range p.Values {
		switch field := v.Column.Field; {
		case !v.Translatable(), p.replaced() && field != "category":
			continue
		case p.has(field) && p.row.Source(field) != p.Shown(v):
			p.stale = append(p.stale, change{v.Column, p.row.Source(field), p.Shown(v)})
		}
		done := p.has(v.Column.Field)
		if v.Column.Field == "category" {
			done = known.of(v.Text) != nil
		}
		if !done && !v.Travels() {
			p.missing = append(p.missing, v)
		}
	}
}

// Progress counts the rows that need work.
type Progress struct {
	Entries int
	Missing int // not translated, or only in part
	Stale   int
	Unused  int // translations that no card gets
}

// Progress says how far the translation has come.
func (m *Match) Progress() Progress {
	p := Progress{Entries: len(m.pairs)}
	for _, pair := range m.pairs {
		if pair.missing != nil || pair.row == nil {
			p.Missing++
		}
		if pair.stale != nil {
			p.Stale++
		}
	}
	p.Unused = len(slices.DeleteFunc(slices.Clone(m.strays), m.harmless))
	return p
}

// harmless reports whether a stray row needs nobody's attention: it holds no
// translation, or its entry is a draft for now.
func (m *Match) harmless(s stray) bool {
	return s.first == nil && (!s.Begun() || m.deal.IsDraft(s.ID()))
}
