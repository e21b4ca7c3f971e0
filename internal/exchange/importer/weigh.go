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

// checksFor returns the checks that a mapping with some key must pass, in order.
func checksFor(k key) []func(*candidate) {
	switch {
	case k.style == nil:
		return append(everyMapping, checkGuessedFields)
	case k.style == separateAnswer:
		return append(everyMapping, checkAnswerColumn, checkRows, checkGuessedOptions, checkLooksLikeAnswers, checkOpenAnswers)
	case k.style.isPlace():
		return append(everyMapping, checkAnswerColumn, checkRows, checkPicks, checkGuessedOptions, checkLastOption, checkPlaces, checkGuessedRun, checkUnnamedPlaces)
	case k.column != nil:
		return append(everyMapping, checkAnswerColumn, checkRows, checkPicks, checkGuessedOptions, checkLastOption, checkUnnamedText)
	}
	return append(everyMapping, checkRows, checkPicks, checkGuessedOptions, checkLastOption, checkMarks)
}

var everyMapping = []func(*candidate){checkDeck, checkQuestions}

func weigh(m mapping, shapeName string) *candidate {
	c := &candidate{mapping: m, shape: shapeName}
	if c.readSample(); shapeName != "" {
		c.points += slight // its rows have the pattern that the shape looked for
	}
	for _, check := range checksFor(m.key()) {
		if check(c); c.unfit {
			break
		}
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

// checkDeck rejects a mapping that lacks a column of the deck.
func checkDeck(c *candidate) {
	if missing := c.missing(); missing != nil {
		c.reject("import.which-column", "field", missing[0].Name, "deck", c.deckName()).withHint("import.add-column", "field", missing[0].Family)
	}
}

// checkGuessedFields objects where the deck needs a column, and gets one that nothing names.
func checkGuessedFields(c *candidate) {
	for _, col := range c.free {
		if needed := c.column(col); needed != nil && needed.Required {
			c.object(0, "import.which-column", "field", needed.Name, "deck", c.deckName())
		}
	}
}

// checkRows weighs how much of the table the mapping makes whole entries of.
func checkRows(c *candidate) {
	if c.question == nil {
		return
	}
	k := c.key()
	whole := count(c.records, func(r record) bool { return r.question != "" && (r.picks != nil || k.given(r.row) != "") })
	c.points -= strong * (1 - float64(whole)/float64(len(sample(c.rows))))
	answers := without(each(c.records, func(r record) string { return r.answer }), "")
	switch continued := c.continued(); {
	case len(c.records) > 0 && whole == 0 && !k.column.told():
		c.reject("import.no-answers").withHint("import.map-answer")
	case len(answers) > 1 && every(answers, func(s string) bool { return isTick(s) || crosses[s] }) && !k.column.told():
		c.reject("import.ticks", "column", cmp.Or(k.column, c.question).name()).withHint("import.add-answers")
	case len(continued) > 1 && len(continued)*2 >= len(c.records):
		c.object(strong, "import.several-rows", "row", continued[0].row.Num).withHint("import.one-row")
	case k.column != nil && k.column.role != answer && c.alternates():
		c.reject("import.several-rows", "row", c.records[0].row.Num).withHint("import.one-row")
	}
}

// alternates reports whether only every other row asks, and the key just tells the two sorts of row apart.
func (c *candidate) alternates() bool {
	var halves [2][]record
	for i, r := range c.records {
		halves[i%2] = append(halves[i%2], r)
	}
	asks := func(r record) bool { return isQuestion(r.question) }
	uniform := func(half []record) bool {
		return len(half) > 1 && every(half, func(r record) bool { return r.answer == half[0].answer })
	}
	return uniform(halves[0]) && uniform(halves[1]) && fraction(halves[0], asks) >= 0.5 && !some(halves[1], asks)
}

// continued returns the records that seem to have an option in the next row, whose question is blank or the same.
func (c *candidate) continued() (records []record) {
	if c.question.mapped || c.fills("picture") || len(c.options.columns)+len(c.wrongs.columns) > 1 {
		return nil
	}
	for i := 1; i < len(c.records); i++ {
		r, above := c.records[i], c.records[i-1]
		differs := r.answer != above.answer || !slices.Equal(c.wrongAnswers(r), c.wrongAnswers(above))
		if !hasMedia(r.row) && (r.question == "" || r.question == above.question && differs) {
			records = append(records, above)
		}
	}
	return records
}

// checkQuestions weighs whether the questions are where the mapping takes them from.
func checkQuestions(c *candidate) {
	q, open := c.question, c.key().style == separateAnswer
	asksToo := func(o *column) bool { return o.asks > 0.8 && o.full() }
	asLikely := func(o *column) bool {
		return o.full() && o.numbers < 1 && (!o.repeats() || o.wordy()) && (o.index < q.index || open) && !c.givesReasons(o)
	}
	switch {
	case q == nil:
	case q.role == question && len(c.filledWith(question)) > 1:
		c.points += fair
		c.object(0, "import.which-question")
	case q.made, q.mapped:
		c.points += strong
	case q.role == question:
		c.support(strong, "imported.why-header", "column", q.name())
	case q.role == answer:
		c.object(0, "import.swapped", "column", q.name())
	case slices.Contains(c.asking(), q):
		if c.support(strong, "imported.why-asks", "column", q.name()); some(c.leftOver(), asksToo) ||
			c.options.split != nil && asksToo(c.options.columns[0]) { // questions with commas are no lists
			c.object(0, "import.which-question")
		}
	case q == c.statements():
		c.support(fair, "imported.why-sentences", "column", q.name())
	case some(c.leftOver(), asLikely), c.header.Num > 0 && open && c.key().column.role != answer:
		c.object(fair, "import.which-question").withHint("import.map-question")
	}
}

// checkAnswerColumn weighs what the headers say of the key's column.
func checkAnswerColumn(c *candidate) {
	col, options := c.key().column, c.options.columns
	if col.made || col.mapped {
		c.points += stated
		return
	}
	if col.namedRight() {
		c.support(stated, "imported.why-header", "column", col.name())
	}
	spilt := func(r record) bool { return r.row.Line > 0 && len(r.row.Cells) > len(c.header.Cells) }
	switch {
	case col.role == answer && c.question != nil && swapped(c.question, col):
		c.object(0, "import.swapped", "column", col.name())
	case len(options) == 1 && options[0].index < col.index && col.header != "" && c.share(spilt) > 0.5:
		c.object(0, "import.spilt", "column", options[0].name()).withHint("import.map-letters")
	}
}

// namedRight reports whether a header says that its column is the key, if only among words that we do not know.
func (c *column) namedRight() bool { return c.role == answer || c.role == unknown && c.has(rightWord) }
