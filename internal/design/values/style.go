package values

import (
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
)

// Run is a stretch of a cell's text in one style. It has a soft hyphen wherever the editor
// lets a word break.
type Run struct {
	Text         string
	Italic, Bold bool
}

// Runs returns one of an entry's texts in its styles. The index is that in a list.
func Runs(e *bundle.Entry, field string, index int) []Run {
	whole := text(e, field)
	if items := list(e, field); index < len(items) {
		whole = items[index]
	}
	styles := slices.DeleteFunc(slices.Clone(e.Styles), func(s bundle.Style) bool { return s.Field != field || s.Index != index })
	if len(styles) == 0 {
		return []Run{{Text: whole}}
	}
	var runs []Run
	var current Run
	var letters strings.Builder
	for at, r := range []rune(whole) {
		var next Run
		for _, s := range styles {
			if s.Hyphen && s.From == at {
				letters.WriteRune('\u00ad')
			} else if s.From <= at && at < s.To {
				next.Italic, next.Bold = next.Italic || s.Italic, next.Bold || s.Bold
			}
		}
		if next != current && letters.Len() > 0 {
			runs = append(runs, Run{letters.String(), current.Italic, current.Bold})
			letters.Reset()
		}
		current = next
		letters.WriteRune(r)
	}
	return append(runs, Run{letters.String(), current.Italic, current.Bold})
}

// IsStyled reports whether the cell has any style on a card.
func (c Cell) IsStyled(card *bundle.Card) bool {
	return c.Entry >= 0 && slices.ContainsFunc(card.Entries[c.Entry].Styles, func(s bundle.Style) bool { return s.Field == c.Field && s.Index == c.Index })
}
