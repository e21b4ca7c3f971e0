package ods

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

var monthName = regexp.MustCompile(`\pL{3}`)

func dateCell(stored, text string, format numberStyle) table.Cell {
	t, ok := numfmt.ParseISO(stored)
	if !ok {
		return table.Cell{Text: cmp.Or(text, table.Clean(stored)), Kind: table.Date}
	}
	cell := numfmt.DateCell(t, text == "" || strings.Contains(text, ":"))
	if year := strconv.Itoa(t.Year()); text != year && (!strings.Contains(text, year) || !monthName.MatchString(text)) {
		return cell
	}
	cell.Text = text
	return inAnyLanguage(cell, format.date, func(l *locale.Language) string { return new(numfmt.Formatter).DateInWords(t, format.date, l) })
}

func timeCell(stored, text string, format numberStyle) table.Cell {
	days, ok := numfmt.ParseISOTime(stored)
	if !ok {
		return table.Cell{Text: cmp.Or(text, table.Clean(stored)), Kind: table.Date}
	}
	written := new(numfmt.Formatter).TimeCell(days, format.date)
	if strings.Trim(text, "#") == "" {
		return written
	}
	if format.elapsed {
		text = numfmt.WithSign(days, text)
	}
	cell := withDecimalMark(table.Cell{Number: days, Kind: table.Date}, text, format)
	if cell.Local != nil {
		return cell
	}
	return inAnyLanguage(cell, format.date, written.In)
}

// inAnyLanguage frees a saved date or time from the language of the computer that saved
// it. Write gives it in a language, or "". It is trusted only if it gives the saved text
// in English or Spanish, so a date saved in another language stays as it is.
func inAnyLanguage(cell table.Cell, format numfmt.Format, write func(*locale.Language) string) table.Cell {
	saved := cell.Text
	// Programs differ on the point after a short name.
	same := func(text string) bool { return strings.ReplaceAll(text, ".", "") == strings.ReplaceAll(saved, ".", "") }
	if !slices.ContainsFunc(locale.HeaderLanguages(), func(l *locale.Language) bool { return same(write(l)) }) {
		return cell
	}
	return cell.WithLocal(func(l *locale.Language) string {
		if text := write(l); text != "" && format.Suits(l) && !same(text) {
			return text
		}
		return saved
	})
}
