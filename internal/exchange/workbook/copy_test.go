package workbook

import (
	"archive/zip"
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/testing/packtest"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

var faultInB2 = []diag.Finding{diag.Of(diag.BadValue, diag.Place{File: "q.xlsx", Sheet: "Quiz", Row: 2, Col: 2}, diag.Verbatim("wrong"), diag.Message{})}

// rewritten returns a workbook with each of its parts changed.
func rewritten(t *testing.T, data []byte, change func(string) string) []byte {
	t.Helper()
	var b bytes.Buffer
	out := zip.NewWriter(&b)
	for _, part := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		must(must(out.Create(part.Name)).Write([]byte(change(partOf(data, part.Name)))))
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// secondRow returns that row of the first tab as a card in a language would have it.
func secondRow(data []byte, language string) (texts []string) {
	for row, err := range must(sheet.Open("q.xlsx", data)).Tabs[0].Rows {
		for i := 0; must(row, err).Num == 2 && i < len(row.Cells); i++ {
			texts = append(texts, row.Cells[i].In(locale.Find(language)))
		}
	}
	return texts
}

func TestAStrictWorkbooksCopyIsAnOrdinaryOne(t *testing.T) {
	strict := rewritten(t, packtest.Workbook(t, "Quiz", []string{"question", "answer"}, "0.0%", "Share?", 0.125), strings.NewReplacer(
		"schemas.openxmlformats.org/spreadsheetml/2006/", "purl.oclc.org/ooxml/spreadsheetml/",
		"schemas.openxmlformats.org/drawingml/2006/", "purl.oclc.org/ooxml/drawingml/",
		"schemas.openxmlformats.org/officeDocument/2006/", "purl.oclc.org/ooxml/officeDocument/",
		"extended-properties", "extendedProperties", "<workbook ", `<workbook conformance="strict" `,
	).Replace)
	data := annotated(t, faultInB2, Source{Path: "q.xlsx", Data: strict})
	for _, part := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		if trace := regexp.MustCompile(`purl\.oclc|"strict"|extendedProperties"`).FindString(partOf(data, part.Name)); trace != "" {
			t.Errorf("%s still has %s", part.Name, trace)
		}
	}
	same(t, "row", []string{"Share?", "12.5%"}, secondRow(data, "en"))
	same(t, "the header is as it was, not rebuilt", false, styleAt(opened(t, data), "Quiz", "A1").Font.Bold)
}

func TestAnnotatingMovesNoValue(t *testing.T) {
	book := packtest.Workbook(t, "Quiz", []string{"question", "", "answer"}, `#,##0.00" €"`, "Price?", nil, 1234.5, true)
	for _, dropped := range []string{` r="[A-Z]\d"`, ` r="[AD]\d"`, ` r="[BD]\d"`, ` r="\d"`, ` r="[A-Z]?\d"`} {
		source := rewritten(t, book, func(xml string) string { return regexp.MustCompile(dropped).ReplaceAllString(xml, "") })
		data := annotated(t, faultInB2, Source{Path: "q.xlsx", Data: source, Language: locale.Find("es")})
		same(t, "without"+dropped, []string{"Price?", "", "1.234,50 €", "VERDADERO"}, secondRow(data, "es"))
	}
	// The second cell is in column D, since it follows one in C.
	gap := rewritten(t, book, func(xml string) string {
		return regexp.MustCompile(`<c r="[AB]2".*?</c>| r="D2"`).ReplaceAllString(xml, "")
	})
	data := annotated(t, faultInB2, Source{Path: "q.xlsx", Data: gap, Language: locale.Find("es")})
	same(t, "after a gap", []string{"", "", "1.234,50 €", "VERDADERO"}, secondRow(data, "es"))
}

func TestAMarkedCellKeepsAFontOfSigns(t *testing.T) {
	b := newBook()
	b.addTab("Quiz")
	b.check(b.SetCellStr("Quiz", "B2", "p"))
	b.check(b.SetCellStyle("Quiz", "B2", "B2", must(b.NewStyle(&excelize.Style{Font: &excelize.Font{Family: "Symbol"}}))))
	data := annotated(t, faultInB2, Source{Path: "q.xlsx", Data: must(b.WriteToBuffer()).Bytes()})
	same(t, "row", []string{"", "π"}, secondRow(data, "en"))
	same(t, "font", "Symbol", styleAt(opened(t, data), "Quiz", "B2").Font.Family)
}
