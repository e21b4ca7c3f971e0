package ods

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xlsx"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// odsReader reads the values of one table.
type odsReader struct {
	*document
	*xmlwalk.Walker
	columnStyles [][]byte
	cells        []table.Cell
	buf          []byte
	struck       bool // some of the text in buf is
}

// row reads the current row up to its last filled cell. The result is good
// until the next call.
func (r *odsReader) row(num int) []table.Cell {
	rowStyle := r.Attr("default-cell-style-name")
	r.cells = r.cells[:0]
	col := 0
	for depth := r.Depth(); r.Within(depth); {
		if !isCell(r.Walker) {
			continue
		}
		times, style := repeats(r.Walker, "number-columns-repeated"), r.Attr("style-name")
		cell, own := r.cell(r.styleAt(col, style, rowStyle), diag.Place{Row: num, Col: col + 1})
		if cell.Struck = r.struck; !cell.Empty() {
			if col+times > table.SheetColumns {
				r.Fail(table.ErrTooWide(diag.Place{Row: num}))
				break
			}
			r.cells = append(r.cells, make([]table.Cell, col-len(r.cells))...)
			for i := range times {
				cell.Bold = own.Bold(r.styleAt(col+i, style, rowStyle).weight == table.AllBold)
				r.cells = append(r.cells, cell)
			}
		}
		col += times
	}
	return r.cells
}

func (r *odsReader) styleAt(col int, own, row []byte) odsStyle {
	switch {
	case own != nil:
		return r.style(own)
	case row == nil && col < len(r.columnStyles):
		return r.style(r.columnStyles[col])
	}
	return r.style(row)
}

func (r *odsReader) cell(style odsStyle, place diag.Place) (table.Cell, table.Weight) {
	attrs := r.Raw
	attr := func(name string) []byte { return xmlwalk.FindAttr(attrs, name) }
	paragraphs, own := 0, table.AllBold
	r.buf, r.struck = r.buf[:0], false
	for depth := r.Depth(); r.Within(depth); {
		switch string(r.Name) {
		case "p", "h":
			if paragraphs++; paragraphs > 1 {
				r.buf = append(r.buf, '\n')
			}
			own = own.Add(r.paragraph(odsStyle{strike: style.strike}, place))
		case "list", "list-item":
		default: // a comment or a drawing, whose text is not the cell's
			r.Skip()
		}
	}
	text := table.Clean(string(r.buf))
	if text == "" {
		own = table.ByStyle
	}
	kind, formula := string(attr("value-type")), attr("formula")
	switch {
	case string(attr("calcext:value-type")) == "error", formula != nil && errorValue.MatchString(text):
		return table.Cell{Text: text, Kind: table.Fault}, own
	case kind == "" && formula != nil && paragraphs == 0:
		return table.Cell{Text: table.Clean(strings.TrimPrefix(xmlwalk.Str(formula), "of:")), Kind: table.NoValue}, own
	case kind == "boolean":
		return table.BoolCell(xmlwalk.Bool(attr("boolean-value"))), own
	case kind == "float" && (r.boolean[style.number] || text == "TRUE" || text == "FALSE"):
		return table.BoolCell(xmlwalk.Float(attr("value")) != 0), own
	case kind == "float" || kind == "currency" || kind == "percentage":
		if value, ok := table.ParseNumber(string(attr("value"))); ok {
			return odsNumber(numfmt.Round15(value), numfmt.Squeeze(text), kind == "percentage", r.scientific[style.number]), own
		}
	case kind == "date":
		return odsDate(string(attr("date-value")), numfmt.Squeeze(text)), own
	case kind == "time":
		return odsTime(string(attr("time-value")), numfmt.Squeeze(text)), own
	case text == "":
		text = table.Clean(xmlwalk.Str(attr("string-value")))
	}
	return table.Cell{Text: text}, own
}

// paragraph appends the text of the current element, whose runs have a style
// unless they give their own, and returns the weight of the whole.
func (r *odsReader) paragraph(inherited odsStyle, place diag.Place) table.Weight {
	total := table.AllBold
	for depth := r.Depth(); r.Next() && r.Depth() >= depth; {
		switch {
		case r.Token == xmlwalk.EndTag:
		case r.Token == xmlwalk.CharData:
			n := len(r.buf)
			if r.buf = r.AppendData(r.buf); len(bytes.TrimSpace(r.buf[n:])) > 0 {
				total, r.struck = total.Add(inherited.weight), r.struck || inherited.struck()
				r.buf = inherited.script.Shift(r.buf, n)
			}
		case r.Is("s"):
			r.buf = append(r.buf, strings.Repeat(" ", min(repeats(r.Walker, "c"), xlsx.LongText))...)
		case r.Is("tab"):
			r.buf = append(r.buf, ' ')
		case r.Is("line-break"):
			r.buf = append(r.buf, '\n')
		case r.Is("annotation"), r.Is("frame"):
			r.Skip()
		default:
			total = total.Add(r.paragraph(r.style(r.Attr("style-name")).within(inherited), place))
		}
		if len(r.buf) > xlsx.LongText {
			r.Fail(table.ErrLongCell(place))
		}
	}
	return total
}

var (
	errorValue  = regexp.MustCompile(`^(#[A-Z/0]+[!?]|#N/A|Err:\d+)$`)
	exponent    = regexp.MustCompile(`\dE[+-]?\d`)
	localFigure = regexp.MustCompile(`[0-9]([0-9.,]*[0-9])?`)
	monthName   = regexp.MustCompile(`\pL{3}`)
	duration    = regexp.MustCompile(`^-?PT(\d+)H(\d+)M([\d.]+)S$`)
)

// odsNumber starts from the text that LibreOffice showed and saved, and makes it
// what the same cell gives in an .xlsx file, which has no language.
func odsNumber(value float64, text string, percent, scientific bool) table.Cell {
	size := math.Abs(value)
	if percent {
		size *= 100
	}
	if strings.Trim(text, "#") == "" || exponent.MatchString(text) && !scientific {
		if percent {
			return numfmt.PercentCell(value, numfmt.General(numfmt.Round15(value*100))+"%")
		}
		text = numfmt.General(value)
	}
	if at := localFigure.FindStringIndex(text); at != nil {
		figure := text[at[0]:at[1]]
		swapped := strings.NewReplacer(",", ".", ".", ",").Replace(figure)
		off := func(s string) float64 {
			if f, ok := table.ParseNumber(strings.ReplaceAll(s, ",", "")); ok {
				return math.Abs(f - size)
			}
			return math.Inf(1)
		}
		if scientific {
			text = strings.Replace(text, ",", ".", 1)
		} else if off(swapped) < off(figure) && off(swapped) <= 0.5 || size == 0 && strings.HasPrefix(figure, "0,") {
			text = text[:at[0]] + swapped + text[at[1]:]
		}
	}
	if percent {
		return numfmt.PercentCell(value, text)
	}
	return table.Cell{Text: text, Number: value, Kind: table.Number}
}

func odsDate(stored, text string) table.Cell {
	t, ok := numfmt.ParseISO(stored)
	if !ok {
		return table.Cell{Text: cmp.Or(text, table.Clean(stored)), Kind: table.Date}
	}
	cell := numfmt.DateCell(t, text == "" || strings.Contains(text, ":"))
	if year := strconv.Itoa(t.Year()); text == year || strings.Contains(text, year) && monthName.MatchString(text) {
		cell.Text = text
	}
	return cell
}

func odsTime(stored, text string) table.Cell {
	cell := table.Cell{Text: text, Kind: table.Date}
	if m := duration.FindStringSubmatch(stored); m != nil {
		cell.Number = (xmlwalk.Float([]byte(m[1]))*3600 + xmlwalk.Float([]byte(m[2]))*60 + xmlwalk.Float([]byte(m[3]))) / numfmt.SecondsPerDay
		stored = m[1] + ":" + m[2] + ":" + m[3]
	}
	cell.Text = cmp.Or(text, table.Clean(stored))
	return cell
}
