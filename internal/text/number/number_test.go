package number

import (
	"errors"
	"math"
	"testing"
)

var styles = map[string]Style{
	"en": {Decimal: ".", Thousands: ",", GroupFrom: 4, CurrencyFirst: true, TightPercent: true},
	"es": {Decimal: ",", Thousands: ".", GroupFrom: 5},
}

func TestParse(t *testing.T) {
	for _, test := range []struct {
		text, language string
		want           float64
		err            error
	}{
		{"1984", "", 1984, nil}, {"+2", "", 2, nil}, {"−40", "", -40, nil}, {".5", "", 0.5, nil}, {"007", "", 7, nil},
		{"6,17", "", 6.17, nil}, {"6,17", "en", 6.17, nil}, {"3.14", "es", 3.14, nil}, {"0.125", "", 0.125, nil},
		{"1.234", "en", 1.234, nil}, {"1.234", "es", 1234, nil}, {"1,234", "en", 1234, nil}, {"1,234", "es", 1.234, nil},
		{"1.234.567", "en", 1234567, nil}, {"1,234.5", "es", 1234.5, nil}, {"1.234,5", "", 1234.5, nil},
		{"12 345,678", "", 12345.678, nil}, {"1234.567", "", 1234.567, nil}, {"6.022E+23", "es", 6.022e23, nil},
		{"1.234", "", 0, ErrAmbiguous}, {"-180,000", "", 0, ErrAmbiguous},
		{"NaN", "en", 0, ErrSyntax}, {"Inf", "en", 0, ErrSyntax}, {"1e999", "en", 0, ErrSyntax}, {"0x10", "en", 0, ErrSyntax},
		{"1,2,3", "en", 0, ErrSyntax}, {"12 34", "en", 0, ErrSyntax}, {"1.2,3", "es", 0, ErrSyntax}, {"", "en", 0, ErrSyntax},
	} {
		if got, err := styles[test.language].Parse(test.text); got != test.want || !errors.Is(err, test.err) {
			t.Errorf("%q in %q: got %v, %v; want %v, %v", test.text, test.language, got, err, test.want, test.err)
		}
	}
}

func TestFormat(t *testing.T) {
	for _, test := range []struct {
		value        float64
		unit, en, es string
	}{
		{1969, "", "1969", "1969"},
		{1852, "m", "1,852 m", "1852 m"},
		{2560, "BC", "2560 BC", "2560 BC"},
		{3100, "BC", "3100 BC", "3100 BC"},
		{-72000, "$", "-$72,000", "-72.000 $"},
		{8849, "", "8,849", "8849"},
		{-1234567.25, "", "-1,234,567.25", "-1.234.567,25"},
		{0.30000000000000004, "kg", "0.3 kg", "0,3 kg"},
		{12.5, "%", "12.5%", "12,5 %"},
	} {
		if en, es := styles["en"].Format(test.value, test.unit), styles["es"].Format(test.value, test.unit); en != test.en || es != test.es {
			t.Errorf("%v: got %q and %q, want %q and %q", test.value, en, es, test.en, test.es)
		}
	}
}

// Whatever is read as a number is finite, and reads the same once printed.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1.234,5", "-0", "1e308", "1 000", ",5", "NaN"} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, spanish bool) {
		style := styles[map[bool]string{true: "es", false: "en"}[spanish]]
		value, err := style.Parse(text)
		if err != nil {
			return
		}
		printed := style.Format(value, "")
		again, err := style.Parse(printed)
		if math.IsInf(value, 0) || math.IsNaN(value) || err != nil || Plain(again) != Plain(value) {
			t.Errorf("%q is %v, printed %q, read again as %v (%v)", text, value, printed, again, err)
		}
	})
}
