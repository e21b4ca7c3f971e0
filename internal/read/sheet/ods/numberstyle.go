package ods

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// numberStyle is what a number format tells about the text that was saved with a value.
type numberStyle struct {
	digits     bool // it shows those of some numbers, as ;;; does not
	scientific bool
	fraction   bool
	boolean    bool
	decimals   bool    // the number, or the seconds, have some
	ownMarks   bool    // it puts text among the digits, as 00"."000"."000 does
	elapsed    bool    // a length of time, and not a time of day
	factor     float64 // what the value is divided by, as for 1.5M
	// date is the format of a date or a time whose names follow the computer's language.
	date numfmt.Format
}

var numberStyleTags = []string{"number-style", "currency-style", "percentage-style", "boolean-style", "date-style", "time-style"}

func readNumberStyle(e xmlwalk.Element) numberStyle {
	digits := e.First("number")
	s := numberStyle{
		digits:     e.Has("number"),
		scientific: e.Has("scientific-number"),
		boolean:    e.Name == "boolean-style",
		decimals:   xmlwalk.Count(digits.Attr("decimal-places")+e.First("seconds").Attr("decimal-places"), 0) > 0,
		ownMarks:   e.Has("embedded-text"),
		fraction:   e.Has("fraction"),
		elapsed:    e.Attr("truncate-on-overflow") == "false",
		factor:     xmlwalk.Float(digits.Attr("display-factor")),
	}
	if (e.Name == "date-style" || e.Name == "time-style" && !s.elapsed) && e.Attr("language") == "" {
		s.date = numfmt.Parse(dateCode(e))
	}
	if e.Attr("format-source") == "language" && e.Has("day-of-week") {
		s.date = numfmt.LongDate
	}
	return s
}

// dateFields has the short and the long code of each part of a date.
var dateFields = map[string][2]string{
	"year": {"yy", "yyyy"}, "month": {"m", "mm"}, "day": {"d", "dd"}, "day-of-week": {"ddd", "dddd"},
	"hours": {"h", "hh"}, "minutes": {"m", "mm"}, "seconds": {"s", "ss"}, "am-pm": {"AM/PM", "AM/PM"},
}

// dateCode writes a date's style as one of Excel's codes.
func dateCode(style xmlwalk.Element) string {
	var code strings.Builder
	for _, part := range style.Children() {
		if part.Attr("textual") == "true" {
			code.WriteString("mm") // mmm and mmmm are the names
		}
		switch {
		case part.Name == "text":
			code.WriteString(`"` + strings.ReplaceAll(part.Text, `"`, `"\""`) + `"`)
		case part.Attr("style") == "long":
			code.WriteString(dateFields[part.Name][1])
		default:
			code.WriteString(dateFields[part.Name][0])
		}
	}
	return code.String()
}
