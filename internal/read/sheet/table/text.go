package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ParseNumber reads a stored number, refusing NaN and the infinities.
func ParseNumber(raw string) (float64, bool) {
	f, err := strconv.ParseFloat(raw, 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) {
		return 0, false
	}
	return f, true
}

// Clean puts text in the form of Cell.Text, so that two values that look the
// same in a spreadsheet are the same. It allocates only when it has work to do.
func Clean(s string) string {
	if !plain(s) {
		s = strings.TrimRight(s, "\x00") // the padding of fixed-width exports
		s = strings.ReplaceAll(strings.ToValidUTF8(s, "\uFFFD"), "\r\n", "\n")
		s = norm.NFC.String(strings.Map(visible, s))
	}
	return strings.TrimSpace(s)
}

// plain reports whether s has only line feeds and printable Latin letters and
// signs, none of which Clean would change.
func plain(s string) bool {
	for _, r := range s {
		if r < ' ' && r != '\n' || r >= 0x7F && r <= 0xA0 || r == softHyphen || r >= 0x300 {
			return false
		}
	}
	return true
}

const softHyphen = '\u00AD'

func visible(r rune) rune {
	switch r {
	case '\n', '\r', '\v', '\f', '\u0085', '\u2028', '\u2029':
		return '\n'
	case softHyphen, '\u200B', '\u200E', '\u200F', '\u2060', '\uFEFF':
		return -1
	case 0:
		return utf8.RuneError
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}
