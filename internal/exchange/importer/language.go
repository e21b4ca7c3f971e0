package importer

import (
	"strings"

	"github.com/mazo-cards/mazo/internal/text/words"
)

// These words are common in one language and rare in its neighbours.
var (
	spanishWords = wordSet("el los las del y una cual cuales quien quienes cuando donde cuanto cuantos cuantas fue tiene llama")
	englishWords = wordSet("the of which what who where when how is was and this these name many")
)

// guessLanguage goes by the questions, since they are what the cards show, and by
// the headers where the questions say little.
func guessLanguage(tables []*table) string {
	es, en, rows := 0, 0, 0
	for _, t := range tables {
		for _, c := range t.columns {
			if c.has(spanish) && c.role != field || c.role == field && t.spanishName(c) {
				es += 2
			}
		}
		for _, row := range t.body() {
			rows++
			for _, cell := range row.Cells {
				es += 2 * strings.Count(cell.Text, "¿")
				for word := range strings.FieldsSeq(cell.Text) {
					if word = words.Fold(word); spanishWords[word] {
						es++
					} else if englishWords[word] {
						en++
					}
				}
			}
		}
	}
	if es > en && (es*2 >= rows || en == 0 && tables[0].first(question) != nil && tables[0].first(question).has(spanish)) {
		return "es"
	}
	return "en"
}

func (t *table) spanishName(c *column) bool {
	name := t.deck.Column(c.field).Name
	return name.In("es") != name.In("en") && strings.EqualFold(c.header, name.In("es"))
}
