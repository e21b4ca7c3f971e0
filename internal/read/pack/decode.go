package pack

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/schemacheck"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// decoder turns one table's rows into entries.
type decoder struct {
	*Table
	settings     Settings
	cardLanguage *locale.Language      // Table.language is that of the headers
	decks        []*game.Deck          // all of the game's
	byColumn     bool                  // the card column is read
	ignoredCards int                   // the index of one that is not, or -1
	credits      int                   // the index of the column of picture credits, or -1
	difficulties map[string]Difficulty // by their text
	pictures     *pictureSet
	batch        []sheet.Row
	queue        chan []sheet.Row
	worker       parallel.Group

	object map[string]any // the row as JSON, reused
	faulty []string       // the fields of this row that already have their finding

	entries                 []*Entry
	findings                []diag.Finding
	drafts                  []sheet.Row
	hidden, headers, blanks []int
	ownPictures             []int // the rows whose only picture is in a column of the editor's own
	unrated                 []int // the rows whose difficulty cannot be read
	ignoresCards            bool  // the column at ignoredCards has a value
}

func (d *decoder) decode(row sheet.Row) {
	if d.repeats(row) {
		d.headers = append(d.headers, row.Num)
		return
	}
	e := &Entry{Table: d.Table, Row: row.Num, line: row.Line, Values: make([]Value, 0, len(row.Cells))}
	written := false
	for i, c := range d.columns {
		cell := row.At(i)
		if c == nil || cell.Empty() || continuesMerge(row, i) {
			continue
		}
		v := Value{Column: c, Text: cell.Text, Number: cell.Number, Stored: cell.Kind, index: i}
		id, chosen := c.Choose(v.Text)
		if chosen {
			v.Text = id
		}
		e.Values = append(e.Values, v)
		// Editors fill in stages and ids ahead of the questions.
		written = written || !c.Common && !cell.Merged && (!chosen || c.Field != "stage" && c.Field != "kind")
	}
	switch {
	case e.Text("status") == "draft":
		d.drafts = append(d.drafts, row)
		return
	case !written && !d.fillsMisspeltColumn(row) && !d.pastLastHeader(row):
		d.blanks = append(d.blanks, row.Num)
		return
	case row.Hidden:
		d.hidden = append(d.hidden, row.Num)
	}
	d.faulty = d.faulty[:0]
	clear(d.object)
	fault, misshapen := d.shapeFault(e, row)
	before := len(d.findings)
	if d.chooseKind(e) {
		d.convert(e, row)
		d.validate(e)
	}
	if d.readDifficulty(e); d.byColumn {
		d.readCard(e)
	}
	e.credit = row.At(d.credits).Text
	d.ignoresCards = d.ignoresCards || !row.At(d.ignoredCards).Empty()
	if d.reportUnread(e, row); misshapen {
		d.findings = append(d.findings[:before], fault)
	}
	if len(d.findings) == before {
		d.reportMissedPicture(row)
	}
	e.Malformed = misshapen || len(d.faulty) > 0
	e.compose(d.cardLanguage)
	d.entries = append(d.entries, e)
}

// pastLastHeader reports whether a CSV row has more values than there are headers. In a
// workbook, such cells are the editor's own.
func (d *decoder) pastLastHeader(row sheet.Row) bool {
	return row.Line > 0 && len(row.Cells) > len(d.columns)
}

// endsQuestion reports whether a text is like "¿quién llegó?", the rest of a question
// after a comma.
func endsQuestion(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text, "¿"))
	return strings.HasSuffix(text, "?") && unicode.IsLower(first) && strings.Contains(text, " ")
}

var totals = []string{"total", "totals", "totales", "subtotal", "grandtotal", "totalgeneral"}

// shapeFault returns why a row is no entry whatever its cells hold, if it is none.
// That is then its only finding.
func (d *decoder) shapeFault(e *Entry, row sheet.Row) (diag.Finding, bool) {
	switch question := e.Text("question"); {
	case d.pastLastHeader(row):
		return diag.New(diag.BadValue, d.place(row.Num, row.Line, len(row.Cells)-1), "pack.past-last-header").
			WithHint("pack.quote-separator"), true
	case row.Line > 0 && !strings.Contains(question, "?") && endsQuestion(row.At(d.index("question")+1).Text) && len(row.Cells) > d.index("question")+2 && question != "":
		return diag.New(diag.BadValue, e.At("question"), "pack.question-cut").WithHint("pack.quote-question"), true
	case len(question) < 16 && !asks(question) && slices.Contains(totals, words.Fold(question)):
		return diag.New(diag.BadValue, e.At("question"), "pack.totals").
			WithHint("pack.delete-totals"), true
	}
	return diag.Finding{}, false
}

// fillsMisspeltColumn reports whether the row has text under a misspelt header.
func (d *decoder) fillsMisspeltColumn(row sheet.Row) bool {
	for _, i := range d.misspelt {
		if !row.At(i).Empty() {
			return true
		}
	}
	return false
}

// fault records a field's one finding.
func (d *decoder) fault(field string, f diag.Finding) {
	if !slices.Contains(d.faulty, field) {
		d.faulty = append(d.faulty, field)
		d.findings = append(d.findings, f)
	}
}

// chooseKind sets the entry's kind, and reports whether the row says which.
func (d *decoder) chooseKind(e *Entry) bool {
	e.Kind = d.Deck.Kinds[0]
	column := d.Deck.Column("kind")
	if column == nil {
		for _, k := range d.Deck.Kinds[1:] {
			if slices.ContainsFunc(e.Values, func(v Value) bool { return v.Column.Family == k.When }) {
				e.Kind = k
			}
		}
		return true
	}
	if k := d.Deck.Kind(e.Text("kind")); k != nil {
		e.Kind = k
		return true
	}
	// Without a kind there is no schema, but what every kind asks still holds.
	for _, c := range d.Deck.Columns {
		if v := e.Value(c.Field); v.Column != nil {
			d.checkChoice(e, v)
		} else if c.Required || c == column {
			d.missing(e, c)
		}
	}
	return false
}

func (d *decoder) checkChoice(e *Entry, v Value) {
	c := v.Column
	if c.Choices == nil || slices.ContainsFunc(c.Choices, func(choice game.Choice) bool { return choice.ID == v.Text }) {
		return
	}
	d.fault(c.Field, diag.Of(diag.BadValue, e.Cell(v), diag.Msg("pack.not-a-choice", "text", v.Text, "column", d.name(c)),
		suggest(v.Text, c.ChoiceNames(d.language))))
}

// validate puts the schema's failures in an editor's words.
func (d *decoder) validate(e *Entry) {
	for _, failure := range schemacheck.Failures(e.Kind.Schema, d.object) {
		field := failure.Name
		if field == "" && len(failure.Path) > 0 {
			field = failure.Path[0]
		}
		column := e.Kind.Column(field)
		switch {
		case column == nil:
			d.fault(field, diag.Of(diag.BadValue, e.At(""), failure.Reword(diag.Msg("pack.this-row")), diag.Verbatim(e.Kind.Help)))
		case failure.Keyword == "required":
			d.missing(e, column)
		case failure.Keyword == "const" || failure.Keyword == "not":
			d.fault(field, diag.New(diag.BadValue, e.At(field), "pack.refused-value", "column", d.name(column), "text", e.Text(field)).
				WithHint("pack.change-or-clear", "help", e.Kind.Help))
		default:
			d.fault(field, diag.Of(diag.BadValue, e.At(field), failure.Reword(schemacheck.Named(d.name(column))),
				diag.Msg("pack.correct", "help", column.Help)))
		}
	}
}

func (d *decoder) missing(e *Entry, c *game.Column) {
	if d.index(c.Field) < 0 {
		d.faulty = append(d.faulty, c.Field)
		if _, told := d.needed[c.Field]; !told {
			d.needed[c.Field] = e.At("")
		}
		return
	}
	f := diag.New(diag.MissingValue, e.At(c.Field), "pack.empty-cell", "column", d.name(c)).
		WithHint("pack.fill-or-draft")
	if choices := d.Deck.Column(c.Field).ChoiceNames(d.language); choices != nil {
		f = f.WithHint("pack.use-choice", "choices", choices)
	}
	d.fault(c.Field, f)
}
