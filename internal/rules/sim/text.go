package sim

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

	"github.com/rivo/uniseg"

	"github.com/mazo-cards/mazo/internal/diag"
)

//go:embed report.tmpl
var reportTemplate string

// Text writes the report for a terminal.
func (r *Report) Text() string {
	page := template.Must(template.New("report").Funcs(template.FuncMap{
		"printable": diag.Printable, "plural": diag.Plural, "lower": strings.ToLower, "most": slices.Max[[]int],
		"percent": percent, "share": share, "bar": bar, "histogram": histogram,
		"fromOne": func(index int) int { return index + 1 },
	}).Parse(reportTemplate))
	var text strings.Builder
	if err := page.Execute(&text, r); err != nil {
		panic(err) // only a mistake in the template can cause it
	}
	tables := regexp.MustCompile(`(.*\t.*\n)+`)
	return tables.ReplaceAllStringFunc(text.String(), align)
}

// align sets lines of tab-separated cells as a table, with the first column to the
// left and the others to the right. text/tabwriter cannot mix the two.
func align(table string) (aligned string) {
	var rows [][]string
	widths := map[int]int{}
	for line := range strings.Lines(table) {
		row := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		pad := func(i int) string { return strings.Repeat(" ", widths[i]-uniseg.StringWidth(row[i])) }
		line := "  " + row[0] + pad(0)
		for i := 1; i < len(row); i++ {
			line += "  " + pad(i) + row[i]
		}
		aligned += strings.TrimRight(line, " ") + "\n"
	}
	return aligned
}

// bar draws a count against the greatest of its table.
func bar(n, most int) string {
	const longest = 36
	length := (n*longest + most/2) / most
	return strings.Repeat("█", length) + strings.Repeat(" ", longest-length)
}

// percent never rounds a chance to impossible or to certain.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

func share(n, total int) string { return percent(float64(n) / float64(total)) }

// histogram returns a row of a table for each bin.
func histogram(bins []Bin, games int) (rows string) {
	digits := len(strconv.Itoa(bins[len(bins)-1].From))
	most := slices.MaxFunc(bins, func(a, b Bin) int { return a.Games - b.Games }).Games
	for _, bin := range bins {
		label := fmt.Sprintf("%*d", digits, bin.From)
		if bin.To > bin.From {
			label += fmt.Sprint("-", bin.To)
		}
		rows += label + "\t" + share(bin.Games, games) + "\t" + bar(bin.Games, most) + "\n"
	}
	return rows
}
