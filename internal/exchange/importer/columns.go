package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/sheet"
)

// analyse gives every column its role, drops the rows that are not entries
// and settles how the right answer is given.
func (t *table) analyse(o *overrides, base reading) error {
	t.nameColumns()
	if err := o.apply(t); err != nil {
		return err
	}
	body := t.body()
	t.correctRoles(body)
	if t.deck.Column("question") != nil {
		if err := t.findQuestion(body); err != nil {
			return err
		}
	}
	if t.header.Num == 0 && o.header == findHeader && t.findForeignHeader() {
		return t.analyse(o, base)
	}
	t.dropNonEntries()
	if len(t.rows) == 0 {
		return nil
	}
	if err := t.oneRowEach(); err != nil {
		return err
	}
	body = t.body()
	if err := t.headerFits(body); err != nil {
		return err
	}
	t.guessDetails(body)
	if c := t.deck.Column("answer"); c == nil || !c.Required || t.hasField("item 1") {
		return t.matchDeck()
	}
	if err := t.guessAnswers(body); err != nil {
		return err
	}
	t.findOptionsInQuestions(body)
	if err := t.findKeys(base); err != nil {
		return err
	}
	return t.matchDeck()
}

// headerFits stops at a header that does not stand over its own values.
func (t *table) headerFits(body []sheet.Row) error {
	q, key, options := t.first(question), t.first(answer), t.with(option)
	switch {
	case q == nil || key == nil || key.mapped || q.mapped:
	case swapped(values(body, q), values(body, key), key.index < q.index):
		return t.doubt("import.swapped", "column", key.name()).
			way(diag.Msg("import.if-headers-right"), mapFlag("question", q), mapFlag("answer", key)).
			way(diag.Msg("import.if-swapped"), mapFlag("question", key), mapFlag("answer", q))
	case len(options) == 1 && options[0].index < key.index && key.header != "" &&
		fraction(body, func(row sheet.Row) bool { return row.Line > 0 && len(row.Cells) > len(t.header.Cells) }) > 0.5:
		return t.doubt("import.spilt", "column", options[0].name()).
			way(diag.Msg("import.if-headers-right"), mapFlag("answer", key)).
			hint("import.map-letters")
	}
	return nil
}

// swapped reports whether questions and answers seem to be under each other's
// headers. In Jeopardy the answers are questions, so that counts only when the
// question column holds short texts, such as "Lima".
func swapped(questions, answers []string, answerFirst bool) bool {
	return questions != nil && fraction(questions, isQuestion) < 0.5 && fraction(questions, isSentence) < 0.5 &&
		(fraction(answers, isQuestion) > 0.5 || answerFirst && len(questions) >= len(answers) && fraction(answers, isSentence) > 0.7)
}

// correctRoles corrects the headers that their neighbours or values contradict.
func (t *table) correctRoles(body []sheet.Row) {
	free := func(r role) []*column { return filter(t.with(r), func(c *column) bool { return !c.mapped }) }
	demote := func(columns []*column, when func(*column) bool) { assign(own, filter(columns, when)...) }
	empty := func(c *column) bool { return values(t.rows, c) == nil }

	// Of several question columns, the plainest header with words under it wins.
	demote(free(question), func(c *column) bool {
		return len(body) > 0 && (looksLikeRowNumbers(values(body, c)) || empty(c) && len(t.with(question)) > 1)
	})
	if slices.ContainsFunc(t.with(question), func(c *column) bool { return !c.has(vague) }) {
		demote(free(question), func(c *column) bool { return c.has(vague) })
	}

	if all := t.with(question); len(all) > 1 {
		wordy := func(c *column) bool {
			return fraction(values(body, c), isSentence) > 0.5 || fraction(values(body, c), isQuestion) > 0.5
		}
		if slices.ContainsFunc(all, wordy) {
			demote(free(question), func(c *column) bool { return !wordy(c) }) // "Question name"
		}
	}

	t.spellOutTicks()
	t.correctSecondSeries(body, free(option))
	options := free(option)
	if len(options) == 1 && options[0].ordinal == 1 && t.first(answer) == nil && (options[0].bare() || options[0].has(answerWord)) {
		options[0].role = answer // "Q" and "A", or "Answer 1" beside wrong ones
	} else if len(options) == 1 && options[0].bare() && options[0].ordinal != noOrdinal {
		options[0].role = own // a lone "2" numbers nothing
	}
	// "Correction" explains an answer, unless it is only its letter.
	for _, c := range free(own) {
		texts := values(body, c)
		if _, letters := optionsImplied(texts); c.has(rightWord) && t.first(answer) == nil && letters && fraction(texts, isPosition) > 0.9 {
			c.role = answer
		}
	}
	t.correctAnswerRoles(body, free(answer))
	for _, c := range free(flag) {
		if fraction(values(body, c), isFlag) < 0.9 || len(t.with(option)) == 0 {
			c.role = own
			if c.has(rightWord) {
				c.role = answer // "Correct answer 1"
			}
		}
	}
	if len(t.with(answer)) > 1 {
		demote(free(answer), empty)
	}
	t.extendLists(body)

	taken := map[string]bool{}
	fields := t.with(field)
	slices.SortStableFunc(fields, func(a, b *column) int { return int(a.senses&vague) - int(b.senses&vague) })
	for _, c := range fields {
		texts := values(body, c)
		// Row numbers would clash as ids once another file joins the pack.
		foreignID := c.field == "id" && !t.named && (fraction(texts, numeric) > 0 || distinct(texts) < len(texts))
		if !c.mapped && c.field == game.CardField && fraction(texts, isSentence)+fraction(texts, isQuestion) > 0.5 {
			c.role, c.field = unknown, "" // it holds the card's text
			continue
		}
		if !c.mapped && (taken[c.field] || foreignID || c.field == "picture" && fraction(texts, isLink) > 0.5) {
			c.role = own
			continue
		}
		taken[c.field] = true
	}
}

// spellOutTicks makes marked options of two columns headed True and False that
// hold nothing but ticks.
func (t *table) spellOutTicks() {
	pair := filter(t.with(unknown), func(c *column) bool {
		return c.has(truthWord) && c.bare() && !slices.ContainsFunc(values(t.rows, c), func(s string) bool { return !ticks[strings.ToLower(s)] })
	})
	if len(pair) != 2 || t.first(answer) != nil {
		return
	}
	assign(option, pair...)
	for i, row := range t.rows {
		if row.At(pair[0].index).Empty() && row.At(pair[1].index).Empty() {
			continue
		}
		cells := slices.Concat(row.Cells, make([]sheet.Cell, max(0, pair[1].index+1-len(row.Cells))))
		for _, c := range pair {
			if cells[c.index].Text = c.header; !row.At(c.index).Empty() {
				cells[c.index].Text += " *"
			}
		}
		t.rows[i].Cells = cells
	}
}

// correctSecondSeries looks at columns that are numbered like the options before
// them: they hold a flag for each, or else letters under "Answer 1" and "Answer 2".
func (t *table) correctSecondSeries(body []sheet.Row, options []*column) {
	again := filter(options, func(c *column) bool {
		return c.ordinal != noOrdinal && slices.ContainsFunc(options, func(o *column) bool { return o.ordinal == c.ordinal && o.index < c.index })
	})
	all := func(test func(string) bool) bool {
		return fraction(again, func(c *column) bool { return len(filter(values(body, c), test)) == len(values(body, c)) }) == 1
	}
	switch {
	case len(again)*2 == len(options) && all(isFlag):
		assign(flag, again...)
	case all(isPosition) && again[0].has(answerWord):
		assign(answer, again...)
	}
}

// correctAnswerRoles tells the options from the key when several say "answer".
func (t *table) correctAnswerRoles(body []sheet.Row, answers []*column) {
	plain := filter(answers, func(c *column) bool { return !c.has(rightWord|trueWord|numberWord|indexWord) && c.hint == undecided })
	keyed := len(t.with(answer)) > len(plain)
	alike := len(plain) > 1 && fraction(plain, func(c *column) bool { return strings.EqualFold(c.header, plain[0].header) }) == 1
	for _, c := range plain {
		runsOn := c.index+1 < len(t.columns) && t.columns[c.index+1].header == "" && len(values(body, t.columns[c.index+1]))*2 > len(body)
		lists := markedLists(values(body, c)) || len(plain) > 1 && findSplitter(values(body, c), true) != nil
		if t.first(wrong) == nil && (alike || c.has(plural) && (keyed || runsOn || lists)) {
			c.role = option
		}
	}
	// A column headed "Correct?" after each option holds that option's flag.
	if rest := t.with(answer); len(rest) > 1 && len(rest) == len(t.with(option)) {
		if fraction(rest, func(c *column) bool { return !c.mapped && fraction(values(body, c), isFlag) > 0.9 }) == 1 {
			assign(flag, rest...)
		}
	}
}

// extendLists runs a list of options or wrong answers on into the unheaded
// columns after it.
func (t *table) extendLists(body []sheet.Row) {
	for i := 1; i < len(t.columns); i++ {
		c, before := t.columns[i], t.columns[i-1]
		if c.header != "" || c.role != unknown || before.mapped || before.role != option && before.role != wrong {
			continue
		}
		// After a numbered header, a few stray cells are a slip and not a column.
		if before.ordinal == noOrdinal && values(t.rows, c) != nil || len(values(body, c))*2 > len(body) && !unlike(body, c, before) {
			c.heading = before.heading
			if c.ordinal != noOrdinal {
				c.ordinal++
			}
		}
	}
}

// matchDeck checks that the deck's columns are there, where options can stand
// for its items.
func (t *table) matchDeck() error {
	if t.keys == nil {
		for i, c := range t.optionColumns() {
			if name := "item " + strconv.Itoa(i+1); t.deck.Column(name) != nil && !t.hasField(name) {
				c.role, c.field = field, name
			}
		}
		for _, c := range t.columns {
			if c.role == option || c.role == wrong || c.role == flag || c.role == answer && t.deck.Column("answer") == nil {
				c.role = own
			}
		}
		if answers := t.with(answer); len(answers) > 1 {
			return t.whichAnswer(answers)
		}
	}
	if t.first(question) != nil && t.deck.Column("question") == nil {
		assign(own, t.with(question)...)
	}
	missing := filter(t.deck.Columns, func(c *game.Column) bool {
		given := t.hasField(c.Field) || c.Field == "question" || c.Field == "answer" && (t.keys != nil || t.first(answer) != nil)
		return c.Required && !given && c.Choices == nil && c.Field != "picture"
	})
	if missing == nil {
		return nil
	}
	c := missing[0]
	d := t.doubt("import.which-column", "field", c.Name, "deck", t.deck.Tab.OrID(t.deck.ID))
	unassigned, need := t.candidates(t.body()), len(filter(missing, func(m *game.Column) bool { return m.Family == c.Family }))
	if len(unassigned) < need {
		return d.hint("import.add-column", "field", c.Family)
	}
	return d.way(diag.Msg("import.if-it-is", "columns", columnList(unassigned[:need])), mapFlag(c.Family, unassigned[:need]...))
}

// optionColumns returns the options in the order that their headers number them.
func (t *table) optionColumns() []*column {
	options := t.with(option)
	if fraction(options, func(c *column) bool { return c.ordinal != noOrdinal }) == 1 {
		slices.SortStableFunc(options, func(a, b *column) int { return a.ordinal - b.ordinal })
	}
	return options
}

func (t *table) whichAnswer(answers []*column) *Doubt {
	d := t.doubt("import.which-answer", "columns", columnList(answers))
	for _, c := range answers {
		d = d.way(diag.Msg("import.if-column-does", "column", c.name()), mapFlag("answer", c))
	}
	return d
}
