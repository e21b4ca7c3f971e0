package booklet

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// Type sizes, in points.
const headingSize, titleSize, bodySize, smallSize = 17, 12, 10, 8

// look is how a paragraph is set.
type look struct {
	title  bool // in the bold of the titles' typeface
	size   float64
	colour scene.Colour
	align  typeset.Align
}

// lineHeight is more open than on a card.
func (l look) lineHeight() scene.Len { return values.Length(l.size * 1.3 * 25.4 / 72) }

// paragraph sets a text of the source, or nothing if it is absent or empty.
func (c *composer) paragraph(text *yamldoc.Node, width scene.Len, l look) []row {
	return c.lines(c.checked(text), width, l)
}

// checked is spans, with a finding for any character typed in the text that cannot be printed.
func (c *composer) checked(text *yamldoc.Node) []typeset.Span {
	spans := c.spans(text)
	for _, span := range spans {
		if span.Editable {
			continue
		}
		c.load([]typeset.Span{span}, endless, look{size: bodySize})
		for _, f := range c.setter.Check() {
			message, hint := layout.DescribeUnprintable(f, span.Text)
			c.fail(diag.Of(f.Code, text.At, message, hint))
		}
	}
	return spans
}

// endless is the side of a box that any text fits.
const endless = 1 << 30

func (c *composer) load(spans []typeset.Span, width scene.Len, l look) {
	style := &typeset.Style{Family: c.body, Size: typeset.Points(l.size), Colour: l.colour, Align: l.align}
	if l.title {
		style.Family = c.head
	}
	c.setter.Reset(width, endless)
	c.setter.Paragraph(style)
	for _, span := range spans {
		span.Bold = span.Bold || l.title
		c.setter.Add(span)
	}
}

// lines breaks a paragraph into a row for each line. The first two stay together on a
// page, and so do the last two.
func (c *composer) lines(spans []typeset.Span, width scene.Len, l look) (rows []row) {
	if strings.TrimSpace(plain(spans)) == "" {
		return nil
	}
	c.load(spans, width, l)
	faults, size := c.setter.Check(), typeset.Points(l.size)
	for _, f := range faults {
		if f.Code != diag.Overflow && spans[f.Span].Editable {
			c.noteUnprintable(f, spans[f.Span].Text)
		}
	}
	if faults != nil || c.setter.Fit() < size { // a word is wider than the line
		c.load(breakable(spans), width, l)
		c.setter.Check()
	}
	set, _ := c.setter.Set(nil, scene.Point{}, typeset.Start, size)
	height, baseline := l.lineHeight(), scene.Len(-1)
	for _, item := range set {
		run := *item.(*scene.Text)
		if run.At.Y != baseline {
			baseline, rows = run.At.Y, append(rows, row{height: height})
		}
		run.At.Y = height * 3 / 4
		rows[len(rows)-1].items = append(rows[len(rows)-1].items, &run)
	}
	if n := len(rows); n > 1 {
		rows[0].keep, rows[n-2].keep = true, true
	}
	return rows
}

// noteUnprintable tells of characters in a cited value, such as a credit. That is no finding,
// since a pack may hold such a value for ends of its own.
func (c *composer) noteUnprintable(f typeset.Fault, text string) {
	const most = 5
	message, hint := layout.DescribeUnprintable(f, text)
	note := diag.Msg("booklet.note-unprintable", "problem", message, "hint", hint)
	if len(c.Notes) < most && !slices.ContainsFunc(c.Notes, func(other diag.Message) bool { return other.Compare(note) == 0 }) {
		c.Notes = append(c.Notes, note)
	}
}

// breakable lets a word that is wider than its line break at any letter.
func breakable(spans []typeset.Span) []typeset.Span {
	spans = slices.Clone(spans)
	for i, span := range spans {
		var b strings.Builder
		previous := ' '
		for _, r := range span.Text {
			if !unicode.IsSpace(previous) && !unicode.IsSpace(r) && !unicode.IsMark(r) || previous == '\u00a0' {
				b.WriteRune('\u200b')
			}
			b.WriteRune(r)
			previous = r
		}
		spans[i].Text = b.String()
	}
	return spans
}

// cited returns a value that is not from the booklet's text, ready to be set.
func cited(text string) []typeset.Span { return []typeset.Span{{Text: text, Editable: true}} }
