// Package numfmt shows numbers and dates through Excel's format codes.
package numfmt

import (
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// kind is the sort of thing that a number format makes of a number.
type kind uint8

const (
	asGeneral kind = iota
	asNumber
	asPercent
	asTime
	asDate        // in figures, or without its year: it reads differently by country
	asDateInWords // with the month's name and the whole year, or the year alone
	asTruthValue  // how LibreOffice marks TRUE and FALSE
)

// Format is one of Excel's number format codes.
type Format struct {
	kind     kind
	sections []section
	time     bool     // a date that shows the time of day too
	long     bool     // the long date of the reader's own language
	locale   string   // the code's own language for names, such as [$-C0A], or ""
	words    []string // those that a date's code spells out, such as the "de" of d "de" mmmm
	around   []string // what is shown around a text, as by "«"@"»"; nil for nothing
}

var (
	// literals are the parts of a code that are shown or skipped as they are.
	literals = regexp.MustCompile(`"[^"]*"?|[\\_*].|\[[^\]]*\]`)
	elapsed  = regexp.MustCompile(`(?i)\[(h+|m+|s+)\]`)
	// systemDate marks a date that each computer shows in its own way.
	systemDate = regexp.MustCompile(`(?i)\[\$-(F800|x-sysdate)`)
	systemTime = regexp.MustCompile(`(?i)\[\$-(F400|x-systime)`)
	localeCode = regexp.MustCompile(`\[\$-[^\]]+\]`)
)

// LongDate is the format that each language fills in its own way, as Sunday, July 20, 1969.
var LongDate = Format{kind: asDateInWords, long: true}

// maxFormat is the length of the longest code that Excel takes.
const maxFormat = 255

// Parse reads a format code. One that Excel would refuse is taken as General.
func Parse(code string) Format {
	if code == "" || code == "@" || strings.EqualFold(code, "general") || len(code) > maxFormat {
		return Format{}
	}
	bare := strings.ToLower(literals.ReplaceAllString(code, ""))
	bare = strings.NewReplacer("general", "0", "am/pm", "h", "a/p", "h").Replace(bare)
	first, _, _ := strings.Cut(bare, ";")
	f := Format{sections: parseSections(code), time: strings.ContainsAny(first, "hs") || elapsed.MatchString(code)}
	if last := f.sections[len(f.sections)-1]; last.forText || len(f.sections) == 4 {
		// The section for text shows numbers too if it is the only one.
		f.sections, f.around = f.sections[:max(1, len(f.sections)-1)], last.aroundText()
	}
	if !systemTime.MatchString(code) {
		f.locale = localeCode.FindString(code)
	}
	switch {
	case showsTruth(f.sections):
		f.kind = asTruthValue
	case systemDate.MatchString(code):
		return LongDate
	case first == "yyyy", strings.Contains(first, "mmm") && strings.Contains(first, "yyy"):
		f.kind, f.words = asDateInWords, f.sections[0].ownWords()
	case strings.ContainsAny(first, "yd"), strings.Contains(first, "m") && !f.time:
		f.kind = asDate
	case f.time:
		f.kind = asTime
	case strings.Contains(first, "%"):
		f.kind = asPercent
	default:
		f.kind = asNumber
	}
	return f
}

// showsTruth recognises "TRUE";"TRUE";"FALSE", in any language.
func showsTruth(s []section) bool {
	isWord := func(i int) bool { return table.IsTruthWord(strings.Trim(s[i].code, `"`)) }
	return len(s) == 3 && s[0].code == s[1].code && isWord(0) && isWord(2)
}

// Text shows a cell that holds text.
func (f *Format) Text(text string) string {
	if text = table.Clean(text); f.around == nil || text == "" {
		return text
	}
	return table.Clean(strings.Join(f.around, text))
}

// BuiltIn returns the code of a format that a workbook names by number.
func BuiltIn(id int) string {
	switch {
	case id >= 14 && id <= 17, id >= 27 && id <= 31, id == 36, id >= 50 && id <= 58:
		return "yyyy-mm-dd" // each country has its own, and all are shown alike
	case id >= 32 && id <= 35:
		return "h:mm:ss"
	}
	return builtInFormats[id]
}

var builtInFormats = map[int]string{
	1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
	5: `"$"#,##0;("$"#,##0)`, 6: `"$"#,##0;("$"#,##0)`, 7: `"$"#,##0.00;("$"#,##0.00)`, 8: `"$"#,##0.00;("$"#,##0.00)`,
	9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??",
	18: "h:mm AM/PM", 19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm",
	37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
	41: "#,##0;(#,##0)", 42: `"$"#,##0;("$"#,##0)`, 43: "#,##0.00;(#,##0.00)", 44: `"$"#,##0.00;("$"#,##0.00)`,
	45: "mm:ss", 46: "[h]:mm:ss", 47: "mm:ss.0", 48: "##0.0E+0",
}
