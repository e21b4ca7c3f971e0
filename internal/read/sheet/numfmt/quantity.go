package numfmt

import (
	"math"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Quantity is a number as its cell shows it, taken apart.
type Quantity struct {
	Value         float64 // rounded as it is shown
	Decimals      int
	Before, After string // a currency or a unit, with any space beside the figure

	figure string
}

var quantity = regexp.MustCompile(`^([-−–]?)([^\d.−–-]*)([-−–]?)([\d.,]*\d(?:E[-+]\d+)?)\.?(\D*| ?\pL+\d?)$`)

// QuantityOf takes apart a cell that holds a number or a percentage. It reports false
// if the cell shows no plain figure of that size, as with 1 1/2, 1.5M and 44 BC.
func QuantityOf(cell table.Cell) (Quantity, bool) {
	q, ok := takeApart(cell.Text)
	if !ok || math.Abs(q.Value-cell.Number) > 0.5 || q.Value*cell.Number < 0 {
		return Quantity{}, false
	}
	return q, true
}

// ScaledQuantityOf takes apart a cell whose format divides it by thousands, so that
// 47500000 is shown as 47.5.
func ScaledQuantityOf(cell table.Cell) (Quantity, bool) {
	q, ok := takeApart(cell.Text)
	return q, ok && math.Abs(cell.Number) >= 1 && math.Abs(q.Value) < math.Abs(cell.Number)/100
}

func takeApart(text string) (Quantity, bool) {
	parts := quantity.FindStringSubmatch(text)
	if parts == nil {
		return Quantity{}, false
	}
	value, decimals, err := locale.Find(locale.Default).Numbers.ParseDecimals(parts[1] + parts[3] + parts[4])
	if err != nil {
		return Quantity{}, false
	}
	return Quantity{Value: value, Decimals: decimals, Before: parts[2], After: parts[5], figure: parts[4]}, true
}

// Code returns a format that shows the quantity so. With percent, its % sign is the
// one that multiplies by 100.
func (q Quantity) Code(percent bool) string {
	digits, _, scientific := strings.Cut(q.figure, "E")
	whole, decimals, _ := strings.Cut(digits, ".")
	code := "0"
	if strings.Contains(whole, ",") {
		code = "#,##0"
	} else if strings.HasPrefix(whole, "0") {
		code = strings.Repeat("0", len(whole))
	}
	if decimals != "" {
		code += "." + strings.Repeat("0", len(decimals))
	}
	if scientific {
		code += "E+00"
	}
	quote := func(text string) string {
		if text = `"` + strings.ReplaceAll(text, `"`, `"\""`) + `"`; percent {
			text = strings.Replace(text, "%", `"%"`, 1)
		}
		return strings.TrimSuffix(strings.TrimPrefix(text, `""`), `""`)
	}
	return quote(q.Before) + code + quote(q.After)
}
