package importer

import (
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/sheet"
)

var (
	// stemEnd is a question's last sign or line break, and the label after it.
	stemEnd = regexp.MustCompile(`(?:[?？:.…_]["”'»)]?\s+|\n\s*)(\(?[Aa1](?:\)|[.:]\s))`)
	lastOr  = regexp.MustCompile(`,? (?:or|o|ou|oder)$`)
)

// cutStem splits "Which is red? a) Mars b) Venus" into the question and its
// labelled options. Any other text is all question.
func cutStem(text string) (stem string, options []string) {
	for _, at := range stemEnd.FindAllStringSubmatchIndex(text, -1) {
		// A later list wins, since the first may be statements to choose among.
		if parts := splitLabelled(text[at[2]:]); len(parts) > 1 {
			stem, options = strings.TrimSpace(text[:at[2]]), parts
		}
	}
	if options == nil {
		return text, nil
	}
	options[len(options)-2] = lastOr.ReplaceAllString(options[len(options)-2], "")
	return stem, options
}

func optionsAfterStem(text string) []string {
	_, options := cutStem(text)
	return options
}

// findOptionsInQuestions gives the question's column a second role, as a list of
// options, if most answers pick one from the end of their question.
func (t *table) findOptionsInQuestions(body []sheet.Row) {
	q, key := t.first(question), t.first(answer)
	if q == nil || key == nil || key.hint == byText || t.first(option) != nil || t.first(wrong) != nil {
		return
	}
	picked := fraction(body, func(row sheet.Row) bool {
		given := row.At(key.index).Text
		p, isPosition := readPosition(given)
		options := optionsAfterStem(row.At(q.index).Text)
		repeated := filter(options, func(o string) bool { return normalise(unlabel(o)) == normalise(unlabel(given)) })
		return options != nil && (isPosition && len(p.numbers) == 1 || repeated != nil)
	})
	if picked > 0.5 {
		twin := *q
		twin.heading = heading{role: option, ordinal: noOrdinal, senses: optionWord | plural}
		t.columns = append(t.columns, &twin)
	}
}

// optionsInQuestions reports whether the two share a column.
func (t *table) optionsInQuestions() bool {
	q, options := t.first(question), t.first(option)
	return q != nil && options != nil && q.index == options.index
}
