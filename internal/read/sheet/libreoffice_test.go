package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// formatFamilies are the formats that are compared with LibreOffice, each family with
// the values that suit it.
//
// By design, and so not generated: a date in figures or without its year is written as
// 1969-07-20, a percentage keeps up to two decimals that its format hides, a hidden
// value is shown, and a clock is rounded up to the next second as in Excel, which
// LibreOffice never does. TestNumberFormats has those.
//
// The differences that remain are in byDesign.
var formatFamilies = []struct {
	value func(*rand.Rand) any
	codes []string
}{
	{anyNumber, []string{
		"General", "0", "0.00", "#,##0", "#,##0.00", "0.0#", "000", "#,##0.000", `"$"#,##0.00`, `#,##0.00\ "€"`, `[$£-809]#,##0.00`,
		`0.0" km"`, `General" kg"`, `"No. "0`, `0.0,,"M"`, `#,##0,"k"`, "0.00E+00", "##0.0E+0", "# ?/?", "# ??/??", "# ?/8",
		"0.00;[Red]0.00", "#,##0;(#,##0)", `"$"#,##0.00_);[Red]\("$"#,##0.00\)`, "0.0;0.0-", "+0.0;-0.0;0", `0.0" m";[Blue]0.0" m";"none"`,
		`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`, `_-* #,##0.00\ "€"_-;\-* #,##0.00\ "€"_-;_-* "-"??\ "€"_-;_-@_-`,
		`[>=1000]#,##0;[<=-1000]#,##0;0.00`, `[Red][<0]0.0;0.0`,
	}},
	{func(r *rand.Rand) any { return r.IntN(100_000_000) }, []string{`00\.000\.000`, `000\-000\-000`}},
	{func(r *rand.Rand) any { return float64(r.IntN(4000)-1000) / 100 }, []string{"0%", "0.0%", `0.00\ %`, "#,##0%", "0%;(0%)"}},
	{func(r *rand.Rand) any { return (r.Float64() - 0.3) * 2 }, []string{"0.0%", "0.00%", "0.0%;[Red]0.0%"}},
	{func(r *rand.Rand) any { return float64(61+r.IntN(60_000)) + (float64(r.IntN(1440))+0.25)/1440 }, []string{
		"d mmmm yyyy", "mmmm d, yyyy", "dd-mmm-yyyy", "mmmm yyyy", "dddd, d mmmm yyyy", "ddd d mmm yyyy", "yyyy", "d mmmm yyyy h:mm",
		`[$-C0A]d "de" mmmm "de" yyyy`, `[$-409]mmmm\ d\,\ yyyy;@`, "[$-40C]dddd d mmmm yyyy", "[$-407]d. mmmm yyyy",
		`[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`,
	}},
	{func(r *rand.Rand) any { return float64(r.IntN(86_400)) / 86_400 }, []string{"h:mm", "hh:mm:ss", "h:mm AM/PM", "mm:ss", `h" h "mm" min"`}},
	{func(r *rand.Rand) any { return (float64(r.IntN(3000)) + r.Float64()*0.9) / 86_400 }, []string{"mm:ss.0", "mm:ss.00", "h:mm:ss.000", "[mm]:ss.00"}},
	{func(r *rand.Rand) any { return float64(r.IntN(900_000)) / 86_400 }, []string{"[h]:mm:ss", "[hh]:mm", "[mm]:ss"}},
	{func(r *rand.Rand) any { return r.IntN(2) == 0 }, []string{"General"}},
	{func(*rand.Rand) any { return "3.14" }, []string{"@", `"«"@"»"`, `0;0;0;@"!"`, "0.0"}},
}

// anyNumber has up to seven digits, so that many lie halfway between two roundings.
func anyNumber(r *rand.Rand) any {
	digits := r.IntN(int(math.Pow10(1 + r.IntN(7))))
	return float64(digits*(1-2*r.IntN(2))) / math.Pow10(r.IntN(4))
}

var (
	signs     = regexp.MustCompile(`[-()]`)
	afterSign = regexp.MustCompile(`^- (\d)`)
)

// byDesign turns what LibreOffice shows into what a card should say.
func byDesign(value any, shown string) string {
	// The spaces that line up a column are dropped.
	shown = afterSign.ReplaceAllString(numfmt.CollapseSpaces(shown), "-$1")
	// A negative number has a minus sign in front, whatever its format does.
	if v, ok := value.(float64); ok && v < 0 && !strings.HasPrefix(shown, "-") {
		if shown = numfmt.CollapseSpaces(signs.ReplaceAllString(strings.Replace(shown, "E-", "E~", 1), "")); strings.ContainsAny(shown, "123456789") {
			shown = "-" + strings.Replace(shown, "E~", "E-", 1)
		}
	}
	return shown
}

// TestFormatsAgainstLibreOffice has LibreOffice, set to each language, save a workbook
// of seeded values as .ods. The texts in that file are what it shows. The workbook must
// read as those, and the .ods file must read as the workbook does in every language.
func TestFormatsAgainstLibreOffice(t *testing.T) {
	soffice := testtool.Need(t, "soffice")
	const valuesPerFormat = 12
	var (
		values []any
		codes  []string
		random = rand.New(rand.NewPCG(1, 2))
		f      = excelize.NewFile()
	)
	succeed(t, f.SetColWidth("Sheet1", "A", "A", 60))
	for _, family := range formatFamilies {
		for _, code := range family.codes {
			style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &code})
			succeed(t, err)
			for range valuesPerFormat {
				values, codes = append(values, family.value(random)), append(codes, code)
				cell := fmt.Sprint("A", len(values))
				succeed(t, f.SetCellValue("Sheet1", cell, values[len(values)-1]))
				succeed(t, f.SetCellStyle("Sheet1", cell, cell, style))
			}
		}
	}
	workbook, err := f.WriteToBuffer()
	succeed(t, err)
	fromWorkbook := firstColumn(t, "a.xlsx", workbook.Bytes())

	for language, system := range map[string]string{"en": "en_US.UTF-8", "es": "es_ES.UTF-8"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			saved := saveAsODS(t, soffice, system, workbook.Bytes())
			shown, fromSaved := savedTexts(t, saved), firstColumn(t, "a.ods", saved)
			if len(shown) != len(values) || len(fromSaved) != len(values) {
				t.Fatalf("%d values were saved as %d, and read as %d", len(values), len(shown), len(fromSaved))
			}
			for i, value := range values {
				if got, want := fromWorkbook[i].In(locale.Find(language)), byDesign(value, shown[i]); got != want {
					t.Errorf("%v as %s is %q, and LibreOffice shows %q", value, codes[i], got, shown[i])
				}
				for _, l := range locale.HeaderLanguages() {
					if got, want := fromSaved[i].In(l), fromWorkbook[i].In(l); got != want {
						t.Errorf("%v as %s, in %s, is %q from the .ods file and %q from the workbook", value, codes[i], l.Code, got, want)
					}
				}
			}
		})
	}
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func firstColumn(t *testing.T, name string, data []byte) (cells []Cell) {
	t.Helper()
	book, err := Open(name, data)
	succeed(t, err)
	for row, err := range book.Tabs[0].Rows {
		succeed(t, err)
		cells = append(cells, row.At(0))
	}
	succeed(t, book.Close())
	return cells
}

func saveAsODS(t *testing.T, soffice, systemLocale string, workbook []byte) []byte {
	t.Helper()
	dir := t.TempDir()
	succeed(t, os.WriteFile(filepath.Join(dir, "a.xlsx"), workbook, 0o600))
	profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/profile"
	cmd := exec.Command(soffice, profile, "--headless", "--convert-to", "ods", "a.xlsx")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL="+systemLocale)
	succeed(t, cmd.Run())
	saved, err := os.ReadFile(filepath.Join(dir, "a.ods"))
	succeed(t, err)
	return saved
}

// savedTexts returns the text of each filled row of an .ods file, without mazo's reader.
func savedTexts(t *testing.T, ods []byte) (texts []string) {
	t.Helper()
	z, err := zip.NewReader(bytes.NewReader(ods), int64(len(ods)))
	succeed(t, err)
	content, err := fs.ReadFile(z, "content.xml")
	succeed(t, err)
	var document struct {
		Rows []struct {
			Repeated int    `xml:"number-rows-repeated,attr"`
			Text     string `xml:"table-cell>p"`
		} `xml:"body>spreadsheet>table>table-row"`
	}
	succeed(t, xml.Unmarshal(regexp.MustCompile(`<text:s\b[^>]*>`).ReplaceAll(content, []byte(" ")), &document))
	for _, row := range document.Rows {
		for i := 0; row.Text != "" && i < max(row.Repeated, 1); i++ {
			texts = append(texts, row.Text)
		}
	}
	return texts
}
