package table

import (
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// Font says how a font's characters are to be read. Symbol and the dingbat fonts
// draw other signs in the letters' places: a cell that shows π holds p.
type Font uint8

// The fonts that differ in that.
const (
	InheritedFont Font = iota // that of the text around it
	ordinaryFont
	symbolFont
	wingdings
	wingdings2
	webdings
	otherDingbats
)

// FontNamed returns the Font of a family's name.
func FontNamed(name string) Font {
	switch strings.ToLower(strings.Trim(name, `'" `)) {
	case "":
		return InheritedFont
	case "symbol", "symbolmt", "symbol mt", "standard symbols l", "standard symbols ps":
		return symbolFont
	case "wingdings":
		return wingdings
	case "wingdings 2":
		return wingdings2
	case "webdings", "marlett":
		return webdings
	case "wingdings 3", "zapf dingbats", "zapfdingbats", "itc zapf dingbats", "dingbats", "d050000l", "monotype sorts",
		"mt extra", "bookshelf symbol 7", "ms outlook", "ms reference specialty":
		return otherDingbats
	}
	return ordinaryFont
}

// privateUse is where Windows puts a symbol font's characters. Some programs store
// them there, and others as Latin-1.
const privateUse = 0xF000

// symbolSigns are what Symbol draws from 0x20 to 0x7E and from 0xA0 to 0xFE. The
// pieces of tall brackets are no signs by themselves, and are given as spaces.
var symbolSigns = [2][]rune{
	[]rune(" !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"),
	[]rune("€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑           ⟩∫            "),
}

// dingbats are the few that editors use as marks.
var dingbats = map[Font]map[rune]rune{
	wingdings:  {'ü': '✓', 'û': '✗', 'þ': '☑', 'ý': '☒', '¨': '☐', 'J': '☺', 'L': '☹', 'ß': '←', 'à': '→', 'á': '↑', 'â': '↓', '«': '★'},
	wingdings2: {'P': '✓', 'O': '✗', 'R': '☑', 'T': '☒', '£': '☐'},
	webdings:   {'a': '✓', 'r': '✗'},
}

// HasSigns reports whether Read changes anything.
func (f Font) HasSigns() bool { return f > ordinaryFont }

// Read returns the signs that the font draws for a text. One that is not known here
// becomes a private-use character, which no card's font has, so it gets a finding.
func (f Font) Read(text string) string {
	if !f.HasSigns() {
		return text
	}
	return strings.Map(f.sign, text)
}

// HasUnknownSign reports whether a text has a sign that Read does not know.
func HasUnknownSign(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > privateUse && r <= privateUse+0xFF })
}

// ReadRun is Read for the run at the end of text, from an index on.
func (f Font) ReadRun(text []byte, from int) []byte {
	if !f.HasSigns() {
		return text
	}
	return append(text[:from], f.Read(string(text[from:]))...)
}

func (f Font) sign(r rune) rune {
	if r >= privateUse+' ' && r <= privateUse+0xFF {
		r -= privateUse
	}
	sign := dingbats[f][r]
	switch {
	case r <= ' ' || r == '\u00A0' || r > 0xFF && f == symbolFont: // programs draw the last with another font
		return r
	case r > 0xFF:
		return fromWindows1252(r)
	case f == symbolFont && r < 0x7F:
		sign = symbolSigns[0][r-' ']
	case f == symbolFont && r >= 0xA0 && r < 0xFF:
		sign = symbolSigns[1][r-0xA0]
	}
	if sign <= ' ' {
		return privateUse + r
	}
	return sign
}

// fromWindows1252 moves the dingbats that are stored as signs such as € and ™.
func fromWindows1252(r rune) rune {
	if code, ok := charmap.Windows1252.EncodeRune(r); ok {
		return privateUse + rune(code)
	}
	return r
}
