package numfmt

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// secondsPerDay converts the days in which spreadsheets count time.
const secondsPerDay = 24 * 60 * 60

// The days that spreadsheets can show.
const year1, year10000 = -693593, 2958466

var (
	epoch1900 = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	epoch1904 = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
)

func serialOf(t time.Time) float64 {
	return (float64(t.Unix()-epoch1900.Unix()) + float64(t.Nanosecond())/1e9) / secondsPerDay
}

// after adds days to a time. The sum is rounded to what the days' 15 digits can tell,
// so that 9.55 s is not taken for 9.549999.
func after(epoch time.Time, days float64) time.Time {
	precision := time.Microsecond
	if math.Abs(days) > 100 {
		precision = time.Millisecond
	}
	seconds, rest := math.Modf(days * secondsPerDay)
	return time.Unix(epoch.Unix()+int64(seconds), int64(rest*1e9)).UTC().Round(precision)
}

func (f *Formatter) date(serial float64) (time.Time, bool) {
	epoch := epoch1900
	switch {
	case f.Date1904:
		epoch = epoch1904
	case serial >= 1 && serial < 60:
		serial++ // Excel counts a 29 February 1900
	}
	return after(epoch, serial), serial >= year1 && serial < year10000
}

// DateCell writes a date as year-month-day, which reads the same everywhere.
func DateCell(t time.Time, withTime bool) table.Cell {
	t, layout := t.Round(time.Second), time.DateOnly
	switch {
	case withTime && t.Second() != 0:
		layout = time.DateTime
	case withTime && t.Hour()+t.Minute() != 0:
		layout = "2006-01-02 15:04"
	}
	return table.Cell{Text: t.Format(layout), Number: serialOf(t), Kind: table.Date}
}

func (f *Formatter) dateCell(t time.Time, format Format) table.Cell {
	cell := DateCell(t, format.time)
	if format.kind != asDateInWords {
		return cell
	}
	inFigures := cell.Text
	return cell.WithLocal(func(l *locale.Language) string {
		if text := f.DateInWords(t, format, l); text != "" && format.Suits(l) {
			return text
		}
		return inFigures
	})
}

// Suits reports whether a date's format has no words of its own, or the language's.
// Otherwise it would give such as 20 de July de 1969.
func (f *Format) Suits(language *locale.Language) bool {
	joins := func(word string) bool { return slices.Contains(strings.Fields(language.Dates.Joiners), word) }
	return f.locale != "" || len(f.words) == 0 || slices.ContainsFunc(f.words, joins)
}

// DateInWords shows a date if its format has the month's name and the year, or else returns "".
func (f *Formatter) DateInWords(t time.Time, format Format, language *locale.Language) string {
	switch {
	case format.long:
		return f.writeDate(t, section{code: language.Dates.Long}, "", language)
	case format.kind == asDateInWords:
		return f.writeDate(t, format.sections[0], format.locale, language)
	}
	return ""
}

// TimeCell shows a time of day, or a length of time, which is counted in days.
func (f *Formatter) TimeCell(days float64, format Format) table.Cell {
	if format.kind != asTime {
		format = anyTime
	}
	cell := GeneralCell(Round15(days))
	if cell.Kind = table.Date; math.Abs(days) >= year10000 {
		return cell
	}
	t, s := after(epoch1900, math.Abs(days)), format.sections[sectionFor(days, format.sections)]
	if days < -1 && !elapsed.MatchString(s.code) {
		t, days = after(epoch1900, days), 0 // the time of day of a date before 1900
	}
	shown := cell.WithLocal(func(l *locale.Language) string { return WithSign(days, f.writeDate(t, s, format.locale, l)) })
	if shown.Text == "" { // the format hides the value
		return cell
	}
	return shown
}

// ParseISO reads a date that is stored as text, with or without a time.
func ParseISO(raw string) (time.Time, bool) {
	for _, layout := range []string{
		time.DateOnly, "2006-01-02T15:04:05", time.RFC3339, time.DateTime, "2006-01-02T15:04", "2006-01-02T15:04Z07:00", "2006-01-02Z07:00",
	} {
		if t, err := time.Parse(layout, raw); err == nil {
			// A spreadsheet has no time zones, and shows the time that is written.
			return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), time.UTC), true
		}
	}
	return time.Time{}, false
}

var (
	isoDuration = regexp.MustCompile(`^(-?)P(?:(\d+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$`)
	isoTime     = regexp.MustCompile(`^()()T?(\d\d?):(\d\d)(?::([\d.]+))?(?:Z|[-+][\d:]+)?$`) // with the groups of isoDuration
)

// ParseISOTime reads a time that is stored as text, such as 14:30:00 or PT14H30M, in days.
func ParseISOTime(raw string) (days float64, ok bool) {
	parts := isoDuration.FindStringSubmatch(raw)
	if parts == nil {
		if parts = isoTime.FindStringSubmatch(raw); parts == nil {
			return 0, false
		}
	}
	seconds := 0.0
	for i, unit := range []float64{secondsPerDay, 3600, 60, 1} {
		n, _ := table.ParseNumber(parts[i+2]) // a part that is left out is 0
		seconds += min(n, 1e15) * unit
	}
	if parts[1] == "-" {
		seconds = -seconds
	}
	return seconds / secondsPerDay, true
}

var anyTime = Parse("[h]:mm:ss")

// ISOCell shows a date or a time that is stored as text.
func (f *Formatter) ISOCell(raw string, format Format) table.Cell {
	if days, ok := ParseISOTime(raw); ok {
		return f.TimeCell(days, format)
	}
	t, ok := ParseISO(raw)
	switch {
	case !ok:
		return table.Cell{Text: table.Clean(raw), Kind: table.Date}
	case format.kind == asTime:
		return f.TimeCell(serialOf(t), format)
	}
	format.time = format.time || format.kind == asGeneral
	return f.dateCell(t, format)
}
