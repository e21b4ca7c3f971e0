package pack

import (
	"errors"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/number"
)

var excelError = regexp.MustCompile(`^(#(NAME\?|VALUE!|REF!|DIV/0!|N/A|NUM!|NULL!|SPILL!|CALC!|¿NOMBRE\?|¡VALOR!|¡REF!|¡DIV/0!|N/D|¡NUM!|¡NULO!|¡DESBORDAMIENTO!|¡CALC!|ERROR!|####+)|Err:5\d\d)$`)

// convert fills the row's JSON object, and takes out of the entry the values
// that cannot be used.
func (d *decoder) convert(e *Entry, row sheet.Row) {
	kept, language := e.Values[:0], d.cardLanguage
	for _, v := range e.Values {
		field, own := v.Column.Field, e.Kind.Column(v.Column.Field)
		embedded := row.Cells[v.index].Picture
		switch {
		case own == nil:
			d.findings = append(d.findings, diag.New(diag.UnusedValue, e.Cell(v), "pack.unused-column", "kind", d.kindName(e), "column", d.name(v.Column)).
				WithHint("pack.clear-or-change-kind"))
			continue
		case field == "picture" && embedded != nil:
			v.Text = inCell
			d.pictures.want(e, v, embedded)
		case v.Text == "":
			d.findings = append(d.findings, diag.New(diag.UnusedValue, e.Cell(v), "pack.picture-in-text-column").
				WithHint("pack.use-picture-column"))
			continue
		case own.Common && field != "id" && own != game.CardColumn():
		case v.Stored == sheet.NoValue:
			d.fault(field, diag.New(diag.ExcelError, e.Cell(v), "pack.uncalculated").
				WithHint("pack.recalculate"))
			continue
		case v.Stored == sheet.Fault || (v.Text[0] == '#' || v.Text[0] == 'E') && excelError.MatchString(v.Text):
			d.fault(field, diag.New(diag.ExcelError, e.Cell(v), "pack.excel-error", "text", v.Text).
				WithHint("pack.retype-formula"))
			continue
		case own == game.CardColumn(): // no schema knows it
			kept = append(kept, v)
			continue
		case field == "picture":
			d.pictures.want(e, v, nil)
		default:
			d.checkChoice(e, v)
		}
		if d.object[field] = v.Text; own.Numeric {
			if !d.readNumber(e, &v, row) {
				continue
			}
			d.object[field] = v.Number
		}
		if cell := &row.Cells[v.index]; cell.Local != nil && v.Text == cell.Text && !own.Common && field != "id" {
			v.Text, v.local = cell.In(language), cell.Local
		}
		if !own.Common && field != "id" {
			d.checkLooks(e, v, &row.Cells[v.index], language)
			v.marks = marksOf(&row.Cells[v.index], v.Text)
		}
		kept = append(kept, v)
	}
	e.Values = kept
}

// checkLooks warns where the card would not say what the editor sees in the cell.
func (d *decoder) checkLooks(e *Entry, v Value, cell *sheet.Cell, language *locale.Language) {
	if cell.PartlyUnderlined {
		d.findings = append(d.findings, diag.New(diag.Markup, e.Cell(v), "pack.underlined").WithHint("pack.quote-underlined"))
	}
	if cell.UnknownSign && len(d.settings.Fonts) == 0 { // a font of the pack's own may have it
		d.findings = append(d.findings, diag.New(diag.GarbledText, e.Cell(v), "pack.unknown-sign").WithHint("pack.retype-sign"))
	}
	if cell.DoubtfulMark != 0 && string(rune(cell.DoubtfulMark)) == language.Numbers.Thousands {
		shown := strings.Replace(cell.Text, ".", language.Numbers.Thousands, 1)
		d.findings = append(d.findings, diag.New(diag.DecimalMark, e.Cell(v), "pack.decimal-mark", "shown", shown, "printed", cell.In(language)).
			WithHint("pack.settle-mark", "whole", digits(shown)))
	}
}

func (d *decoder) kindName(e *Entry) string {
	if column := d.Deck.Column("kind"); column != nil {
		for _, choice := range column.Choices {
			if choice.ID == e.Kind.ID {
				return choice.Name.In(d.language)
			}
		}
	}
	return e.Kind.Name.In(d.language)
}

// typedNumbers is the style that numbers are typed in, or none in particular unless the
// pack names its language.
func (d *decoder) typedNumbers() number.Style {
	if !d.settings.namesLanguage {
		return number.Style{}
	}
	return d.cardLanguage.Numbers
}

// maxDecimals is as many as a spreadsheet keeps.
const maxDecimals = 15

// readNumber sets the value's number, and reports whether it has one.
func (d *decoder) readNumber(e *Entry, v *Value, row sheet.Row) bool {
	switch {
	case (v.Stored == sheet.Number || v.Stored == sheet.Percent) && v.Column.Field == "answer":
		v.asShown = v.readQuantity(row.Cells[v.index], row.At(d.index("unit")).Text != "")
		return true
	case v.Stored == sheet.Number, v.Stored == sheet.Percent, v.Stored == sheet.Date && v.Column.Family == "value":
		return true
	}
	text, percent := strings.CutSuffix(v.Text, "%")
	value, decimals, err := d.typedNumbers().ParseDecimals(strings.TrimSpace(text))
	if v.Number, v.decimals = value, uint8(min(decimals, maxDecimals)); err == nil && v.Stored == sheet.Text {
		if percent {
			v.Stored = sheet.Percent
		}
		return true
	}
	f := diag.New(diag.BadValue, e.Cell(*v), "pack.not-a-number", "text", v.Text).WithHint("pack.digits")
	switch {
	case v.Stored == sheet.Date:
		f = f.WithHint("pack.number-as-date")
	case errors.Is(err, number.ErrAmbiguous):
		f = diag.New(diag.AmbiguousNumber, f.Place, "pack.ambiguous-number", "text", v.Text).
			WithHint("pack.settle-number", "whole", digits(text), "decimal", strings.TrimSpace(text))
	case v.Column.Field == "answer" && e.Kind.Column("unit") != nil:
		f = f.WithHint("pack.digits-without-unit")
	}
	d.fault(v.Column.Field, f)
	return false
}
