package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/words"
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
		found = t.likelyQuestions(body, full)
		if len(found) == 1 {
			found[0].role = question
			return nil
		}
		if likely = found; found == nil {
			likely = filter(full, func(c *column) bool { return fraction(values(body, c), numeric) < 1 })
		}
	}
	d := t.doubt("import.which-question")
	for _, c := range likely {
		d = d.way(diag.Msg("import.if-column-does", "column", c.name()), mapFlag("question", c))
	}
	if len(found) > 1 {
		return d.hint("import.side-by-side")
	}
	return d.hint("import.map-question")
}

// likelyQuestions returns the columns that pass the surest test that any passes.
func (t *table) likelyQuestions(body []sheet.Row, full []*column) []*column {
	mostly := func(test func(string) bool, part float64) []*column {
		return filter(full, func(c *column) bool { return fraction(values(body, c), test) >= part })
	}
	if found := mostly(isQuestion, 0.5); found != nil {
		return found
	}
	if found := mostly(func(s string) bool { return isQuestion(s) || startsLikeQuestion(s) }, 0.5); len(found) == 1 {
		return found
	}
	varied := func(c *column) bool { return !looksLikeCategories(values(body, c)) }
	// Statements: the first column of sentences, if it is also the longest.
	if prose := filter(mostly(isSentence, 0.7), varied); prose != nil && !slices.ContainsFunc(without(full, prose[0]), func(c *column) bool {
		return meanLength(values(body, c))*1.3 > meanLength(values(body, prose[0]))
	}) {
		return prose[:1]
	}
	// Bare words: the first of a pair, or what comes before options and their key.
	rest := filter(full, func(c *column) bool { return !looksLikeRowNumbers(values(body, c)) })
	if len(rest) < 2 || t.header.Num > 0 && t.first(answer) == nil || !varied(rest[0]) || fraction(values(body, rest[0]), numeric) == 1 {
		return nil
	}
	if key, options := keyByText(body, rest[1:]); len(full) == 2 && t.first(answer) == nil || key != nil && len(options) == len(rest)-2 {
		return rest[:1]
	}
	return nil
}

// findForeignHeader looks above the first question for a header in words that we
// do not know, and takes it off the rows.
func (t *table) findForeignHeader() bool {
	q := t.first(question)
	if q == nil {
		return false
	}
	body := t.body()
	width := commonest(body, filled)
	for i, row := range t.rows {
		if filled(row) < max(2, width-1) || row.At(q.index).Text == "" || sectionTitle(row) {
			continue
		}
		below := filter(body, func(r sheet.Row) bool { return r.Num > row.Num })
		if len(below) == 0 || !t.looksLikeHeader(row, below) {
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

// looksLikeHeader reports whether a row stands out from those below it. In doubt
// it is an entry: the editor will notice a header on a card, but not a missing card.
func (t *table) looksLikeHeader(row sheet.Row, below []sheet.Row) bool {
	q := t.first(question).index
	text := row.At(q).Text
	// Above a column of numbers or letters, a word suggests a header, and another
	// number or letter suggests an entry.
	likeBelow, unlikeBelow := false, false
	for i, c := range row.Cells {
		if c.Text == "" || i == q {
			continue
		}
		coded := func(s string) bool { return numeric(s) || isPosition(s) || isFlag(s) }
		if fraction(values(below, t.columns[i]), coded) > 0.9 {
			likeBelow = likeBelow || coded(c.Text)
			unlikeBelow = unlikeBelow || !coded(c.Text)
		}
	}
	asking := fraction(below, func(r sheet.Row) bool { return isQuestion(r.At(q).Text) })
	wordy := fraction(below, func(r sheet.Row) bool { return isQuestion(r.At(q).Text) || isSentence(r.At(q).Text) })
	known := slices.ContainsFunc(row.Cells, func(c sheet.Cell) bool {
		h := readHeading(c.Text)
		return h.role != unknown && h.has(answerWord|optionWord|categoryWord)
	})
	texts := filter(row.Cells, func(c sheet.Cell) bool { return c.Text != "" })
	repeats := slices.ContainsFunc(texts, func(c sheet.Cell) bool {
		return len(filter(texts, func(o sheet.Cell) bool { return o.Text == c.Text })) == 2
	})
	switch {
	case isQuestion(text):
		return false
	case readHeading(text).role == question, known && asking >= 0.8,
		row.At(q).Bold && fraction(below, func(r sheet.Row) bool { return r.At(q).Bold }) < 0.2:
		return true
	case isSentence(text), repeats, likeBelow && !unlikeBelow:
		return false
	}
	unlikeBelow = unlikeBelow || text == strings.ToLower(text) && text != strings.ToUpper(text) && fraction(below, func(r sheet.Row) bool { return capitalised(r.At(q).Text) }) == 1
	return unlikeBelow && len(below) > 2 || wordy >= 0.8 && (len(texts) > 3 || asking == 1 && len(below) > 3 || !strings.Contains(text, " "))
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
	unassigned := t.candidates(body)
	after := filter(unassigned, func(c *column) bool { return q == nil || c.index > q.index })
	for _, c := range unassigned {
		texts := values(body, c)
		before := q != nil && c.index < q.index && (t.first(answer) != nil || unassigned[len(unassigned)-1].index > q.index)
		switch {
		case fraction(texts, isLink) > 0.5, fraction(texts, uuid.MatchString) > 0.5, before && looksLikeRowNumbers(texts):
			c.role = own
		case fraction(texts, imageName.MatchString) > 0.5:
			give(c, "picture")
		case len(texts) > 1 && fraction(texts, func(s string) bool { return levelWords[words.Fold(s)] }) == 1:
			give(c, "difficulty")
		case before && looksLikeCategories(texts) && c.header == "":
			give(c, "category")
		case constant(texts) && numeric(texts[0]) && c.header == "" && (before || len(after) == 2 && c == after[1]):
			c.role = own // points, or seconds
		}
	}
}
