package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Table is a tab whose header row has been matched to a deck's columns.
type Table struct {
	At   diag.Place // the file and tab
	Deck *game.Deck

	file     string
	header   sheet.Row
	columns  []*game.Column // under each header; nil for the editor's own
	language string         // of the headers
	misspelt map[string]int // for a field with no column, the header that looks like a misspelling of it
	surplus  map[int]bool   // by index, the headers that number a family of columns past its last
	needed   map[string]diag.Place
}

// place returns a cell of the table; i is an index of Row.Cells, or -1 for the whole row.
func (t *Table) place(row, line, i int) diag.Place {
	at := t.At
	at.Row, at.Line, at.Col, at.Header = row, line, i+1, t.header.At(i).Text
	return at
}

func (t *Table) headerCell(i int) diag.Place { return t.place(t.header.Num, t.header.Line, i) }

func (t *Table) index(field string) int {
	return slices.IndexFunc(t.columns, func(c *game.Column) bool { return c != nil && c.Field == field })
}

// name returns a column as this table's editor knows it.
func (t *Table) name(c *game.Column) string {
	return cmp.Or(t.header.At(t.index(c.Field)).Text, c.Name.In(t.language))
}

// headerRemark is what editors add to a header: "Question (max. 120)", "Answer *".
var headerRemark = regexp.MustCompile(`(?s)\s*(\(.*\)|\[.*\])\s*$`)

func columnNamed(d *game.Deck, header string) *game.Column {
	if len(header) > 80 {
		return nil
	}
	// "Question #" numbers the questions, and is not their text.
	if c := d.ColumnNamed(header); c == game.CardColumn() || !strings.HasSuffix(header, "#") {
		return c
	}
	return nil
}

// matchHeader returns the column under each cell of a row, and how many
// different printed columns those are.
func matchHeader(d *game.Deck, row sheet.Row) (columns []*game.Column, printed int) {
	columns = make([]*game.Column, len(row.Cells))
	for i, cell := range row.Cells {
		if !cell.Empty() && !continuesMerge(row, i) {
			columns[i] = columnNamed(d, cell.Text)
		}
	}
	// A header with a remark counts only where no plain one names the column, and
	// not where the remark changes its meaning, as in "Answer (wrong)".
	for i, cell := range row.Cells {
		if columns[i] == nil && strings.ContainsAny(cell.Text, "([") && !optionsHeader.MatchString(words.Fold(cell.Text)) {
			if c := columnNamed(d, headerRemark.ReplaceAllString(cell.Text, "")); !slices.Contains(columns, c) {
				columns[i] = c
			}
		}
	}
	for i, c := range columns {
		if c != nil && !c.Common && slices.Index(columns, c) == i {
			printed++
		}
	}
	return columns, printed
}

// continuesMerge reports whether a cell only continues a merged cell to its left.
func continuesMerge(row sheet.Row, i int) bool {
	return row.Cells[i].Merged && i > 0 && row.Cells[i-1].Text == row.Cells[i].Text
}

// takeHeader makes the row the table's header if it is one: it names two of the
// deck's columns, or one and nearly another, or the only one that rows need.
func (t *Table) takeHeader(row sheet.Row) bool {
	columns, printed := matchHeader(t.Deck, row)
	if printed == 0 {
		return false
	}
	misspelt := findMisspelt(t.Deck, row, columns)
	if printed+len(misspelt) < 2 && !t.hasRequired(columns) {
		return false
	}
	t.header, t.columns, t.misspelt, t.needed = row, columns, misspelt, map[string]diag.Place{}
	t.surplus = findSurplus(t.Deck, row, columns)
	t.language = headerLanguage(row, columns)
	return true
}

// headerLanguage returns the language that most headers are in, and in a tie the default one.
func headerLanguage(row sheet.Row, columns []*game.Column) string {
	votes := map[string]int{}
	for i, c := range columns {
		if c == nil {
			continue
		}
		// A translation is tried first, since it may contain the default name.
		for _, language := range slices.Backward(locale.HeaderCodes()) {
			name := c.Name.In(language)
			if strings.Contains(words.Fold(row.Cells[i].Text), words.Fold(name)) {
				votes[language]++
				if name != c.Name.In(locale.Default) {
					break
				}
			}
		}
	}
	return slices.MaxFunc(locale.HeaderCodes(), func(a, b string) int { return votes[a] - votes[b] })
}

func (t *Table) hasRequired(columns []*game.Column) bool {
	return !slices.ContainsFunc(t.Deck.Columns, func(c *game.Column) bool { return c.Required && !slices.Contains(columns, c) })
}

// wrongHeader matches, folded, headers such as "Incorrecta A" and "Respuesta falsa".
var wrongHeader = regexp.MustCompile(`^(\d[aªº]?)?(respuesta|opcion|answer|option)?(incorrect[ao]?|falsa|mala|erronea|wrong|distractor)(answer|option)?[a-f\d]?$`)

func findMisspelt(d *game.Deck, row sheet.Row, columns []*game.Column) map[string]int {
	var headers, fields []string
	for _, c := range d.Columns {
		// A misspelling of a column that mazo ignores anyway loses nothing.
		if !slices.Contains(columns, c) && (!c.Common || c.Field == "status" || c.Field == "ignore" || c == game.CardColumn()) {
			for _, header := range c.Headers {
				// "Test" and "time" are the editor's own more often than misspellings of "text" and "type".
				if len(header) > 4 || header == words.Fold(c.Field) {
					headers, fields = append(headers, header), append(fields, c.Field)
				}
			}
		}
	}
	misspelt := map[string]int{}
	for i, cell := range slices.Backward(row.Cells) {
		if columns[i] != nil || len(cell.Text) > 40 || strings.HasSuffix(cell.Text, "#") {
			continue
		}
		if j := words.Closest(cell.Text, headers); j >= 0 && digits(cell.Text) == digits(headers[j]) && !numbersRows(cell.Text) {
			misspelt[fields[j]] = i
		} else if slices.Contains(fields, "wrong 1") && wrongHeader.MatchString(words.Fold(cell.Text)) {
			misspelt["wrong 1"] = i
		}
	}
	return misspelt
}

// numbersRows reports whether a header is like "Question no" or "Question ID".
func numbersRows(header string) bool {
	parts := strings.FieldsFunc(header, func(r rune) bool { return r == ' ' || r == '_' })
	return len(parts) > 1 && slices.Contains([]string{"no", "nr", "n", "nº", "id"}, words.Fold(parts[len(parts)-1]))
}

func digits(s string) string { return words.Only(s, "0123456789") }

// repeats reports whether a row is the header again, as on each page of a printout.
func (t *Table) repeats(row sheet.Row) bool {
	for i, c := range t.columns {
		if c != nil && !strings.EqualFold(row.At(i).Text, t.header.Cells[i].Text) {
			return false
		}
	}
	return true
}

// endsAt reports whether a row is another header, as when a second table was pasted
// below with its columns in another order. Read by the first, its answers would be wrong.
func (t *Table) endsAt(row sheet.Row) bool {
	// Most rows have a long cell or a question, and are not worth a closer look.
	if slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return len(c.Text) > 80 || strings.HasSuffix(c.Text, "?") }) {
		return false
	}
	columns, printed := matchHeader(t.Deck, row)
	added := slices.ContainsFunc(columns, func(c *game.Column) bool { return c != nil && !slices.Contains(t.columns, c) })
	return printed > 1 && t.hasRequired(columns) && (added || !t.repeats(row))
}
