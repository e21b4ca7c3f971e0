package deal

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
)

// Slot is the place for one entry on a card.
type Slot struct {
	Deck  *game.Deck // nil for an entry that has none
	Card  int        // from 1
	Index int        // from 0
}

// CardID returns the number that the card bears, such as "IND-012".
func (s Slot) CardID() string {
	n := strconv.Itoa(s.Card)
	return s.Deck.Code + "-" + "000"[min(len(n), 3):] + n
}

func (s Slot) name() string {
	if s.Deck.Slots != nil {
		return s.Deck.Slots[s.Index].ID
	}
	return strconv.Itoa(s.Index + 1)
}

func slotLabel(d *game.Deck, e *bundle.Entry) string {
	if d.OnePer == "stage" {
		return e.Stage
	}
	return e.Category
}

// role is what a slot is for, whichever card it is on: its deck and, where cards
// hold one entry per stage or category, the index of that stage or category. In
// other decks any slot suits any entry, and the index is 0.
type role struct {
	deck  *game.Deck
	index int
}

func (s Slot) role() role {
	if s.Deck == nil || s.Deck.OnePer == "" {
		return role{deck: s.Deck}
	}
	return role{s.Deck, s.Index}
}

// role returns the role of the slots that suit the entry. Its index is -1 if the
// entry's stage or category has no slot.
func (e *Entry) role() role {
	d := e.Table.Deck
	if d.OnePer == "" {
		return role{deck: d}
	}
	if d.OwnSlots {
		if e.colour > d.PerCard {
			return role{d, -1}
		}
		return role{d, e.colour - 1}
	}
	label := slotLabel(d, &e.Content)
	return role{d, slices.IndexFunc(d.Slots, func(l game.Label) bool { return l.ID == label })}
}

// suitsLockedSlot reports whether the entry can stay where the lock has it. One whose
// stage is mistyped can, until that is corrected.
func (e *Entry) suitsLockedSlot() bool {
	wanted := e.role()
	return e.locked != nil && e.locked.Slot.Deck == wanted.deck && (wanted.index < 0 || e.locked.Slot.role() == wanted)
}
