package pack

import (
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/translation"
)

// Edition is a pack that is being put in another language, an entry at a time. A
// translator's cells go through the same schemas as an editor's.
type Edition struct {
	*Pack
	pictures *pictureSet
	decoders []*decoder
	tabs     map[editionTable]*decoder
}

type editionTable struct {
	tab  *translation.Tab
	deck *game.Deck
}

// NewEdition starts an edition, which has no entries yet, in the language of a translation.
func (p *Pack) NewEdition(t Translation) (*Edition, []diag.Finding) {
	copied := *p
	language, findings := p.loadLanguage(t.Language, t.At)
	copied.Language, copied.Settings.Language, copied.Settings.namesLanguage = language, t.Language, true
	copied.Entries, copied.Books = nil, []string{t.File}
	copied.Tables, copied.Pictures = slices.Clone(p.Tables), maps.Clone(p.Pictures)
	return &Edition{Pack: &copied, pictures: newPictureSet(p.Source), tabs: map[editionTable]*decoder{}}, findings
}

// Translate adds the entry made of some fields of a translator's row, and of values
// that are taken over from the original.
func (ed *Edition) Translate(original *Entry, row *translation.Row, fields []string, kept []Value) *Entry {
	d := ed.decoder(row.Tab, original.Table)
	e := &Entry{Table: d.Table, Row: row.Num, line: row.Line, Kind: original.Kind, Original: original, Replaced: row.Replaced()}
	e.Difficulty = original.Difficulty
	for i, c := range d.columns {
		if cell := row.At(i); c != nil && !cell.Empty() && (c.Field == "ignore" || slices.Contains(fields, c.Field)) {
			e.Values = append(e.Values, Value{Column: c, Text: cell.Text, Number: cell.Number, Stored: cell.Kind, index: i})
		}
	}
	d.faulty = d.faulty[:0]
	clear(d.object)
	if e.Replaced && d.Deck.Column("kind") == nil {
		d.chooseKind(e)
	}
	d.convert(e, row.Row)
	for _, v := range kept {
		if v.index = d.index(v.Column.Field); v.local != nil {
			v.Text, v.marks = v.local(ed.Language), nil
		}
		if e.Values, d.object[v.Column.Field] = append(e.Values, v), v.Text; e.Kind.Column(v.Column.Field).Numeric {
			d.object[v.Column.Field] = v.Number
		}
	}
	d.validate(e)
	e.Malformed = len(d.faulty) > 0
	e.compose(ed.Language)
	if slices.ContainsFunc(kept, func(v Value) bool { return v.Column.Field == "picture" }) {
		e.Content.Picture = original.Content.Picture
		e.Identity = Identify(&e.Content, e.Kind)
	}
	ed.Entries, d.entries = append(ed.Entries, e), append(d.entries, e)
	return e
}

// Lack adds an entry that holds the place of one with no whole translation. The row may be nil.
func (ed *Edition) Lack(original *Entry, row *translation.Row) *Entry {
	e := *original
	e.Original, e.Malformed, e.untranslated, e.Values = original, true, true, nil
	if row != nil {
		e.Table, e.Row, e.line = ed.decoder(row.Tab, original.Table).Table, row.Num, row.Line
	}
	for _, v := range original.Values {
		if v.index = e.Table.index(v.Column.Field); !v.Column.Common {
			e.Values = append(e.Values, v)
		}
	}
	ed.Entries = append(ed.Entries, &e)
	return &e
}

// decoder returns the one that reads a translator's tab as a table of the original's deck.
func (ed *Edition) decoder(tab *translation.Tab, original *Table) *decoder {
	key := editionTable{tab, original.Deck}
	if d := ed.tabs[key]; d != nil {
		return d
	}
	t := &Table{
		At: tab.At, Deck: original.Deck, header: tab.Header, language: original.language,
		columns: make([]*game.Column, len(tab.Header.Cells)), needed: map[string]diag.Place{},
	}
	for _, c := range t.Deck.Columns {
		column := translation.Column{Role: translation.Translated, Field: c.Field}
		if c.Field == "ignore" {
			column = translation.Ignore
		}
		if i := tab.Index(column); i >= 0 {
			t.columns[i] = c
		}
	}
	d := &decoder{Table: t, settings: ed.Settings, cardLanguage: ed.Language, pictures: ed.pictures, object: map[string]any{}}
	ed.tabs[key], ed.decoders, ed.Tables = d, append(ed.decoders, d), append(ed.Tables, t)
	return d
}

// Finish opens the translator's own pictures, and returns what was wrong in the cells.
func (ed *Edition) Finish() (findings []diag.Finding) {
	for _, d := range ed.decoders {
		dropColumnStyles(d.entries)
		findings = slices.Concat(findings, d.findings, d.columnFindings())
	}
	findings = append(findings, ed.pictures.attach()...)
	maps.Copy(ed.Pictures, ed.pictures.loaded)
	return findings
}

// Translated returns the pack without the entries that stand in for missing translations.
func (p *Pack) Translated() *Pack {
	only := *p
	only.Entries = slices.DeleteFunc(slices.Clone(p.Entries), func(e *Entry) bool { return e.Original == nil || e.untranslated })
	return &only
}
