package workbook

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
)

// numberCell stores a number that was read, in a format that shows it as it was shown:
// $2.50 keeps its currency and its decimals.
func (b *book) numberCell(cell sheet.Cell, l cellStyle) excelize.Cell {
	value := cell.Number
	l.number = true
	if shown, ok := numfmt.QuantityOf(cell); ok && cell.Text != numfmt.General(value) {
		l.format = shown.Code(cell.Kind == sheet.Percent)
	}
	if strings.Contains(l.format, "%") && cell.Kind == sheet.Percent {
		value = numfmt.Round15(value / 100)
	}
	return excelize.Cell{Value: value, StyleID: b.style(l)}
}
