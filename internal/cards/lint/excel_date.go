package lint

import (
	"regexp"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

var excelDate = &Check{
	Code:    diag.ExcelDate,
	Summary: "Excel may have turned a value into a date.",
	Doc: `Excel takes 3/4, 9-0 and 4:3 for dates and times, and forgets what was typed. mazo warns when a cell is
stored as a date or a time, unless it shows the month's name and the whole year, and when text has the shape that
Excel gives to such accidents (4-Mar, Sep-00).

Format the cell as Text and type the value again. That also settles a date that you do mean.`,
	entry: func(e *pack.Entry, r report) {
		for v := range printed(e) {
			if v.Stored == sheet.Date && v.Column.Family != "value" && !speltOut.MatchString(v.Text) || len(v.Text) <= 7 && len(v.Text) >= 5 && accidentalDate.MatchString(v.Text) {
				r(diag.New(diag.ExcelDate, e.Cell(v), "Excel holds this as a date or a time, and it prints as %s", diag.Quote(v.Text)).
					WithHint("format the cell as Text and type it again"))
			}
		}
	},
}

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec|ene|abr|ago|dic)`

var (
	accidentalDate = regexp.MustCompile(`(?i)^(\d\d?-` + months + `|` + months + `-\d\d)$`)
	// Excel never chooses a format with a month's name and a whole year by itself.
	speltOut = regexp.MustCompile(`\pL{3}.*\d{4}`)
)
