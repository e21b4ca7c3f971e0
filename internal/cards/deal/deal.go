// Package deal turns entries into cards. It gives each entry an id and a slot,
// keeping those that the lock remembers, and shuffles what a card must not show
// solved.
package deal

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

// Deal is a pack's entries on their cards.
type Deal struct {
	Decks    []Deck  // in the game's order
	Unseated []Entry // rows whose stage or category names no slot
	Colours  []Colour
	Changes  Changes
}

// Changes says how the sheets differ from the lock that they were dealt with.
type Changes struct {
	Added, Removed, Changed int
	Colours                 bool
}

// Deck is one deck's cards, by number.
type Deck struct {
	*game.Deck
	Cards []Card
}

// Card is a card with at least one entry, which may be a faulty one.
type Card struct {
	ID      string
	Entries []Entry // by slot
}

// Entry is a row with its id and its seat.
type Entry struct {
	*pack.Entry
	ID   string
	Seat Seat

	was *Line // its line in the lock, if it has one
}

// Cards deals a pack. The lock may be nil. With afresh, the lock gives ids and
// colours but no seats.
func Cards(p *pack.Pack, lock *Lock, afresh bool) *Deal {
	if lock == nil {
		lock = &Lock{}
	}
	entries := make([]Entry, len(p.Entries))
	for i, e := range p.Entries {
		entries[i].Entry = e
	}
	recognise(entries, lock.Lines)
	name(entries, lock.Lines)
	d := &Deal{Colours: colours(p, lock.Colours)}
	for _, deck := range p.Game.Decks {
		var old []Line
		if !afresh {
			old = lock.Lines
		}
		seat(deck, entries, old)
	}
	d.Changes = changes(entries, lock)
	d.Changes.Colours = !slices.Equal(d.Colours, lock.Colours)
	d.gather(p.Game, entries)
	return d
}

var idAlphabet = base32.NewEncoding("abcdefghijkmnpqrstuvwxyz23456789")

// name gives each entry its id: the editor's, else the lock's, else a hash of
// its content that neither of those holds.
func name(entries []Entry, lines []Line) {
	taken := make(map[string]bool, len(entries))
	for i := range entries {
		if id := entries[i].Content.ID; id != "" && !taken[id] {
			entries[i].ID, taken[id] = id, true
		}
	}
	for i := range entries {
		if e := &entries[i]; e.ID == "" && e.was != nil && !taken[e.was.ID] {
			e.ID = e.was.ID
		}
	}
	for _, line := range lines {
		taken[line.ID] = true
	}
	// Copies of one row each go on from where the last left off.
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

func changes(entries []Entry, lock *Lock) Changes {
	c := Changes{Removed: len(lock.Lines)}
	for _, e := range entries {
		if e.was == nil {
			c.Added++
			continue
		}
		c.Removed--
		if e.ID != e.was.ID || e.Seat != e.was.Seat || e.remembered().Key != e.was.Key {
			c.Changed++
		}
	}
	return c
}

// gather groups seated entries into cards.
func (d *Deal) gather(g *game.Game, entries []Entry) {
	order := func(e Entry) int { return slices.Index(g.Decks, e.Seat.Deck) }
	slices.SortFunc(entries, func(a, b Entry) int {
		if a.Seat == b.Seat {
			return cmp.Compare(a.ID, b.ID)
		}
		return cmp.Or(order(a)-order(b), cmp.Compare(a.Seat.Card, b.Seat.Card), a.Seat.Slot-b.Seat.Slot)
	})
	for _, deck := range g.Decks {
		d.Decks = append(d.Decks, Deck{Deck: deck})
	}
	for len(entries) > 0 {
		first, n := entries[0], 1
		for n < len(entries) && entries[n].Seat.Deck == first.Seat.Deck && entries[n].Seat.Card == first.Seat.Card {
			n++
		}
		if i := order(first); i < 0 {
			d.Unseated = entries[:n:n]
		} else {
			d.Decks[i].Cards = append(d.Decks[i].Cards, Card{first.Seat.CardID(), entries[:n:n]})
		}
		entries = entries[n:]
	}
}

// Lock returns the lock that remembers this deal.
func (d *Deal) Lock() *Lock {
	lock := &Lock{Colours: d.Colours}
	add := func(entries []Entry) {
		for _, e := range entries {
			lock.Lines = append(lock.Lines, Line{e.ID, e.Seat, e.remembered()})
		}
	}
	for _, deck := range d.Decks {
		for _, card := range deck.Cards {
			add(card.Entries)
		}
	}
	add(d.Unseated)
	return lock
}

// Printed returns the card as bundles and layouts take it, one entry for each of
// c.Entries.
func (c Card) Printed() bundle.Card {
	card := bundle.Card{ID: c.ID, Entries: make([]bundle.Entry, len(c.Entries))}
	for i, e := range c.Entries {
		card.Entries[i] = shuffled(e.ID, e.Content)
		if e.Copies > 1 {
			card.Copies = max(card.Copies, e.Copies)
		}
	}
	return card
}
