package words

import "regexp"

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic)`

var accidentalDate = regexp.MustCompile(`(?i)^(\d\d?-` + months + `|` + months + `-\d\d)$`)

// IsAccidentalDate reports whether a text is like "3-Apr", which is what Excel makes of 3/4.
func IsAccidentalDate(text string) bool {
	return len(text) >= 5 && len(text) <= 7 && accidentalDate.MatchString(text)
}
