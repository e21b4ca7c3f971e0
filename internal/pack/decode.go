package pack

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/game"
	"github.com/mazo-cards/mazo/internal/number"
	"github.com/mazo-cards/mazo/internal/sheet"
	"github.com/mazo-cards/mazo/internal/verdict"
)

// decoder turns one table's rows into entries.
type decoder struct {
	*Table
	settings Settings
	pictures *gallery
	batch    []sheet.Row
	queue    chan []sheet.Row
	done     chan struct{}

	object map[string]any // the row as JSON, reused
	faulty []string       // the fields of this row that already have their finding

	entries                 []*Entry
	findings                []diag.Finding
	drafts                  int
	hidden, headers, blanks []int
}

func (d *decoder) decode(row sheet.Row) {
	if d.repeats(row) {
		d.headers = append(d.headers, row.Num)
		return
	}
	e := &Entry{Table: d.Table, Row: row.Num, line: row.Line, Values: make([]Value, 0, len(row.Cells))}
	written := false
	for i, c := range d.columns {
		cell := row.At(i)
		if c == nil || cell.Empty() || spills(row, i) {
			continue
		}
		v := Value{Column: c, Text: cell.Text, Number: cell.Number, Stored: cell.Kind, index: i}
		id, chosen := c.Choose(v.Text)
		if chosen {
			v.Text = id
		}
		e.Values = append(e.Values, v)
		// Editors fill in stages and ids ahead of the questions.
		written = written || !c.Common && !cell.Merged && (!chosen || c.Field != "stage" && c.Field != "kind")
	}
	switch {
	case e.Text("status") == "draft":
		d.drafts++
		return
	case !written && !d.slipFilled(row) && (row.Line == 0 || len(row.Cells) <= len(d.columns)):
		d.blanks = append(d.blanks, row.Num)
		return
	case row.Hidden:
		d.hidden = append(d.hidden, row.Num)
	}
	d.faulty = d.faulty[:0]
	clear(d.object)
	shifted := row.Line > 0 && len(row.Cells) > len(d.columns)
	if shifted {
		d.findings = append(d.findings, diag.New(diag.BadValue, d.place(row.Num, row.Line, len(row.Cells)-1), "this row runs past the last header, so its values may be under the wrong ones").
			WithHint("put quotation marks round a value that holds the separator, or give this column a header"))
	}
	before := len(d.findings)
	if d.chooseKind(e) {
		d.convert(e, row)
		d.validate(e)
	}
	if shifted {
		d.findings = d.findings[:before]
	}
	e.Malformed = shifted || len(d.faulty) > 0
	e.compose(d.settings.Language)
	d.entries = append(d.entries, e)
}

// slipFilled reports whether the row has text under a misspelt header.
func (d *decoder) slipFilled(row sheet.Row) bool {
	for _, i := range d.slips {
		if !row.At(i).Empty() {
			return true
		}
	}
	return false
}

// fault records a field's one finding.
func (d *decoder) fault(field string, f diag.Finding) {
	if !slices.Contains(d.faulty, field) {
		d.faulty = append(d.faulty, field)
		d.findings = append(d.findings, f)
	}
}

// chooseKind sets the entry's kind, and reports whether the row says which.
func (d *decoder) chooseKind(e *Entry) bool {
	e.Kind = d.Deck.Kinds[0]
	column := d.Deck.Column("kind")
	if column == nil {
		for _, k := range d.Deck.Kinds[1:] {
			if slices.ContainsFunc(e.Values, func(v Value) bool { return v.Column.Family == k.When }) {
				e.Kind = k
			}
		}
		return true
	}
	if k := d.Deck.Kind(e.Text("kind")); k != nil {
		e.Kind = k
		return true
	}
	// Without a kind there is no schema, but what every kind asks still holds.
	for _, c := range d.Deck.Columns {
		if v := e.Value(c.Field); v.Column != nil {
			d.checkChoice(e, v)
		} else if c.Required || c == column {
			d.missing(e, c)
		}
	}
	return false
}

func (d *decoder) checkChoice(e *Entry, v Value) {
	c := v.Column
	if c.Choices == nil || slices.ContainsFunc(c.Choices, func(choice game.Choice) bool { return choice.ID == v.Text }) {
		return
	}
	d.fault(c.Field, diag.New(diag.BadValue, e.Cell(v), "%s is not one of the choices for %s", diag.Quote(v.Text), diag.Quote(d.name(c))).
		WithHint("%s", suggest(v.Text, c.ChoiceNames(d.language))))
}

var excelError = regexp.MustCompile(`^(#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|SPILL!|CALC!|¿NOMBRE\?|¡VALOR!|¡REF!|¡DIV/0!|N/D|¡NUM!|¡NULO!|ERROR!)|Err:5\d\d)$`)

// convert fills the row's JSON object, and takes out of the entry the values
// that cannot be used.
func (d *decoder) convert(e *Entry, row sheet.Row) {
	kept := e.Values[:0]
	for _, v := range e.Values {
		field, own := v.Column.Field, e.Kind.Column(v.Column.Field)
		embedded := row.Cells[v.index].Picture
		switch {
		case own == nil:
			d.findings = append(d.findings, diag.New(diag.UnusedValue, e.Cell(v), "a %s row does not use %s, so this is not printed", d.kindName(e), diag.Quote(d.name(v.Column))).
				WithHint("clear the cell, or change the row's kind"))
			continue
		case field == "picture" && embedded != nil:
			v.Text = "(in the cell)"
			d.pictures.want(e, v, embedded)
		case v.Text == "":
			d.findings = append(d.findings, diag.New(diag.UnusedValue, e.Cell(v), "a picture in this column is not printed").
				WithHint("pictures go in a picture column"))
			continue
		case own.Common && field != "id":
		case v.Stored == sheet.NoValue:
			d.fault(field, diag.New(diag.ExcelError, e.Cell(v), "this formula has no saved value").
				WithHint("open the file in Excel or LibreOffice and save it, or type the value in"))
			continue
		case v.Stored == sheet.Fault || (v.Text[0] == '#' || v.Text[0] == 'E') && excelError.MatchString(v.Text):
			d.fault(field, diag.New(diag.ExcelError, e.Cell(v), "the cell holds the error %s", diag.Printable(v.Text)).
				WithHint("text that starts with =, + or - is taken for a formula: format the cell as Text and type it again"))
			continue
		case field == "picture":
			d.pictures.want(e, v, nil)
		default:
			d.checkChoice(e, v)
		}
		if d.object[field] = v.Text; own.Numeric {
			if !d.readNumber(e, &v) {
				continue
			}
			d.object[field] = v.Number
		}
		kept = append(kept, v)
	}
	e.Values = kept
}

func (d *decoder) kindName(e *Entry) string {
	if column := d.Deck.Column("kind"); column != nil {
		for _, choice := range column.Choices {
			if choice.ID == e.Kind.ID {
				return diag.Quote(choice.Name.In(d.language))
			}
		}
	}
	return diag.Quote(e.Kind.Name.In(d.language))
}

// readNumber sets the value's number, and reports whether it has one.
func (d *decoder) readNumber(e *Entry, v *Value) bool {
	switch {
	case v.Stored == sheet.Number && v.Column.Field == "answer":
		// The editor who sees 6.17 does not mean the 6.1699 that a formula stored.
		if shown, err := number.Parse(v.Text, "en"); err == nil && math.Abs(shown-v.Number) <= 0.5 {
			v.Number = shown
		}
		return true
	case v.Stored == sheet.Number, v.Stored == sheet.Percent, v.Stored == sheet.Date && v.Column.Family == "value":
		return true
	}
	text, percent := strings.CutSuffix(v.Text, "%")
	var err error
	if v.Number, err = number.Parse(strings.TrimSpace(text), d.settings.numbers); err == nil && v.Stored == sheet.Text {
		if percent {
			v.Stored = sheet.Percent
		}
		return true
	}
	f := diag.New(diag.BadValue, e.Cell(*v), "%s is not a number", diag.Quote(v.Text)).WithHint("type the number alone, in digits")
	switch {
	case v.Stored == sheet.Date:
		f = f.WithHint("Excel turned it into a date: format the cell as a number and type it again")
	case errors.Is(err, number.ErrAmbiguous):
		f = diag.New(diag.AmbiguousNumber, f.Place, "%s could be thousands or a decimal", diag.Quote(v.Text)).
			WithHint("set language in pack.yaml, or type it as %s or as %s0", digits(text), strings.TrimSpace(text))
	case v.Column.Field == "answer" && e.Kind.Column("unit") != nil:
		f.Hint += "; a unit has its own column"
	}
	d.fault(v.Column.Field, f)
	return false
}

// validate puts the schema's verdicts in an editor's words.
func (d *decoder) validate(e *Entry) {
	for _, failure := range verdict.Failures(e.Kind.Schema, d.object) {
		field := failure.Name
		if field == "" && len(failure.Path) > 0 {
			field = failure.Path[0]
		}
		column := e.Kind.Column(field)
		switch {
		case column == nil:
			d.fault(field, diag.New(diag.BadValue, e.At(""), "this row %s", failure.Predicate()).WithHint("%s", e.Kind.Help.In("en")))
		case failure.Keyword == "required":
			d.missing(e, column)
		case failure.Keyword == "const" || failure.Keyword == "not":
			d.fault(field, diag.New(diag.BadValue, e.At(field), "%s cannot be %s in this row", diag.Quote(d.name(column)), diag.Quote(e.Text(field))).
				WithHint("%s", strings.TrimSpace("change it or clear it. "+e.Kind.Help.In("en"))))
		default:
			d.fault(field, diag.New(diag.BadValue, e.At(field), "%s %s", diag.Quote(d.name(column)), failure.Predicate()).
				WithHint("%s", strings.TrimSpace("correct it. "+column.Help.In("en"))))
		}
	}
}

func (d *decoder) missing(e *Entry, c *game.Column) {
	if d.index(c.Field) < 0 {
		d.faulty = append(d.faulty, c.Field)
		if _, told := d.needed[c.Field]; !told {
			d.needed[c.Field] = e.At("")
		}
		return
	}
	f := diag.New(diag.MissingValue, e.At(c.Field), "%s is empty", diag.Quote(d.name(c))).
		WithHint("fill it in, or write draft in a status column to leave the row out")
	if choices := d.Deck.Column(c.Field).ChoiceNames(d.language); choices != nil {
		f = f.WithHint("use %s", diag.List("or", choices...))
	}
	d.fault(c.Field, f)
}
