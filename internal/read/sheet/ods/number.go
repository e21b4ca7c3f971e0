package ods

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet/numfmt"
	"github.com/mazo-cards/mazo/internal/read/sheet/table"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

var (
	exponent    = regexp.MustCompile(`\dE[+-]?\d`)
	localFigure = regexp.MustCompile(`[0-9]([0-9.,]*[0-9])?`)
	monthName   = regexp.MustCompile(`\pL{3}`)
	duration    = regexp.MustCompile(`^-?PT(\d+)H(\d+)M([\d.]+)S$`)
)

// numberCell starts from the text that LibreOffice showed and saved, and makes it
// what the same cell gives in an .xlsx file: 1.234,5 becomes 1,234.5, and ### the value.
func numberCell(value float64, text string, percent, scientific bool) table.Cell {
	size := math.Abs(value)
	if percent {
		size *= 100
	}
	if strings.Trim(text, "#") == "" || exponent.MatchString(text) && !scientific {
		if percent {
			return numfmt.PercentCell(value, numfmt.General(numfmt.Round15(value*100))+"%")
		}
		text = numfmt.General(value)
	}
	if at := localFigure.FindStringIndex(text); at != nil {
		figure := text[at[0]:at[1]]
		swapped := strings.NewReplacer(",", ".", ".", ",").Replace(figure)
		off := func(s string) float64 {
			if f, ok := table.ParseNumber(strings.ReplaceAll(s, ",", "")); ok {
				return math.Abs(f - size)
			}
			return math.Inf(1)
		}
		if scientific {
			text = strings.Replace(text, ",", ".", 1)
		} else if off(swapped) < off(figure) && off(swapped) <= 0.5 || size == 0 && strings.HasPrefix(figure, "0,") {
			text = text[:at[0]] + swapped + text[at[1]:]
		}
	}
	if percent {
		return numfmt.PercentCell(value, text)
	}
	return table.Cell{Text: text, Number: value, Kind: table.Number}
}

func dateCell(stored, text string) table.Cell {
	t, ok := numfmt.ParseISO(stored)
	if !ok {
		return table.Cell{Text: cmp.Or(text, table.Clean(stored)), Kind: table.Date}
	}
	cell := numfmt.DateCell(t, text == "" || strings.Contains(text, ":"))
	if year := strconv.Itoa(t.Year()); text == year || strings.Contains(text, year) && monthName.MatchString(text) {
		cell.Text = text
	}
	return cell
}

func timeCell(stored, text string) table.Cell {
	cell := table.Cell{Text: text, Kind: table.Date}
	if m := duration.FindStringSubmatch(stored); m != nil {
		cell.Number = (xmlwalk.Float(m[1])*3600 + xmlwalk.Float(m[2])*60 + xmlwalk.Float(m[3])) / numfmt.SecondsPerDay
		stored = m[1] + ":" + m[2] + ":" + m[3]
	}
	cell.Text = cmp.Or(text, table.Clean(stored))
	return cell
}
