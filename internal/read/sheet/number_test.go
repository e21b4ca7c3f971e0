package sheet

import (
	"strconv"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

const (
	moonLanding = 25404 // 20 July 1969
	day         = 24 * 60 * 60
)

var formats = []struct {
	value      float64
	code, want string
	ours       bool // a spreadsheet shows something that would mislead on a card
}{
	{1984, "General", "1984", false},
	{0, "General", "0", false},
	{7, "000", "007", false},
	{0.30000000000000004, "General", "0.3", false},
	{123456789012345, "General", "123456789012345", false},
	{1e17, "General", "100000000000000000", true},
	{6.02e23, "0.00E+00", "6.02E+23", false},
	{0.009999, "0.0E+00", "1.0E-02", false},
	{0.125, "0.0%", "12.5%", false},
	{0.125, "0%", "12.5%", true},
	{1.0 / 3, "0%", "33%", false},
	{1.005, "0.00", "1.01", false},
	{999.5, "#,##0", "1,000", false},
	{-0.001, "0.00", "0.00", false},
	{0.5, "#.##", ".5", false},
	{-1234.5, `"$"#,##0.00`, "-$1,234.50", false},
	{1234.5, `#,##0.00\ [$€-C0A]`, "1,234.50 €", false},
	{-5, `_(* #,##0_);_(* \(#,##0\)`, "-5", true},
	{-0.15, "0.00;[Red]0.00", "-0.15", true},
	{-5, `"$"0.00;\("$"0.00\)`, "-$5.00", true},
	{-5, `0" km";<0" km">`, "-5 km", true},
	{-5, "0;0-", "-5", true},
	{-5, `[<0]0" CR";0`, "-5 CR", true},
	{-5, `"$"0;"$"-0`, "$-5", false},
	{-0.0025, "0%;(0%)", "-0.25%", true},
	{-44, `0" AD";0" BC"`, "44 BC", false},
	{-33.9, `0.0"°N";0.0"°S"`, "33.9°S", false},
	{0, `0;-0;"none"`, "none", false},
	{12.5, `General" km"`, "12.5 km", false},
	{1500000, `0.0,,"M"`, "1.5M", false},
	{2125551234, `[<=9999999]###\-####;\(###\)\ ###\-####`, "(212) 555-1234", false},
	{0.75, "# ?/?", "3/4", false},
	{-1.25, "# ?/?", "-1 1/4", false},
	{1.5, "?/?", "3/2", false},
	{0.5, "# ?/8", "4/8", false},
	{5, ";;;", "5", true},
	{moonLanding, "yyyy-mm-dd", "1969-07-20", false},
	{moonLanding, "mm-dd-yy", "1969-07-20", true},
	{moonLanding, "d-mmm", "1969-07-20", true},
	{moonLanding + 0.75, "d/m/yy h:mm", "1969-07-20 18:00", true},
	{moonLanding, "mmmm d, yyyy", "July 20, 1969", false},
	{moonLanding, `[$-C0A]d "de" mmmm "de" yyyy`, "20 de julio de 1969", false},
	{-40345, "d mmmm yyyy", "14 July 1789", false},
	{0.6041666666666666, "h:mm AM/PM", "2:30 PM", false},
	{9.58 / day, "mm:ss.0", "00:09.6", false},
	{9.55 / day, "mm:ss.0", "00:09.6", true},
	{9.58 / day, "mm:ss", "00:10", true},
	{59.96 / day, "m:ss.0", "1:00.0", true},
	{-0.0625, "[h]:mm", "-1:30", false},
	{moonLanding, `d "de" mmmm "de" yyyy`, "1969-07-20", true},
	{moonLanding, `d"th of "mmmm yyyy`, "20th of July 1969", false},
	{1.5, "[h]:mm:ss", "36:00:00", false},
}

func TestNumberFormats(t *testing.T) {
	var f numfmt.Formatter
	for _, c := range formats {
		if got := f.Cell(strconv.FormatFloat(c.value, 'g', -1, 64), numfmt.Parse(c.code)); got.Text != c.want {
			t.Errorf("%v as %s is %q, want %q", c.value, c.code, got.Text, c.want)
		}
	}
}

func TestNumberFormatsInSpanish(t *testing.T) {
	var f numfmt.Formatter
	for _, c := range []struct {
		value      float64
		code, want string
	}{
		{3.14, "General", "3,14"}, {3715, "#,##0", "3.715"}, {-1234.5, `#,##0.00" €";[Red]#,##0.00" €"`, "-1.234,50 €"},
		{0.125, "0%", "12,5%"}, {1.5, `"No. "0.0`, "No. 1,5"}, {12345678, `00\.000\.000`, "12.345.678"}, {9.58 / day, "ss.00", "09,58"},
		{1, `"TRUE";"TRUE";"FALSE"`, "VERDADERO"}, {moonLanding, "d/m/yyyy", "1969-07-20"}, {moonLanding, "d mmmm yyyy", "20 julio 1969"},
		{moonLanding, `dddd, d \d\e mmmm "de" yyyy`, "domingo, 20 de julio de 1969"}, {moonLanding, "[$-409]mmmm d, yyyy", "July 20, 1969"},
	} {
		if got := f.Cell(numfmt.General(c.value), numfmt.Parse(c.code)).In(locale.Find("es")); got != c.want {
			t.Errorf("%v as %s is %q, want %q", c.value, c.code, got, c.want)
		}
	}
}
