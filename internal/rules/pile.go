package rules

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules/random"
)

// maxPile bounds the memory that a card's number of copies can ask for.
const maxPile = 1_000_000

// Deck is a bundle's deck as it comes out of the box.
type Deck struct {
	ID, Name string
	Cards    []bundle.Card
	boxed    []int // an index of Cards for each copy
}

// ReadDecks fills in the deck of each id. One that the bundle lacks is empty.
func ReadDecks(b *bundle.Bundle, ids []string, decks []*Deck) error {
	for n, id := range ids {
		d := &Deck{ID: id, Name: DeckName(b, id)}
		if deck := b.Deck(id); deck != nil {
			d.Cards = deck.Cards
		}
		for i, card := range d.Cards {
			if card.Copies > maxPile-len(d.boxed) {
				return Msg("rules.deck-too-large", "deck", d.Name, "most", maxPile)
			}
			d.boxed = append(d.boxed, slices.Repeat([]int{i}, max(card.Copies, 1))...)
		}
		decks[n] = d
	}
	return nil
}

// Drawn describes one of the deck's cards for a view.
func (d *Deck) Drawn(card, entry int) Drawn {
	return Drawn{Deck: d.ID, Card: &d.Cards[card], Index: card, Slot: entry}
}

// Pile is a deck on the table. It holds indexes of the deck's cards.
type Pile struct {
	Deck     string
	Stock    []int // the top card is last
	Discards []int
	Rand     random.Stream
}

// Pile shuffles the deck with its own stream of a seed.
func (d *Deck) Pile(seed uint64) Pile {
	p := Pile{Deck: d.ID, Stock: slices.Clone(d.boxed), Rand: random.New(seed, "deck "+d.ID)}
	p.Rand.Shuffle(p.Stock)
	return p
}

// Draw takes the top card, after reshuffling the discards if the pile has run
// out. It fails only when every card is in someone's hand.
func (p *Pile) Draw(r *Record) (card int, ok bool) {
	if len(p.Stock) == 0 {
		if len(p.Discards) == 0 {
			return 0, false
		}
		p.Stock, p.Discards = p.Discards, p.Stock
		p.Rand.Shuffle(p.Stock)
		r.Log(Event{Kind: Reshuffled, Seat: r.Turn, ID: p.Deck})
	}
	top := len(p.Stock) - 1
	card, p.Stock = p.Stock[top], p.Stock[:top]
	return card, true
}

// Discard puts a card aside until the next reshuffle.
func (p *Pile) Discard(card int) { p.Discards = append(p.Discards, card) }
