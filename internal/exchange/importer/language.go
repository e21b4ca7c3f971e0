package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/read/sheet"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// guessLanguage goes by the questions, since they are what the cards show, and by
// the headers where the questions say little.
func guessLanguage(tables []*table) *locale.Language {
	scores, rows := make([]int, len(locale.All())), 0
	for _, t := range tables {
		body := t.body()
		rows += len(body)
		for i := range scores {
			scores[i] += t.languageScore(i, body)
		}
	}
	// The default language comes first, and so wins a tie.
	best, q := slices.Index(scores, slices.Max(scores)), tables[0].first(question)
	if scores[best]*2 >= rows || scores[0] == 0 && q != nil && q.has(firstLanguage<<best) {
		return locale.All()[best]
	}
	return locale.Find(locale.Default)
}

// languageScore counts the clues that a table is in locale.All()[i]. A header or a
// mark counts as two words.
func (t *table) languageScore(i int, body []sheet.Row) (score int) {
	language := locale.All()[i]
	for _, c := range t.columns {
		if c.role != field && c.has(firstLanguage<<i) {
			score += 2
		} else if c.role == field {
			name := t.deck.Column(c.field).Name
			if own := name.In(language.Code); own != name.In(locale.Default) && strings.EqualFold(c.header, own) {
				score += 2
			}
		}
	}
	common := words.Set(language.Clues.Words)
	// A clue with an accent needs it: "és" is Catalan, and "es" is not.
	isCommon := func(word string) bool {
		return common[words.Fold(word)] || common[strings.ToLower(strings.TrimFunc(word, unicode.IsPunct))]
	}
	for _, row := range body {
		for _, cell := range row.Cells {
			for mark := range strings.FieldsSeq(language.Clues.Marks) {
				score += 2 * strings.Count(cell.Text, mark)
			}
			score += len(filter(strings.Fields(cell.Text), isCommon))
		}
	}
	return score
}

// isGuideTab reports whether a tab is named as the guide in mazo's own workbooks is.
func isGuideTab(name string) bool {
	return slices.ContainsFunc(locale.HeaderCodes(), func(code string) bool { return words.Fold(name) == words.Fold(workbook.GuideTab(code)) })
}
