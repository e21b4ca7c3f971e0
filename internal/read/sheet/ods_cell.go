package sheet

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// odsReader reads the values of one table.
type odsReader struct {
	*document
	*scanner
	columnStyles [][]byte
	cells        []Cell
	buf          []byte
	struck       bool // some of the text in buf is
}

// row reads the current row up to its last filled cell. The result is good
// until the next call.
func (r *odsReader) row(num int) []Cell {
	rowStyle := r.attr("default-cell-style-name")
	r.cells = r.cells[:0]
	col := 0
	for depth := r.depth(); r.within(depth); {
		if !isCell(r.scanner) {
			continue
		}
		times, style := repeats(r.scanner, "number-columns-repeated"), r.attr("style-name")
		cell, own := r.cell(r.styleAt(col, style, rowStyle), diag.Place{Row: num, Col: col + 1})
		if cell.Struck = r.struck; !cell.Empty() {
			if col+times > lastColumn {
				r.fail(errTooWide(diag.Place{Row: num}))
				break
			}
			r.cells = append(r.cells, make([]Cell, col-len(r.cells))...)
			for i := range times {
				cell.Bold = own.bold(r.styleAt(col+i, style, rowStyle).weight == allBold)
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

func (r *odsReader) cell(style odsStyle, place diag.Place) (Cell, weight) {
	attrs := r.raw
	attr := func(name string) []byte { return findAttr(attrs, name) }
	paragraphs, own := 0, allBold
	r.buf, r.struck = r.buf[:0], false
	for depth := r.depth(); r.within(depth); {
		switch string(r.name) {
		case "p", "h":
			if paragraphs++; paragraphs > 1 {
				r.buf = append(r.buf, '\n')
			}
			own = own.add(r.paragraph(odsStyle{strike: style.strike}, place))
		case "list", "list-item":
		default: // a comment or a drawing, whose text is not the cell's
			r.skip()
		}
	}
	text := Clean(string(r.buf))
	if text == "" {
		own = byStyle
	}
	kind, formula := string(attr("value-type")), attr("formula")
	switch {
	case string(attr("calcext:value-type")) == "error", formula != nil && errorValue.MatchString(text):
		return Cell{Text: text, Kind: Fault}, own
	case kind == "" && formula != nil && paragraphs == 0:
		return Cell{Text: Clean(strings.TrimPrefix(str(formula), "of:")), Kind: NoValue}, own
	case kind == "boolean":
		return boolCell(truth(attr("boolean-value"))), own
	case kind == "float" && (r.boolean[style.number] || text == "TRUE" || text == "FALSE"):
		return boolCell(decimal(attr("value")) != 0), own
	case kind == "float" || kind == "currency" || kind == "percentage":
		if value, ok := parseNumber(string(attr("value"))); ok {
			return odsNumber(shown(value), squeeze(text), kind == "percentage", r.scientific[style.number]), own
		}
	case kind == "date":
		return odsDate(string(attr("date-value")), squeeze(text)), own
	case kind == "time":
		return odsTime(string(attr("time-value")), squeeze(text)), own
	case text == "":
		text = Clean(str(attr("string-value")))
	}
	return Cell{Text: text}, own
}

// paragraph appends the text of the current element, whose runs have a style
// unless they give their own, and returns the weight of the whole.
func (r *odsReader) paragraph(inherited odsStyle, place diag.Place) weight {
	total := allBold
	for depth := r.depth(); r.next() && r.depth() >= depth; {
		switch {
		case r.token == endTag:
		case r.token == charData:
			n := len(r.buf)
			if r.buf = r.appendData(r.buf); len(bytes.TrimSpace(r.buf[n:])) > 0 {
				total, r.struck = total.add(inherited.weight), r.struck || inherited.struck()
				r.buf = inherited.script.shift(r.buf, n)
			}
		case r.is("s"):
			r.buf = append(r.buf, strings.Repeat(" ", min(repeats(r.scanner, "c"), longText))...)
		case r.is("tab"):
			r.buf = append(r.buf, ' ')
		case r.is("line-break"):
			r.buf = append(r.buf, '\n')
		case r.is("annotation"), r.is("frame"):
			r.skip()
		default:
			total = total.add(r.paragraph(r.style(r.attr("style-name")).within(inherited), place))
		}
		if len(r.buf) > longText {
			r.fail(errLongCell(place))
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
func odsNumber(value float64, text string, percent, scientific bool) Cell {
	size := math.Abs(value)
	if percent {
		size *= 100
	}
	if strings.Trim(text, "#") == "" || exponent.MatchString(text) && !scientific {
		if percent {
			return percentCell(value, general(shown(value*100))+"%")
		}
		text = general(value)
	}
	if at := localFigure.FindStringIndex(text); at != nil {
		figure := text[at[0]:at[1]]
		swapped := strings.NewReplacer(",", ".", ".", ",").Replace(figure)
		off := func(s string) float64 {
			if f, ok := parseNumber(strings.ReplaceAll(s, ",", "")); ok {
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
		return percentCell(value, text)
	}
	return Cell{Text: text, Number: value, Kind: Number}
}

func odsDate(stored, text string) Cell {
	t, ok := parseISO(stored)
	if !ok {
		return Cell{Text: cmp.Or(text, Clean(stored)), Kind: Date}
	}
	cell := dateCell(t, text == "" || strings.Contains(text, ":"))
	if year := strconv.Itoa(t.Year()); text == year || strings.Contains(text, year) && monthName.MatchString(text) {
		cell.Text = text
	}
	return cell
}

func odsTime(stored, text string) Cell {
	cell := Cell{Text: text, Kind: Date}
	if m := duration.FindStringSubmatch(stored); m != nil {
		cell.Number = (decimal([]byte(m[1]))*3600 + decimal([]byte(m[2]))*60 + decimal([]byte(m[3]))) / secondsPerDay
		stored = m[1] + ":" + m[2] + ":" + m[3]
	}
	cell.Text = cmp.Or(text, Clean(stored))
	return cell
}
