package numfmt

import (
	"regexp"
	"strings"
)

const minusSigns = "-−–"

var (
	// aroundDigits captures what comes before the first digit, and after the last.
	aroundDigits = regexp.MustCompile(`(?s)^(\D*)(.*\d)(\D*)$`)
	// belowZero matches the words that already say so: -44 BC would be another year.
	belowZero = regexp.MustCompile(`(?i:\b(b\.? ?c\.?e?|a\.? ?(de )?c|minus|menos|below|bajo)\b)|[°º] ?[SWO]$`)
)

// WithSign makes sure that the text of a negative number has a minus sign. A format
// may show the sign only by red type or by brackets, and a card must not lose it.
func WithSign(value float64, text string) string {
	if value >= 0 {
		return text
	}
	parts := aroundDigits.FindStringSubmatch(text)
	if parts == nil || strings.ContainsAny(parts[1], minusSigns) || belowZero.MatchString(text) {
		return text
	}
	before, digits, after := parts[1], parts[2], strings.Trim(parts[3], minusSigns)
	for _, pair := range [][2]string{{"(", ")"}, {"[", "]"}, {"<", ">"}} {
		if strings.Count(before, pair[0]) > strings.Count(before, pair[1]) && strings.Contains(after, pair[1]) {
			before, after = strings.Replace(before, pair[0], "", 1), strings.Replace(after, pair[1], "", 1)
		}
	}
	if text = CollapseSpaces(before + digits + after); !strings.ContainsAny(digits, "123456789") {
		return text // it has been rounded to zero
	}
	return "-" + text
}
