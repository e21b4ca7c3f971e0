package values

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
)

// choices returns an entry's options with nothing to tell the right one, for a card
// whose answer is elsewhere.
func choices(e *bundle.Entry, entry int) Value {
	options := cells(e, entry, Options)
	for i := range options {
		options[i].Right = false
	}
	v := listOf(options, "")
	v.Bulleted, v.Letters = false, letters(len(options))
	return v
}

// letteredAnswer returns an entry's answer, after its letter if it is one of the options.
func letteredAnswer(e *bundle.Entry, entry int) Value {
	v := Value{Cells: cells(e, entry, Answer)}
	if e.Correct != nil {
		v.Letters = letters(*e.Correct + 1)[*e.Correct:]
	}
	return v
}

func letters(n int) []string {
	all := make([]string, n)
	for i := range all {
		all[i] = diag.ColumnName(i+1) + ")\u00a0"
	}
	return all
}

// GivesAnswer reports whether showing the cell tells the answer.
func (c Cell) GivesAnswer() bool { return c.Field == Answer || c.Right }

// Among reports whether a card that shows these cells shows c. The right option may be
// shown as one of the choices, if the answer is shown too.
func (c Cell) Among(shown map[Cell]bool) bool {
	unmarked := c
	unmarked.Right = false
	return shown[c] || shown[unmarked] && shown[Cell{Entry: c.Entry, Field: Answer}]
}
