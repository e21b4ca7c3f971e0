package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

var (
	ankiSetting = regexp.MustCompile(`^#(separator|html|columns|tags|deck|notetype|guid)( column)?:(.*)`)
	htmlBreak   = regexp.MustCompile(`(?i)(<br ?/?>|</?div>|</p>|</li>)+`)
	htmlTag     = regexp.MustCompile(`</?[a-zA-Z][^<>]*>|\[sound:[^\]]*\]`)
	cloze       = regexp.MustCompile(`\{\{c\d+::(.*?)(?:::.*?)?\}\}`)
)

// ankiExport reads Anki's "Notes in plain text", whose first lines say what its columns hold.
// A note's first two fields are its front and its back.
func ankiExport(t *table) *table {
	n := slices.IndexFunc(t.tab.rows, func(row sheet.Row) bool { return !ankiSetting.MatchString(row.At(0).Text) })
	if n <= 0 || len(t.columns) < 2 {
		return nil
	}
	columns, html := make([]*column, len(t.columns)), false
	for _, row := range t.tab.rows[:n] {
		m := ankiSetting.FindStringSubmatch(row.At(0).Text)
		html = html || m[1] == "html" && m[3] == "true"
		if i, err := strconv.Atoi(m[3]); err == nil && m[2] != "" && i > 0 && i <= len(columns) {
			columns[i-1] = madeField(map[string]string{"tags": "tags", "deck": "category"}[m[1]], t.columns[i-1])
		}
	}
	var sides []int
	for i, c := range t.columns {
		if columns[i] == nil {
			columns[i], sides = madeColumn([]role{question, answer, own}[min(len(sides), 2)], c), append(sides, i)
		}
	}
	if len(sides) < 2 {
		return nil
	}
	var rows []sheet.Row
	for _, row := range filter(t.tab.rows[n:], func(row sheet.Row) bool { return len(row.Cells) <= len(columns) }) {
		cells := make([]sheet.Cell, len(columns))
		for i, cell := range row.Cells {
			if cells[i] = cell; html {
				cells[i].Text = sheet.Clean(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(cell.Text, "\n"), ""))
			}
		}
		hidden := each(cloze.FindAllStringSubmatch(cells[sides[0]].Text, -1), func(m []string) string { return m[1] })
		cells[sides[0]].Text = cloze.ReplaceAllString(cells[sides[0]].Text, "___")
		cells[sides[1]].Text = cmp.Or(strings.Join(hidden, ", "), cells[sides[1]].Text)
		rows = append(rows, sheet.Row{Num: row.Num, Cells: cells})
	}
	if len(rows) < len(t.tab.rows)-n {
		return nil // they are in several sections
	}
	rearranged := t.rearrange(diag.Msg("imported.shape-anki"), columns, rows)
	rearranged.header, rearranged.skipped = sheet.Row{}, remarks{}
	rearranged.skipped.add(skippedTitle, t.tab.rows[:n]...)
	return rearranged
}
