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
	Decimal       string `yaml:"decimal"`
	Thousands     string `yaml:"thousands"`
	GroupFrom     int    `yaml:"group-from"`     // the fewest digits that take a thousands mark
	CurrencyFirst bool   `yaml:"currency-first"` // $5, as against 5 $
	TightPercent  bool   `yaml:"tight-percent"`  // 5%, as against 5 %
}

var (
	marks   = strings.NewReplacer("−", "-", "–", "-", "'", " ", "’", " ")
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

var yearUnit = regexp.MustCompile(`(?i)^(|year|año|ad|bce?|ce|[ad]\.? ?(de )?c\.?)$`)

// Format writes a quantity as a card prints it.
func (s Style) Format(value float64, unit string) string { return s.FormatDecimals(value, 0, unit) }

// FormatDecimals is Format with at least so many decimals, as in $2.50.
func (s Style) FormatDecimals(value float64, decimals int, unit string) string {
	whole, fraction, _ := strings.Cut(Plain(math.Abs(value)), ".")
	fraction += strings.Repeat("0", max(0, decimals-len(fraction)))
	decimal := fraction != ""
	// A bare figure of 3000 or more is seldom a year.
	year := !decimal && yearUnit.MatchString(unit) && (math.Abs(value) < 3000 || unit != "" && math.Abs(value) < 10_000)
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
