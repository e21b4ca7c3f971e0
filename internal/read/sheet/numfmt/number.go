package numfmt

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/locale"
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

// GeneralCell shows a number that has no format.
func GeneralCell(value float64) table.Cell {
	text := General(value)
	cell := table.Cell{Text: text, Number: value, Kind: table.Number}
	if strings.Contains(text, ".") {
		cell.Local = func(l *locale.Language) string { return l.Numbers.Restyle(text) }
	}
	return cell
}

var figure = regexp.MustCompile(`[0-9][0-9,]*(\.[0-9]+)?|\B\.[0-9]+`)

// WithFigure gives a cell a text whose first figure, written as in 1,234.5, is the
// only part that depends on the language.
func WithFigure(cell table.Cell, text string) table.Cell {
	at := figure.FindStringIndex(text)
	if cell.Text = text; at != nil && strings.ContainsAny(text[at[0]:at[1]], ".,") {
		cell.Local = func(l *locale.Language) string {
			return text[:at[0]] + l.Numbers.Restyle(text[at[0]:at[1]]) + text[at[1]:]
		}
	}
	return cell
}

// PercentCell shows a share. Excel gives 12.5% the format 0% when it is pasted
// or the % button is pressed, and 13% would be a wrong answer, so a value with
// up to two decimals keeps them.
func PercentCell(share float64, text string) table.Cell {
	value := Round15(share * 100)
	if math.IsInf(value, 0) {
		return GeneralCell(share)
	}
	exact := General(math.Abs(value))
	_, decimals, _ := strings.Cut(exact, ".")
	if at := figure.FindStringIndex(text); at != nil && len(decimals) <= 2 {
		shown := text[at[0]:at[1]]
		if _, has, _ := strings.Cut(shown, "."); len(has) < len(decimals) {
			if strings.Contains(shown, ",") {
				exact = locale.Find(locale.Default).Numbers.Format(math.Abs(value), "")
			}
			text = WithSign(value, text[:at[0]]+exact+text[at[1]:]) // -0.25% was rounded to 0%
		}
	}
	return WithFigure(table.Cell{Number: value, Kind: table.Percent}, text)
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
	show := func(l *locale.Language) string { return f.number(value, format.sections, l.Numbers) }
	var cell table.Cell
	switch format.kind {
	case asGeneral:
	case asTruthValue:
		return table.BoolCell(value != 0)
	case asDate, asDateInWords:
		if t, ok := f.date(stored); ok {
			return f.dateCell(t, format)
		}
	case asTime:
		return f.TimeCell(stored, format)
	case asPercent:
		if text := show(locale.Find(locale.Default)); text != "" {
			return PercentCell(value, text)
		}
	case asNumber:
		cell = table.Cell{Number: value, Kind: table.Number}.WithLocal(show)
	}
	if cell.Text == "" { // also where a format would hide the value
		return GeneralCell(value)
	}
	return cell
}

// HidesZero reports whether a format shows other numbers but not zero, as 0;-0;;@ does.
// One that hides them all, such as ;;; over the answers, does not make a cell empty.
func (f *Formatter) HidesZero(format Format) bool {
	if format.kind != asNumber && format.kind != asPercent {
		return false
	}
	style := locale.Find(locale.Default).Numbers
	return f.number(0, format.sections, style) == "" && f.number(1, format.sections, style) != ""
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
