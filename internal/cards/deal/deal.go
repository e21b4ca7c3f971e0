// Package deal turns entries into cards. It gives each entry an id and a slot,
// keeping those that the lock remembers, and shuffles what a card must not show
// solved.
package deal

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/form"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Deal is a pack's entries on their cards.
type Deal struct {
	Decks     []Deck  // in the game's order
	Unplaced  []Entry // rows whose stage or category names no slot, or whose card cannot be had
	Colours   []Colour
	Labels    []Label
	Conflicts []Conflict
	Changes   Changes
	Removed   []*Line // the lock's lines whose rows are gone

	drafted []Line // those whose rows are drafts for now
}

// Changes says how the sheets differ from the lock that they were dealt with.
type Changes struct {
	Added, Removed, Changed int
	Colours, Labels         bool
}

// Deck is one deck's cards, by number.
type Deck struct {
	*game.Deck
	Cards []Card
}

func (d Deck) entries() (all []*Entry) {
	for _, card := range d.Cards {
		for i := range card.Entries {
			all = append(all, &card.Entries[i])
		}
	}
	return all
}

// Card is a card with at least one entry, which may be a faulty one.
type Card struct {
	ID      string
	Entries []Entry // by slot
}

// Entry is a row with its id and its slot.
type Entry struct {
	*pack.Entry
	ID   string
	Slot Slot

	text   pack.Identity // its identity as a lock holds it
	locked *Line         // its line in the lock, if it has one
	colour int           // the number of its category, in a deck that is dealt by the editor's own
}

// Cards deals a pack. The lock may be nil. With afresh, the lock gives ids and
// colours but no slots.
func Cards(p *pack.Pack, lock *Lock, afresh bool) *Deal {
	if lock == nil {
		lock = &Lock{}
	}
	d := &Deal{Colours: colours(p, lock)}
	entries, numbers := make([]Entry, len(p.Entries)), d.numbersByKey()
	for i, e := range p.Entries {
		entries[i].Entry, entries[i].text = e, storableIdentity(e.Identity)
		if e.Table.Deck.ByOwnCategory() {
			entries[i].colour = numbers[categoryKey(e.Content.Category)]
		}
	}
	unmatched := recognise(entries, lock.Lines)
	assignIDs(entries, lock.Lines, p.Base)
	old := lock
	if afresh {
		old = &Lock{}
	}
	for _, deck := range p.Game.Decks {
		d.assignSlots(p, deck, entries, old)
	}
	d.setAside(unmatched, p.DraftTest(), entries, afresh)
	d.Changes = changes(entries)
	d.Changes.Removed = len(d.Removed)
	d.Changes.Colours = !slices.Equal(d.Colours, lock.Colours)
	d.Changes.Labels = !slices.Equal(d.Labels, lock.Labels)
	d.groupIntoCards(p.Game, entries)
	return d
}

// setAside sorts the lines that no entry has into those of deleted rows and those of
// drafts. A draft keeps its id, and its slot until another row takes that.
func (d *Deal) setAside(unmatched []*Line, isDraft func(pack.Identity) bool, entries []Entry, afresh bool) {
	if len(unmatched) == 0 {
		return
	}
	slots, ids := map[Slot]bool{}, map[string]bool{}
	for _, e := range entries {
		slots[e.Slot], ids[storable(e.ID)] = true, true
	}
	for _, line := range unmatched {
		if !isDraft(line.Identity) || ids[line.ID] {
			d.Removed = append(d.Removed, line)
			continue
		}
		draft := Line{ID: line.ID, Identity: line.Identity}
		if !slots[line.Slot] && !afresh {
			draft.Slot, slots[line.Slot] = line.Slot, true
		}
		d.drafted = append(d.drafted, draft)
	}
}

var idAlphabet = base32.NewEncoding("abcdefghijkmnpqrstuvwxyz23456789")

// assignIDs gives each entry its id: the editor's, else the lock's, else a hash of
// its content that neither of those holds. None gets an id of the base box.
func assignIDs(entries []Entry, lines []Line, base pack.Base) {
	taken := make(map[string]bool, len(entries))
	for _, card := range base.Cards {
		for _, e := range card.Entries {
			taken[e.ID] = true
		}
	}
	for i := range entries {
		if id := entries[i].Content.ID; id != "" && !taken[id] {
			entries[i].ID, taken[id] = id, true
		}
	}
	for i := range entries {
		if e := &entries[i]; e.ID == "" && e.locked != nil && !taken[e.locked.ID] {
			e.ID = e.locked.ID
		}
	}
	for _, line := range lines {
		taken[line.ID] = true
	}
	// A taken id is hashed again until it is free. Remembering the last hash of each
	// content keeps a thousand copies of one row from costing a million steps.
	last := map[pack.Key]pack.Key{}
	for i := range entries {
		e := &entries[i]
		if e.ID != "" {
			continue
		}
		hash := e.Identity.Key
		for e.ID = idAlphabet.EncodeToString(hash[:5]); taken[e.ID]; e.ID = idAlphabet.EncodeToString(hash[:5]) {
			from, ok := last[e.Identity.Key]
			if !ok {
				from = hash
			}
			sum := sha256.Sum256(from[:])
			hash = pack.Key(sum[:16])
			last[e.Identity.Key] = hash
		}
		taken[e.ID] = true
	}
}

func changes(entries []Entry) (c Changes) {
	for _, e := range entries {
		if e.locked == nil {
			c.Added++
			continue
		}
		if storable(e.ID) != e.locked.ID || e.Slot != e.locked.Slot || e.remembered().Key != e.locked.Key {
			c.Changed++
		}
	}
	return c
}

// groupIntoCards groups placed entries into cards.
func (d *Deal) groupIntoCards(g *game.Game, entries []Entry) {
	order := func(e Entry) int { return slices.Index(g.Decks, e.Slot.Deck) }
	slices.SortFunc(entries, func(a, b Entry) int {
		if a.Slot == b.Slot {
			return cmp.Compare(a.ID, b.ID)
		}
		return cmp.Or(order(a)-order(b), cmp.Compare(a.Slot.Card, b.Slot.Card), a.Slot.Index-b.Slot.Index)
	})
	for _, deck := range g.Decks {
		d.Decks = append(d.Decks, Deck{Deck: deck})
	}
	for len(entries) > 0 {
		first, n := entries[0], 1
		for n < len(entries) && entries[n].Slot.Deck == first.Slot.Deck && entries[n].Slot.Card == first.Slot.Card {
			n++
		}
		if i := order(first); i < 0 {
			d.Unplaced = entries[:n:n]
		} else {
			d.Decks[i].Cards = append(d.Decks[i].Cards, Card{first.Slot.CardID(), entries[:n:n]})
		}
		entries = entries[n:]
	}
}

// Entries yields every entry, in card order and then the unplaced ones.
func (d *Deal) Entries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for _, deck := range d.Decks {
			for _, card := range deck.Cards {
				for i := range card.Entries {
					if !yield(&card.Entries[i]) {
						return
					}
				}
			}
		}
		for i := range d.Unplaced {
			if !yield(&d.Unplaced[i]) {
				return
			}
		}
	}
}

// CardID returns the number of the entry's card, or "" if it has none.
func (e *Entry) CardID() string {
	if e.Slot.Deck == nil {
		return ""
	}
	return e.Slot.CardID()
}

// IsDraft reports whether an id is that of a row which is a draft for now.
func (d *Deal) IsDraft(id string) bool {
	return slices.ContainsFunc(d.drafted, func(line Line) bool { return line.ID == id })
}

// Lock returns the lock that remembers this deal.
func (d *Deal) Lock() *Lock {
	lock := &Lock{Colours: d.Colours, Labels: d.Labels}
	for e := range d.Entries() {
		lock.Lines = append(lock.Lines, Line{ID: e.ID, Slot: e.Slot, Identity: e.remembered()})
	}
	lock.Lines = append(lock.Lines, d.drafted...)
	return lock
}

// Printed returns the decks as bundles and layouts take them, with the same cards
// and entries in the same order.
func (d *Deal) Printed() []bundle.Deck {
	decks := make([]bundle.Deck, len(d.Decks))
	for i, deck := range d.Decks {
		decks[i] = bundle.Deck{ID: deck.ID, Cards: make([]bundle.Card, len(deck.Cards))}
		scale := scaleOf(deck.entries())
		for j, card := range deck.Cards {
			decks[i].Cards[j] = card.printed(scale)
		}
	}
	return decks
}

// printed returns the card with its entries shuffled, a translation as its original is.
func (c Card) printed(s scale) bundle.Card {
	card := bundle.Card{ID: c.ID, Entries: make([]bundle.Entry, len(c.Entries))}
	for i, e := range c.Entries {
		model := e.Entry
		if e.Original != nil && !e.Replaced && len(e.Content.Options) == len(e.Original.Content.Options) {
			model = e.Original
		}
		card.Entries[i] = form.ShuffledLike(e.ID, e.Content, model.Content.Options, model.Language)
		card.Entries[i].Styles = e.Styles(&card.Entries[i])
		card.Entries[i].Tags = e.Tags()
		if e.Difficulty.Known {
			card.Entries[i].Difficulty = new(s.number(&c.Entries[i]))
		}
		if e.Content.Picture != "" {
			card.Entries[i].Credit = e.PictureCredit()
		}
		if e.Copies > 1 {
			card.Copies = max(card.Copies, e.Copies)
		}
	}
	return card
}
