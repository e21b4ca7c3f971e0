package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// rowPerCard reads rows that hold several questions, each in a group of columns. The groups'
// headers may name stages or categories, and a row's questions stay together on a card.
func rowPerCard(t *table) *table {
	groups, asked := t.columnGroups()
	if groups == nil {
		return nil
	}
	labels, labelRow := t.groupLabels(groups, asked)
	target := *t
	// Under the same headers again, tables lie side by side and are no cards.
	if t.header.Num == 0 || labels != nil || groups[0][asked].header != groups[1][asked].header {
		target.game, target.deck = t.cardDeck(labels, len(groups))
	}
	var columns []*column
	for k := range groups[0] {
		columns = append(columns, target.groupColumn(groups, k, k == asked))
	}
	shared := filter(without(t.columns, slices.Concat(groups...)...), func(c *column) bool { return c.used })
	card := t.cardColumn(shared)
	for _, c := range shared {
		if columns = append(columns, c.carried()); c == card {
			columns[len(columns)-1] = madeField(game.CardField, c)
		} else if c.role != field {
			columns[len(columns)-1].role = own
		}
	}
	if labels != nil {
		columns = append(columns, madeField(cmp.Or(target.deck.OnePer, "category"), columns[asked].from...))
	}
	numbered := card == nil && target.deck.PerCard > 1 && target.deck.Column(game.CardField) != nil
	if numbered {
		columns = append(columns, madeField(game.CardField, columns[asked].from...))
	}
	var rows, titles []sheet.Row
	cards := 0
	for _, row := range filter(t.rows, func(row sheet.Row) bool { return row.Num != labelRow }) {
		present := filter(groups, func(group []*column) bool {
			return some(group, func(c *column) bool { return !row.At(c.index).Empty() })
		})
		if present == nil || filled(row) == 1 && !anyCell(row, isQuestion) {
			titles = append(titles, row)
			continue
		}
		cards++
		for _, group := range present {
			made := sheet.Row{Num: row.Num, Hidden: row.Hidden, Cells: cellsIn(row, slices.Concat(group, shared))}
			if labels != nil {
				made.Cells = append(made.Cells, sheet.Cell{Text: labels[group[asked]]})
			}
			if numbered {
				made.Cells = append(made.Cells, sheet.Cell{Text: t.cardName(cards)})
			}
			rows = append(rows, made)
		}
	}
	return target.rearrange(diag.Msg("imported.shape-row-per-card", "questions", len(groups)), columns, rows, titles...)
}

// columnGroups returns each question's columns, in the same order, and the place of the question among them.
func (t *table) columnGroups() (groups [][]*column, asked int) {
	questions := filter(t.with(question), func(c *column) bool { return c.mapped })
	if questions != nil {
		return t.mappedGroups(questions), 0
	}
	questions = filter(t.columns, func(c *column) bool {
		return c.texts != nil && !c.has(answerWord|optionWord|otherWord) && (c.role == question || c.prompts >= 0.5 || c.has(questionWord) && c.wordy())
	})
	n := len(questions)
	if n < 2 || inSeveralLanguages(questions) {
		return nil, 0
	}
	first, stride := questions[0].index, questions[1].index-questions[0].index
	// A group may start before its question, as with "Category 1".
	recurs := func(i int) bool {
		label := labelOf(t.columns[i].header)
		return label != "" && label == labelOf(t.columns[i+stride].header)
	}
	for asked < min(first, stride-2) && recurs(first-asked-1) {
		asked++
	}
	for i, q := range questions {
		switch last := q.index + n; {
		case q.index != first+i*stride:
			return nil, 0
		case stride > 1: // the last group need not have the empty column that parts the others
			groups = append(groups, t.columns[q.index-asked:min(len(t.columns), q.index-asked+stride)])
		case last < len(t.columns) && t.columns[last].has(answerWord): // all the questions, and then all the answers
			groups = append(groups, []*column{q, t.columns[last]})
		default:
			return nil, 0
		}
	}
	width := len(groups[n-1])
	for i, group := range groups {
		if groups[i] = group[:width]; width < 2 {
			return nil, 0
		}
	}
	return groups, asked
}

// mappedGroups shares the columns that --map gives to each field equally among the questions.
func (t *table) mappedGroups(questions []*column) [][]*column {
	groups := make([][]*column, len(questions))
	for _, r := range []role{question, answer, option, wrong} {
		columns := filter(t.with(r), func(c *column) bool { return c.mapped || r == answer })
		if len(questions) < 2 || len(columns)%len(questions) != 0 {
			return nil
		}
		for i, c := range columns {
			g := i * len(questions) / len(columns)
			groups[g] = append(groups[g], c)
		}
	}
	return groups
}

// groupColumn makes one column of the same place in every group, under the words that their headers share.
func (t *table) groupColumn(groups [][]*column, k int, asks bool) *column {
	from := each(groups, func(group []*column) *column { return group[k] })
	shared, _ := splitHeader(from[0], from)
	c := t.headedColumn(shared)
	switch {
	case asks:
		c = madeColumn(question)
	case from[0].mapped:
		c = from[0].carried()
	}
	c.from = from
	return c
}

// splitHeader parts the words that a column's header shares with others from those that are its own.
func splitHeader(c *column, others []*column) (shared, own string) {
	var kept []string
	own = c.header
	for _, word := range headerWords(c.header) {
		if every(others, func(o *column) bool { return slices.Contains(headerWords(o.header), word) }) {
			kept, own = append(kept, word), strings.Replace(own, word, "", 1)
		}
	}
	return strings.Join(kept, " "), strings.Trim(own, " _-–:.()[]")
}

// groupLabels returns what each question's column is about, from its header or from a row above
// the questions, and that row's number.
func (t *table) groupLabels(groups [][]*column, asked int) (map[*column]string, int) {
	questions := t.groupColumn(groups, asked, true).from
	from := func(text func(*column) string) map[*column]string {
		labels, seen := map[*column]string{}, map[string]bool{}
		for _, q := range questions {
			label := text(q)
			if len(label) < 2 || len(label) > 60 || seen[labelOf(label)] || numeric(label) || isQuestion(label) {
				return nil
			}
			labels[q], seen[labelOf(label)] = label, true
		}
		return labels
	}
	if labels := from(func(q *column) string { _, own := splitHeader(q, questions); return own }); labels != nil {
		return labels, 0
	}
	for _, row := range slices.Concat(t.skipped[skippedTitle], t.rows[:1]) {
		if labels := from(func(q *column) string { return q.in(row) }); labels != nil && filled(row) <= len(groups)+1 {
			return labels, row.Num
		}
	}
	return nil, 0
}

// cardDeck returns the deck whose cards have a slot for each label, or else one whose slots
// are the editor's own. The user's choice of game or deck stands.
func (t *table) cardDeck(labels map[*column]string, slots int) (*game.Game, *game.Deck) {
	games := []*game.Game{t.game}
	if t.deckChosen || t.named {
		return t.game, t.deck
	} else if !t.gameChosen {
		games = builtInGames(game.IDs(overlay.Files{})...)
	}
	hasSlots := func(d *game.Deck) bool {
		isSlot := func(label string) bool { _, ok := d.Column(d.OnePer).Choose(label); return ok }
		return every(slices.Collect(maps.Values(labels)), isSlot)
	}
	for _, fits := range []func(*game.Deck) bool{hasSlots, func(d *game.Deck) bool { return d.OwnSlots && slots <= d.PerCard }} {
		for _, g := range games {
			for _, d := range g.Decks {
				if answers := d.Column("answer"); d.Column(d.OnePer) != nil && answers != nil && answers.Required && fits(d) {
					return g, d
				}
			}
		}
	}
	return t.game, t.deck
}

// cardColumn returns the column that numbers the cards, or nil.
func (t *table) cardColumn(shared []*column) *column {
	for _, c := range shared {
		if slices.Contains(game.CardColumn().Headers, words.Fold(c.header)) || c.likeRowNumbers() && len(t.chosen) == 1 {
			return c
		}
	}
	return nil
}

// cardName numbers a card, within its tab where there are several.
func (t *table) cardName(n int) string {
	if len(t.chosen) > 1 {
		return t.tab.name + ", " + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}
