package numfmt

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/text/number"
)

// This file has the formats that excelize shows wrongly: it drops the unit from
// General" km", and gives 3/2 as 1/2, 0.5 in 0E+0 as 0.5, and 999 in # ##0 as 9 99.
// TestExcelizeIsWrong fails once it gets one of them right.

var fraction = regexp.MustCompile(`(?:([0#?,]+) +)?([0#?]+)/([0#?]+|[1-9][0-9]*)`)

// fillUnusual writes a value into out, which starts as a copy of s.texts.
func (s section) fillUnusual(out []string, v float64, style number.Style) {
	if at := strings.Index(s.marks, markGeneral); at >= 0 {
		out[at] = style.Restyle(General(v))
	} else if at := fraction.FindStringSubmatchIndex(s.marks); at != nil {
		clear(out[at[0]:at[1]])
		out[at[0]] = showFraction(v, at[2] >= 0, s.marks[at[6]:at[7]])
	} else {
		s.fillDigits(out, v, style)
	}
}

// showFraction writes 1.5 as 3/2, or as 1 1/2 if mixed. The denominator is a number,
// or placeholders for as many digits as it may have.
func showFraction(v float64, mixed bool, denominator string) string {
	whole := 0.0
	if mixed {
		whole = math.Floor(v)
	}
	rest := v - whole
	fixed, _ := strconv.ParseUint(denominator, 10, 27)
	under := float64(max(fixed, 1))
	miss := func(d float64) float64 { return math.Abs(rest - math.Round(rest*d)/d) }
	for d := 2.0; fixed == 0 && d < math.Pow10(min(len(denominator), 3)); d++ {
		if miss(d) < miss(under)-1e-12 {
			under = d
		}
	}
	over := math.Round(rest * under)
	switch text := General(over) + "/" + General(under); {
	case mixed && (over == 0 || over == under):
		return General(whole + over/under)
	case whole > 0:
		return General(whole) + " " + text
	default:
		return text
	}
}

func places(marks string) int {
	return strings.Count(marks, "0") + strings.Count(marks, "#") + strings.Count(marks, "?")
}

// fillDigits puts the value's digits in place of the section's placeholders.
func (s section) fillDigits(out []string, v float64, style number.Style) {
	mantissa, power, scientific := strings.Cut(s.marks, "E")
	whole, decimals, hasPoint := strings.Cut(mantissa, ".")
	// A comma between placeholders groups thousands; one after them divides.
	for i := 1; i < len(mantissa); i++ {
		if mantissa[i] == ',' && strings.IndexByte(placeholders+",", mantissa[i-1]) >= 0 {
			if out[i] = ""; !strings.ContainsAny(mantissa[i:], placeholders) {
				v /= 1000
			}
		}
	}
	if scientific {
		var exp int
		v, exp = splitExponent(v, max(1, places(whole)), places(decimals))
		sign := strings.TrimSuffix(s.texts[len(mantissa)][1:], "-") // E+ writes either sign, E- only a minus
		if exp < 0 {
			sign = "-"
		}
		clear(out[len(mantissa):][:strings.LastIndexAny(power, placeholders)+2])
		out[len(mantissa)] = fmt.Sprintf("E%s%0*d", sign, places(power), max(exp, -exp))
	}
	before, after, _ := strings.Cut(roundTo(v, places(decimals)), ".")
	before, after = strings.TrimLeft(before, "0"), strings.TrimRight(after, "0")
	if places(whole) > 0 {
		fillWhole(out, whole, before, style.Thousands)
		before = ""
	}
	if hasPoint && strings.ContainsAny(mantissa, placeholders) {
		out[len(whole)] = before + style.Decimal
	}
	for i := range len(decimals) {
		if strings.IndexByte(placeholders, decimals[i]) >= 0 {
			n := min(1, len(after))
			out[len(whole)+1+i], after = orZero(after[:n], decimals[i]), after[n:]
		}
	}
}

// splitExponent gives an exponent that is a multiple of wholePlaces, as ##0.0E+0 asks.
func splitExponent(v float64, wholePlaces, decimals int) (mantissa float64, exp int) {
	if v == 0 {
		return 0, 0
	}
	exp = int(math.Floor(math.Floor(math.Log10(v)+1e-12)/float64(wholePlaces))) * wholePlaces
	v /= math.Pow10(max(exp, -300))
	if whole, _, _ := strings.Cut(roundTo(v, decimals), "."); len(whole) > wholePlaces {
		return v / 10, exp + 1 // 9.999 has rounded to 10.00
	}
	return v, exp
}

// fillWhole fills the placeholders before the point, from the right.
func fillWhole(out []string, marks, digits, thousands string) {
	first, last, written := strings.IndexAny(marks, placeholders), strings.LastIndexAny(marks, placeholders), 0
	grouped := strings.Contains(marks[first:last], ",")
	for i := last; i >= first; i-- {
		if strings.IndexByte(placeholders, marks[i]) < 0 {
			continue
		}
		cut := max(0, len(digits)-1)
		if i == first {
			cut = 0 // the first placeholder takes all that is left
		}
		piece := orZero(digits[cut:], marks[i])
		digits, out[i] = digits[:cut], ""
		for j := len(piece) - 1; j >= 0; j-- {
			if grouped && written > 0 && written%3 == 0 {
				out[i] = thousands + out[i]
			}
			out[i] = piece[j:j+1] + out[i]
			written++
		}
	}
}

// orZero gives the placeholder 0, unlike # and ?, a zero where it has no digit.
func orZero(digits string, placeholder byte) string {
	if digits == "" && placeholder == '0' {
		return "0"
	}
	return digits
}
