package typeset

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
)

// Fault is a reason why text cannot be printed.
type Fault struct {
	Code   diag.Code    // Overflow, MissingGlyph or UnsupportedScript
	Span   int          // the text at fault, counting calls of Add from 0
	Runes  []rune       // the characters that cannot be printed
	Script diag.Message // what the first of them is, for UnsupportedScript
	Excess int          // about how many characters too long the text is
	Word   string       // set when the overflow is one word that is wider than the box
}

// Check measures the text, and returns what would stop it printing at Smallest.
func (s *Setter) Check() []Fault {
	s.measure()
	var faults []Fault
	for i := range s.atoms {
		if a := &s.atoms[i]; a.face == nil {
			r, _ := utf8.DecodeRuneInString(s.spans[a.span].Text[a.start:])
			faults = addUnprintable(faults, a.span, r)
		}
	}
	// The width of a character that has no glyph is unknown, and so is the fit.
	if faults != nil || s.fits(Smallest) {
		return faults
	}
	if s.wide >= 0 {
		return []Fault{s.wideWord()}
	}
	return []Fault{s.tooLong()}
}

// addUnprintable adds r to faults, keeping one fault for each span. A script that
// cannot be set replaces a missing glyph, since adding a font would not fix it.
func addUnprintable(faults []Fault, span int, r rune) []Fault {
	const mostRunes = 5
	if len(faults) == 0 || faults[len(faults)-1].Span != span {
		faults = append(faults, Fault{Code: diag.MissingGlyph, Span: span})
	}
	f := &faults[len(faults)-1]
	if f.Code == diag.UnsupportedScript {
		return faults
	}
	if script := unsupported(r); script.ID != "" {
		f.Code, f.Script, f.Runes = diag.UnsupportedScript, script, []rune{r}
	} else if len(f.Runes) < mostRunes && !slices.Contains(f.Runes, r) {
		f.Runes = append(f.Runes, r)
	}
	return faults
}

func (s *Setter) wideWord() Fault {
	from, to := s.wide, s.wide+1
	for from > 0 && s.atoms[from-1].after == noBreak {
		from--
	}
	for s.atoms[to-1].after == noBreak {
		to++
	}
	var b strings.Builder
	widest := s.atoms[from]
	for _, a := range s.atoms[from:to] {
		b.WriteString(s.spans[a.span].Text[a.start:a.end])
		if a.width > widest.width {
			widest = a
		}
	}
	word := strings.TrimSpace(b.String())
	n := utf8.RuneCountInString(word)
	return Fault{Code: diag.Overflow, Span: widest.span, Word: word, Excess: n - n*Smallest.units(s.w)/s.width(from, to)}
}

// tooLong reports the longest span as the cause. It finds the excess by searching for
// the greatest length to which the editable spans can be cut for the whole to fit.
func (s *Setter) tooLong() Fault {
	whole := slices.Clone(s.spans)
	anyEdit := slices.ContainsFunc(whole, func(sp Span) bool { return sp.Editable })
	runes := make([][]rune, len(whole))
	fault := Fault{Code: diag.Overflow}
	for i, sp := range whole {
		if sp.Editable || !anyEdit {
			runes[i] = []rune(sp.Text)
		}
		if len(runes[i]) > len(runes[fault.Span]) {
			fault.Span = i
		}
	}
	keep := sort.Search(len(runes[fault.Span]), func(n int) bool {
		for i, text := range runes {
			if text != nil {
				s.spans[i].Text = string(text[:min(n+1, len(text))])
			}
		}
		s.measure()
		return !s.fits(Smallest)
	})
	for _, text := range runes {
		fault.Excess += max(0, len(text)-keep)
	}
	copy(s.spans, whole)
	s.measure()
	return fault
}
