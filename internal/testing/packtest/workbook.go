package packtest

import (
	"errors"
	"testing"

	"github.com/xuri/excelize/v2"
)

// Workbook makes an .xlsx file with a row of headers, and a row of values in a number format.
func Workbook(t testing.TB, tab string, headers []string, format string, values ...any) []byte {
	t.Helper()
	f := excelize.NewFile()
	style, styleErr := f.NewStyle(&excelize.Style{CustomNumFmt: &format})
	err := errors.Join(styleErr, f.SetSheetName("Sheet1", tab),
		f.SetSheetRow(tab, "A1", &headers), f.SetSheetRow(tab, "A2", &values), f.SetRowStyle(tab, 2, 2, style))
	data, writeErr := f.WriteToBuffer()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}
