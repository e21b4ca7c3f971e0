package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/sheet"
	"github.com/mazo-cards/mazo/internal/words"
)

// candidates returns the filled columns that nothing has explained yet.
func (t *table) candidates(body []sheet.Row) []*column {
	return filter(t.with(unknown), func(c *column) bool { return values(body, c) != nil })
}

// findQuestion makes sure that exactly one column is the question.
func (t *table) findQuestion(body []sheet.Row) error {
	found := t.with(question)
	if len(found) == 1 || found == nil && (len(t.rows) == 0 || !t.deck.Column("question").Required && t.header.Num > 0) {
		return nil
	}
	likely := found
	if found == nil {
		if err := t.notATable(); err != nil {
			return err
		}
		full := filter(t.candidates(body), func(c *column) bool { return len(values(body, c))*2 > len(body) })
		found = filter(full, func(c *column) bool { return share(values(body, c), asks) >= 0.5 })
		if found == nil {
			// Statements: the first column of sentences, if it is also the longest.
			prose := filter(full, func(c *column) bool {
				texts := values(body, c)
				return share(texts, sentence) >= 0.7 && !grouping(texts)
			})
			if len(prose) > 0 && share(without(full, prose[0]), func(c *column) bool {
				return meanLength(values(body, c))*1.3 > meanLength(values(body, prose[0]))
			}) == 0 {
				found = prose[:1]
			}
		}
		if len(found) == 1 {
			found[0].role = question
			return nil
		}
		if likely = found; found == nil {
			likely = filter(full, func(c *column) bool { return share(values(body, c), numeric) < 1 })
		}
	}
	d := t.doubt("cannot tell which column holds the questions")
	for _, c := range likely {
		d = d.way(c.String()+" does", mapFlag("question", c))
	}
	if len(found) > 1 {
		return d.hint("for tables side by side, import each in turn, and give its answers with --map too")
	}
	return d.hint("name it with --map question=COLUMN")
}

// findForeignHeader looks above the first question for a header in words that we
// do not know, and takes it off the rows.
func (t *table) findForeignHeader() bool {
	q := t.first(question)
	if q == nil {
		return false
	}
	asking := func(row sheet.Row) bool { text := row.At(q.index).Text; return asks(text) || sentence(text) }
	body := t.body()
	width := commonest(body, filled)
	for i, row := range t.rows {
		text := row.At(q.index).Text
		if filled(row) < max(2, width-1) || text == "" {
			continue
		}
		below := filter(body, func(r sheet.Row) bool { return r.Num > row.Num })
		bold := func(r sheet.Row) bool { return r.At(q.index).Bold }
		known := func(c sheet.Cell) bool {
			h := readHeading(c.Text)
			return h.role != unknown && h.has(answerWord|optionWord|categoryWord)
		}
		evidence := !sentence(text) && share(below, asking) >= 0.8 || bold(row) && share(below, bold) < 0.2 ||
			readHeading(text).role == question || slices.ContainsFunc(row.Cells, known) && share(below, func(r sheet.Row) bool { return asks(r.At(q.index).Text) }) >= 0.8
		if len(below) == 0 || asks(text) || numeric(row.At(q.index+1).Text) && width == 2 || !evidence {
			return false
		}
		for _, title := range t.rows[:i] {
			t.remarks.add(skippedTitle, title)
		}
		rest := t.rows[i+1:]
		t.header, t.rows = row, nil
		for _, r := range rest {
			if sameTexts(r, row) {
				t.remarks.add(skippedHeader, r)
			} else {
				t.rows = append(t.rows, r)
			}
		}
		return true
	}
	return false
}

// guessDetails recognises by their values the columns that cannot be answers.
func (t *table) guessDetails(body []sheet.Row) {
	q := t.first(question)
	give := func(c *column, name string) {
		c.role = own
		if t.deck.Column(name) != nil && !t.hasField(name) {
			c.role, c.field = field, name
		}
	}
	spare := t.candidates(body)
	for _, c := range spare {
		texts := values(body, c)
		before := q != nil && c.index < q.index && (t.first(answer) != nil || spare[len(spare)-1].index > q.index)
		switch {
		case share(texts, link) > 0.5, before && counting(texts):
			c.role = own
		case share(texts, imageName.MatchString) > 0.5:
			give(c, "picture")
		case len(texts) > 1 && share(texts, func(s string) bool { return levelWords[words.Fold(s)] }) == 1:
			give(c, "difficulty")
		case before && grouping(texts) && c.header == "":
			give(c, "category")
		}
	}
}
