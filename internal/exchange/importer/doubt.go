package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/number"
)

// Doubt is the error for a sheet whose structure cannot be told for certain.
type Doubt struct {
	Tab     string
	Message diag.Message
	Sample  []diag.Message // the cells of one row, each after its column's letter
	Hint    diag.Message
	Ways    []Way

	onlyZeroOrOne bool // only whether numbers count from 0 or 1 is open
}

// Way is one reading of a sheet, with the flags that choose it.
type Way struct {
	If    diag.Message // "if column B is the answer, add:"
	Flags string       // "--map answer=B --map wrong=C-E"
}

func (d *Doubt) Error() string { return d.Message.String() }

func (t *table) doubt(id string, args ...any) *Doubt {
	d := &Doubt{Tab: t.tab, Message: diag.Msg(id, args...)}
	if body := t.body(); len(body) > 0 {
		d.Sample = sampleOf(body[min(1, len(body)-1)])
	}
	return d
}

func sampleOf(row sheet.Row) []diag.Message {
	const most = 12
	var cells []diag.Message
	for i, c := range row.Cells {
		if c.Text != "" && len(cells) < most {
			cells = append(cells, diag.Msg("imported.cell", "cell", diag.Place{Row: row.Num, Col: i + 1}.Cell(), "text", c.Text))
		}
	}
	return cells
}

func (d *Doubt) way(when diag.Message, maps ...string) *Doubt {
	const most = 6
	if maps = filter(maps, func(m string) bool { return m != "" }); len(d.Ways) < most {
		d.Ways = append(d.Ways, Way{If: when, Flags: strings.Join(maps, " ")})
	}
	return d
}

func (d *Doubt) hint(id string, args ...any) *Doubt {
	d.Hint = diag.Msg(id, args...)
	return d
}

// mapFlag writes the flags that give columns to a field, with neighbours as a range.
func mapFlag(name string, columns ...*column) string {
	var flags []string
	for _, span := range spans(columns) {
		flags = append(flags, "--map "+name+"="+span)
	}
	return strings.Join(flags, " ")
}

func spans(columns []*column) []string {
	var numbers []int
	for _, c := range columns {
		numbers = append(numbers, c.index+1)
	}
	return number.Spans(numbers, diag.ColumnName)
}

func columnList(columns []*column) diag.Message {
	if len(columns) == 1 {
		return columns[0].name()
	}
	return diag.Msg("import.columns", "letters", spans(columns))
}

func without(columns []*column, gone ...*column) []*column {
	return filter(columns, func(c *column) bool { return !slices.Contains(gone, c) })
}
