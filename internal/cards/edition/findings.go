package edition

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/translation"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func (m *Match) refreshHint() diag.Message {
	return diag.Msg("translation.refresh", "path", diag.Argument(m.pack.Dir), "language", m.book.Language)
}

// toDoFindings reports what a translator has left to do for one entry.
func (m *Match) toDoFindings(p *pair) (findings []diag.Finding) {
	if p.row == nil {
		return []diag.Finding{diag.Of(diag.MissingTranslation, p.Main(), diag.Msg("translation.no-row", "file", m.book.File), m.refreshHint())}
	}
	if p.wrongID {
		findings = append(findings, m.wrongIDFinding(p))
	}
	if p.row.UnclearlyReplaced() {
		findings = append(findings, diag.New(diag.UnusedValue, p.row.Place(translation.Replaced), "translation.unclear-mark", "text", p.row.Cell(translation.Replaced).Text).
			WithHint("translation.mark-with-x"))
	}
	if p.missing != nil {
		findings = append(findings, m.missingFinding(p))
	}
	for _, c := range p.stale {
		at := p.row.Place(translated(c.column.Field))
		f := diag.New(diag.StaleTranslation, at, "translation.stale", "was", c.was, "now", c.now)
		if c.was == "" {
			f.Message = diag.Msg("translation.source-unknown", "now", c.now)
		}
		// Until a refresh, the workbook shows the old original.
		if f.Hint = m.refreshHint(); p.row.Cell(original(c.column.Field)).Text == c.now {
			f.Hint = diag.Msg("translation.revise", "cell", p.row.Place(translation.ToDo).Cell())
		}
		findings = append(findings, f.WithRelated(p.At(c.column.Field)))
	}
	for _, field := range m.surplus(p) {
		findings = append(findings, diag.New(diag.UnusedTranslation, p.row.Place(translated(field)), "translation.no-original").WithHint("translation.clear-or-replace"))
	}
	return findings
}

func (m *Match) wrongIDFinding(p *pair) diag.Finding {
	at, typed := p.row.Place(translation.ID), p.row.ID()
	hint := diag.Msg("translation.mend-ids", "path", diag.Argument(m.pack.Dir), "language", m.book.Language)
	if typed == "" {
		return diag.Of(diag.MissingValue, at, diag.Msg("translation.id-is", "id", p.ID), hint)
	}
	f := diag.Of(diag.BadValue, at, diag.Msg("translation.other-id", "id", p.ID, "typed", typed), hint)
	if other := m.byID[typed]; other != nil && other.row != nil && !other.wrongID {
		f.Code = diag.DuplicateID
		f = f.WithRelated(other.row.Place(translation.ID))
	}
	return f
}

// missingFinding is one finding for a row, at the first cell that is still empty.
func (m *Match) missingFinding(p *pair) diag.Finding {
	first := p.missing[0]
	if i := slices.IndexFunc(p.missing, func(v pack.Value) bool { return v.Column.Field != "category" }); i >= 0 {
		first = p.missing[i]
	}
	at := p.row.Place(translated(first.Column.Field))
	f := diag.New(diag.MissingTranslation, at, "translation.empty", "text", first.Text, "more", len(p.missing)-1).WithHint("translation.fill")
	if p.row.Cell(original(first.Column.Field)).Text != p.Shown(first) || at.Col == 0 {
		f.Hint = m.refreshHint()
	}
	return f.WithRelated(p.Cell(first))
}

// surplus returns the fields that a row translates and its card does not get.
func (m *Match) surplus(p *pair) (fields []string) {
	read, _ := m.split(p)
	for c := range p.row.Tab.Columns {
		if c.Role == translation.Translated && p.has(c.Field) && !slices.Contains(read, c.Field) && (c != categoryColumn || p.Text("category") == "") {
			fields = append(fields, c.Field)
		}
	}
	slices.Sort(fields)
	return fields
}

// strayFindings reports the rows whose id is missing, doubled or unknown.
func (m *Match) strayFindings() (findings []diag.Finding) {
	for _, s := range m.strays {
		switch at := s.Place(translation.ID); {
		case m.harmless(s):
		case s.first != nil:
			other := s.first.Place(translation.ID)
			findings = append(findings, diag.New(diag.DuplicateID, at, "lint.duplicate-id", "id", s.ID(), "other", other.From(at)).
				WithRelated(other).WithHint("translation.keep-one-row"))
		case s.ID() == "":
			findings = append(findings, diag.New(diag.MissingValue, at, "translation.no-id").WithHint("translation.restore-id"))
		default:
			findings = append(findings, diag.New(diag.UnusedTranslation, at, "translation.unknown-id", "id", s.ID()).WithHint("translation.move-or-delete"))
		}
	}
	return findings
}

// departures reports where a translation would have another key than its original.
func departures(e *pack.Entry) (findings []diag.Finding) {
	if e.Replaced || e.Malformed {
		return nil
	}
	for _, v := range e.Values {
		if was := e.Original.Value(v.Column.Field); v.Column.Numeric && v.Number != was.Number || !v.Column.Numeric && otherFigures(v.Text, was.Text) {
			findings = append(findings, diag.New(diag.BadValue, e.Cell(v), "translation.other-number", "here", v.Text, "there", was.Text).
				WithHint("translation.correct-or-replace"))
		}
	}
	c, was := &e.Content, &e.Original.Content
	if c.Correct != nil && was.Correct != nil && *c.Correct != *was.Correct {
		findings = append(findings, diag.New(diag.BadValue, e.At("answer"), "translation.other-item", "here", c.Answer, "there", c.Options[*was.Correct]).
			WithHint("translation.correct-or-replace"))
	}
	// The options keep the original's order, which has only the original's "all of the above" last.
	for i, option := range c.Options {
		if words.Refers(option, e.Language).Side != words.Anywhere && words.Refers(was.Options[i], e.Original.Language).Scope == words.Plain {
			findings = append(findings, diag.New(diag.OptionPosition, e.Cell(e.Options()[i]), "lint.option-position", "text", option).WithHint("lint.name-options"))
		}
	}
	return findings
}

// otherFigures reports whether two texts are bare figures, and not the same ones.
func otherFigures(a, b string) bool {
	const digits = "0123456789"
	bare := func(text string) bool {
		return words.Only(text, digits) != "" && strings.Trim(text, digits+" .,'’%") == ""
	}
	return bare(a) && bare(b) && words.Only(a, digits) != words.Only(b, digits)
}
