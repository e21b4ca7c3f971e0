package pack

import "github.com/mazo-cards/mazo/internal/text/words"

// settleSlots makes a deck that would hold one entry per category of the editor's own
// into one whose slots take any entry, if the rows name fewer than two categories.
func (l *loader) settleSlots() {
	for _, d := range l.Game.Decks {
		if d.OwnSlots && !l.hasTwoCategories() {
			d.OnePer = ""
		}
	}
}

func (l *loader) hasTwoCategories() bool {
	first := ""
	for _, e := range l.Entries {
		switch name := words.Normal(e.Content.Category); {
		case first == "":
			first = name
		case name != "" && name != first:
			return true
		}
	}
	return false
}
