// Package charset turns the bytes of a text file into text.
package charset

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/mazo-cards/mazo/internal/diag"
)

// The reasons why bytes cannot be decoded.
var (
	ErrCutShort = diag.Msg("charset.cut-short")
	ErrBinary   = diag.Msg("charset.binary")
	ErrUnknown  = diag.Msg("charset.unknown")
)

// Decode works out a text file's encoding and returns its text. Bytes that are
// invalid in a UTF-8 file stay, so that the caller can say where they are.
func Decode(data []byte) (string, error) {
	text, marked := bytes.CutPrefix(data, []byte("\xEF\xBB\xBF"))
	enc, unit := wideEncoding(data)
	switch {
	case enc != nil && len(data)%unit != 0:
		return "", ErrCutShort
	case enc != nil:
	case binary(text):
		return "", ErrBinary
	case marked || mostlyUTF8(text):
		return string(text), nil
	case otherScript(text):
		return "", ErrUnknown
	default:
		enc = westernEncoding(text)
	}
	text, err := enc.NewDecoder().Bytes(text)
	if err != nil {
		return "", ErrUnknown
	}
	return strings.TrimPrefix(string(text), "\uFEFF"), nil
}

// wideEncoding recognises UTF-16 and UTF-32, and gives the size of their unit.
func wideEncoding(data []byte) (enc encoding.Encoding, unit int) {
	has := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	// Without a mark, Latin text in UTF-16 shows as a zero in every other byte.
	var zeros [2]int
	head := data[:min(len(data), 1024)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch most := len(head) / 4; {
	case has("\xFF\xFE\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM), 4
	case has("\x00\x00\xFE\xFF"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM), 4
	case has("\xFF\xFE"), zeros[1] > most && zeros[0] <= most/8:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
	case has("\xFE\xFF"), zeros[0] > most && zeros[1] <= most/8:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
	}
	return nil, 0
}

// binary reports whether data has too many control bytes to be text, or the run
// of zeros that a crash leaves in place of what was not saved.
func binary(data []byte) bool {
	head, controls := data[:min(len(data), 4096)], 0
	for _, b := range head {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	return controls > 4 && controls > len(head)/20 || bytes.Contains(data, make([]byte, 16))
}

// mostlyUTF8 tolerates some invalid bytes, since text in a one-byte encoding
// almost never forms valid sequences by chance.
func mostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	valid, invalid := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		switch {
		case size > 1:
			valid++
		case r == utf8.RuneError:
			invalid++
		}
		data = data[size:]
	}
	return valid*4 >= invalid
}

// otherScript reports whether most non-ASCII bytes come in runs, as whole words
// do in Cyrillic, Greek or Japanese and accents do not.
func otherScript(data []byte) bool {
	high, inRuns, run := 0, 0, 0
	for _, b := range data {
		if b < utf8.RuneSelf {
			run = 0
			continue
		}
		high++
		if run++; run > 3 {
			inRuns++
		}
	}
	return inRuns > 8 && inRuns*4 > high
}

// westernEncoding picks Windows-1252 unless the "Macintosh" or "MS-DOS" kind of
// CSV that Excel also offers makes clearly better sense of the accents.
func westernEncoding(data []byte) encoding.Encoding {
	const usual = "áéíóúñüàèìòùçâêîôûãõäöëïßåæøœÁÉÍÓÚÑÜÇÄÖ¿¡‘’“”–—…€£°«»ºª"
	var counts [256]int
	for _, b := range data {
		counts[b]++
	}
	odd := func(m *charmap.Charmap) (n int) {
		for b := utf8.RuneSelf; b < len(counts); b++ {
			if !strings.ContainsRune(usual, m.DecodeByte(byte(b))) {
				n += counts[b]
			}
		}
		return n
	}
	kinds := 0
	for _, n := range counts[utf8.RuneSelf:] {
		kinds += min(n, 1)
	}
	if n := odd(charmap.Windows1252); n >= 2 && kinds >= 3 {
		for _, m := range []*charmap.Charmap{charmap.Macintosh, charmap.CodePage850} {
			if odd(m)*10 < n {
				return m
			}
		}
	}
	return charmap.Windows1252
}
