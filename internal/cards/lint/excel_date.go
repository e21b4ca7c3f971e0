package lint

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

func excelDate(e *pack.Entry, r report) {
	for v := range printed(e) {
		if v.Stored == sheet.Date && v.Column.Family != "value" && !speltOut.MatchString(v.Text) || len(v.Text) <= 7 && len(v.Text) >= 5 && accidentalDate.MatchString(v.Text) {
			r(diag.New(diag.ExcelDate, e.Cell(v), "lint.excel-date", "text", v.Text).
				WithHint("lint.retype-as-text"))
		}
	}
}

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic)`

var (
	accidentalDate = regexp.MustCompile(`(?i)^(\d\d?-` + months + `|` + months + `-\d\d)$`)
	// Excel never chooses a format with a month's name and a whole year by itself.
	speltOut = regexp.MustCompile(`\pL{3}.*\d{4}`)
)
