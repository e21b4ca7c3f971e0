package lint

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

func excelDate(e *pack.Entry, r report) {
	for v := range printed(e) {
		if v.Stored == sheet.Date && v.Column.Family != "value" && !speltOut.MatchString(v.Text) || words.IsAccidentalDate(v.Text) {
			r(diag.New(diag.ExcelDate, e.Cell(v), "lint.excel-date", "text", v.Text).
				WithHint("lint.retype-as-text"))
		}
	}
}

// Excel never chooses a format with a month's name and a whole year by itself.
var speltOut = regexp.MustCompile(`\pL{3}.*\d{4}`)
