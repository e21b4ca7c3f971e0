package sheet

import (
	"bytes"

	"github.com/xuri/excelize/v2"
)

func openArchive(_ string, data []byte) (*Book, error) {
	f, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, damaged("%v", err)
	}
	book := &Book{release: f.Close}
	for _, name := range f.GetSheetList() {
		book.Tabs = append(book.Tabs, &Tab{Name: name, Rows: func(yield func(Row, error) bool) {
			all, err := f.GetRows(name)
			if err != nil {
				yield(Row{}, damaged("%v", err))
				return
			}
			limits := meter{tab: name}
			for i, values := range all {
				row := Row{Num: i + 1, Cells: textCells(values)}
				if err := limits.admit(&row); err != nil {
					yield(Row{}, err)
					return
				}
				if len(row.Cells) > 0 && !yield(row, nil) {
					return
				}
			}
		}})
	}
	return book, nil
}
