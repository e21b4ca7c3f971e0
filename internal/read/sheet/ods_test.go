package sheet

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

func odsOf(styles, table string) parts {
	return parts{
		"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
		"content.xml": "<office:document-content><office:automatic-styles>" + styles + `</office:automatic-styles><table:table table:name="Quiz">` +
			table + "</table:table></office:document-content>",
	}
}

const (
	odsStyles = `<style name="b"><text-properties fo:font-weight="bold"/></style><style name="child" parent-style-name="b"/>` +
		`<style name="tall"><table-row-properties style:row-height="2cm"/></style>`
	odsTable = `<table-column/><table-column default-cell-style-name="child"/><table-column number-columns-repeated="16382"/>
<table-row style-name="tall"><table-cell number-rows-spanned="2"><annotation><p>a comment</p></annotation><p>a<s c="2"/>b</p><p>c</p></table-cell>
<table-cell number-columns-repeated="2"><p>x</p></table-cell>
<table-cell><frame y="1.9cm" width="1cm" height="1.8cm"><image xlink:href="Pictures/a.png"><p>alt</p></image></frame></table-cell></table-row>
<table-row visibility="collapse"><covered-table-cell/><table-cell formula="of:=1+1"/><table-cell><p><span style-name="b">y</span></p></table-cell></table-row>
<table-row number-rows-repeated="2"><table-cell value-type="float" value="1234.5"><p>1.234,50 €</p></table-cell>
<table-cell style-name="none" value-type="percentage" value="0.125"><p>12,5 %</p></table-cell><table-cell value-type="float" value="1234"><p>1.234</p></table-cell>
<table-cell value-type="date" date-value="1969-07-20"><p>20/07/69</p></table-cell></table-row>
<table-row number-rows-repeated="1048572"><table-cell style-name="b" number-columns-repeated="16384"/></table-row>`
)

func TestOpenDocument(t *testing.T) {
	const numbers = "|1,234.50 €#|12.5 %%|1,234#|1969-07-20@"
	check(t, dump("a.ods", odsOf(odsStyles, odsTable).with(parts{"Pictures/a.png": "p"}).zip()),
		"1|a  b\nc|x*|x\n2h|a  b\nc^|=1+1=*|y*\n3"+numbers+"<p>\n4"+numbers)
}

func TestWhatOpenDocumentDoesNotShow(t *testing.T) {
	row := `<table-row><table-cell><p><ruby><ruby-base>東</ruby-base><ruby-text>ひがし</ruby-text></ruby></p></table-cell>` +
		`<table-cell formula="of:=6*7" value-type="float" value="0"/><table-cell formula="of:=1-1" value-type="float" value="0"><p>0</p></table-cell></table-row>`
	linked := `</table:table><table:table table:name="&apos;file:///a.ods&apos;#Quiz"><table-row><table-cell><p>linked</p></table-cell></table-row>`
	check(t, dump("a.ods", odsOf("", row+linked).zip()), "1|東|=6*7=|0#")
}

func TestFontsOfSignsInOpenDocument(t *testing.T) {
	book := odsOf(`<style name="greek"><text-properties font-name="Symbol1"/></style><style name="plain"><text-properties font-name="Arial"/></style>`+
		`<style name="marks"><text-properties font-family="'Wingdings 2'"/></style>`,
		`<table-row><table-cell style-name="greek"><p>p<span style-name="plain"> is pi</span></p></table-cell>`+
			`<table-cell><p>2<span style-name="greek">p</span>r<span style-name="marks">Pz</span></p></table-cell></table-row>`,
	).with(parts{"styles.xml": `<all><font-face name="Symbol1" font-family="Symbol"/></all>`})
	check(t, dump("a.ods", book.zip()), "1|π is pi|2πr✓\uF07A")
}

func TestOtherCountriesMarksInOpenDocument(t *testing.T) {
	for _, c := range []struct{ value, saved, want string }{
		{"1234.5", "1\u202F234,50", "1,234.50"}, {"1234.5", "1'234.5", "1,234.5"}, {"1.234", "1,234", "1.234"}, {"999.9", "1.000", "1,000"},
		{"999.9", "999,900", "999.900"}, {"0.5", ",5", ".5"}, {"-5", "(5,00 €)", "-5.00 €"},
	} {
		cell := `<table-row><table-cell value-type="float" value="` + c.value + `"><p>` + c.saved + "</p></table-cell></table-row>"
		check(t, dump("a.ods", odsOf("", cell).zip()), "1|"+c.want+"#")
	}
}

func TestADateSavedOnAComputerInAnotherLanguage(t *testing.T) {
	const styles = `<date-style name="N1"><day/><text> de </text><month style="long" textual="true"/><text> de </text><year style="long"/></date-style>` +
		`<style name="date" data-style-name="N1"/>`
	for saved, want := range map[string]string{"20 de July de 1969": "20 de julio de 1969", "20 de juliol de 1969": "20 de juliol de 1969"} {
		row := `<table-row><table-cell style-name="date" value-type="date" date-value="1969-07-20"><p>` + saved + "</p></table-cell></table-row>"
		check(t, firstColumn(t, "a.ods", odsOf(styles, row).zip())[0].In(locale.Find("es")), want)
	}
}

func TestCutOpenDocument(t *testing.T) {
	book := odsOf("", "<table-row><table-cell><p>a</p></table-cell></table-row>")
	for n, whole := 0, book["content.xml"]; n < len(whole); n++ {
		checkError(t, dump("a.ods", book.with(parts{"content.xml": whole[:n]}).zip()), "unreadable", "cut short")
	}
}

func FuzzOpenDocument(f *testing.F) {
	f.Add(odsStyles, odsTable)
	f.Add("", `<table-row><table-cell value-type="time" time-value="PT01H02M03S"/><table-cell value-type="float" value="1e17"><p>1E+017</p></table-cell></table-row>`)
	f.Fuzz(func(t *testing.T, styles, table string) {
		checkPromises(t, "a.ods", odsOf(styles, table).with(parts{"Pictures/a.png": "p"}).zip())
	})
}

// TestLibreOfficeAgrees has LibreOffice save one workbook three ways. Its CSV is
// its own opinion of what each cell shows.
func TestLibreOfficeAgrees(t *testing.T) {
	soffice, dir := testtool.Need(t, "soffice"), t.TempDir()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	f := excelize.NewFile()
	must(f.SetColWidth("Sheet1", "A", "B", 40))
	for i, c := range formats {
		if row := strconv.Itoa(i + 1); !c.ours {
			style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &c.code, Font: &excelize.Font{Bold: i%2 == 0}})
			must(err)
			must(f.SetSheetRow("Sheet1", "A"+row, &[]any{"¿Qué; \"es\",\nesto?", c.value}))
			must(f.SetCellStyle("Sheet1", "B"+row, "B"+row, style))
		}
	}
	struck, err := f.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
	must(err)
	_, err = f.NewSheet("Runs")
	must(err)
	for cell, font := range map[string]excelize.Font{"A1": {VertAlign: "superscript"}, "B1": {VertAlign: "subscript"}, "C1": {Strike: true}} {
		must(f.SetCellRichText("Runs", cell, []excelize.RichTextRun{{Text: "x"}, {Text: "2", Font: &font}}))
	}
	must(f.SetCellStr("Runs", "D1", "gone"))
	must(f.SetCellStyle("Runs", "D1", "D1", struck))
	var picture bytes.Buffer
	must(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 15))))
	must(f.AddPictureFromBytes("Sheet1", "C2", &excelize.Picture{Extension: ".png", File: picture.Bytes()}))
	must(f.SaveAs(filepath.Join(dir, "a.xlsx")))
	read := func(name string) string {
		data, err := os.ReadFile(filepath.Join(dir, name))
		must(err)
		return strings.ReplaceAll(dump(name, data), "|<"+picture.String()+">", "<>")
	}
	profile := "-env:UserInstallation=file:///" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/profile"
	for _, kind := range []string{"xlsx", "ods", "csv:Text - txt - csv (StarCalc):44,34,76"} {
		cmd := exec.Command(soffice, profile, "--headless", "--convert-to", kind, "--outdir", "saved", "a.xlsx")
		cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=en_US.UTF-8")
		must(cmd.Run())
	}
	want := read("a.xlsx")
	check(t, read("saved/a.xlsx"), want)
	check(t, read("saved/a.ods"), want)
	want, runs, _ := strings.Cut(strings.TrimPrefix(want, "[Sheet1]\n"), "\n[Runs]\n")
	check(t, runs, "1|x²|x₂|x2~|gone~")
	check(t, read("saved/a.csv"), regexp.MustCompile(`(?m)[#%@]\*?(<>)?$`).ReplaceAllString(want, ""))
}
