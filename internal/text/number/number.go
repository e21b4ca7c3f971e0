// Package number reads and writes numbers in a language's style.
package number

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// The ways in which a text fails to be a number.
var (
	ErrSyntax    = errors.New("not a number")
	ErrAmbiguous = errors.New("the separator may mark thousands or decimals")
)

// Style is how a language writes numbers. The zero Style is that of no known language.
type Style struct {
	Decimal       string
	Thousands     string
	GroupFrom     int  // the fewest digits that take a thousands mark
	CurrencyFirst bool // $5, as against 5 $
	TightPercent  bool // 5%, as against 5 %
	// The language's own units for a year, such as "v. Chr.", and for %, with commas between.
	YearUnits, PercentUnits string
}

var (
	marks   = strings.NewReplacer("−", "-", "–", "-", "'", " ", "’", " ", "\u00a0", " ", "\u202f", " ")
	shape   = regexp.MustCompile(`^([-+]?)([0-9., ]*[0-9])([eE][-+]?[0-9]{1,3})?$`)
	grouped = regexp.MustCompile(`^[1-9][0-9]{0,2}((,[0-9]{3})+|(\.[0-9]{3})+|( [0-9]{3})+)$`)
)

// Parse reads a number typed as text. Most settle their own separators: 6,17
// and 1.234.567 have one reading each. The rest, such as 1.234, are read as the
// style writes them, and are ErrAmbiguous in the zero Style.
func (s Style) Parse(text string) (float64, error) {
	value, _, err := s.ParseDecimals(text)
	return value, err
}

// ParseDecimals is Parse, and also counts the decimals that are written: 2.50 has two.
// A number with an exponent has none.
func (s Style) ParseDecimals(text string) (value float64, decimals int, err error) {
	parts := shape.FindStringSubmatch(marks.Replace(text))
	if parts == nil {
		return 0, 0, ErrSyntax
	}
	sign, whole, fraction, exponent := parts[1], parts[2], "", parts[3]
	if i := strings.LastIndexAny(whole, ".,"); i >= 0 && strings.Count(whole, whole[i:i+1]) == 1 {
		either := exponent == "" && grouped.MatchString(whole)
		if either && s.Decimal == "" {
			return 0, 0, ErrAmbiguous
		}
		if !either || whole[i:i+1] == s.Decimal {
			whole, fraction = whole[:i], whole[i+1:]
		}
	}
	if grouped.MatchString(whole) {
		whole = strings.NewReplacer(",", "", ".", "", " ", "").Replace(whole)
	}
	if value, err = strconv.ParseFloat(sign+"0"+whole+"."+fraction+"0"+exponent, 64); err != nil {
		return 0, 0, ErrSyntax
	}
	if exponent == "" {
		decimals = len(fraction)
	}
	return value + 0, decimals, nil // adding zero turns -0 into 0
}

// Restyle rewrites a figure such as 1,234.5 with the style's own marks.
func (s Style) Restyle(figure string) string {
	whole, fraction, decimal := strings.Cut(figure, ".")
	if whole = strings.ReplaceAll(whole, ",", s.Thousands); decimal {
		return whole + s.Decimal + fraction
	}
	return whole
}

// Plain writes a number with a point and no grouping, to the 15 digits that
// spreadsheets keep.
func Plain(value float64) string {
	rounded, err := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	if err != nil {
		rounded = value
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Format 1 knows these units in a pack of any language.
var (
	yearUnit    = regexp.MustCompile(`(?i)^(|year|año|ad|bce?|ce|[ad]\.? ?(de )?c\.?)$`)
	percentUnit = regexp.MustCompile(`(?i)%|per ?cent|por ?(cien|centaje)`)
)

var unitPunctuation = strings.NewReplacer(".", "", " ", "")

// listsUnit reports whether a list has a unit that matches, whatever its case, points and spaces.
func listsUnit(list, unit string, matches func(unit, listed string) bool) bool {
	unit = unitPunctuation.Replace(strings.ToLower(unit))
	for listed := range strings.SplitSeq(unitPunctuation.Replace(strings.ToLower(list)), ",") {
		if listed != "" && matches(unit, listed) {
			return true
		}
	}
	return false
}

func (s Style) marksYear(unit string) bool {
	return yearUnit.MatchString(unit) || listsUnit(s.YearUnits, unit, strings.EqualFold)
}

// SaysPercent reports whether a unit, such as "per cent of voters", needs no % before it.
func (s Style) SaysPercent(unit string) bool {
	return percentUnit.MatchString(unit) || listsUnit(s.PercentUnits, unit, strings.Contains)
}

// Format writes a quantity as a card prints it.
func (s Style) Format(value float64, unit string) string { return s.FormatDecimals(value, 0, unit) }

// FormatDecimals is Format with at least so many decimals, as in $2.50.
func (s Style) FormatDecimals(value float64, decimals int, unit string) string {
	whole, fraction, _ := strings.Cut(Plain(math.Abs(value)), ".")
	fraction += strings.Repeat("0", max(0, decimals-len(fraction)))
	decimal := fraction != ""
	// A bare figure of 3000 or more is seldom a year.
	year := !decimal && s.marksYear(unit) && (math.Abs(value) < 3000 || unit != "" && math.Abs(value) < 10_000)
	if !year && len(whole) >= s.GroupFrom {
		for i := len(whole) - 3; i > 0; i -= 3 {
			whole = whole[:i] + s.Thousands + whole[i:]
		}
	}
	if s.CurrencyFirst && (unit == "$" || unit == "£" || unit == "€") {
		whole, unit = unit+whole, ""
	}
	if value < 0 {
		whole = "-" + whole
	}
	if decimal {
		whole += s.Decimal + fraction
	}
	if unit == "" || unit == "°" || strings.HasPrefix(unit, "%") && s.TightPercent {
		return whole + unit
	}
	return whole + " " + unit
}

// Spans writes rising numbers with neighbours joined, as "2", "5-9" and "12". Name
// writes one of them.
func Spans(numbers []int, name func(int) string) (spans []string) {
	for i := 0; i < len(numbers); i++ {
		span, first := name(numbers[i]), i
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		if i > first {
			span += "-" + name(numbers[i])
		}
		spans = append(spans, span)
	}
	return spans
}
