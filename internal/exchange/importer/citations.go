package importer

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// spellOut rewrites "Both A and B" with the options that it means, since the
// letters will not survive a shuffle. It reports whether it changed any.
func spellOut(question string, choices []choice) (changed bool) {
	cites := func(c choice) bool { yes, _ := words.Cites(question, c.text); return yes }
	typed := slices.Clone(choices)
	// Beside "The product of B and I", the letter of "B only" is a quantity.
	isOwn := func(letter string) bool {
		return letter != "a" && some(typed, func(c choice) bool { return !cites(c) && strings.Contains(c.text+" ", " "+letter+" ") })
	}
	for i, c := range typed {
		if !cites(c) {
			continue
		}
		resolved := true
		text := words.OptionLetter.ReplaceAllStringFunc(c.text, func(letter string) string {
			name := words.OptionLetter.FindStringSubmatch(letter)[1]
			n := placeOf(name)
			// In a question on vitamins with the options "C", "D" and "A and B", the
			// letters name vitamins. So an option that is itself one letter is never cited.
			if resolved = resolved && !isOwn(name) && n <= i && typed[n-1].text != "" && !cites(typed[n-1]) && (len(typed[n-1].text) > 1 || numeric(typed[n-1].text)); !resolved {
				return letter
			}
			return withoutFinalStop(typed[n-1].text)
		})
		if resolved {
			choices[i].text, changed = text, true
		}
	}
	return changed
}

// withoutFinalStop readies a sentence to go inside another. "300 a. C." and "Apple Inc." keep theirs.
func withoutFinalStop(text string) string {
	if word := text[strings.LastIndex(text, " ")+1:]; len(word) > 4 && strings.Count(word, ".") == 1 {
		return strings.TrimSuffix(text, ".")
	}
	return text
}

// coversSome reports whether the choice at an index is like "All of the above", with
// ordinary options after it that it does not cover.
func coversSome(choices []choice, index int, language *locale.Language) bool {
	references := make([]words.Reference, len(choices))
	for i, c := range choices {
		if references[i] = words.Refers(c.text, language); c.text == "" {
			references[i].Scope = words.None // an empty cell is no ordinary option
		}
	}
	return words.CoversSome(references, index)
}
