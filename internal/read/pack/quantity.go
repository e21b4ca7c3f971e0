package pack

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
)

var (
	currencySign = regexp.MustCompile(`^\p{Sc} ?$`)
	// ending matches what is joined to a figure, as in 3º, 21st and the 1960s.
	ending = regexp.MustCompile(`^(º|ª|er|st|nd|rd|th|['’]?s)($| )`)
	// partOfNumber matches the words that no unit can take the place of.
	partOfNumber = regexp.MustCompile(`^ ?(M|k|(?i:mil|[mb]ill\pL*|thousands?|b\.? ?c\.?e?|a\.? ?(de )?c))\.?($| )`)
	// hasWord matches a letter that is not the E of 6.02E+23.
	hasWord = regexp.MustCompile(`[^\PLE]|E($|[^-+])`)
)

// readQuantity takes an answer's number from what its cell shows: the editor who sees
// 6.17 does not mean the 6.1699 that a formula stored. It reports whether the card has
// to copy the cell, because a number followed by a unit would say something else.
func (v *Value) readQuantity(cell sheet.Cell, hasUnit bool) (asShown bool) {
	shown, ok := numfmt.QuantityOf(cell)
	if !ok {
		scaled, isScaled := numfmt.ScaledQuantityOf(cell)
		if isScaled && scaled.After == "" {
			v.Number = scaled.Value // the question or the unit says that these are millions
		}
		return isScaled || hasWord.MatchString(cell.Text)
	}
	v.Number, v.decimals = shown.Value, uint8(min(shown.Decimals, maxDecimals))
	if v.Stored == sheet.Percent {
		return hasWord.MatchString(cell.Text)
	}
	v.unit = strings.TrimSpace(shown.Before + shown.After)
	if shown.Before != "" {
		return shown.After != "" || !currencySign.MatchString(shown.Before)
	}
	return ending.MatchString(shown.After) || hasUnit && partOfNumber.MatchString(shown.After)
}

// withUnit puts a unit after what a cell shows, unless the cell shows it already.
func withUnit(shown, unit string) string {
	sameWord := func(word string) bool { return strings.EqualFold(strings.Trim(word, "0123456789.,-"), unit) }
	if unit == "" || strings.HasSuffix(shown, " "+unit) || slices.ContainsFunc(strings.Fields(shown), sameWord) {
		return shown
	}
	return shown + " " + unit
}
