package numfmt

import (
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/read/sheet/table"
)

// excelizeIsWrong has a case for each thing that is not left to excelize.
var excelizeIsWrong = []struct {
	value      float64
	code, want string
}{
	{1.005, "0.00", "1.01"},
	{-0.001, "0.00", "0.00"},
	{0, `0;-0;"none"`, "none"},
	{7, `[=1]0" day";0" days"`, "7 days"},
	{0.5, "0.00 %", "50.00 %"},
	{1.5, "#,##0%", "150%"},
	{123456789012345, "#,##0.0000", "123,456,789,012,345.0000"},
	{12.5, `General" km"`, "12.5 km"},
	{1.5, "?/?", "3/2"},
	{0.75, "# ?/?", "3/4"},
	{0.5, "0E+0", "5E-1"},
	{12345, "##0.0E+0", "12.3E+3"},
	{2.675, "0.00E+00", "2.68E+00"},
	{0.5, "#.##", ".5"},
	{9.999, "0.0#", "10.0"},
	{999.5, `#\ ###\ ##0.00`, "999.50"},
	{9.58 / secondsPerDay, "mm:ss.0", "00:09.6"},
	{-40345, "d mmmm yyyy", "14 July 1789"},
	{1e17, "0.0,", "100000000000000.0"},
}

func TestExcelizeIsWrong(t *testing.T) {
	var f Formatter
	for _, c := range excelizeIsWrong {
		if got := f.Cell(General(c.value), Parse(c.code)).Text; got != c.want {
			t.Errorf("%v as %s is %q, want %q", c.value, c.code, got, c.want)
		}
		if f.withExcelize(c.value, c.code) == c.want {
			t.Errorf("excelize now shows %v as %s rightly, so leave that to it", c.value, c.code)
		}
	}
}

func TestAPercentageHoldsTheNumberThatItShows(t *testing.T) {
	if got := new(Formatter).Cell("0.07", Parse("0%")); got.Kind != table.Percent || got.Number != 7 {
		t.Errorf("7%% is %+v", got)
	}
}

func FuzzNumber(f *testing.F) {
	for _, c := range excelizeIsWrong {
		f.Add(strconv.FormatFloat(c.value, 'g', -1, 64), c.code)
	}
	f.Add("-0.5", `[<0][h]:mm:ss.00 a/p;(mmmmm)`)
	f.Add("NaN", "0")
	f.Add("1.7976931348623157e308", "0%E+")
	f.Add("25404.75", `[$-C0A]d "de" mmmm "de" yyyy h:mm`)
	var numbers Formatter
	f.Fuzz(func(t *testing.T, raw, code string) {
		cell := numbers.Cell(raw, Parse(strings.ToValidUTF8(code, "")))
		if _, ok := table.ParseNumber(raw); ok && cell.Text == "" || !utf8.ValidString(cell.Text) || math.IsNaN(cell.Number) || math.IsInf(cell.Number, 0) {
			t.Fatalf("got %+v", cell)
		}
	})
}

func TestAQuantitysCodeShowsItAgain(t *testing.T) {
	var f Formatter
	for code, value := range map[string]string{
		`"$"#,##0.00`: "-1234.5", `0.0" m2"`: "6.17", "000": "7", `0.00\ %`: "0.125", `0"%"`: "5", "0.00E+00": "0.0000123", `0\"`: "12",
	} {
		cell := f.Cell(value, Parse(code))
		shown, ok := QuantityOf(cell)
		if again := f.Cell(value, Parse(shown.Code(cell.Kind == table.Percent))); !ok || again.Text != cell.Text {
			t.Errorf("%q is taken apart as %+v, which shows %q", cell.Text, shown, again.Text)
		}
	}
}
