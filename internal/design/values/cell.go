package values

import (
	"encoding/binary"
	"slices"
	"unicode/utf8"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/form"
)

// The fields of an entry, as its JSON names them, and then the card's id and the
// pack's title, which can overflow too.
const (
	Question   = "question"
	Answer     = "answer"
	Reason     = "reason"
	Picture    = "picture"
	Category   = "category"
	Mode       = "mode"
	Effect     = "effect"
	Options    = "options"
	Items      = "items"
	Left       = "left"
	Right      = "right"
	Examples   = "examples"
	Incomplete = "incomplete"

	CardID = "id"
	Title  = "title"
)

var (
	texts = [...]string{Question, Answer, Reason, Picture}
	lists = [...]string{Options, Items, Left, Right, Examples, Incomplete}
)

// Cell points at one value of a card.
type Cell struct {
	Entry int // an index of the card's entries; -1 for CardID and Title
	Field string
	Index int  // within a list
	Right bool // it is the right option
}

// Bullet returns what goes before the cell when a list runs on as text. The tick
// shows the right option even in a font that has no bold.
func (c Cell) Bullet() string {
	if c.Right {
		return "✔\u00a0"
	}
	return "•\u00a0"
}

// Text returns the cell's value on a card.
func (c Cell) Text(card *bundle.Card) string {
	if c.Field == CardID {
		return card.ID
	}
	e := &card.Entries[c.Entry]
	if items := list(e, c.Field); items != nil {
		return items[c.Index]
	}
	return text(e, c.Field)
}

func text(e *bundle.Entry, name string) string {
	switch name {
	case Question:
		return e.Question
	case Answer:
		return e.Answer
	case Reason:
		return e.Reason
	case Picture:
		return e.Picture
	case Category:
		return e.Category
	case Mode:
		return e.Mode
	case Effect:
		return e.Effect
	}
	return ""
}

func list(e *bundle.Entry, name string) []string {
	switch name {
	case Options:
		return e.Options
	case Items:
		return e.Items
	case Left:
		return e.Left
	case Right:
		return e.Right
	case Examples:
		return e.Examples
	case Incomplete:
		return e.Incomplete
	}
	return nil
}

func cells(e *bundle.Entry, entry int, name string) []Cell {
	if text(e, name) != "" {
		return []Cell{{Entry: entry, Field: name}}
	}
	var found []Cell
	for i := range list(e, name) {
		found = append(found, Cell{entry, name, i, name == Options && e.Correct != nil && *e.Correct == i})
	}
	return found
}

// needed lists the cells that a card must show for an entry to be playable.
func needed(e *bundle.Entry, entry int) []Cell {
	var all []Cell
	for _, name := range slices.Concat(texts[:], lists[:], []string{Mode, Effect}) {
		// The answer to a choice shows as its right option.
		if name != Answer || form.Of(e.Form).Answer != form.Option {
			all = append(all, cells(e, entry, name)...)
		}
	}
	return all
}

// hasLongOption reports whether an option is so long that a layout should give the
// options more room.
func hasLongOption(e *bundle.Entry) bool {
	const long = 64
	return slices.ContainsFunc(e.Options, func(option string) bool { return len(option) > long && utf8.RuneCountInString(option) > long })
}

// AppendKey appends all that Game.Card reads of a card. Cards with the same key
// differ only in their cells' text, and so share one arrangement of boxes.
func AppendKey(key []byte, card *bundle.Card) []byte {
	for i := range card.Entries {
		e := &card.Entries[i]
		for _, label := range [...]string{e.Kind, string(e.Form), e.Stage, e.Category, e.Mode, e.Effect} {
			key = append(binary.AppendUvarint(key, uint64(len(label))), label...)
		}
		for _, name := range texts {
			key = append(key, byte(min(1, len(text(e, name)))))
		}
		for _, name := range lists {
			key = binary.AppendUvarint(key, uint64(len(list(e, name))))
		}
		if hasLongOption(e) {
			key = append(key, 1)
		} else {
			key = append(key, 0)
		}
		key = append(key, separator(e, Examples)...)
		correct := -1
		if e.Correct != nil {
			correct = *e.Correct
		}
		key = binary.AppendVarint(binary.AppendVarint(key, int64(correct)), int64(e.Amount))
	}
	return key
}
