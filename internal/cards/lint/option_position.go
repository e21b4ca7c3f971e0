package lint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// numberedStatement finds the 2 of a question that numbers statements of its own.
var numberedStatement = regexp.MustCompile(`(^|[\s(])(2|II|ii)[.):\-–]\s?\D|\bII\b`)

func optionPosition(e *pack.Entry, r report) {
	c := &e.Content
	if f := form.Of(c.Form); f.Answer != form.Option {
		if answer := words.Refers(c.Answer, e.Language); f.Asks && answer.Side == words.Above && (answer.Scope == words.All || answer.Scope == words.None) && !strings.ContainsAny(c.Question, ",:\n") {
			r(diag.New(diag.OptionPosition, e.At("answer"), "lint.no-options-above", "text", c.Answer).WithHint("lint.name-options"))
		}
		return
	}
	if !slices.ContainsFunc(c.Options, func(option string) bool { return words.Refers(option, e.Language).Scope != words.Plain }) {
		return
	}
	references, plain, figures, ordinals := make([]words.Reference, len(c.Options)), 0, false, false
	for i, option := range c.Options {
		if references[i] = words.Refers(option, e.Language); references[i].Scope == words.Plain {
			plain, figures, ordinals = plain+1, figures || isFigure(option), ordinals || isOrdinal(option, e.Language)
		}
	}
	for i, reference := range references {
		var dependent bool
		switch reference.Scope {
		case words.Places:
			// Beside the options 1 and 2, "Both 1 and 2" names their values. Beside "The last
			// two", "The first two" speaks of the question's own things.
			ownNumbers := reference.Highest > 0 && (figures || numberedStatement.MatchString(c.Question))
			dependent = !reference.Letters && plain >= 2 && !ordinals && !ownNumbers && reference.Highest <= len(c.Options)
		case words.Both:
			dependent = reference.Side != words.Anywhere && plain > 2
		case words.All:
			// Items are typed in an order, in which it may be meant to cover only some.
			dependent = pack.Listed(e.Kind) && c.Correct != nil && *c.Correct == i && words.CoversSome(references, i)
		case words.Plain, words.Some, words.None:
		}
		if dependent {
			r(diag.New(diag.OptionPosition, e.Cell(e.Options()[i]), "lint.option-position", "text", c.Options[i]).WithHint("lint.name-options"))
		}
	}
}

// isFigure reports whether an option is like "2", "II" or "16 and 11".
func isFigure(option string) bool {
	return strings.IndexAny(option, "0123456789-−") == 0 || strings.Trim(option, "IVX") == ""
}

// isOrdinal reports whether an option is like "The fifth".
func isOrdinal(option string, language *locale.Language) bool {
	return strings.Count(option, " ") < 2 && slices.ContainsFunc(strings.Fields(option), func(word string) bool { return words.IsOrdinal(word, language) })
}
