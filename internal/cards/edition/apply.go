package edition

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Apply fills an edition with the translated entries, and puts each in its original's
// place in the deal. An entry that has no whole translation keeps its place, with a finding.
func (m *Match) Apply(ed *pack.Edition) []diag.Finding {
	findings := slices.Concat(m.translateSettings(&ed.Settings), m.strayFindings(), m.categories.findings())
	for _, p := range m.pairs {
		findings = append(findings, m.toDoFindings(p)...)
		if p.Malformed || p.missing != nil || p.row == nil {
			p.Entry.Entry = ed.Lack(p.Entry.Entry, p.row)
			continue
		}
		fields, kept := m.split(p)
		p.Entry.Entry = ed.Translate(p.Entry.Entry, p.row, fields, kept)
		findings = append(findings, departures(p.Entry.Entry)...)
	}
	return append(findings, ed.Finish()...)
}

// split returns the fields that are read from a pair's row, and the values that are taken
// over from its original.
func (m *Match) split(p *pair) (fields []string, kept []pack.Value) {
	for _, c := range p.Table.Deck.Columns {
		v, filled := p.Value(c.Field), p.Value(c.Field).Column != nil
		switch v.Column = c; {
		case c.Common:
		case c.Field == "category" && filled && m.categories.of(v.Text) != nil && m.categories.of(v.Text).chosen != p.row:
			kept = append(kept, v.WithText(m.categories.of(v.Text).text()))
		case v.Translatable() && p.has(c.Field) && (filled || p.replaced() && c.Field != "category"):
			fields = append(fields, c.Field)
		case !filled:
		case !v.Translatable(), !p.replaced(), c.Field == "category", c.Field == "picture" && c.Required:
			kept = append(kept, v)
		}
	}
	return fields, kept
}

// translateSettings gives the edition the title and the credits that the translator has typed.
func (m *Match) translateSettings(s *pack.Settings) (findings []diag.Finding) {
	for _, setting := range m.book.Settings {
		now := settingsOf(&m.pack.Settings)[setting.Key]
		if setting.Translated != "" && setting.Original != sheet.Clean(*now) {
			at := setting.At
			at.Col--
			findings = append(findings, diag.New(diag.StaleTranslation, setting.At, "translation.stale", "was", setting.Original, "now", *now).
				WithHint("translation.revise-setting", "cell", at.Cell()))
		}
		*settingsOf(s)[setting.Key] = cmp.Or(setting.Translated, *now)
	}
	return findings
}

// settingsOf returns the texts of pack.yaml by the keys of translation.SettingNames.
func settingsOf(s *pack.Settings) map[string]*string {
	return map[string]*string{"title": &s.Title, "credits": &s.Credits}
}
