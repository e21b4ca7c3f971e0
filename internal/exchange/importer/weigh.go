package importer

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
)

// The weights of evidence. A mapping is accepted only if it leads every rival that gives
// other answers by a margin.
const (
	slight     = 1.0
	fair       = 2.0
	stated     = 3.0 // a header says so
	strong     = 4.0
	conclusive = 6.0

	margin = fair
)

// candidate is a mapping with the evidence for and against it. Every mapping is weighed by
// the same checks, on the rows that it gives, whichever shape proposed it.
type candidate struct {
	mapping
	shape      string   // the name of the shape that rearranged its table, if any
	records    []record // a sample
	picked     float64  // the share of rows with options in which the key picks exactly one
	points     float64
	evidence   []diag.Message
	objections []objection // with any, it is offered and never accepted
	unfit      bool        // it is not even offered
}

type objection struct{ why, hint diag.Message }

var checks = []func(*candidate){
	checkDeck, checkRows, checkQuestions, checkAnswerColumn,
	checkPicks, checkGuessedOptions, checkPlaces, checkGuessedPlaces, checkMarks, checkOpenAnswers,
}

func weigh(m mapping, shapeName string) *candidate {
	c := &candidate{mapping: m, shape: shapeName}
	c.readSample()
	for _, check := range checks {
		check(c)
	}
	return c
}

func (c *candidate) readSample() {
	rows, _ := c.entries(sample(c.rows))
	c.records = each(rows, c.read)
}

func (c *candidate) support(weight float64, id string, args ...any) {
	c.points, c.evidence = c.points+weight, append(c.evidence, diag.Msg(id, args...))
}

func (c *candidate) object(weight float64, id string, args ...any) *objection {
	c.points, c.objections = c.points-weight, append(c.objections, objection{why: diag.Msg(id, args...)})
	return &c.objections[len(c.objections)-1]
}

// reject objects to a mapping that would make nonsense of the cards.
func (c *candidate) reject(id string, args ...any) *objection {
	c.unfit, c.objections = true, nil
	return c.object(conclusive, id, args...)
}

func (o *objection) withHint(id string, args ...any) { o.hint = diag.Msg(id, args...) }

// miss counts the rows that contradict a mapping. The first few count most, since a
// rival that fits every row is the likelier.
func (c *candidate) miss(rows, of int) {
	if rows > 0 {
		c.points -= 1 + float64(min(rows, 3)) + 10*float64(rows)/float64(of)
	}
}

func (c *candidate) sound() bool { return c.objections == nil && !c.unfit }

// share returns how many of the records pass a test, from 0 to 1.
func (c *candidate) share(test func(record) bool) float64 { return fraction(c.records, test) }

// missing returns the columns that the deck needs and the mapping does not fill.
func (m *mapping) missing() []*game.Column {
	return filter(m.deck.Columns, func(c *game.Column) bool {
		given := m.fills(c.Field) || c.Field == "question" && m.question != nil || c.Field == "answer" && m.keys != nil
		return c.Required && !given && c.Choices == nil && c.Field != "picture"
	})
}

// checkDeck objects where the deck lacks a column, or gets one that nothing names.
func checkDeck(c *candidate) {
	deck := c.deck.Tab.OrID(c.deck.ID)
	if missing := c.missing(); missing != nil {
		c.reject("import.which-column", "field", missing[0].Name, "deck", deck).withHint("import.add-column", "field", missing[0].Family)
	}
	for _, col := range c.free {
		if needed := c.deck.Column(c.fields[col]); needed != nil && needed.Required && !c.takesKey() {
			c.object(0, "import.which-column", "field", needed.Name, "deck", deck)
		}
	}
}

// checkRows weighs how much of the table the mapping makes whole entries of.
func checkRows(c *candidate) {
	if c.rearranged.ID != "" {
		c.points += slight
	}
	if c.keys == nil || c.question == nil {
		return
	}
	whole := filter(c.records, func(r record) bool { return r.question != "" && (r.picks != nil || c.key().given(r.row) != "") })
	c.points -= strong * (1 - float64(len(whole))/float64(max(1, len(sample(c.rows)))))
	if len(c.records) > 0 && whole == nil && !c.key().column.told() {
		c.reject("import.no-answers").withHint("import.map-answer")
	}
	if answered := filter(c.records, func(r record) bool { return r.answer != "" }); len(answered) > 1 && !c.key().column.told() &&
		fraction(answered, func(r record) bool { return isTick(r.answer) || crosses[r.answer] }) == 1 {
		c.reject("import.ticks", "column", cmp.Or(c.key().column, c.question).name()).withHint("import.add-answers")
	}
	// A question that is repeated or left blank, row after row, has its options below it.
	var continued []record
	for i := 1; i < len(c.records) && !c.question.mapped && !c.fills("picture") && len(c.options.columns)+len(c.wrongs.columns) < 2; i++ {
		if r, above := c.records[i], c.records[i-1]; !pictured(r.row) && (r.question == "" || r.question == above.question && r.answer != above.answer) {
			continued = append(continued, above)
		}
	}
	if len(continued) > 1 && len(continued)*2 >= len(c.records) {
		c.object(strong, "import.several-rows", "row", continued[0].row.Num).withHint("import.one-row")
	}
}

// checkQuestions weighs whether the questions are where the mapping takes them from.
func checkQuestions(c *candidate) {
	q, answers := c.question, c.key().column
	switch {
	case q == nil:
		return
	case q.role == question && len(c.filledWith(question)) > 1:
		c.points += fair
		c.object(0, "import.which-question")
	case q.made, q.mapped:
		c.points += strong
	case q.role == question:
		c.support(strong, "imported.why-header", "column", q.name())
	case q.role == answer:
		c.object(0, "import.swapped", "column", q.name())
	case slices.Contains(c.asking(), q) && slices.ContainsFunc(c.leftOver(), func(o *column) bool { return o.asks > 0.8 && o.full() }):
		c.points += strong
		c.object(0, "import.which-question")
	case slices.Contains(c.asking(), q):
		c.support(strong, "imported.why-asks", "column", q.name())
	case q == c.statements():
		c.support(fair, "imported.why-sentences", "column", q.name())
	case slices.ContainsFunc(c.leftOver(), func(o *column) bool {
		return o.full() && o.numbers < 1 && !o.repeats() && (o.index < q.index || c.key().style == separateAnswer)
	}),
		c.header.Num > 0 && c.key().style == separateAnswer && answers.role != answer:
		c.object(fair, "import.which-question").withHint("import.map-question")
	}
	if answers != nil && answers.role == answer && swapped(q, answers) {
		c.object(0, "import.swapped", "column", answers.name())
	}
}

// checkAnswerColumn weighs what the headers say of the key's column.
func checkAnswerColumn(c *candidate) {
	col := c.key().column
	switch {
	case col == nil:
		return
	case col.made || col.mapped:
		c.points += stated
		return
	case col.role == answer || col.role == unknown && col.has(rightWord):
		c.support(stated, "imported.why-header", "column", col.name())
	}
	spilt := func(r record) bool { return r.row.Line > 0 && len(r.row.Cells) > len(c.header.Cells) }
	if options := c.options.columns; len(options) == 1 && options[0].index < col.index && col.header != "" && c.share(spilt) > 0.5 {
		c.object(0, "import.spilt", "column", options[0].name()).withHint("import.map-letters")
	}
}
