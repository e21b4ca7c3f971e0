package sheet

import (
	"strconv"
	"testing"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
)

const moonLanding = 25404 // 20 July 1969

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
