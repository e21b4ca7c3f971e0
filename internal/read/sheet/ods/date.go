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
	"github.com/mazo-cards/mazo/internal/text/words"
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
	// The saved names are those of the computer that saved the file. They are changed
	// only if they can be written again, and so are known to be of one of our languages.
	var dates numfmt.Formatter
	savedIn := slices.IndexFunc(locale.All(), func(l *locale.Language) bool {
		again, ok := dates.DateInWords(t, format.date, l)
		return ok && words.Fold(again) == words.Fold(text)
	})
	if savedIn < 0 {
		return cell
	}
	return cell.WithLocal(func(l *locale.Language) string {
		if again, ok := dates.DateInWords(t, format.date, l); ok && l != locale.All()[savedIn] {
			return again
		}
		return text
	})
}

func timeCell(stored, text string, format numberStyle) table.Cell {
	days, ok := numfmt.ParseISOTime(stored)
	if !ok || strings.Trim(text, "#") == "" {
		cell := new(numfmt.Formatter).ISOCell(stored, numfmt.Format{})
		cell.Text = cmp.Or(strings.Trim(text, "#"), cell.Text)
		return cell
	}
	if format.elapsed {
		text = numfmt.WithSign(days, text)
	}
	return withDecimalMark(table.Cell{Number: days, Kind: table.Date}, text, format)
}
