package pack

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Entry is one row.
type Entry struct {
	Table  *Table
	Row    int
	Kind   *game.Kind
	Values []Value // the filled cells, left to right
	// Content is the entry as typed: not shuffled, and with an ID only if the
	// editor gave one.
	Content    bundle.Entry
	Identity   Identity
	Copies     int
	Card       CardCell
	Difficulty Difficulty
	Language   *locale.Language // that Content is written in
	// Malformed is set when a value is missing or unusable, which has its finding.
	Malformed bool
	// Original is the entry that this one translates, or stands in for if it is Replaced.
	Original *Entry
	Replaced bool

	line         int
	credit       string
	untranslated bool // it only holds its Original's place in an edition
}

// Value is one filled cell of an entry.
type Value struct {
	Column *game.Column
	Text   string // as the editor sees it, or the id of a choice
	Number float64
	Stored sheet.Kind

	decimals uint8 // that a number is shown with
	asShown  bool  // the card copies Text, as in "Siglo 21", and does not write Number anew
	index    int
	unit     string // that a number's format shows
	marks    *marks // nil for plain text
	// local writes Text in any language, if the cell holds a number, a date or a truth value.
	local func(*locale.Language) string
}

// Value returns a field's value, or the zero Value when its cell is empty.
func (e *Entry) Value(field string) Value {
	for _, v := range e.Values {
		if v.Column.Field == field {
			return v
		}
	}
	return Value{}
}

// Text returns a field's text, or "" when its cell is empty.
func (e *Entry) Text(field string) string { return e.Value(field).Text }

// Family returns the filled values of numbered columns such as "item", in number order.
func (e *Entry) Family(family string) []Value { return e.appendFamily(nil, family) }

func (e *Entry) appendFamily(values []Value, family string) []Value {
	start := len(values)
	for _, v := range e.Values {
		if v.Column.Family == family {
			values = append(values, v)
		}
	}
	slices.SortFunc(values[start:], func(a, b Value) int { return a.Column.N - b.Column.N })
	return values
}

// At returns a field's cell, filled or not, or the row when it has no such column.
func (e *Entry) At(field string) diag.Place {
	return e.Table.place(e.Row, e.line, e.Table.index(field))
}

// Cell returns where one of the entry's values stands.
func (e *Entry) Cell(v Value) diag.Place { return e.Table.place(e.Row, e.line, v.index) }

// Main returns the cell that stands for the row: its question, or else its answer.
func (e *Entry) Main() diag.Place {
	if e.Content.Question == "" && e.Text("answer") != "" {
		return e.At("answer")
	}
	return e.At("question")
}

// Options returns the values that a choice shows: its items, or else its answer
// and wrong answers.
func (e *Entry) Options() []Value {
	if Listed(e.Kind) {
		return e.Family("item")
	}
	return e.appendFamily(e.appendFamily(make([]Value, 0, 4), "answer"), "wrong")
}

// List returns the values of one of its form's Lists.
func (e *Entry) List(name string) []Value {
	if name == form.Options {
		return e.Options()
	}
	return e.Family(name)
}

// Listed reports whether a kind's rows list items, as against wrong answers.
func Listed(k *game.Kind) bool { return k.Column("item 1") != nil }

// Texts returns the values' texts.
func Texts(values []Value) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = v.Text
	}
	return texts
}

// compose fills in Content from Values. A malformed row gets what it has, so
// that the lock can recognise it and the preview can draw it.
func (e *Entry) compose(language *locale.Language) {
	deck := e.Table.Deck
	e.Language = language
	c := &e.Content
	*c = bundle.Entry{Kind: e.Kind.ID, Form: e.Kind.Form, Stage: deck.Stage, Category: deck.Category}
	for _, v := range e.Values {
		e.set(v)
	}
	f := form.Of(c.Form)
	if f.Compose != nil {
		lists := make([][]string, len(f.Lists))
		for i, name := range f.Lists {
			lists[i] = Texts(e.List(name))
		}
		f.Compose(c, lists)
	}
	if answer := e.Value("answer"); f.Answer == form.Quantity && answer.Column != nil {
		c.Unit = cmp.Or(c.Unit, answer.unit)
		if answer.Stored == sheet.Percent && !language.Numbers.SaysPercent(c.Unit) {
			c.Unit = strings.TrimSpace("% " + c.Unit)
		}
		c.Value, c.Answer = new(answer.Number), language.Numbers.FormatDecimals(answer.Number, int(answer.decimals), c.Unit)
		if answer.asShown {
			c.Answer = withUnit(answer.Text, e.Text("unit"))
		}
	}
	e.Identity = Identify(c, e.Kind)
}

func (e *Entry) set(v Value) {
	c := &e.Content
	switch v.Column.Field {
	case "id":
		c.ID = strings.Join(strings.Fields(v.Text), " ")
	case "stage":
		c.Stage = v.Text
	case "category":
		c.Category = v.Text
	case "question":
		c.Question = v.Text
	case "answer":
		c.Answer = v.Text
	case "reason":
		c.Reason = v.Text
	case "unit":
		c.Unit = v.Text
	case "mode":
		c.Mode = v.Text
	case "effect":
		c.Effect = v.Text
	case "amount":
		c.Amount = int(v.Number)
	case "copies":
		e.Copies = int(min(v.Number, maxCopies))
	case "incomplete":
		c.Incomplete = split(v.Text)
	case "examples":
		c.Examples = split(v.Text)
	}
}

// maxCopies keeps a value that its schema has refused from swamping the preview.
const maxCopies = 1000

// split parts a list at its semicolons, or at its commas if it has none.
func split(list string) []string {
	const separators = ";|\n"
	if !strings.ContainsAny(list, separators) {
		list = strings.Join(words.SplitAtCommas(list), ";")
	}
	var parts []string
	for _, part := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if part = strings.TrimSpace(part); part != "" {
			parts = append(parts, part)
		}
	}
	return parts
}
