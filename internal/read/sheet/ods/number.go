package ods

import (
	"math"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

var (
	exponent = regexp.MustCompile(`\dE[+-]?\d`)
	// localFigure matches a figure in any country's marks: 1.234,5 and 1 234,5 and 1'234.5.
	localFigure = regexp.MustCompile(`\d{1,3}([ '’]\d{3})+([.,]\d+|\b)|\d([\d.,]*\d)?|\B[.,]\d+`)
	// eitherWay matches a figure whose one mark may be for thousands or for decimals.
	eitherWay = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	lastMark  = regexp.MustCompile(`^(.*\d)[.,](\d.*)$`)
	anyMark   = regexp.MustCompile(`\D`)
)

// numberCell starts from the text that LibreOffice showed and saved, and makes it
// what the same cell gives in an .xlsx file: 1.234,5 becomes 1,234.5, and ### the value.
func numberCell(value float64, text string, percent bool, format numberStyle) table.Cell {
	cell, size := table.Cell{Number: value, Kind: table.Number}, math.Abs(value)/max(format.factor, 1)
	if percent {
		size *= 100
	}
	switch unshown := strings.Trim(text, "#") == "" || exponent.MatchString(text) && !format.scientific; {
	case unshown && percent:
		return numfmt.PercentCell(value, numfmt.General(numfmt.Round15(value*100))+"%")
	case unshown:
		return numfmt.GeneralCell(value)
	}
	if text = numfmt.WithSign(value, text); format.fraction {
		cell.Text = strings.Replace(text, "- ", "-", 1) // the space stands for the whole part
		return cell
	}
	if format.ownMarks && !percent {
		return withDecimalMark(cell, text, format)
	}
	if at := localFigure.FindStringIndex(text); at != nil {
		text = text[:at[0]] + withPoint(text[at[0]:at[1]], size, format.scientific) + text[at[1]:]
	}
	if percent {
		return numfmt.PercentCell(value, text)
	}
	return numfmt.WithFigure(cell, text)
}

// doubtfulMark returns the mark of a number shown as 3.715 or 3,715 whose mark the
// spreadsheet took for the decimal one, or else 0.
func doubtfulMark(value float64, shown string) byte {
	if value == math.Trunc(value) || math.Abs(value) >= 1000 || !eitherWay.MatchString(strings.TrimPrefix(shown, "-")) {
		return 0
	}
	return shown[strings.IndexAny(shown, ".,")]
}

// withPoint rewrites a figure with the marks of 1,234.5. Its size tells what 1.234 is.
func withPoint(figure string, size float64, scientific bool) string {
	i := strings.LastIndexAny(figure, ".,")
	decimal := i >= 0 && strings.Count(figure, figure[i:i+1]) == 1
	if eitherWay.MatchString(figure) && !scientific {
		small, _ := table.ParseNumber(figure[:i] + "." + figure[i+1:]) // eitherWay has checked the digits
		decimal = math.Abs(small-size) < math.Abs(small*1000-size)
	}
	if !decimal {
		return anyMark.ReplaceAllString(figure, ",")
	}
	return anyMark.ReplaceAllString(figure[:i], ",") + "." + figure[i+1:]
}

// withDecimalMark gives a cell a text in which only the mark before the style's
// decimals depends on the language, as in 00:09.58.
func withDecimalMark(cell table.Cell, text string, format numberStyle) table.Cell {
	parts := lastMark.FindStringSubmatch(text)
	if cell.Text = text; parts == nil || !format.decimals {
		return cell
	}
	return cell.WithLocal(func(l *locale.Language) string { return parts[1] + l.Numbers.Decimal + parts[2] })
}
