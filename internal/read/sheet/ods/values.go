package ods

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// valueReader reads the values of one table.
type valueReader struct {
	*xmlwalk.Walker
	styles       styles
	columnStyles []string
	hidesZeros   bool

	// These describe the cell being read.
	place          diag.Place
	text           []byte
	weight         table.Weight
	struck         bool
	underlines     table.Underlines
	italics, bolds []table.Phrase
	boldCell       bool   // its style is
	ink            string // of its last coloured run
	linked         bool   // it holds a hyperlink
	signs          bool   // some of it is in a font of signs
}

func (r *valueReader) rows(yield func(table.Row, error) bool) {
	num := 1
	for tag := range r.Tags() {
		switch tag {
		case "shapes":
			r.Skip()
		case "table-column":
			times := min(repeats(r.Walker, "number-columns-repeated"), table.SheetColumns-len(r.columnStyles))
			r.columnStyles = append(r.columnStyles, slices.Repeat([]string{r.Attrs.Get("default-cell-style-name")}, times)...)
		case "table-row":
			times := repeats(r.Walker, "number-rows-repeated")
			cells := r.row(num)
			if len(cells) > 0 && times > table.MaxRows {
				r.Fail(table.ErrTooManyRows.WithPlace(diag.Place{Row: num}))
			}
			for i := 0; i < times && len(cells) > 0 && r.Err() == nil; i++ {
				if !yield(table.Row{Num: num + i, Cells: slices.Clone(cells)}, nil) {
					return
				}
			}
			num += times
		}
	}
	if r.Err() != nil {
		yield(table.Row{}, r.Err())
	}
}

// row reads the current row up to its last filled cell.
func (r *valueReader) row(num int) (cells []table.Cell) {
	rowStyle, col := r.Attrs.Get("default-cell-style-name"), 0
	for tag := range r.Tags() {
		if tag != "table-cell" && tag != "covered-table-cell" {
			continue
		}
		times, styleName := repeats(r.Walker, "number-columns-repeated"), cmp.Or(r.Attrs.Get("style-name"), rowStyle)
		r.place = diag.Place{Row: num, Col: col + 1}
		cell := r.cell(r.styleAt(col, styleName))
		if cell.Struck = r.struck; !cell.Empty() {
			if col+times > table.SheetColumns {
				r.Fail(table.ErrTooManyColumns.WithPlace(diag.Place{Row: num}))
				break
			}
			cells = append(cells, make([]table.Cell, col-len(cells))...)
			for i := range times {
				own := r.styleAt(col+i, styleName)
				cell.Bold, cell.Look = r.weight.Bold(own.weight == table.AllBold), r.look(cell.Text, own)
				cell.NoteHyphens(string(r.text))
				cells = append(cells, cell)
			}
		}
		col += times
	}
	return cells
}

// look returns the look of the cell just read, in a style.
func (r *valueReader) look(text string, cellStyle style) *table.Look {
	if cellStyle.fill == "" && cellStyle.ink == "" && r.ink == "" && r.italics == nil && r.bolds == nil {
		return nil
	}
	return table.Look{
		Fill: table.ParseColour(cellStyle.fill), Ink: table.ParseColour(cmp.Or(r.ink, cellStyle.ink)),
		Italics: table.Locate(r.italics, text), Bolds: table.Locate(r.bolds, text),
	}.Shared()
}

// styleAt returns the named style, or that of the column if there is no name.
func (r *valueReader) styleAt(col int, name string) style {
	if name == "" && col < len(r.columnStyles) {
		name = r.columnStyles[col]
	}
	return r.styles.resolve(name)
}

var errorValue = regexp.MustCompile(`^(#[A-Z/0]+[!?]|#N/A|Err:\d+)$`)

func (r *valueReader) cell(cellStyle style) table.Cell {
	attr, paragraphs := slices.Clone(r.Attrs).Get, 0
	r.text, r.weight, r.struck = r.text[:0], table.AllBold, false
	r.underlines, r.linked, r.signs = r.underlines[:0], false, cellStyle.font.HasSigns()
	r.italics, r.bolds, r.boldCell, r.ink = nil, nil, cellStyle.weight == table.AllBold, ""
	if cellStyle.font.HasSigns() && !slices.Contains([]string{"", "string"}, attr("value-type")) {
		cellStyle.font = table.InheritedFont // a stored number is read as that, in any font
	}
	for tag := range r.Tags() {
		switch tag {
		case "p", "h":
			if paragraphs++; paragraphs > 1 {
				r.text = append(r.text, '\n')
			}
			r.appendRuns(style{strike: cellStyle.strike, underline: cellStyle.underline, font: cellStyle.font, slant: cellStyle.slant})
		case "list", "list-item":
		default: // a comment or a drawing, whose text is not the cell's
			r.Skip()
		}
	}
	partlyUnderlined := !r.linked && r.underlines.Partial(r.text)
	r.text, _ = r.underlines.WithGaps(r.text)
	text := table.Clean(string(r.text))
	if text == "" {
		r.weight = table.ByStyle
	}
	switch kind, formula := attr("value-type"), attr("formula"); {
	case attr("calcext:value-type") == "error", formula != "" && errorValue.MatchString(text):
		return table.Cell{Text: text, Kind: table.Fault}
	case formula != "" && paragraphs == 0 && (kind == "" || attr("value") != "" && xmlwalk.Float(attr("value")) == 0):
		// A library that cannot calculate saves no text, and 0 if it saves a value.
		return table.Cell{Text: table.Clean(strings.TrimPrefix(formula, "of:")), Kind: table.NoValue}
	case kind == "boolean":
		return table.BoolCell(xmlwalk.Bool(attr("boolean-value")))
	case kind == "float" || kind == "currency" || kind == "percentage":
		format := r.styles.numberStyle(cellStyle)
		value, ok := table.ParseNumber(attr("value"))
		switch {
		case kind == "float" && (format.boolean || table.IsTruthWord(text)):
			return table.BoolCell(value != 0)
		case ok && value == 0 && (r.hidesZeros || paragraphs > 0 && text == "" && format.digits):
			return table.Cell{}
		case ok:
			cell := numberCell(numfmt.Round15(value), numfmt.CollapseSpaces(text), kind == "percentage", format)
			if formula == "" && !format.decimals {
				cell.DoubtfulMark = doubtfulMark(value, text)
			}
			return cell
		}
	case kind == "date":
		return dateCell(attr("date-value"), numfmt.CollapseSpaces(text), r.styles.numberStyle(cellStyle))
	case kind == "time":
		return timeCell(attr("time-value"), numfmt.CollapseSpaces(text), r.styles.numberStyle(cellStyle))
	case text == "":
		text = table.Clean(cellStyle.font.Read(attr("string-value")))
	}
	return table.Cell{Text: text, PartlyUnderlined: partlyUnderlined, UnknownSign: r.signs && table.HasUnknownSign(text)}
}

// appendRuns appends the text of the current element. Its runs have the inherited
// style unless they give their own.
func (r *valueReader) appendRuns(inherited style) {
	for tag := range r.Content() {
		n := len(r.text)
		switch tag {
		case xmlwalk.Text:
			r.signs = r.signs || inherited.font.HasSigns()
			if r.text = r.AppendPiece(r.text); len(bytes.TrimSpace(r.text[n:])) > 0 {
				r.weight, r.struck = r.weight.Add(inherited.weight), r.struck || inherited.struck()
				r.text = inherited.script.Shift(inherited.font.ReadRun(r.text, n), n)
				if r.ink = cmp.Or(inherited.ink, r.ink); inherited.italic() {
					r.italics = table.AddPhrase(r.italics, r.text, n)
				}
				if inherited.weight.Bold(r.boldCell) {
					r.bolds = table.AddPhrase(r.bolds, r.text, n)
				}
			}
		case "s":
			r.text = append(r.text, strings.Repeat(" ", min(repeats(r.Walker, "c"), table.MaxCellBytes))...)
		case "tab":
			r.text = append(r.text, ' ')
		case "line-break":
			r.text = append(r.text, '\n')
		case "annotation", "frame", "note", "ruby-text": // the last is a reading aid above Japanese text
			r.Skip()
		default:
			r.linked = r.linked || tag == "a"
			r.appendRuns(r.styles.resolve(r.Attrs.Get("style-name")).inherit(inherited))
			n = len(r.text) // the runs inside have their own underlining
		}
		if inherited.underlined() && len(r.text) > n {
			r.underlines = r.underlines.Add(n, len(r.text))
		}
		if len(r.text) > table.MaxCellBytes {
			r.Fail(table.ErrCellTooLong.WithPlace(r.place))
		}
	}
}
