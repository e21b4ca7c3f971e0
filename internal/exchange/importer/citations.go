package importer

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/text/words"
)

// spellOut rewrites "Both A and B" with the options that it means, since the
// letters will not survive a shuffle. It reports whether it changed any.
func spellOut(question string, choices []choice) (changed bool) {
	cites := func(c choice) bool { yes, _ := words.Cites(question, c.text); return yes }
	typed := slices.Clone(choices)
	for i, c := range typed {
		if !cites(c) {
			continue
		}
		plain := true
		text := words.OptionLetter.ReplaceAllStringFunc(c.text, func(letter string) string {
			n, _, _ := ordinalOf(words.OptionLetter.FindStringSubmatch(letter)[1])
			// Among notes or vitamins, the options that it would cite are letters too.
			if plain = plain && n <= i && typed[n-1].text != "" && !cites(typed[n-1]) && (len(typed[n-1].text) > 1 || numeric(typed[n-1].text)); !plain {
				return letter
			}
			return typed[n-1].text
		})
		if plain {
			choices[i].text, changed = text, true
		}
	}
	return changed
}
