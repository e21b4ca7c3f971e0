package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// Reading is one way to read a table, as plain values for a terminal or a page to show.
type Reading struct {
	Tab      string
	Header   int          // its row; 0 if there is none
	Layout   diag.Message // set if the questions are not one to a row
	Columns  []ColumnUse
	Evidence []diag.Message
	Samples  []Sample // up to three, chosen to tell it from its rivals

	// These are set in a Plan, and not in an Offer.
	Remarks  []diag.Message // what was assumed, skipped or repaired
	HeldBack []diag.Message // one for each row that is left for the editor to mend
}

// ColumnUse says what a column is taken for.
type ColumnUse struct {
	Letter, Header string
	Use            diag.Message
	Field          string // as Options.Map names that use
}

// Sample is a row as it would be imported.
type Sample struct {
	Row              int
	Question, Answer string
	Wrong            []string
}

// Message words the sample on one line.
func (s Sample) Message() diag.Message {
	return diag.Msg("imported.sample-line", "row", s.Row, "question", s.Question, "answer", s.Answer, "wrong", s.Wrong)
}

// Doubt is the error for a sheet that has no answers, or whose answers cannot be told for certain.
type Doubt struct {
	Tab       string
	NoAnswers bool
	Message   diag.Message
	Sample    []diag.Message // the cells of one row, each after its column's letter
	Hint      diag.Message
	Offers    []Offer // best first
}

func (d *Doubt) Error() string { return d.Message.String() }

// Offer is a rival reading, with what to add to the Options to choose it. It has been tried.
type Offer struct {
	Reading
	If          diag.Message // "if column B is the answer, add:"
	Deck, Sheet string
	Map         []string
}

// Flags returns the offer as it is typed: "--map answer-text=B --map wrong=C-E".
func (o Offer) Flags() string {
	var flags []string
	add := func(name string, values ...string) {
		for _, value := range without(values, "") {
			flags = append(flags, name, diag.Argument(value))
		}
	}
	add("--deck", o.Deck)
	add("--sheet", o.Sheet)
	add("--map", o.Map...)
	return strings.Join(flags, " ")
}

// reading shows a mapping, with samples from the rows where it differs most from some rivals.
func (c *candidate) reading(rivals ...*candidate) Reading {
	r := Reading{Tab: c.tab.name, Header: c.header.Num, Layout: c.rearranged, Evidence: c.evidence}
	for _, col := range filter(c.columns, func(col *column) bool { return col.used || c.roleOf(col) != own }) {
		r.Columns = append(r.Columns, ColumnUse{col.letter(), col.header, c.use(col), c.mapField(col)})
	}
	differences := map[asked]int{}
	for _, rival := range rivals {
		_, differing := c.compare(rival)
		for _, question := range differing {
			differences[question]++
		}
	}
	shifts := c.shifts(c.body)
	shown := filter(c.records, func(r record) bool { return r.fault.ID == "" && (c.keys == nil || !shifts.suspect(r)) })
	slices.SortStableFunc(shown, func(a, b record) int { return differences[b.asked()] - differences[a.asked()] })
	for _, record := range atMost(shown, 3) {
		r.Samples = append(r.Samples, Sample{record.row.Num, record.question, record.answer, c.wrongAnswers(record)})
	}
	slices.SortStableFunc(r.Samples, func(a, b Sample) int { return a.Row - b.Row })
	return r
}

// use says what the mapping takes a column for.
func (m *mapping) use(c *column) diag.Message {
	switch r, separate := m.roleOf(c), m.key().style == separateAnswer; {
	case r == question:
		return diag.Msg("imported.as-question")
	case r == field:
		return diag.Verbatim(m.column(c).Name)
	case r == flag:
		return diag.Msg("imported.as-flag", "number", slices.Index(m.key().flags, c)+1)
	case r == answer && separate:
		return diag.Msg("imported.as-answer")
	case r == answer:
		return diag.Msg("imported.as-key", "reading", m.key().style.described)
	case r == wrong && m.wrongs.split != nil, r == option && separate && m.options.split != nil:
		return diag.Msg("imported.as-wrong-list")
	case r == wrong, r == option && separate:
		return diag.Msg("imported.as-wrong")
	case r == option && m.options.split != nil:
		return diag.Msg("imported.as-option-list")
	case r == option:
		return diag.Msg("imported.as-option", "number", slices.Index(m.options.columns, c)+1)
	}
	return diag.Msg("imported.as-own")
}

// mapField returns the field of --map for what the mapping takes a column for.
func (m *mapping) mapField(c *column) string {
	if m.roleOf(c) == field {
		return m.column(c).Family
	}
	return map[role]string{question: "question", answer: "answer", option: "option", wrong: "wrong", flag: "flag", own: "other"}[m.roleOf(c)]
}

// column returns the deck's column that one of the table's fills as a field, or nil.
func (m *mapping) column(c *column) *game.Column { return m.deck.Column(m.fields[c]) }

// cellsOf quotes a row's cells.
func cellsOf(row sheet.Row) (cells []diag.Message) {
	const most = 12
	for i, c := range row.Cells {
		if c.Text != "" && len(cells) < most {
			cells = append(cells, diag.Msg("imported.cell", "cell", diag.Place{Row: row.Num, Col: i + 1}.Cell(), "text", c.Text))
		}
	}
	return cells
}
