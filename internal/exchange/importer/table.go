package importer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// table is a run of rows under one header, or under none.
type table struct {
	tab     string
	hidden  bool
	deck    *game.Deck
	named   bool      // the tab is named after the deck
	header  sheet.Row // its Num is 0 when there is none
	rows    []sheet.Row
	columns []*column
	choices choiceStyle
	keys    []key // the first gives the answer, and the others must agree
	remarks remarks
}

type column struct {
	heading
	index  int
	header string
	used   bool // some row has text in it
	mapped bool // by --map, so that no guess may change it
}

func (c *column) letter() string { return diag.ColumnName(c.index + 1) }

// name names the column in a message.
func (c *column) name() diag.Message {
	if c.header == "" {
		return diag.Msg("import.column", "letter", c.letter())
	}
	return diag.Msg("import.headed-column", "letter", c.letter(), "header", c.header)
}

// with returns the columns of a role, from left to right.
func (t *table) with(r role) []*column {
	return filter(t.columns, func(c *column) bool { return c.role == r })
}

// first returns the leftmost column of a role, or nil.
func (t *table) first(r role) *column {
	if i := slices.IndexFunc(t.columns, func(c *column) bool { return c.role == r }); i >= 0 {
		return t.columns[i]
	}
	return nil
}

func (t *table) hasField(name string) bool {
	return slices.ContainsFunc(t.columns, func(c *column) bool { return c.role == field && c.field == name })
}

// headerDepth is how many rows may lie above a header that has no question column.
const headerDepth = 40

// splitTables cuts a tab at each header. Sections of one tab may order their
// columns differently, and reading one by another's header would swap answers.
func splitTables(base table, rows []sheet.Row, headerRow int) []*table {
	start := func(header sheet.Row) *table {
		t := base
		t.header = header
		return &t
	}
	tables := []*table{start(sheet.Row{})}
	for i, row := range rows {
		t := tables[len(tables)-1]
		switch {
		case t.header.Num > 0 && sameTexts(row, t.header):
			t.remarks.add(skippedHeader, row)
		case t.header.Num > 0 && row.Num == t.header.Num+1 && isSubheader(t.header, row):
			t.header = joinSubheader(t.header, row)
		case row.Num == headerRow, headerRow == findHeader && isHeader(row, t, len(tables) == 1 && i < headerDepth):
			tables = append(tables, start(row))
		default:
			t.rows = append(t.rows, row)
		}
	}
	// "Questions: 20" above the real header is not a header.
	if headerRow == findHeader && len(tables) > 2 && filled(tables[1].header) == 2 && slices.ContainsFunc(tables[1].header.Cells, func(c sheet.Cell) bool { return numeric(c.Text) }) {
		tables[0].rows = slices.Concat(tables[0].rows, []sheet.Row{tables[1].header}, tables[1].rows)
		tables = slices.Delete(tables, 1, 2)
	}
	// What lies above the first header is titles, unless it asks questions or fills a table.
	if above := tables[0].rows; len(tables) > 1 {
		asked := filter(above, func(r sheet.Row) bool {
			return filled(r) > 1 && filled(r)*2 > filled(tables[1].header) && slices.ContainsFunc(r.Cells, func(c sheet.Cell) bool { return isQuestion(c.Text) })
		})
		full := filter(above, func(r sheet.Row) bool { return filled(r) == filled(tables[1].header) })
		if len(asked) < 2 && len(full) < 8 {
			for _, row := range above {
				tables[1].remarks.add(skippedTitle, row)
			}
			tables = tables[1:]
		}
	}
	return tables
}

// isSubheader reports whether a row only letters the columns under a header such
// as "Options".
func isSubheader(header, row sheet.Row) bool {
	var letters string
	for i, c := range row.Cells {
		if !c.Merged || header.At(i).Text != c.Text {
			letters += strings.ToUpper(c.Text)
		}
	}
	return len(letters) > 2 && strings.HasPrefix("ABCDEFGH", letters)
}

func joinSubheader(header, row sheet.Row) sheet.Row {
	cells, group := make([]sheet.Cell, max(len(header.Cells), len(row.Cells))), ""
	for i := range cells {
		cells[i] = header.At(i)
		group = cmp.Or(cells[i].Text, group)
		if letter := row.At(i).Text; letter != "" && letter != cells[i].Text {
			cells[i] = sheet.Cell{Text: group + " " + letter}
		}
	}
	header.Cells = cells
	return header
}

// isHeader reports whether a row is made of headers that we know. Only a tab's
// first header may lack a question column.
func isHeader(row sheet.Row, above *table, first bool) bool {
	const longest = 200
	deck := above.deck
	// A row with a long question is no header, which settles most rows quickly.
	if slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return len(c.Text) > longest || len(c.Text) > 24 && isQuestion(c.Text) }) {
		return false
	}
	if !first && !slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return above.namesQuestion(c.Text) }) {
		return false
	}
	questions, answers, known := 0, 0, 0
	for _, c := range row.Cells {
		if c.Text == "" || c.Merged {
			continue
		}
		switch h := headingIn(deck, c.Text); {
		case h.role == question:
			questions++
		case h.role == field && deck.Column(h.field) != nil && !deck.Column(h.field).Common,
			h.has(answerWord|optionWord) && h.role != unknown && h.role != own:
			answers++
		case h.role != unknown && (!h.bare() || len(c.Text) == 1):
			known++
		}
	}
	all := questions + answers + known
	if questions > 0 {
		// One known word will do for a first header whose others are mere labels.
		labels := filled(row) > 1 && fraction(row.Cells, func(c sheet.Cell) bool { return isSentence(c.Text) || isQuestion(c.Text) || numeric(c.Text) }) == 0
		return first && labels || all > 1 && (first || all*2 > filled(row))
	}
	return first && answers > 0 && all > 1 && all*2 > filled(row) && !slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return isSentence(c.Text) && isQuestion(c.Text) })
}

// namesQuestion reports whether text could head the questions of the next table.
// A word such as "Problem" is an entry, unless this table's header has it too.
func (t *table) namesQuestion(text string) bool {
	first, _, _ := strings.Cut(text, " ")
	if len(first) >= 20 || vocabulary()[words.Fold(first)]&questionWord == 0 {
		return false // most rows stop here, before the slower readHeading
	}
	h := readHeading(text)
	return h.role == question && (!h.has(vague) || slices.ContainsFunc(t.header.Cells, func(c sheet.Cell) bool { return c.Text == text }))
}

// headingIn reads a header, preferring the names of the deck's own columns.
func headingIn(deck *game.Deck, header string) heading {
	h := readHeading(header)
	c := deck.ColumnNamed(header)
	switch {
	case c == nil, h.role == own && c.Field == "question": // "Question #" folds to "question"
	case c.Field == "question":
		if h.role != question {
			h = heading{role: question, ordinal: noOrdinal, senses: questionWord | vague}
		}
	case c.Field == "answer":
		h.role = answer
	case c.Family == "wrong":
		h.role = wrong
	default:
		h.role, h.field = field, c.Field
	}
	if h.role == field && deck.Column(h.field) == nil {
		h.role = own
	}
	return h
}

// nameColumns makes a column of each that the header or a row reaches.
func (t *table) nameColumns() {
	width := len(t.header.Cells)
	for _, row := range t.rows {
		width = max(width, len(row.Cells))
	}
	t.columns = make([]*column, width)
	for i := range t.columns {
		c := &column{index: i, header: t.header.At(i).Text, heading: heading{ordinal: noOrdinal}}
		if c.header != "" {
			c.heading = headingIn(t.deck, c.header)
		}
		t.columns[i] = c
	}
	for _, row := range t.rows {
		for i, cell := range row.Cells {
			t.columns[i].used = t.columns[i].used || cell.Text != ""
		}
	}
}

// body returns a sample of the rows that can be entries, to weigh values by.
func (t *table) body() []sheet.Row {
	const sample = 2000
	var rows []sheet.Row
	step := len(t.rows)/sample + 1
	for i := 0; i < len(t.rows); i += step {
		if row := t.rows[i]; filled(row) > 1 && !sectionTitle(row) && slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && !numeric(c.Text) }) {
			rows = append(rows, row)
		}
	}
	return rows
}

// values returns a column's texts in some rows, without the empty ones.
func values(rows []sheet.Row, c *column) []string {
	if !c.used {
		return nil // one stray cell can add thousands of such columns
	}
	var texts []string
	for _, row := range rows {
		if text := row.At(c.index).Text; text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// filled counts a row's values, with a range merged across the row as one.
func filled(row sheet.Row) int {
	n := 0
	for i, c := range row.Cells {
		if !c.Empty() && (!c.Merged || row.At(i-1).Text != c.Text) {
			n++
		}
	}
	return n
}

func sameTexts(a, b sheet.Row) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(x, y sheet.Cell) bool { return strings.EqualFold(x.Text, y.Text) })
}
