package typeset

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

var fonts = NewFonts(nil)

func parse(t testing.TB, ttf []byte) *font.Face {
	t.Helper()
	face, err := font.Parse(ttf)
	if err != nil {
		t.Fatal(err)
	}
	return face
}

// typewriter loads a box of so many columns and lines of a fixed-width font at 7 pt.
func typewriter(t testing.TB, columns, lines int, style Style, spans ...Span) *Setter {
	t.Helper()
	mono := parse(t, gomono.TTF)
	style.Family, style.Size = fonts.Family(mono, mono), max(style.Size, Smallest)
	var s Setter
	s.Reset(Smallest.scale(columns*mono.Advance('x'))+10, scene.Len(lines)*Smallest.scale(leading))
	s.Paragraph(&style)
	for _, span := range spans {
		s.Add(span)
	}
	return &s
}

func set(s *Setter) []*scene.Text {
	items, _ := s.Set(nil, scene.Point{}, Start, s.Fit())
	runs := make([]*scene.Text, len(items))
	for i, item := range items {
		runs[i] = item.(*scene.Text)
	}
	return runs
}

// lines writes runs with | for each step down.
func lines(runs []*scene.Text) string {
	var b strings.Builder
	for i, r := range runs {
		if i > 0 {
			b.WriteString(strings.Repeat("|", int((r.At.Y-runs[i-1].At.Y)/Smallest.scale(leading))))
		}
		b.WriteString(r.Text)
	}
	return b.String()
}

func TestLineBreaks(t *testing.T) {
	for text, want := range map[string]string{
		"one two three four":           "one two|three four",
		"one\r\ntwo\n\nthree":          "one|two||three",
		"a\ttab":                       "a tab",
		"the well-known":               "the|well-known",
		"a mother-in-law":              "a|mother-in-|law",
		"either/neither":               "either/|neither",
		"from one - two":               "from one|- two",
		"qui est là ?":                 "qui est|là ?",
		"about 100\u00a0km":            "about|100\u00a0km",
		"abcdefg\u200bhijklmn":         "abcdefg|hijklmn",
		"so\u034fft\u200d\ufe0f\u202e": "soft",
		"cafe\u0301":                   "café",
	} {
		s := typewriter(t, 10, 5, Style{}, Span{Text: text})
		if faults := s.Check(); faults != nil {
			t.Errorf("%q: %v", text, faults)
		} else if got := lines(set(s)); got != want {
			t.Errorf("%q is set as %q, want %q", text, got, want)
		}
	}
}

func TestIdeographsBreakAnywhereButBeforePunctuation(t *testing.T) {
	s := typewriter(t, 100, 1, Style{}, Span{Text: "日本語。はい"})
	s.measure()
	var breaks []lineBreak
	for _, a := range s.atoms {
		breaks = append(breaks, a.after)
	}
	if want := []lineBreak{freeBreak, freeBreak, noBreak, freeBreak, freeBreak, forcedBreak}; !slices.Equal(breaks, want) {
		t.Errorf("got %v, want %v", breaks, want)
	}
}

func TestItemsStayWholeAndCentredLinesAreEven(t *testing.T) {
	s := typewriter(t, 12, 3, Style{}, Span{Text: "Betty, "}, Span{Text: "Mr Slate", Whole: true})
	if s.Check(); lines(set(s)) != "Betty,|Mr Slate" {
		t.Errorf("got %q", lines(set(s)))
	}
	s = typewriter(t, 20, 3, Style{Align: Middle}, Span{Text: "one two three four five"})
	if s.Check(); lines(set(s)) != "one two three|four five" {
		t.Errorf("got %q", lines(set(s)))
	}
}

func TestAListsLinesAreEven(t *testing.T) {
	var items []Span
	for _, item := range []string{"ant ", "bee ", "fly ", "elk"} {
		items = append(items, Span{Text: item, Whole: true}, Span{Text: " "})
	}
	s := typewriter(t, 14, 3, Style{}, items...)
	if s.Check(); strings.Join(strings.Fields(lines(set(s))), "") != "antbee|flyelk" {
		t.Errorf("got %q", lines(set(s)))
	}
}

func TestNoWordIsLeftAloneOnTheLastLine(t *testing.T) {
	for text, want := range map[string]string{
		"a pocket full of ___.":  "a pocket full|of ___.",
		"a pocket full of\nrye":  "a pocket full of|rye",
		"a pocket full of a rye": "a pocket full of|a rye",
		"an unaccountable rye":   "an unaccountable|rye",
	} {
		s := typewriter(t, 16, 3, Style{}, Span{Text: text})
		if s.Check(); lines(set(s)) != want {
			t.Errorf("%q is set as %q, want %q", text, lines(set(s)), want)
		}
	}
}

func TestShrinksToTheLargestSizeThatFits(t *testing.T) {
	for text, want := range map[string]float64{"abc": 14, "abcdefghij": 14, "abcdefghijklmn": 10, "abcdefghijklmnopqrst": 7} {
		s := typewriter(t, 20, 3, Style{Size: Points(14)}, Span{Text: text})
		if faults := s.Check(); faults != nil || set(s)[0].Size != want {
			t.Errorf("%q is set at %v pt with %v, want %v pt", text, set(s)[0].Size, faults, want)
		}
	}
}

func TestFaults(t *testing.T) {
	label := Span{Text: "A long label: "}
	for text, want := range map[string]Fault{
		"ab cd ef gh ij":     {Code: diag.Overflow, Span: 1, Excess: 11},
		"an abcdefghijklm b": {Code: diag.Overflow, Span: 1, Excess: 3, Word: "abcdefghijklm"},
		"漢字漢":                {Code: diag.MissingGlyph, Span: 1, Runes: []rune("漢字")},
		"a 😀":                {Code: diag.MissingGlyph, Span: 1, Runes: []rune("😀")},
		"a\xffb\x01":         {Code: diag.MissingGlyph, Span: 1, Runes: []rune("\ufffd\x01")},
		"漢 שלום":             {Code: diag.UnsupportedScript, Span: 1, Runes: []rune("ש"), Script: diag.Msg("typeset.named-script", "name", "Hebrew")},
		"ไทย":                {Code: diag.UnsupportedScript, Span: 1, Runes: []rune("ไ"), Script: diag.Msg("typeset.named-script", "name", "Thai")},
		"q\u0301":            {Code: diag.UnsupportedScript, Span: 1, Runes: []rune("\u0301"), Script: LoneAccent},
	} {
		s := typewriter(t, 10, 2, Style{}, label, Span{Text: text, Editable: true})
		if got := s.Check(); !reflect.DeepEqual(got, []Fault{want}) {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestFallback(t *testing.T) {
	regular, bold := parse(t, gomono.TTF), parse(t, gomonobold.TTF)
	own := NewFonts([]*font.Face{regular, bold})
	// Roboto lacks both symbols, and the pack's font has only the first.
	for heavy, want := range map[bool][]*font.Face{false: {font.Regular, regular, font.Symbols}, true: {font.Bold, bold, font.SymbolsBold}} {
		items, width := own.Line("a♫♞", heavy, 10, scene.Colour{}, scene.Point{})
		var got []*font.Face
		for _, item := range items {
			got = append(got, item.(*scene.Text).Font)
		}
		if !slices.Equal(got, want) || width != Points(10).scale(want[0].Advance('a')+want[1].Advance('♫')+want[2].Advance('♞')) {
			t.Errorf("bold %v: %d runs, %d wide", heavy, len(got), width)
		}
	}
}

// FuzzSet holds the setter to its promise: text without a fault is all there,
// inside its box, and in glyphs that its fonts have.
func FuzzSet(f *testing.F) {
	f.Add("Which river flows through Paris?", " The Seine", uint16(30000), uint16(9000), uint8(0))
	f.Add("  a\u200b\n\n- ♞x-y ", "\u200b ?", uint16(5000), uint16(30000), uint8(1))
	f.Add("\xff漢\u2003ש", "", uint16(0), uint16(0), uint8(2))
	f.Fuzz(func(t *testing.T, first, second string, w, h uint16, align uint8) {
		var s Setter
		s.Reset(scene.Len(w), scene.Len(h))
		s.Paragraph(&Style{Family: fonts.sans, Size: Points(15), Align: Align(align % 3)})
		s.Add(Span{Text: first})
		s.Add(Span{Text: second, Bold: true, Editable: true, Whole: true})
		s.Paragraph(&Style{Family: fonts.sans, Size: Points(9), Gap: 500, Align: Middle})
		s.Add(Span{Text: second})
		sound := s.Check() == nil
		printed := ""
		for _, run := range set(&s) {
			units := 0
			for _, r := range run.Text {
				if !run.Font.Has(r) {
					t.Fatalf("%s lacks %U", run.Font.Name, r)
				}
			}
			for _, r := range strings.TrimRight(run.Text, " ") {
				units += run.Font.Advance(r)
			}
			size := Points(run.Size)
			if sound && (run.Size < 7 || units > 0 && run.At.X+size.scale(units) > s.w || run.At.Y+size.scale(leading-ascent) > s.h) {
				t.Fatalf("%+v leaves its box", run)
			}
			printed += run.Text
		}
		ink := func(r rune) rune {
			if unicode.IsSpace(r) || r == zeroWidthSpace {
				return -1
			}
			return r
		}
		if want := clean(first) + clean(second) + clean(second); sound && strings.Map(ink, printed) != strings.Map(ink, want) {
			t.Fatalf("%q is printed as %q", want, printed)
		}
	})
}
