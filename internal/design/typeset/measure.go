package typeset

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/mazo-cards/mazo/internal/design/font"
)

// lineBreak says whether a line may end after an atom.
type lineBreak uint8

const (
	noBreak lineBreak = iota
	// A weakBreak, such as after a hyphen, is used only in a word that is wider than
	// the line. A word left whole is easier to read aloud and to search for.
	weakBreak
	freeBreak   // as after a space
	forcedBreak // a new line in the text, or the end of a paragraph
)

// atom is a stretch of one span, in one face, that is never broken.
type atom struct {
	face       *font.Face // nil for a character that cannot be printed
	span       int
	start, end int // bytes of the span's text, with the spaces that follow
	width      int // in thousandths of an em, without those spaces
	spaces     int // their width
	hyphen     int // the width of the hyphen that it gains at the end of a line, if any
	after      lineBreak
}

// measure turns the spans into atoms.
func (s *Setter) measure() {
	s.atoms = s.atoms[:0]
	for i := range s.paragraphs {
		p := &s.paragraphs[i]
		s.first = len(s.atoms)
		for span := p.firstSpan; span < p.endSpan; span++ {
			s.measureSpan(span, p.style)
		}
		s.allowBreak(forcedBreak)
		p.endAtom = len(s.atoms)
	}
}

// allowBreak raises the break after the paragraph's last atom to at least j.
func (s *Setter) allowBreak(j lineBreak) {
	if last := len(s.atoms) - 1; last >= s.first {
		s.atoms[last].after = max(s.atoms[last].after, j)
	}
}

func (s *Setter) measureSpan(span int, style *Style) {
	text, c := s.spans[span].Text, style.Family.fallbacks(s.spans[span].Bold, s.spans[span].Italic)
	room := style.Size.units(s.w) / 2 // a narrower word is never broken
	for at := 0; at < len(text); {
		start, width, plain := at, 0, true
		for at < len(text) && text[at] != ' ' && text[at] != '\n' {
			r, n := utf8.DecodeRuneInString(text[at:])
			if at += n; int(r) < len(c.latin) && c.latin[r] > 0 {
				width += int(c.latin[r])
			} else {
				plain = false
			}
		}
		if plain && width <= room {
			s.atoms = append(s.atoms, atom{face: c.faces[0], span: span, start: start, end: at, width: width})
		} else {
			s.measureWord(span, start, at, c, room)
		}
		end := at
		for at < len(text) && text[at] == ' ' {
			at++
		}
		if at > end {
			s.addSpaces(span, end, at, c)
			if s.spans[span].Whole {
				s.allowBreak(weakBreak)
			} else {
				s.allowBreak(afterSpaces(text[start:end], text[at:]))
			}
		}
		if at < len(text) && text[at] == '\n' {
			s.allowBreak(forcedBreak)
			at++
		}
	}
}

// afterSpaces returns the break between a word and the rest of the text. It is weak
// before spaced punctuation, as in the French "Pourquoi ?", and after a hyphen, as in
// "pre- and post-war", which at the end of a line would look like a split word.
func afterSpaces(word, rest string) lineBreak {
	if word != "" && (word[len(word)-1] == '-' || word == "(" || word == "«") {
		return weakBreak
	}
	if rest != "" && rest[0] < 'A' && strings.IndexByte("!?:;)%", rest[0]) >= 0 || strings.HasPrefix(rest, "»") {
		return weakBreak
	}
	return freeBreak
}

func (s *Setter) addSpaces(span, start, end int, c *fallbacks) {
	face, width := c.faces[0], int(c.latin[' '])
	if width == 0 {
		face = c.face(' ')
		width = face.Advance(' ')
	}
	if last := &s.atoms[len(s.atoms)-1]; last.face != face || last.end != start {
		s.atoms = append(s.atoms, atom{face: face, span: span, start: start})
	}
	last := &s.atoms[len(s.atoms)-1]
	last.end, last.spaces = end, width*(end-start)
}

// measureWord takes any text without spaces. Unicode's rules for line breaks are
// slow, so it asks them only about a word that might have to be broken.
func (s *Setter) measureWord(span, start, end int, c *fallbacks, room int) {
	word, first := s.spans[span].Text[start:end], len(s.atoms)
	between := weakBreak
	if strings.ContainsFunc(word, breaksBetweenLetters) {
		between = freeBreak
	} else if s.measureRunes(span, start, end, c); s.width(first, len(s.atoms)) <= room {
		return
	}
	s.atoms = s.atoms[:first]
	for state := -1; word != ""; {
		var segment string
		segment, word, _, state = uniseg.FirstLineSegmentInString(word, state)
		s.measureRunes(span, start, start+len(segment), c)
		if start += len(segment); word != "" && !strings.HasSuffix(segment, string(softHyphen)) {
			s.allowBreak(between)
		}
	}
}

// measureRunes adds at least one atom, and one more at each change of face.
func (s *Setter) measureRunes(span, start, end int, c *fallbacks) {
	text := s.spans[span].Text
	a := atom{face: c.faces[0], span: span, start: start, end: start}
	for at := start; at < end; {
		r, n := utf8.DecodeRuneInString(text[at:end])
		if r == zeroWidthSpace || r == softHyphen {
			next, _ := utf8.DecodeRuneInString(text[at+n:])
			if r == softHyphen && a.end > a.start && a.face != nil && a.face.Has('-') && unicode.IsLetter(next) {
				if a.hyphen, a.after = a.face.Advance('-'), freeBreak; s.spans[span].Whole {
					a.after = weakBreak
				}
			}
			at += n
			continue
		}
		var face *font.Face
		if printable(r) {
			face = c.face(r)
		}
		if face != a.face || face == nil || a.end != at {
			if a.end > a.start {
				s.atoms = append(s.atoms, a)
			}
			a = atom{face: face, span: span, start: at}
		}
		if at += n; face == nil {
			face, r = font.Symbols, utf8.RuneError
		}
		a.end, a.width = at, a.width+face.Advance(r)
	}
	s.atoms = append(s.atoms, a)
}

// printable is false for what must not be printed even by a font that has a
// glyph for it. U+FFFD marks a character that was lost before mazo saw it.
func printable(r rune) bool {
	return r >= ' ' && (r < 0x7F || r >= 0xA0) && r != utf8.RuneError && unsupported(r).ID == ""
}

// width measures atoms[from:to] as a line, without the spaces at its end.
func (s *Setter) width(from, to int) int {
	width := s.atoms[to-1].hyphen - s.atoms[to-1].spaces
	for i := from; i < to; i++ {
		width += s.atoms[i].width + s.atoms[i].spaces
	}
	return width
}
