package numfmt

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/mazo-cards/mazo/internal/text/locale"
)

// This file fills in the codes of dates and times. Excelize cuts 9.58 s to 00:09.5,
// knows no day before March 1900, and takes no names from a language's file.

var (
	datePiece = regexp.MustCompile(`(?is)"[^"]*"?|[\\_*].|\[[^\]]*\]|am/pm|a/p|general|y+|m+|d+|h+|s+|e+|g+|b+|a{3,}|\.0+|.`)
	// dateField matches the pieces that stand for a part of the date, in lower case.
	dateField = regexp.MustCompile(`^(\[?[ymdhsegb]+\]?|aaa+)$`)
)

// literal returns what a piece that is no part of the date shows.
func literal(piece string) string { return strings.Join(parseSections(piece)[0].texts, "") }

// ownWords returns the words that a date's section spells out, in lower case.
func (s section) ownWords() []string {
	var text strings.Builder
	for _, piece := range datePiece.FindAllString(s.code, -1) {
		if piece[0] == '"' || piece[0] == '\\' {
			text.WriteString(strings.ToLower(literal(piece)))
		} else {
			text.WriteByte(' ')
		}
	}
	return strings.FieldsFunc(text.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

// writeDate fills a section with a time. Names are in the code's own language if it
// has one, as a spreadsheet would show them anywhere.
func (f *Formatter) writeDate(t time.Time, s section, localeCode string, language *locale.Language) string {
	pieces, lower := datePiece.FindAllString(s.code, -1), datePiece.FindAllString(strings.ToLower(s.code), -1)
	if len(lower) != len(pieces) {
		return ""
	}
	decimals := 0
	if i := slices.IndexFunc(lower, func(piece string) bool { return strings.HasPrefix(piece, ".0") }); i >= 0 {
		decimals = min(len(lower[i])-1, 9)
	}
	// Excel rounds to the last digit of the seconds, but never up to a minute.
	t = t.Round(time.Second / time.Duration(math.Pow10(decimals)))
	twelveHours := slices.Contains(lower, "am/pm") || slices.Contains(lower, "a/p")
	var text strings.Builder
	for i, piece := range lower {
		switch n := len(piece); {
		case strings.HasPrefix(piece, ".0"):
			text.WriteString(language.Numbers.Decimal + fmt.Sprintf("%09d", t.Nanosecond())[:decimals])
		case piece == "a/p":
			text.WriteByte(pieces[i][t.Hour()/12*2])
		case piece == "am/pm" && localeCode == "":
			text.WriteString([]string{language.Dates.AM, language.Dates.PM}[t.Hour()/12])
		case piece != "am/pm" && !dateField.MatchString(piece):
			text.WriteString(literal(pieces[i]))
		case piece[0] == '[':
			unit := map[byte]int64{'h': 3600, 'm': 60}[piece[1]]
			fmt.Fprintf(&text, "%0*d", n-2, (t.Unix()-epoch1900.Unix())/max(unit, 1))
		case strings.Contains("aegb", piece[:1]), localeCode != "" && n > 2 && strings.Contains("md", piece[:1]):
			text.WriteString(f.foreignName(t, localeCode, piece))
		case piece[0] == 'h' && twelveHours:
			fmt.Fprintf(&text, "%0*d", min(n, 2), (t.Hour()+11)%12+1)
		case piece[0] == 'm' && n <= 2 && meansMinutes(lower, i):
			fmt.Fprintf(&text, "%0*d", n, t.Minute())
		default:
			text.WriteString(field(t, piece, language.Dates))
		}
	}
	return language.Dates.Contract(CollapseSpaces(text.String()))
}

// meansMinutes tells the m of minutes from that of months: it follows hours or comes
// before seconds.
func meansMinutes(pieces []string, i int) bool {
	nearest := func(step int) byte {
		for j := i + step; j >= 0 && j < len(pieces); j += step {
			if dateField.MatchString(pieces[j]) {
				return strings.TrimPrefix(pieces[j], "[")[0]
			}
		}
		return 0
	}
	return nearest(-1) == 'h' || nearest(+1) == 's' || nearest(-1) == 's' && nearest(+1) == 0
}

// field writes a run of y, m, d, h or s.
func field(t time.Time, piece string, names locale.Dates) string {
	month := func(list string) string { return strings.Fields(list)[t.Month()-1] }
	switch n := len(piece); {
	case piece[0] == 'y' && n > 2:
		return strconv.Itoa(t.Year())
	case piece == "mmm":
		return month(names.ShortMonths)
	case piece == "mmmmm":
		return strings.ToUpper(string([]rune(month(names.Months))[:1]))
	case piece[0] == 'm' && n > 2:
		return month(names.Months)
	case piece == "ddd":
		return strings.Fields(names.ShortWeekdays)[t.Weekday()]
	case piece[0] == 'd' && n > 2:
		return strings.Fields(names.Weekdays)[t.Weekday()]
	case piece[0] == 'y':
		return t.Format("06")
	}
	value := map[byte]int{'m': int(t.Month()), 'd': t.Day(), 'h': t.Hour(), 's': t.Second()}[piece[0]]
	return fmt.Sprintf("%0*d", min(len(piece), 2), value)
}

// foreignName has excelize write a name or an era, which it knows in some hundreds of languages.
func (f *Formatter) foreignName(t time.Time, localeCode, piece string) string {
	for t.Year() <= 1900 {
		t = t.AddDate(400, 0, 0) // the calendar repeats itself, weekdays included
	}
	if piece == "am/pm" {
		piece = "AM/PM"
	}
	return f.withExcelize(serialOf(t.Truncate(time.Second)), localeCode+piece)
}
