package importer

import (
	"cmp"
	"html"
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
	htmlPicture = regexp.MustCompile(`(?i)(?:<br ?/?>)?<img [^<>]*?src="([^"]+)"[^<>]*>`)
	smallPrint  = regexp.MustCompile(`<br><small>([^<>]*)</small>$`) // as mazo writes a picture's credit
	cloze       = regexp.MustCompile(`\{\{c\d+::(.*?)(?:::.*?)?\}\}`)
)

// ankiExport reads Anki's "Notes in plain text", whose first lines say what its columns hold.
// A note's first two fields are its front and its back.
func ankiExport(t *table) *table {
	n := slices.IndexFunc(t.tab.rows, func(row sheet.Row) bool { return !ankiSetting.MatchString(row.At(0).Text) })
	if n <= 0 || some(t.tab.rows[n:], func(row sheet.Row) bool { return len(row.Cells) > len(t.columns) }) {
		return nil
	}
	columns, sides, isHTML := t.ankiColumns(t.tab.rows[:n])
	if len(sides) < 2 {
		return nil
	}
	front, back := sides[0], sides[1]
	// What a side holds beside its text gets a column, if any note has it.
	extras := map[*column]*regexp.Regexp{}
	for _, extra := range []struct {
		*column
		pattern *regexp.Regexp
	}{{madeField("picture", front), htmlPicture}, {madeColumn(own, back), smallPrint}} {
		if isHTML && some(t.tab.rows[n:], func(row sheet.Row) bool { return extra.pattern.MatchString(extra.from[0].in(row)) }) {
			columns, extras[extra.column] = append(columns, extra.column), extra.pattern
		}
	}
	var rows []sheet.Row
	for _, row := range t.tab.rows[n:] {
		cells := padded(row.Cells, len(t.columns)+len(extras))
		asked, answered := &cells[front.index], &cells[back.index]
		for i := len(t.columns); i < len(cells); i++ {
			cells[i].Text = cutMatch(&cells[columns[i].from[0].index], extras[columns[i]])
		}
		hidden := each(cloze.FindAllStringSubmatch(asked.Text, -1), func(m []string) string { return m[1] })
		asked.Text, answered.Text = cloze.ReplaceAllString(asked.Text, "___"), cmp.Or(strings.Join(hidden, ", "), answered.Text)
		for i, cell := range cells {
			switch {
			case columns[i].field == "tags":
				cells[i].Text = strings.Join(strings.Fields(cell.Text), ", ")
			case isHTML && columns[i].field != "category": // only now, since braces that are written as entities make no cloze
				cells[i].Text = sheet.Clean(html.UnescapeString(htmlTag.ReplaceAllString(htmlBreak.ReplaceAllString(cell.Text, "\n"), "")))
			}
		}
		cells = append(cells, cutOptions(asked, answered)...)
		rows = append(rows, sheet.Row{Num: row.Num, Cells: cells})
		for len(columns) < len(cells) {
			columns = append(columns, madeColumn(wrong, front))
		}
	}
	dropParentDeck(rows, slices.IndexFunc(columns, func(c *column) bool { return c.field == "category" }))
	rearranged := t.rearrange(diag.Msg("imported.shape-anki"), columns, rows)
	rearranged.header, rearranged.skipped = sheet.Row{}, remarks{}
	rearranged.skipped.add(skippedTitle, t.tab.rows[:n]...)
	return rearranged
}

// ankiColumns reads an export's settings. Its sides are the sheet's columns that hold a note's own fields.
func (t *table) ankiColumns(settings []sheet.Row) (columns, sides []*column, isHTML bool) {
	columns = make([]*column, len(t.columns))
	for _, row := range settings {
		m := ankiSetting.FindStringSubmatch(row.At(0).Text)
		isHTML = isHTML || m[1] == "html" && m[3] == "true"
		if i, err := strconv.Atoi(m[3]); err == nil && m[2] != "" && i > 0 && i <= len(columns) {
			columns[i-1] = madeField(map[string]string{"tags": "tags", "deck": "category"}[m[1]], t.columns[i-1])
		}
	}
	for i, c := range t.columns {
		if columns[i] == nil {
			columns[i], sides = madeColumn([]role{question, answer, own}[min(len(sides), 2)], c), append(sides, c)
		}
	}
	return columns, sides, isHTML
}

// cutMatch takes the first match of a pattern out of a cell, and returns its group.
func cutMatch(cell *sheet.Cell, pattern *regexp.Regexp) string {
	m := pattern.FindStringSubmatch(cell.Text)
	if m == nil {
		return ""
	}
	cell.Text = strings.Replace(cell.Text, m[0], "", 1)
	return m[1]
}

// cutOptions takes a list of options off a front whose back is one of them, label and all,
// and returns the wrong ones.
func cutOptions(front, back *sheet.Cell) []sheet.Cell {
	stem, rest, more := strings.Cut(front.Text, "\nA. ")
	options, right := []sheet.Cell{}, -1
	for letter := 'A'; more; letter++ {
		var option string
		if option, rest, more = strings.Cut(rest, "\n"+string(letter+1)+". "); back.Text == string(letter)+". "+option {
			right = len(options)
		}
		options = append(options, sheet.Cell{Text: option})
	}
	if right < 0 || len(options) < 2 {
		return nil
	}
	front.Text, back.Text = stem, options[right].Text
	return slices.Delete(options, right, right+1)
}

// dropParentDeck turns the decks Quiz::Art and Quiz::Music, and Quiz itself, into the
// categories Art, Music and none, if every note is under that one parent.
func dropParentDeck(rows []sheet.Row, deck int) {
	if deck < 0 || !some(rows, func(row sheet.Row) bool { return strings.Contains(row.At(deck).Text, "::") }) {
		return
	}
	parent, _, _ := strings.Cut(rows[0].At(deck).Text, "::")
	if some(rows, func(row sheet.Row) bool { return !strings.HasPrefix(row.At(deck).Text+"::", parent+"::") }) {
		return
	}
	for _, row := range rows {
		_, row.Cells[deck].Text, _ = strings.Cut(row.Cells[deck].Text, "::")
	}
}
