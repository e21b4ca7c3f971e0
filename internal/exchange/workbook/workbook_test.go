package workbook

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// must unwraps a result that only a broken test can lack.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func written(t testing.TB, id, language string, tabs func(*game.Game) []Tab) []byte {
	t.Helper()
	g := must(game.BuiltIn(id))
	var b bytes.Buffer
	if err := Write(&b, g, language, tabs(g)); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func opened(t *testing.T, data []byte) *excelize.File {
	t.Helper()
	f := must(excelize.OpenReader(bytes.NewReader(data)))
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func styleAt(f *excelize.File, tab, cell string) *excelize.Style {
	return must(f.GetStyle(must(f.GetCellStyle(tab, cell))))
}

func commentsOf(f *excelize.File, tab string) map[string]string {
	all := map[string]string{}
	for _, c := range must(f.GetComments(tab)) {
		all[c.Cell] = commentText(c)
	}
	return all
}

func partOf(data []byte, name string) string {
	return string(must(fs.ReadFile(must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), name)))
}

func same(t *testing.T, what string, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func TestATabHelpsToFillItIn(t *testing.T) {
	examples := func(g *game.Game) []Tab { return Examples(g, "es") }
	data := written(t, "egb", "es", examples)
	f := opened(t, data)
	same(t, "tabs", []string{"Individual", "Todos juegan", "Retos", "Examen", "TV", "Guía"}, f.GetSheetList())
	same(t, "example", []string{"parque", "efecto", "Se te cuela el balón en un balcón.", "", "", "mover", "-2"}, must(f.GetRows("Retos"))[2])
	same(t, "drop-down", `"colegio,quiosco,parque,salón,habitación"`, must(f.GetDataValidations("Retos"))[0].Formula1)
	same(t, "frozen rows", 1, must(f.GetPanes("Retos")).YSplit)
	same(t, "help", "El secreto de un reto de adivinar.", commentsOf(f, "Retos")["E1"])
	same(t, "only required headers are bold", []bool{true, false}, []bool{styleAt(f, "Retos", "C1").Font.Bold, styleAt(f, "Retos", "D1").Font.Bold})
	same(t, "formats of unfilled cells", []int{49, 0}, []int{styleAt(f, "Retos", "E90").NumFmt, styleAt(f, "Retos", "G90").NumFmt})

	xml := partOf(data, "xl/worksheets/sheet1.xml")
	var columns []int
	for _, m := range regexp.MustCompile(`<col min="(\d+)"`).FindAllStringSubmatch(xml, -1) {
		columns = append(columns, must(strconv.Atoi(m[1])))
	}
	if len(columns) < 9 || !slices.IsSorted(columns) || !strings.Contains(xml, ` ht="`) || strings.Contains(xml, "customHeight") {
		t.Errorf("Excel needs ascending columns, and rows that can grow: %s", xml)
	}
	for range 3 {
		if !bytes.Equal(data, written(t, "egb", "es", examples)) {
			t.Fatal("the same tabs gave other bytes")
		}
	}
}

func TestTextStaysText(t *testing.T) {
	texts := []string{"=1+1", "3/4", "007", "@SUM(A1)", "<b>&amp;", "_x000D_", "two\nlines", `a customHeight="1">`}
	data := written(t, "erudito", "en", func(g *game.Game) []Tab {
		tab := Tab{Deck: g.Deck("approximation"), Extra: []string{"=mine"}}
		for _, text := range texts {
			row := make([]Cell, len(tab.Deck.Columns))
			row[0], row[1] = Cell{Text: text, Number: new(numfmt.GeneralCell(2))}, Cell{Text: "1,5", Number: new(numfmt.GeneralCell(1.5))}
			tab.Rows = append(tab.Rows, append(row, Cell{Text: text}))
		}
		return []Tab{tab}
	})
	rows := readTab(must(sheet.Open("q.xlsx", data)).Tabs[0], locale.Find("en"))
	same(t, "own header", "=mine", rows[1].At(3).Text)
	for i, text := range texts {
		for j := range rows[i+2].Cells {
			rows[i+2].Cells[j].Local, rows[i+2].Cells[j].Look = nil, nil
		}
		same(t, text, []sheet.Cell{{Text: text}, {Text: "1.5", Number: 1.5, Kind: sheet.Number}, {}, {Text: text}}, rows[i+2].Cells)
	}
}

func TestATextLikeACharactersCodeStaysText(t *testing.T) {
	texts := []string{"_x0041_", "a_x000D_b_x00e9_", "_x0041_x0042_", "_x0041__x0042_", "_x005F_", "_x0041", "x_y"}
	b := newBook()
	b.addTab("Texts")
	for i, text := range texts {
		b.put("Texts", i+1, 1, text, cellStyle{})
	}
	var data bytes.Buffer
	if err := b.finish(&data); err != nil {
		t.Fatal(err)
	}
	row := readTab(must(sheet.Open("q.xlsx", data.Bytes())).Tabs[0], locale.Find("en"))[1]
	for i, text := range texts {
		same(t, text, text, row.At(i).Text)
	}
}

func TestNothingIsCutShort(t *testing.T) {
	g := must(game.BuiltIn("trivia"))
	for _, row := range [][]Cell{{{Text: strings.Repeat("x", 40_000)}}, make([]Cell, 99)} {
		if Write(&bytes.Buffer{}, g, "en", []Tab{{Deck: g.Decks[0], Rows: [][]Cell{row}}}) == nil {
			t.Errorf("a row of %d cells was written", len(row))
		}
	}
}

func annotated(t testing.TB, findings []diag.Finding, sources ...Source) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := Annotate(&b, sources, findings, diag.English()); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// editorsWorkbook has a percentage, two comments and a hidden row. Its comment
// parts are named as some programs name them, and not as excelize does.
func editorsWorkbook() []byte {
	b := newBook()
	b.addTab("Jo's")
	b.addTab("Findings")
	b.check(b.SetSheetRow("Jo's", "A2", &[]any{"Share?", 0.125}))
	b.check(b.SetCellStyle("Jo's", "B2", "B2", must(b.NewStyle(&excelize.Style{CustomNumFmt: new("0.0%")}))))
	b.check(b.AddComment("Jo's", excelize.Comment{Cell: "A2", Author: "editor", Text: "reword"}))
	b.check(b.AddComment("Jo's", excelize.Comment{Cell: "B2", Author: "editor", Text: "check this"}))
	b.check(b.SetRowVisible("Jo's", 2, false))
	data := must(b.WriteToBuffer()).Bytes()
	rename := strings.NewReplacer("comments1.xml", "comments/comment1.xml", "vmlDrawing1.vml", "commentsDrawing1.vml")
	var renamed bytes.Buffer
	out := zip.NewWriter(&renamed)
	for _, part := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		must(rename.WriteString(must(out.Create(rename.Replace(part.Name))), partOf(data, part.Name)))
	}
	b.check(out.Close())
	return must(renamed.Bytes(), b.err)
}

func TestACopyKeepsWhatTheEditorMade(t *testing.T) {
	at := diag.Place{File: "q.xlsx", Sheet: "Jo's", Row: 2, Col: 2, Header: "answer"}
	data := annotated(t, []diag.Finding{
		diag.Of(diag.StaleLock, diag.Place{File: "pack.lock", Line: 3}, diag.Verbatim("behind"), diag.Message{}),
		diag.Of(diag.Markup, at, diag.Verbatim("=1+1"), diag.Message{}),
		diag.Of(diag.BadValue, at, diag.Verbatim("wrong"), diag.Verbatim("fix it")),
	}, Source{Path: "q.xlsx", Data: editorsWorkbook()})
	f := opened(t, data)
	same(t, "tabs", []string{"Jo's", "Findings", "Findings (2)"}, f.GetSheetList())
	same(t, "value", "12.5%", must(f.GetCellValue("Jo's", "B2")))
	same(t, "fill", []string{"FFC7CE"}, styleAt(f, "Jo's", "B2").Fill.Color)
	same(t, "row shown", true, must(f.GetRowVisible("Jo's", 2)))
	same(t, "comments", map[string]string{
		"A2": "reword", "B2": "error: wrong (bad-value)\nhint: fix it\n\nwarning: =1+1 (markup)\n\ncheck this",
	}, commentsOf(f, "Jo's"))
	same(t, "list", [][]string{
		{"error", "Jo's B2", "answer", "wrong", "fix it", "bad-value", "q.xlsx"},
		{"warning", "line 3", "", "behind", "", "stale-lock", "pack.lock"},
		{"warning", "Jo's B2", "answer", "=1+1", "", "markup", "q.xlsx"},
	}, must(f.GetRows("Findings (2)"))[1:4])
	_, target, _ := f.GetCellHyperLink("Findings (2)", "B2")
	same(t, "link", "'Jo''s'!B2", target)
	same(t, "property", []excelize.CustomProperty{{Name: "mazo", Value: "annotated"}}, must(f.GetCustomProps()))
}

func TestSeveralFilesBecomeOneWorkbook(t *testing.T) {
	const long = "a [very] long name for a file of questions.csv"
	csv := []byte("question,answer\n\n=1+1\n")
	f := opened(t, annotated(t, []diag.Finding{
		diag.Of(diag.MissingValue, diag.Place{File: "b/" + long, Row: 3, Col: 2}, diag.Verbatim("empty"), diag.Message{}),
		diag.Of(diag.Unreadable, diag.Place{File: "broken.xlsx"}, diag.Verbatim("damaged"), diag.Message{}),
	}, Source{Path: "a/" + long, Data: csv}, Source{Path: "b/" + long, Data: csv}, Source{Path: "broken.xlsx", Data: []byte("PK")}))
	const second = "a _very_ long name for a fi (2)"
	same(t, "tabs", []string{"a _very_ long name for a file o", second, "Findings"}, f.GetSheetList())
	same(t, "cell", []string{"=1+1", ""}, []string{must(f.GetCellValue(second, "A3")), must(f.GetCellFormula(second, "A3"))})
	same(t, "fill", []string{"FFC7CE"}, styleAt(f, second, "B3").Fill.Color)
	same(t, "comments", map[string]string{"B3": "error: empty (missing-value)"}, commentsOf(f, second))
	same(t, "a finding with no cell", "damaged", must(f.GetCellValue("Findings", "D3")))
}

func TestAVeryWideFileIsSetOutWhole(t *testing.T) {
	f := opened(t, annotated(t, nil, Source{Path: "q.csv", Data: []byte(strings.Repeat("x,", 9_999) + "last\n")}))
	same(t, "last cell", "last", must(f.GetCellValue("q", address(10_000, 1))))
}

func flood(n int) (findings []diag.Finding, rows [][]Cell) {
	for i := range n {
		findings = append(findings, diag.Of(diag.Markup, diag.Place{File: "q.xlsx", Sheet: "Questions", Row: i + 2, Col: 2}, diag.Verbatim("tags"), diag.Message{}))
		rows = append(rows, []Cell{{Text: "Maths"}, {Text: fmt.Sprintf("What is the number after <b>%d</b>?", i)}, {Text: strconv.Itoa(i + 1)}})
	}
	return findings, rows
}

func quiz(t testing.TB, rows [][]Cell) []byte {
	t.Helper()
	return written(t, "trivia", "en", func(g *game.Game) []Tab { return []Tab{{Deck: g.Decks[0], Rows: rows}} })
}

func TestAFloodIsColouredWholeAndErrorsGetTheComments(t *testing.T) {
	findings, rows := flood(maxComments + 2)
	findings[maxComments+1].Severity = diag.Error
	f := opened(t, annotated(t, findings, Source{Path: "q.xlsx", Data: quiz(t, rows)}))
	comments := commentsOf(f, "Questions")
	same(t, "comments", []string{"", "error: tags (markup)"}, []string{comments["B2002"], comments["B2003"]})
	same(t, "fill", []string{"FFEB9C"}, styleAt(f, "Questions", "B2002").Fill.Color)
	same(t, "remark", "Only the first 2000 coloured cells have comments.", must(f.GetCellValue("Findings", "A2006")))
}

func BenchmarkWrite(b *testing.B) {
	_, rows := flood(50_000)
	for b.Loop() {
		quiz(b, rows)
	}
}

func BenchmarkAnnotate(b *testing.B) {
	findings, rows := flood(50_000)
	source := Source{Path: "q.xlsx", Data: quiz(b, rows)}
	for b.Loop() {
		annotated(b, findings[:10_000], source)
	}
}
