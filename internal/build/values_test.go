package build

import (
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/pack"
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
	data, err := book.WriteToBuffer()
	check(err)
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
