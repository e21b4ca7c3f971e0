// Package diff says what changed between two versions of a pack, entry by entry
// and card by card.
package diff

import (
	"cmp"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Result is what changed. Lists are in deck and card order.
type Result struct {
	Settings                []Field
	Added, Removed, Changed []Entry
	Noted                   []Entry  // those whose notes, source and the like differ, which needs no reprint
	Unseen                  int      // pictures that a spreadsheet names but lacks, taken for the bundle's
	Reprint                 []string // the ids of cards that are new or differ
	Discard                 []string // the ids of cards that are gone
}

// Entry is an entry that differs. One that was added has only New values, and
// one that was removed only Old.
type Entry struct {
	Card   string
	Title  string // the words that an editor knows it by
	Fields []Field
	// OldRow and NewRow are set for a changed entry, in a version that has rows.
	OldRow, NewRow *pack.Entry
}

// Field is one value before and after. An empty text means that there is none.
type Field struct {
	Name     diag.Message
	Old, New string
}

// placed is an entry with the card that it is on.
type placed struct {
	bundle.Entry
	deck string
	card *bundle.Card

	spelling spelling
}

// Compare pairs cards by their ids. It pairs entries by their ids too, and the
// rest as a lock would, which needs the game; that may be nil.
func Compare(old, latest Version, g *game.Game) Result {
	before, after, oldRows, newRows := old.Bundle, latest.Bundle, old.rows(), latest.rows()
	r := Result{Settings: differences(settings(before), settings(after))}
	earlier, current := entries(before), entries(after)
	spell(g, after.Manifest.Language, earlier, current)
	left, formerly := byID(earlier), formerIDs(before, current, g)
	for _, now := range current {
		id := cmp.Or(formerly[now.ID], now.ID)
		was, ok := left[id]
		if ok && old.Deal == nil && now.borrowPicture(was, newRows[now.ID]) || ok && latest.Deal == nil && was.borrowPicture(now, oldRows[id]) {
			r.Unseen++
		}
		if !ok {
			r.Added = append(r.Added, now.with(differences(nil, now.content())))
		} else if fields := changes(was, now); fields != nil {
			changed := now.with(fields)
			changed.OldRow, changed.NewRow = oldRows[id], newRows[now.ID]
			r.Changed = append(r.Changed, changed)
		}
		if fields := unprinted(oldRows[id], newRows[now.ID]); fields != nil {
			r.Noted = append(r.Noted, now.with(fields))
		}
		delete(left, id)
	}
	for _, was := range earlier {
		if _, ok := left[was.ID]; ok {
			r.Removed = append(r.Removed, was.with(differences(was.content(), nil)))
		}
	}
	r.Reprint, r.Discard = cards(before, after)
	return r
}

func entries(b *bundle.Bundle) []placed {
	var all []placed
	for _, d := range b.Decks {
		for i := range d.Cards {
			for _, e := range d.Cards[i].Entries {
				all = append(all, placed{Entry: e, deck: d.ID, card: &d.Cards[i]})
			}
		}
	}
	return all
}

// key is an id and what it is unique within.
type key struct{ scope, id string }

func byID(all []placed) map[string]placed {
	index := make(map[string]placed, len(all))
	for _, p := range all {
		index[p.ID] = p
	}
	return index
}

func (p placed) with(fields []Field) Entry {
	return Entry{Card: p.card.ID, Title: cmp.Or(p.Question, p.Answer, p.spelling.of("effect", p.Effect)), Fields: fields}
}

func changes(was, now placed) []Field {
	if samePicture(was.Picture, now.Picture) {
		was.Picture = now.Picture
	}
	fields := differences(was.content(), now.content())
	// A new shuffle is worth a line only when nothing else explains the reprint.
	if fields == nil {
		fields = differences(was.shuffle(), now.shuffle())
		// Without a lock, ids change with every edit, so they are not listed beside one.
		if was.ID != now.ID {
			fields = append(fields, Field{diag.Msg("diff.id"), was.ID, now.ID})
		}
	}
	if was.card.ID != now.card.ID {
		fields = append(fields, Field{diag.Msg("diff.card"), was.card.ID, now.card.ID})
	}
	return fields
}

func cards(before, after *bundle.Bundle) (reprint, discard []string) {
	left := map[key]bundle.Card{}
	for _, d := range before.Decks {
		for _, c := range d.Cards {
			left[key{d.ID, c.ID}] = c
		}
	}
	restyled := restyled(before, after)
	for _, d := range after.Decks {
		for _, c := range d.Cards {
			was, ok := left[key{d.ID, c.ID}]
			if !ok || restyled(d.ID, c) || max(c.Copies, 1) > max(was.Copies, 1) || !slices.EqualFunc(was.Entries, c.Entries, printsAlike) {
				reprint = append(reprint, c.ID)
			}
			delete(left, key{d.ID, c.ID})
		}
	}
	for _, d := range before.Decks {
		for _, c := range d.Cards {
			if _, ok := left[key{d.ID, c.ID}]; ok {
				discard = append(discard, c.ID)
			}
		}
	}
	return reprint, discard
}

func printsAlike(a, b bundle.Entry) bool {
	a.ID, a.Difficulty, a.Tags, a.Credit = b.ID, b.Difficulty, b.Tags, b.Credit // these are not on the card
	if samePicture(a.Picture, b.Picture) {
		a.Picture = b.Picture
	}
	return reflect.DeepEqual(a, b)
}

// samePicture ignores the extension, since one version of mazo may bundle a TIFF file as
// it is, and another as a PNG file.
func samePicture(a, b string) bool {
	return strings.TrimSuffix(a, path.Ext(a)) == strings.TrimSuffix(b, path.Ext(b))
}

// restyled returns a test for cards that look different whatever their entries
// say: the language changed, or the name or colour of their deck, stage or category.
func restyled(before, after *bundle.Bundle) func(deck string, c bundle.Card) bool {
	was, now := looks(before), looks(after)
	return func(deck string, c bundle.Card) bool {
		differs := func(k key) bool { return was[k] != now[k] }
		return before.Manifest.Language != after.Manifest.Language || differs(key{"deck", deck}) ||
			slices.ContainsFunc(c.Entries, func(e bundle.Entry) bool {
				return differs(key{"stage", e.Stage}) || differs(key{"category", e.Category})
			})
	}
}

func looks(b *bundle.Bundle) map[key]bundle.Label {
	all := map[key]bundle.Label{}
	for _, d := range b.Game.Decks {
		all[key{"deck", d.ID}] = bundle.Label{Name: d.Name, Colour: d.Colour}
	}
	for _, l := range b.Game.Stages {
		all[key{"stage", l.ID}] = l
	}
	for _, l := range b.Game.Categories {
		all[key{"category", l.ID}] = l
	}
	return all
}
