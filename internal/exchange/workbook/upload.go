package workbook

import (
	"io"

	"github.com/xuri/excelize/v2"
)

// Upload is a table that is laid out as another program's template is, for it to import.
type Upload struct {
	Title     string // goes in B2
	HeaderRow int
	Columns   []UploadColumn
	Rows      [][]any // each cell a string, an int or nil
}

// UploadColumn is a column of an Upload.
type UploadColumn struct {
	Header string
	Width  float64
}

// Write writes the table as a workbook of one tab.
func (u Upload) Write(w io.Writer) error {
	const tab = "Sheet1"
	b := newBook()
	b.addTab(tab)
	b.formatTab(tab, grey)
	var widths []float64
	var headers []any
	for _, column := range u.Columns {
		widths, headers = append(widths, column.Width), append(headers, column.Header)
	}
	out, err := b.stream(tab, widths, func(int) cellStyle { return cellStyle{} })
	if err != nil {
		return err
	}
	setRow := func(row int, values []any, l cellStyle) {
		cells, height := make([]any, len(values)), 22.0
		for i, value := range values {
			if _, l.number = value.(int); value != nil {
				cells[i] = excelize.Cell{StyleID: b.style(l), Value: value}
			}
			if text, ok := value.(string); ok {
				height = max(height, heightOf(text, widths[i]))
			}
		}
		b.check(out.SetRow(address(1, row), cells, excelize.RowOpts{Height: height}))
	}
	setRow(2, []any{nil, u.Title}, cellStyle{oneLine: true, bold: true, size: 16})
	setRow(u.HeaderRow, headers, strong(ink))
	for i, row := range u.Rows {
		setRow(u.HeaderRow+1+i, row, cellStyle{})
	}
	b.check(out.Flush())
	return b.finish(w)
}
