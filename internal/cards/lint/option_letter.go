package lint

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// lettersAsAnswer matches an option such as "K", "B12" or "AB and O". Beside it, "A and D"
// names vitamins or blood groups, and not other options.
var lettersAsAnswer = regexp.MustCompile(`^(\pL|[A-Z]\d+|AB)$|(^| )[A-Z]{1,2}(,| and| y| or| o) [A-Z]{1,2}$`)

func optionLetter(e *pack.Entry, r report) {
	c := &e.Content
	if form.Of(c.Form).Answer != form.Option {
		return
	}
	for i, option := range c.Options {
		reference := words.Refers(option, e.Language)
		if reference.Scope == words.Plain {
			continue
		}
		_, sure := words.Cites(c.Question, option)
		if !sure && (!reference.Letters || reference.Highest > len(c.Options) || words.HasOwnLetters(c.Question)) {
			continue
		}
		plain := slices.DeleteFunc(slices.Clone(c.Options), func(other string) bool { return words.Refers(other, e.Language).Scope != words.Plain })
		if (sure || len(plain) > 1) && !slices.ContainsFunc(plain, lettersAsAnswer.MatchString) {
			r(diag.New(diag.OptionLetter, e.Cell(e.Options()[i]), "lint.option-letter", "text", option).WithHint("lint.write-options"))
		}
	}
}

// typedLabels reports a list whose every text starts with a label of its own, as in
// "b) Venus". Shuffled, they clash with the card's letters or give an order away.
func typedLabels(e *pack.Entry, r report) {
	f := form.Of(e.Content.Form)
	if f.Shuffle == nil || len(e.Content.Options) > 0 && labelOf(e.Content.Options[0]) == 0 {
		return
	}
	values := e.List(f.Lists[len(f.Lists)-1])
	seen := ""
	for _, v := range values {
		label := labelOf(v.Text)
		if label == 0 || strings.ContainsRune(seen, label) || !strings.ContainsRune("abcdef"[:min(len(values), 6)]+"123456"[:min(len(values), 6)], label) {
			return
		}
		seen += string(label)
	}
	if len(values) > 2 {
		r(diag.New(diag.OptionLetter, e.Cell(values[0]), "lint.typed-labels", "text", values[0].Text).WithHint("lint.remove-labels"))
	}
}

// labelOf returns the b of "b) Venus" or "(B) Venus", the 2 of "2. Venus", or 0.
func labelOf(text string) rune {
	text = strings.TrimPrefix(text, "(")
	if len(text) < 4 || text[1] != ')' && text[1:3] != ". " && text[1:3] != ".-" {
		return 0
	}
	return unicode.ToLower(rune(text[0]))
}
