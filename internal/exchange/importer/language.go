package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// guessLanguage goes by the questions, since they are what the cards show, and by
// the headers where the questions say little.
func guessLanguage(accepted []*candidate) *locale.Language {
	scores, rows, foreign := make([]int, len(locale.All())), 0, 0
	for _, m := range accepted {
		if rows += len(m.body); m.question != nil {
			foreign += count(m.question.texts, hasForeignLetter)
		}
		for i, language := range locale.All() {
			for _, c := range m.columns {
				scores[i] += m.headerClues(c, language) + textClues(c.texts, language)
			}
		}
	}
	// The default language comes first, and so wins a tie.
	best, q := slices.Index(scores, slices.Max(scores)), accepted[0].question
	if scores[best]*2 >= rows && foreign*4 <= rows || scores[0] == 0 && q != nil && accepted[0].headerClues(q, locale.All()[best]) > 0 {
		return locale.All()[best]
	}
	return locale.Find(locale.Default)
}

// hasForeignLetter reports whether a text has a Latin letter that no built-in language uses. Polish
// shares "do" and "na" with Portuguese, but not its ł.
func hasForeignLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool {
		return r > unicode.MaxLatin1 && unicode.Is(unicode.Latin, r) && unicode.ToLower(r) != 'œ'
	})
}

// headerClues counts a header that is in a language as two words.
func (m *mapping) headerClues(c *column, language *locale.Language) int {
	clues := words.Set(language.Clues.Headers)
	found := some(headerWords(c.header), func(word string) bool { return clues[words.Fold(word)] })
	if f := m.column(c); f != nil {
		name := f.Name.In(language.Code)
		found = name != f.Name.In(locale.Default) && strings.EqualFold(c.header, name)
	}
	if found {
		return 2
	}
	return 0
}

// textClues counts a language's common words in some texts, and each of its marks as two.
func textClues(texts []string, language *locale.Language) (score int) {
	common := words.Set(language.Clues.Words)
	// A clue with an accent needs it: "és" is Catalan, and "es" is not.
	isCommon := func(word string) bool {
		return common[words.Fold(word)] || common[strings.ToLower(strings.TrimFunc(word, unicode.IsPunct))]
	}
	for _, text := range texts {
		for mark := range strings.FieldsSeq(language.Clues.Marks) {
			score += 2 * strings.Count(text, mark)
		}
		score += count(strings.Fields(text), isCommon)
	}
	return score
}

// inSeveralLanguages reports whether columns seem to translate each other.
func inSeveralLanguages(columns []*column) bool {
	languages := each(columns, func(c *column) string {
		best := slices.MaxFunc(locale.All(), func(a, b *locale.Language) int { return textClues(c.texts, a) - textClues(c.texts, b) })
		if textClues(c.texts, best)*2 < len(c.texts) {
			return ""
		}
		return best.Code
	})
	return distinct(without(languages, "")) > 1 || distinct(languages) > 1 && len(columns[0].texts) > 10
}

// isGuideTab reports whether a tab is named as the guide in mazo's own workbooks is.
func isGuideTab(name string) bool {
	return some(locale.HeaderCodes(), func(code string) bool { return words.Fold(name) == words.Fold(workbook.GuideTab(code)) })
}
