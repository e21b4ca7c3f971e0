package table

import (
	"slices"
	"strconv"
	"strings"
)

// Look is how a cell is drawn, beyond what changes its text. Cells of one style share
// one, so it must not be changed. The methods of Cell read it.
type Look struct {
	Fill, Ink Colour
	Italic    bool   // the whole text is
	Italics   []Span // or only these parts are
	Bolds     []Span // the parts that are bold, unless Cell.Bold says that all is
	Hyphens   []int  // where the text had soft hyphens
}

// Span is a part of a text, in bytes.
type Span struct{ From, To int }

// Colour is a colour as 0xFFRRGGBB, or 0 for the default: no fill, or black type.
type Colour uint32

// ParseColour reads RRGGBB after any prefix, such as # or an opacity. Anything else is the default.
func ParseColour(hex string) Colour {
	if rgb, err := strconv.ParseUint(hex[max(0, len(hex)-6):], 16, 32); err == nil && len(hex) >= 6 {
		return 0xFF000000 | Colour(rgb)
	}
	return 0
}

// RGB returns the colour's red, green and blue, from 0 to 255.
func (c Colour) RGB() (r, g, b int) { return int(c >> 16 & 0xFF), int(c >> 8 & 0xFF), int(c & 0xFF) }

// Shared returns the look as a cell holds it: nil if it is that of plain text on white paper.
func (l Look) Shared() *Look {
	const white, black = 0xFFFFFFFF, 0xFF000000
	if l.Fill == white {
		l.Fill = 0
	}
	if l.Ink == black {
		l.Ink = 0
	}
	if l.Fill == 0 && l.Ink == 0 && !l.Italic && l.Italics == nil && l.Bolds == nil && l.Hyphens == nil {
		return nil
	}
	return new(l)
}

// Fill returns the colour behind the cell's text.
func (c Cell) Fill() Colour {
	if c.Look == nil {
		return 0
	}
	return c.Look.Fill
}

// Ink returns the colour of the cell's text, or that of its last coloured run.
func (c Cell) Ink() Colour {
	if c.Look == nil {
		return 0
	}
	return c.Look.Ink
}

// Italics returns the parts of Text that are in italics, in order.
func (c Cell) Italics() []Span {
	switch {
	case c.Look == nil || c.Text == "":
		return nil
	case c.Look.Italic:
		return []Span{{0, len(c.Text)}}
	}
	return c.Look.Italics
}

// Bolds returns the parts of Text that are bold, in order.
func (c Cell) Bolds() []Span {
	switch {
	case c.Bold:
		return []Span{{0, len(c.Text)}}
	case c.Look == nil:
		return nil
	}
	return c.Look.Bolds
}

// Hyphens returns how many bytes of Text come before each place where the editor lets a word break.
func (c Cell) Hyphens() []int {
	if c.Look == nil {
		return nil
	}
	return c.Look.Hyphens
}

// Part returns the cell with a text that was cut out of its own, and the styles of that part.
// Any other text keeps only the styles of the whole cell.
func (c Cell) Part(text string) Cell {
	if text == c.Text {
		return c
	}
	if c.Look != nil {
		look := Look{Fill: c.Look.Fill, Ink: c.Look.Ink, Italic: c.Look.Italic}
		if at := strings.Index(c.Text, text); at >= 0 {
			part := Span{at, at + len(text)}
			look.Italics, look.Bolds = part.clip(c.Look.Italics), part.clip(c.Look.Bolds)
			for _, offset := range c.Look.Hyphens {
				if offset > part.From && offset < part.To {
					look.Hyphens = append(look.Hyphens, offset-at)
				}
			}
		}
		c.Look = look.Shared()
	}
	c.Text, c.Local = text, nil
	return c
}

// clip returns what lies inside s of some spans, counted from its start.
func (s Span) clip(spans []Span) (kept []Span) {
	for _, span := range spans {
		if from, to := max(span.From, s.From), min(span.To, s.To); from < to {
			kept = append(kept, Span{from - s.From, to - s.From})
		}
	}
	return kept
}

// NoteHyphens records the soft hyphens of the text that the cell's was cleaned from.
func (c *Cell) NoteHyphens(raw string) {
	if !strings.ContainsRune(raw, softHyphen) {
		return
	}
	// Clean leaves this noncharacter where it stands.
	const mark = "\ufdd0"
	parts := strings.Split(Clean(strings.ReplaceAll(raw, string(softHyphen), mark)), mark)
	if strings.Join(parts, "") != c.Text {
		return
	}
	var look Look
	if c.Look != nil {
		look = *c.Look
	}
	before := 0
	for _, part := range parts[:len(parts)-1] {
		if before += len(part); part != "" {
			look.Hyphens = append(look.Hyphens, before)
		}
	}
	c.Look = look.Shared()
}

// Phrase is a run of italics or bold, as it was read.
type Phrase struct {
	Before int // how many bytes the cleaned text has before it, at least
	Text   string
}

// AddPhrase notes the run at the end of text, from an index on.
func AddPhrase(phrases []Phrase, text []byte, from int) []Phrase {
	const most = 256 // each one cleans all the text before it
	if run := Clean(string(text[from:])); run != "" && len(phrases) < most {
		return append(phrases, Phrase{len(Clean(string(text[:from]))), run})
	}
	return phrases
}

// Locate finds phrases in a cell's finished text, and joins those with only spaces between.
func Locate(phrases []Phrase, text string) (spans []Span) {
	end := 0
	for _, p := range phrases {
		start := min(max(end, p.Before), len(text))
		at := strings.Index(text[start:], p.Text)
		if at < 0 {
			continue
		}
		span := Span{start + at, start + at + len(p.Text)}
		if last := len(spans) - 1; last >= 0 && strings.TrimSpace(text[end:span.From]) == "" {
			span.From, spans = spans[last].From, spans[:last]
		}
		spans, end = append(spans, span), span.To
	}
	return slices.Clip(spans)
}
