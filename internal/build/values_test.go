package build

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/pack"
)

// formatted is a stored value with its number format.
type formatted struct {
	value  any
	format string
}

func runWorkbook(t *testing.T, tab string, rows ...[]any) (answers, findings []string) {
	t.Helper()
	book := excelize.NewFile()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	check(book.SetSheetName("Sheet1", tab))
	for r, row := range rows {
		for c, value := range row {
			cell, _ := excelize.CoordinatesToCellName(c+1, r+1)
			f, ok := value.(formatted)
			if !ok {
				f = formatted{value, "General"}
			}
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &f.format})
			check(err)
			check(book.SetCellValue(tab, cell, f.value))
			check(book.SetCellStyle(tab, cell, cell, style))
		}
	}
	return runBook(t, book)
}

func runBook(t *testing.T, book *excelize.File) (answers, findings []string) {
	t.Helper()
	data, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	r := Run(pack.Source{FS: fstest.MapFS{"q.xlsx": {Data: data.Bytes()}}, Bare: "q.xlsx"}, Options{NoPaper: true})
	for _, e := range r.Pack.Entries {
		answers = append(answers, e.Content.Answer)
	}
	for _, f := range r.Findings {
		if f.Cell() != "" {
			findings = append(findings, f.Cell()+" "+string(f.Code))
		}
	}
	return answers, findings
}

func day(year int, format string) formatted {
	return formatted{time.Date(year, time.July, 20, 0, 0, 0, 0, time.UTC), format}
}

func TestStoredValuesBecomeWhatTheEditorMeant(t *testing.T) {
	for _, test := range []struct {
		tab               string
		rows              [][]any
		answers, findings []string
	}{
		{"Quiz", [][]any{
			{"question", "answer"}, {"Orwell?", 1984}, {"Bond?", formatted{7, "000"}}, {"Nought?", 0}, {"Eighth?", formatted{0.125, "0.0%"}},
			{"Moon?", day(1969, "d mmmm yyyy")}, {"Fraction?", day(2024, "d-mmm")}, {"Minus?", "#NAME?"},
		}, []string{"1984", "007", "0", "12.5%", "20 July 1969", "2024-07-20", ""}, []string{"B7 excel-date", "B8 excel-error"}},
		{"Approximation", [][]any{
			{"question", "answer", "unit"}, {"Trophy?", formatted{6.1699, "0.00"}, "kg"}, {"Everest?", formatted{8849, "#,##0"}, "m"},
			{"Water?", formatted{0.71, "0%"}}, {"Stored?", 1.234}, {"Typed?", "1.234"}, {"Date?", day(2024, "d-mmm")},
		}, []string{"6.17 kg", "8,849 m", "71%", "1.234", "", ""}, []string{"B6 ambiguous-number", "B7 bad-value"}},
		{"Approximation", [][]any{
			{"question", "answer", "unit"}, {"Nile?", formatted{6650.4, `#,##0" km"`}}, {"Alaska?", formatted{7200000, `"$"#,##0`}},
			{"Twice?", formatted{12, `0" km"`}, "kilometres"}, {"Scaled?", formatted{7200000, `0.0,," M"`}}, {"Land?", formatted{0.29, "0%"}, "of Earth"},
		}, []string{"6,650 km", "$7,200,000", "12 kilometres", "7.2 M", "29% of Earth"}, nil},
		{"Quiz", [][]any{
			{"question", "answer", "wrong 1", "", "wrong 6", "mine"}, {"Largest?", "Jupiter", "Mars", "Venus", "Pluto", "ok"}, {"Red?", "Mars", "", "checked"},
			{"question", "wrong 1", "answer"}, {"Smallest?", "Venus", "Mercury"},
		}, []string{"Jupiter", "Mars", "Mercury"}, []string{"D2 unused-value", "E2 unused-value"}},
		{"Sequence", [][]any{
			{"question", "item 1", "item 2", "item 3", "item 4", "item 5", "value 1", "value 2", "value 3", "value 4"},
			{"Oldest first", "a", "b", "c", "d", "e", day(1950, "d/m/yy"), day(1960, "d/m/yy"), day(1980, "d/m/yy"), day(1970, "d/m/yy")},
		}, []string{""}, []string{"J2 out-of-order"}},
	} {
		answers, findings := runWorkbook(t, test.tab, test.rows...)
		if diff := cmp.Diff([][]string{test.answers, test.findings}, [][]string{answers, findings}); diff != "" {
			t.Errorf("%s: %s", test.tab, diff)
		}
	}
}

func TestWhatShowsInARowAndWouldNotPrintSoIsReported(t *testing.T) {
	book, dot := excelize.NewFile(), new(bytes.Buffer)
	struck, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Strike: true}})
	err = errors.Join(err, png.Encode(dot, image.NewGray(image.Rect(0, 0, 9, 9))),
		book.SetSheetCol("Sheet1", "A1", &[]string{"question", "Whose logo?", "Whose flag?", "Who was dropped?"}),
		book.SetSheetCol("Sheet1", "B1", &[]string{"answer", "Ours", "Theirs", "Nobody"}),
		book.SetCellStyle("Sheet1", "A4", "B4", struck))
	for _, cell := range []string{"A2", "C3"} {
		err = errors.Join(err, book.AddPictureFromBytes("Sheet1", cell, &excelize.Picture{Extension: ".png", File: dot.Bytes()}))
	}
	if err != nil {
		t.Fatal(err)
	}
	_, findings := runBook(t, book)
	if diff := cmp.Diff([]string{"A2 unused-value", "C3 unused-value", "A4 markup"}, findings); diff != "" {
		t.Error(diff)
	}
}
