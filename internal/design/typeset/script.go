package typeset

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"github.com/mazo-cards/mazo/internal/diag"
)

const zeroWidthSpace, softHyphen = '\u200b', '\u00ad'

var oneLine = strings.NewReplacer("\r", " ", "\n", " ")

// shapedScripts names the scripts whose letters join, stack or change places.
var shapedScripts = []string{
	"Arabic", "Hebrew", "Syriac", "Thaana", "Nko", "Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya", "Tamil",
	"Telugu", "Kannada", "Malayalam", "Sinhala", "Thai", "Lao", "Tibetan", "Myanmar", "Khmer", "Mongolian",
	"Balinese", "Javanese",
}

// LoneAccent is the Fault.Script of an accent that has no letter to form one character with.
var LoneAccent = diag.Msg("typeset.lone-accent")

// firstAccent is the first combining character. Those before it stand alone.
const firstAccent = 0x300

// unsupported says what r is when it cannot be set by placing one glyph after
// another from left to right. When it can, the message is the zero value.
func unsupported(r rune) diag.Message {
	if r < firstAccent || r >= 0x4E00 && r < 0xA000 {
		return diag.Message{}
	}
	for _, name := range shapedScripts {
		if unicode.Is(unicode.Scripts[name], r) && r != '฿' {
			return diag.Msg("typeset.named-script", "name", name)
		}
	}
	properties, _ := bidi.LookupRune(r)
	switch class := properties.Class(); {
	case class == bidi.R || class == bidi.AL:
		return diag.Msg("typeset.right-to-left")
	case r >= 0x1100 && r < 0x1200:
		return diag.Msg("typeset.hangul-letter")
	case unicode.IsMark(r):
		return LoneAccent
	}
	return diag.Message{}
}

// clean returns text as it is printed: accents composed, every kind of line end
// as \n, tabs as spaces, and invisible characters gone, but for the zero-width
// space and the soft hyphen, which allow a break.
func clean(text string) string {
	for _, r := range text {
		if r < ' ' || r == '\u0085' || r >= firstAccent {
			return norm.NFC.String(strings.Map(visible, strings.ReplaceAll(text, "\r\n", "\n")))
		}
	}
	return text
}

func visible(r rune) rune {
	switch r {
	case '\t':
		return ' '
	case '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '\u034f':
		return -1
	case zeroWidthSpace:
		return r
	}
	if r >= 0x600 && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return -1
	}
	return r
}

// breaksBetweenLetters reports whether r belongs to writing that breaks between letters
// rather than at spaces, or is itself a wide space.
func breaksBetweenLetters(r rune) bool {
	return r >= 0x2E80 && r < 0xAC00 || r >= 0xF900 && r < 0xFB00 || r >= 0xFF00 && r < 0xFFF0 || r >= 0x2000 && r <= zeroWidthSpace
}
