package numfmt

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// Round15 rounds to the 15 digits that spreadsheets keep, so that 0.1+0.2 is 0.3.
func Round15(f float64) float64 {
	if f == math.Trunc(f) && math.Abs(f) < 1e15 {
		return float64(int64(f)) // which turns -0 into 0
	}
	if rounded, ok := table.ParseNumber(strconv.FormatFloat(f, 'e', 14, 64)); ok {
		return rounded
	}
	return f
}

// General writes a number in full, unless it is astronomically large or small.
func General(f float64) string {
	if size := math.Abs(f); size >= 1e21 || size != 0 && size < 1e-15 {
		return strconv.FormatFloat(f, 'E', -1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}

var figure = regexp.MustCompile(`[0-9][0-9,]*(\.[0-9]+)?`)

// PercentCell shows a share. Excel gives 12.5% the format 0% when it is pasted
// or the % button is pressed, and 13% would be a wrong answer, so a value with
// up to two decimals keeps them.
func PercentCell(share float64, text string) table.Cell {
	value := Round15(share * 100)
	exact := General(math.Abs(value))
	_, decimals, _ := strings.Cut(exact, ".")
	if at := figure.FindStringIndex(text); at != nil && len(decimals) <= 2 {
		if _, has, _ := strings.Cut(text[at[0]:at[1]], "."); len(has) < len(decimals) {
			text = text[:at[0]] + exact + text[at[1]:]
		}
	}
	if math.IsInf(value, 0) {
		return table.Cell{Text: General(share), Number: share, Kind: table.Number}
	}
	return table.Cell{Text: text, Number: value, Kind: table.Percent}
}

// SecondsPerDay converts the days in which spreadsheets count time.
const SecondsPerDay = 24 * 60 * 60

var (
	epoch1900 = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	epoch1904 = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
)

func serialOf(t time.Time) float64 { return float64(t.Unix()-epoch1900.Unix()) / SecondsPerDay }

// DateCell writes a date as year-month-day, which reads the same everywhere.
func DateCell(t time.Time, withTime bool) table.Cell {
	layout := time.DateOnly
	switch {
	case withTime && t.Second() != 0:
		layout = time.DateTime
	case withTime && t.Hour()+t.Minute() != 0:
		layout = "2006-01-02 15:04"
	}
	return table.Cell{Text: t.Format(layout), Number: serialOf(t), Kind: table.Date}
}

// ParseISO reads a date that is stored as text, with or without a time.
func ParseISO(raw string) (time.Time, bool) {
	for _, layout := range []string{time.DateOnly, "2006-01-02T15:04:05", time.RFC3339, time.DateTime} {
		if t, err := time.Parse(layout, raw); err == nil {
			return t.Round(time.Second), true
		}
	}
	return time.Time{}, false
}

// Formatter shows a workbook's numbers through their formats.
type Formatter struct {
	Date1904 bool

	mu      sync.Mutex
	scratch *excelize.File // excelize formats values only in cells
	styles  map[string]int
}

// Cell shows a stored number.
func (f *Formatter) Cell(raw string, format Format) table.Cell {
	stored, ok := table.ParseNumber(raw)
	if !ok {
		return table.Cell{Text: table.Clean(raw)}
	}
	value := Round15(stored)
	cell := table.Cell{Number: value, Kind: table.Number}
	switch format.kind {
	case asGeneral:
	case asTruthValue:
		return table.BoolCell(value != 0)
	case asDate, asDateInWords:
		if t, ok := f.date(stored); ok {
			return f.showDate(t, format)
		}
	case asTime:
		cell.Text, cell.Kind = f.withExcelize(stored, format.code), table.Date
	case asPercent:
		if text := f.number(value, format.sections); text != "" {
			return PercentCell(value, text)
		}
	case asNumber:
		cell.Text = f.number(value, format.sections)
	}
	if cell.Text == "" { // also where a format would hide the value
		cell.Text = General(value)
	}
	return cell
}

// ISOCell shows a date that is stored as text.
func (f *Formatter) ISOCell(raw string, format Format) table.Cell {
	t, ok := ParseISO(raw)
	switch {
	case !ok:
		return table.Cell{Text: table.Clean(raw), Kind: table.Date}
	case format.kind == asTime:
		return f.Cell(General(serialOf(t)), format)
	}
	format.time = format.time || format.kind == asGeneral
	return f.showDate(t, format)
}

func (f *Formatter) date(serial float64) (time.Time, bool) {
	const year1, year10000 = -693593, 2958466
	epoch := epoch1900
	switch {
	case f.Date1904:
		epoch = epoch1904
	case serial >= 1 && serial < 60:
		serial++ // Excel counts a 29 February 1900
	}
	return time.Unix(epoch.Unix()+int64(math.Round(serial*SecondsPerDay)), 0).UTC(), serial >= year1 && serial < year10000
}

func (f *Formatter) showDate(t time.Time, format Format) table.Cell {
	cell := DateCell(t, format.time)
	if format.kind != asDateInWords {
		return cell
	}
	// Excelize knows no date before March 1900, but the calendar repeats itself
	// every 400 years.
	later := t
	for later.Year() <= 1900 {
		later = later.AddDate(400, 0, 0)
	}
	if text := f.withExcelize(serialOf(later), format.code); text != "" {
		cell.Text = strings.Replace(text, strconv.Itoa(later.Year()), strconv.Itoa(t.Year()), 1)
	}
	return cell
}

// withExcelize returns a value in a format, or "" if excelize cannot show it.
func (f *Formatter) withExcelize(value float64, code string) (text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	defer func() {
		if recover() != nil {
			text = ""
		}
	}()
	const tab, cell, mostStyles = "Sheet1", "A1", 250
	if f.scratch == nil || len(f.styles) > mostStyles { // a long style table is slow
		f.scratch, f.styles = excelize.NewFile(), map[string]int{}
	}
	id, ok := f.styles[code]
	if !ok {
		id, _ = f.scratch.NewStyle(&excelize.Style{CustomNumFmt: &code}) // a bad code gives the General style
		f.styles[code] = id
	}
	if f.scratch.SetCellFloat(tab, cell, value, -1, 64) != nil || f.scratch.SetCellStyle(tab, cell, cell, id) != nil {
		return ""
	}
	text, _ = f.scratch.GetCellValue(tab, cell)
	return CollapseSpaces(text)
}

// CollapseSpaces drops the padding that formats use to line up a column.
func CollapseSpaces(text string) string { return strings.Join(strings.Fields(table.Clean(text)), " ") }
