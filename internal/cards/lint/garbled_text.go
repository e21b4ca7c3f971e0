package lint

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func garbledText(e *pack.Entry, r report) {
	inCSV := e.Main().Line > 0
	for v := range printed(e) {
		if garbled, meant := mojibake(v.Text); garbled != "" {
			r(diag.New(diag.GarbledText, e.Cell(v), "lint.garbled", "garbled", garbled, "meant", meant).
				WithHint("lint.retype-damaged"))
		} else if lost := lostCharacter(v.Text); lost != "" {
			r(diag.New(diag.GarbledText, e.Cell(v), "lint.lost-character", "remains", lost).
				WithHint("lint.retype"))
		} else if inCSV && damagedInCSV(v.Text) != "" {
			r(diag.New(diag.GarbledText, e.Cell(v), "lint.damaged-word", "word", damagedInCSV(v.Text)).WithHint("lint.save-as-utf8"))
		}
	}
}

// damagedWord matches a word with the ? that Excel writes for a letter which the CSV
// file's encoding lacks, or with a Macintosh or MS-DOS accent read as Windows text.
var damagedWord = regexp.MustCompile(`^(\pL+\?+\p{Ll}|\p{Lu}\?+\p{Lu}|\?\p{Ll}{2}|\pL*\p{Ll}([ŽÕ]|[¤¡¢‡‚]\p{Ll}))[^=]*$`)

func damagedInCSV(text string) string {
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsAny(strings.TrimRight(word, "?"), "?ŽÕ¤¡¢‡‚") && damagedWord.MatchString(word) {
			return word
		}
	}
	return ""
}

// lostCharacter returns the remains of a character that cannot be worked out.
func lostCharacter(text string) string {
	for _, remains := range []string{string(utf8.RuneError), "â€", "ï¿½"} {
		if strings.Contains(text, remains) {
			return remains
		}
	}
	return ""
}

// mojibake returns the first characters that are the bytes of a UTF-8 character
// read as Windows-1252, and that character.
func mojibake(text string) (garbled, meant string) {
	for i, lead := range text {
		// These lead the Latin letters and the punctuation; other leads make false alarms.
		if lead < 'Â' || !strings.ContainsRune("ÂÃÄÅâ", lead) {
			continue
		}
		var raw []byte
		for j, r := range text[i:] {
			b, ok := charmap.Windows1252.EncodeRune(r)
			if !ok && r >= 0x80 && r < 0xA0 {
				b, ok = byte(r), true // read as Latin-1
			}
			if raw = append(raw, b); !ok || utf8.FullRune(raw) {
				if decoded, size := utf8.DecodeRune(raw); ok && size > 1 && unicode.IsGraphic(decoded) {
					return text[i : i+j+utf8.RuneLen(r)], string(decoded)
				}
				break
			}
		}
	}
	return "", ""
}
