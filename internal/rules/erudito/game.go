// Package erudito plays El Erudito: teams bet on their answers to earn the money
// for four coins. docs/rules.md lists its rules and rulings.
package erudito

import (
	"cmp"
	"errors"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

// Family is the variant in which both teams answer every question.
const Family = "family"

// The decks, as indexes of deckIDs and State.Piles. The first four are also the
// categories.
const (
	sequenceDeck = iota
	associationDeck
	commonDeck
	approximationDeck
	luckDeck
	deckCount

	noDeck = -1
)

var deckIDs = [deckCount]string{"sequence", "association", "in-common", "approximation", "luck"}

// The types of space.
const (
	startSpace    = "start"
	questionSpace = "question"
	luckSpace     = "luck"
	shopSpace     = "shop"
)

// The effects of luck cards.
const (
	coinEffect     = "coin"
	moveEffect     = "move"
	moneyEffect    = "money"
	collectEffect  = "collect"
	questionEffect = "new-question"
)

// maxAmount keeps sums of money and of spaces far from overflow.
const maxAmount = 1_000_000_000

type figures struct {
	MinPlayers    int `json:"minPlayers"`
	MaxPlayers    int `json:"maxPlayers"`
	Dice          int `json:"dice"`
	DieSides      int `json:"dieSides"`
	TurnsInARow   int `json:"turnsInARow"`
	StartingMoney int `json:"startingMoney"`
	BetStep       int `json:"betStep"`
	StartToll     int `json:"startToll"`
	CoinPrice     int `json:"coinPrice"`
	CoinResale    int `json:"coinResale"`
	CoinsToWin    int `json:"coinsToWin"`
}

type space struct {
	bundle.Space
	deck int // noDeck on Start
	// ahead is the length of a passage that begins here, and behind of one that ends here.
	ahead, behind int
}

type game struct {
	figures
	bundle *bundle.Bundle
	spaces []space
	decks  [deckCount]*rules.Deck
	notes  int // what the box's banknotes add up to
}

// New makes a bundle ready to play, or says what it lacks.
func New(b *bundle.Bundle) (rules.Game, error) {
	g := &game{bundle: b}
	if err := cmp.Or(rules.ReadFigures(b, &g.figures), rules.ReadDecks(b, deckIDs[:], g.decks[:])); err != nil {
		return nil, err
	}
	if err := cmp.Or(g.check(), g.readBoard(), g.checkEntries(), g.checkStock()); err != nil {
		return nil, err
	}
	for _, group := range b.Game.Pieces {
		for _, piece := range group.Variants {
			g.notes += piece.Count * piece.Value
		}
	}
	return g, nil
}

func (g *game) About() rules.About {
	return rules.About{MinPlayers: g.MinPlayers, MaxPlayers: g.MaxPlayers, SeatName: "Team", Teams: true, Variants: []string{Family}}
}

func (f figures) check() error {
	return cmp.Or(
		rules.CheckRange("minPlayers", f.MinPlayers, 2, rules.MaxSeats),
		rules.CheckRange("maxPlayers", f.MaxPlayers, f.MinPlayers, rules.MaxSeats),
		rules.CheckRange("dice", f.Dice, 1, 10),
		rules.CheckRange("dieSides", f.DieSides, 2, 100),
		rules.CheckRange("turnsInARow", f.TurnsInARow, 1, 100),
		rules.CheckRange("startingMoney", f.StartingMoney, 1, maxAmount),
		rules.CheckRange("betStep", f.BetStep, 1, maxAmount),
		rules.CheckRange("startToll", f.StartToll, 0, maxAmount),
		rules.CheckRange("coinPrice", f.CoinPrice, 1, maxAmount),
		rules.CheckRange("coinResale", f.CoinResale, 1, maxAmount),
		rules.CheckRange("coinsToWin", f.CoinsToWin, 1, 100),
	)
}

func (g *game) readBoard() error {
	// Every possible bet is a move of its own.
	const mostBets = 100
	board := g.bundle.Game.Board
	if !board.Loop || board.Spaces[0].Type != startSpace {
		return rules.Msg("erudito.not-a-loop")
	}
	for i, s := range board.Spaces {
		deck := slices.Index(deckIDs[:luckDeck], s.Category)
		switch {
		case s.Bet < 1 || s.Bet > mostBets*g.BetStep:
			return rules.Msg("erudito.bet-range", "space", i, "most", mostBets*g.BetStep)
		case i == 0:
			deck = noDeck
		case s.Type != questionSpace && s.Type != luckSpace && s.Type != shopSpace:
			return rules.Msg("rules.unknown-space", "space", i, "type", s.Type)
		case deck < 0:
			return rules.Msg("erudito.unknown-category", "space", i, "category", s.Category)
		}
		g.spaces = append(g.spaces, space{Space: s, deck: deck})
	}
	for _, p := range board.Passages {
		if p.From < 1 || p.To <= p.From || p.To >= len(g.spaces) {
			return rules.Msg("erudito.bad-passage", "from", p.From, "to", p.To)
		}
		g.spaces[p.From].ahead, g.spaces[p.To].behind = p.To-p.From, p.To-p.From
	}
	return nil
}

// checkEntries finds a card that a pack's own schemas allow and no rule covers.
func (g *game) checkEntries() error {
	forms := [deckCount]bundle.Form{bundle.FormOrder, bundle.FormMatch, bundle.FormCommon, bundle.FormNumber, bundle.FormEffect}
	effects := []string{coinEffect, moveEffect, moneyEffect, collectEffect, questionEffect}
	for deck, d := range g.decks {
		for _, card := range d.Cards {
			switch e := card.Entries; {
			case len(e) == 0: // an unfilled card is passed over
			case len(e) > 1 || e[0].Form != forms[deck]:
				return rules.Msg("erudito.wrong-form", "card", card.ID, "deck", d.Name, "form", string(forms[deck]))
			case deck == approximationDeck && e[0].Value == nil:
				return rules.Msg("erudito.no-number", "card", card.ID, "deck", d.Name)
			case deck == luckDeck && !slices.Contains(effects, e[0].Effect):
				return rules.Msg("rules.unknown-effect", "card", card.ID, "deck", d.Name, "effect", e[0].Effect)
			case e[0].Amount < -maxAmount || e[0].Amount > maxAmount:
				return rules.Msg("erudito.amount-too-large", "card", card.ID, "deck", d.Name, "most", maxAmount)
			}
		}
	}
	return nil
}

// checkStock requires a card in every category, since Start offers them all.
func (g *game) checkStock() error {
	var lacks []error
	for deck, d := range g.decks {
		needed := deck != luckDeck || slices.ContainsFunc(g.spaces, func(s space) bool { return s.Type == luckSpace })
		if needed && !slices.ContainsFunc(d.Cards, func(c bundle.Card) bool { return len(c.Entries) > 0 }) {
			lacks = append(lacks, rules.Msg("rules.empty-deck", "deck", d.Name))
		}
	}
	return errors.Join(lacks...)
}

func (g *game) luck(card int) *bundle.Entry { return &g.decks[luckDeck].Cards[card].Entries[0] }

// index returns the space that lies a distance from Start, forward or back.
func (g *game) index(distance int) int {
	n := len(g.spaces)
	return (distance%n + n) % n
}
