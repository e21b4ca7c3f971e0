package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/number"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// section is a run of a tab's rows under one header, or under none.
type section struct {
	*request
	tab     *tab
	game    *game.Game
	deck    *game.Deck
	named   bool      // the tab is named after the deck
	header  sheet.Row // its Num is 0 when there is none
	guessed bool      // the header is in words that we do not know
	rows    []sheet.Row
	skipped remarks
}

// table is a section with its columns profiled. It does not change once it is made, so
// that any number of mappings can be tried on it.
type table struct {
	section
	columns []*column
	body    []sheet.Row // a sample of the rows that can be entries
	// unheaded is the table without its guessed header, if that may be a first question's option.
	unheaded *table

	// A shape whose questions are not one to a row makes a new table in which they are.
	rearranged diag.Message // says how the sheet was laid out
	alsoRead   *tab
}

// column has what its header or --map says of it, and what its values are like.
type column struct {
	heading
	profile
	index       int
	header      string
	mapped      bool // by --map, so that nothing may overrule it
	styleMapped bool // --map gives the hint too

	// These are for a column of a rearranged table.
	from     []*column    // the sheet's columns that fill it
	made     bool         // its role comes from the shape, and from no header
	joinedIn map[int]bool // the rows in which it has the values of several of the sheet's
	otherTab string       // where it is not in the table's own
}

// told reports whether --map has said how an answer column is to be read.
func (c *column) told() bool { return c != nil && c.styleMapped }

func (c *column) in(row sheet.Row) string { return row.At(c.index).Text }

func cellsIn(row sheet.Row, columns []*column) []sheet.Cell {
	return each(columns, func(c *column) sheet.Cell { return row.At(c.index) })
}

// letters gives the place of some columns in the sheet, with neighbours as a range.
func letters(columns ...*column) []string {
	var numbers []int
	for _, c := range columns {
		numbers = append(numbers, each(c.from, func(source *column) int { return source.index + 1 })...)
		if c.from == nil {
			numbers = append(numbers, c.index+1)
		}
	}
	return number.Spans(slices.Compact(numbers), diag.ColumnName)
}

func (c *column) letter() string { return strings.Join(letters(c), ",") }

// name names the column in a message.
func (c *column) name() diag.Message {
	return diag.Msg("import.column", "letter", c.letter(), "header", c.header, "tab", c.otherTab)
}

func columnList(columns []*column) diag.Message {
	switch {
	case len(columns) == 0:
		return diag.Message{}
	case len(columns) == 1 || slices.Equal(letters(columns...), letters(columns[0])):
		return columns[0].name()
	}
	return diag.Msg("import.columns", "letters", letters(columns...))
}

func (s section) headerIsKnown() bool { return s.header.Num > 0 && !s.guessed }

func (s section) deckName() words.Text { return s.deck.Tab.OrID(s.deck.ID) }

// newTable reads a section's header, and lays --map over it.
func newTable(s section) (*table, error) {
	t := profiled(s, s.headedColumns())
	if err := s.maps.apply(t); err != nil {
		return nil, err
	}
	t.correctRoles()
	if headed, ok := t.withForeignHeader(); ok {
		under, err := newTable(headed)
		if err == nil && some(headed.skipped[skippedTitle], func(row sheet.Row) bool { return anyCell(row, isQuestion) }) {
			under.unheaded = t
		}
		return under, err
	}
	return t, nil
}

// rearrange makes a table of rows that a shape has put together from this one's, leaving out some titles.
func (t *table) rearrange(how diag.Message, columns []*column, rows []sheet.Row, titles ...sheet.Row) *table {
	s := t.section
	s.rows, s.skipped = rows, s.skipped.with(remarks{})
	s.skipped.add(skippedTitle, titles...)
	made := profiled(s, columns)
	made.rearranged = how
	made.correctRoles()
	return made
}

// madeColumn returns a column whose role a shape has worked out.
func madeColumn(r role, from ...*column) *column {
	return &column{heading: heading{role: r, ordinal: noOrdinal}, from: from, made: true}
}

func madeField(name string, from ...*column) *column {
	c := madeColumn(field, from...)
	c.field = name
	return c
}

// carried returns a column for a rearranged table that means what it did in the sheet.
func (c *column) carried() *column {
	return &column{heading: c.heading, header: c.header, mapped: c.mapped, styleMapped: c.styleMapped, from: []*column{c}}
}

func (s section) headedColumn(header string) *column {
	c := &column{header: header, heading: heading{ordinal: noOrdinal}}
	if header != "" {
		c.heading = headingIn(s.deck, header)
	}
	return c
}

// headedColumns makes a column of each that the header or a row reaches.
func (s section) headedColumns() (columns []*column) {
	width := len(s.header.Cells)
	for _, row := range s.rows {
		width = max(width, len(row.Cells))
	}
	for i := range width {
		columns = append(columns, s.headedColumn(s.header.At(i).Text))
	}
	return columns
}

func profiled(s section, columns []*column) *table {
	t := &table{section: s, columns: columns, body: s.sampleEntries()}
	for _, row := range s.rows {
		for i, cell := range row.Cells {
			columns[i].used = columns[i].used || cell.Text != ""
		}
	}
	for i, c := range columns {
		c.index = i
		c.profile = profileOf(t.body, c)
	}
	return t
}

// sample returns enough rows to judge by, evenly spread. Of very wide ones it takes fewer.
func sample(rows []sheet.Row) (taken []sheet.Row) {
	most := 1000
	if len(rows) > 0 && filled(rows[len(rows)/2]) > 4*mostGuessed {
		most = 50
	}
	for i := 0; i < len(rows); i += len(rows)/most + 1 {
		taken = append(taken, rows[i])
	}
	return taken
}

func (s section) sampleEntries() []sheet.Row {
	return filter(sample(s.rows), func(row sheet.Row) bool {
		return filled(row) > 1 && !sectionTitle(row) && !isTemplateHelp(row) && anyCell(row, func(text string) bool { return !numeric(text) })
	})
}

// with returns the columns that are said to have a role, from left to right.
func (t *table) with(r role) []*column {
	return filter(t.columns, func(c *column) bool { return c.role == r })
}

// filledWith is with, without the empty columns.
func (t *table) filledWith(r role) []*column {
	return filter(t.with(r), func(c *column) bool { return c.texts != nil })
}

// filled counts a row's values, with a range merged across the row as one.
func filled(row sheet.Row) int { return len(filledCells(row)) }

// filledCells returns the indexes of a row's values.
func filledCells(row sheet.Row) (indexes []int) {
	for i, c := range row.Cells {
		if !c.Empty() && (!c.Merged || row.At(i-1).Text != c.Text) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// padded returns a copy of some cells, with empty ones after them up to a width.
func padded(cells []sheet.Cell, width int) []sheet.Cell {
	return slices.Concat(cells, make([]sheet.Cell, max(0, width-len(cells))))
}

func textsOf(row sheet.Row) []string {
	return without(each(row.Cells, func(c sheet.Cell) string { return c.Text }), "")
}

// anyCell reports whether any of a row's texts passes a test.
func anyCell(row sheet.Row, test func(string) bool) bool {
	return some(row.Cells, func(c sheet.Cell) bool { return c.Text != "" && test(c.Text) })
}

func sameTexts(a, b sheet.Row) bool {
	return slices.EqualFunc(a.Cells, b.Cells, func(x, y sheet.Cell) bool { return strings.EqualFold(x.Text, y.Text) })
}
