package pack

import (
	"slices"

	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// CreditColumn returns the index of the column of picture credits, or -1. It is not among a
// deck's columns, and its cells are taken as they show and never checked, because a pack
// may have a column of its own by that name.
func (t *Table) CreditColumn() int {
	for i, cell := range t.header.Cells {
		if t.columns[i] == nil && slices.Contains(game.CreditColumn().Headers, words.Fold(headerRemark.ReplaceAllString(cell.Text, ""))) {
			return i
		}
	}
	return -1
}

// PictureCredit returns whom to thank for the entry's picture. A translation has its original's.
func (e *Entry) PictureCredit() string {
	if e.credit == "" && e.Original != nil && e.Original.Content.Picture == e.Content.Picture {
		return e.Original.credit
	}
	return e.credit
}
