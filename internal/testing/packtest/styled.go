package packtest

import (
	"errors"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// Styled makes an .xlsx file of rows whose cells are parted by bars. In a cell, / turns
// italics on or off and * bold, and ~ is a soft hyphen. A cell that is all in one style
// gets it as a cell's style, as it does in Excel.
func Styled(t testing.TB, tab string, rows ...string) []byte {
	t.Helper()
	f := excelize.NewFile()
	err := f.SetSheetName("Sheet1", tab)
	for y, row := range rows {
		for x, text := range strings.Split(strings.ReplaceAll(row, "~", "\u00ad"), "|") {
			cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
			if runs := runsOf(text); len(runs) == 1 {
				style, styleErr := f.NewStyle(&excelize.Style{Font: runs[0].Font})
				err = errors.Join(err, styleErr, f.SetCellStr(tab, cell, runs[0].Text), f.SetCellStyle(tab, cell, cell, style))
			} else if runs != nil {
				err = errors.Join(err, f.SetCellRichText(tab, cell, runs))
			}
		}
	}
	data, writeErr := f.WriteToBuffer()
	if err = errors.Join(err, writeErr); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func runsOf(text string) (runs []excelize.RichTextRun) {
	var font excelize.Font
	for text != "" {
		end := strings.IndexAny(text+"/", "/*")
		if end > 0 {
			runs = append(runs, excelize.RichTextRun{Text: text[:end], Font: new(font)})
		}
		font.Italic, font.Bold = font.Italic != strings.HasPrefix(text[end:], "/"), font.Bold != strings.HasPrefix(text[end:], "*")
		text = text[min(end+1, len(text)):]
	}
	return runs
}
