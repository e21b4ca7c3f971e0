package pack

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// marks are the styles of a value's text, by its bytes. They are no part of an entry's identity.
type marks struct {
	italic, bold []sheet.Span
	hyphens      []int
}

// marksOf returns nil for a plain cell. The text is the cell's as its card has it.
func marksOf(cell *sheet.Cell, text string) *marks {
	if cell.Look == nil && !cell.Bold {
		return nil
	}
	m := marks{cell.Italics(), cell.Bolds(), cell.Hyphens()}
	if text != cell.Text { // a number or a date, written anew
		whole := []sheet.Span{{To: len(text)}}
		m = marks{italic: whole[:min(len(m.italic), 1)], bold: whole[:min(len(m.bold), 1)]}
	}
	if len(m.italic)+len(m.bold)+len(m.hyphens) == 0 {
		return nil
	}
	return &m
}

// dropColumnStyles takes away the bold or italics of a column that has it from top to
// bottom, which is the sheet's own look and says nothing of any one text.
func dropColumnStyles(entries []*Entry) {
	type tally struct{ filled, italic, bold int }
	tallies := map[*game.Column]*tally{}
	isWhole := func(spans []sheet.Span, v Value) bool {
		return len(spans) == 1 && spans[0] == sheet.Span{To: len(v.Text)}
	}
	for _, e := range entries {
		for _, v := range e.Values {
			if v.marks == nil {
				continue
			}
			if tallies[v.Column] == nil {
				tallies[v.Column] = &tally{}
			}
			if isWhole(v.marks.italic, v) {
				tallies[v.Column].italic++
			}
			if isWhole(v.marks.bold, v) {
				tallies[v.Column].bold++
			}
		}
	}
	for column, t := range tallies {
		for _, e := range entries {
			if e.Value(column.Field).Column != nil {
				t.filled++
			}
		}
		if t.filled == 1 && len(entries) > 1 {
			continue // one cell is no column
		}
		for _, e := range entries {
			v := e.Value(column.Field)
			if v.marks != nil && t.italic == t.filled {
				v.marks.italic = nil
			}
			// A row pasted into a bold column should not make every other card bold. Titles may
			// well be nine in ten of a column, so italics get no such allowance.
			if v.marks != nil && t.bold*10 >= t.filled*9 && isWhole(v.marks.bold, v) {
				v.marks.bold = nil
			}
		}
	}
}

// Styles returns the styles of an entry's texts, given the entry as it is printed.
func (e *Entry) Styles(printed *bundle.Entry) (styles []bundle.Style) {
	if !slices.ContainsFunc(e.Values, func(v Value) bool { return v.marks != nil }) {
		return nil
	}
	add := func(field string, values []Value, texts ...string) {
		for index, text := range texts {
			// A shuffled item is known by its text, and an example is a part of its cell's.
			i := slices.IndexFunc(values, func(v Value) bool { return v.Text == text })
			if i < 0 && len(values) == 1 {
				i = 0
			}
			if i >= 0 && values[i].marks != nil && text != "" {
				styles = append(styles, values[i].stylesOf(text, bundle.Style{Field: field, Index: index})...)
			}
		}
	}
	add("question", e.Family("question"), printed.Question)
	if printed.Options == nil {
		add("answer", e.Family("answer"), printed.Answer)
	} else {
		first := len(styles)
		add("answer", e.Options(), printed.Answer)
		add("options", e.Options(), printed.Options...)
		// Editors mark the right option in bold, and the card must not.
		styles = append(styles[:first], slices.DeleteFunc(styles[first:], func(s bundle.Style) bool { return s.Bold })...)
	}
	add("reason", e.Family("reason"), printed.Reason)
	add("items", e.Family("item"), printed.Items...)
	add("left", e.Family("left"), printed.Left...)
	add("right", e.Family("right"), printed.Right...)
	add("incomplete", e.Family("incomplete"), printed.Incomplete...)
	add("examples", e.Family("examples"), printed.Examples...)
	if len(styles) == 0 {
		return nil
	}
	return styles
}

// stylesOf returns the styles of a text that is the value's, or a part of it.
func (v Value) stylesOf(text string, at bundle.Style) (styles []bundle.Style) {
	start := strings.Index(v.Text, text)
	if start < 0 {
		return nil
	}
	position := func(offset int) int { return utf8.RuneCountInString(text[:min(max(offset-start, 0), len(text))]) }
	for i, span := range slices.Concat(v.marks.italic, v.marks.bold) {
		s := at
		if s.From, s.To, s.Italic, s.Bold = position(span.From), position(span.To), i < len(v.marks.italic), i >= len(v.marks.italic); s.From < s.To {
			styles = append(styles, s)
		}
	}
	for _, offset := range v.marks.hyphens {
		if s := at; start < offset && offset < start+len(text) {
			s.From, s.To, s.Hyphen = position(offset), position(offset), true
			styles = append(styles, s)
		}
	}
	return styles
}
