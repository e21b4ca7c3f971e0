// Package erudito plays El Erudito: teams bet on their answers to earn the money
// for four coins. docs/rules.md lists its rules and rulings.
package erudito

import (
	"cmp"
	"errors"
	"fmt"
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
	return rules.About{MinPlayers: g.MinPlayers, MaxPlayers: g.MaxPlayers, SeatName: "Team", Variants: []string{Family}, Timings: timings}
}

var timings = []rules.Timing{
	{What: "a roll", Seconds: 10, Event: rules.Rolled},
	{What: "a bet", Seconds: 15, Event: Staked},
	{What: "a Sequence", Seconds: 75, Event: rules.Drew, ID: deckIDs[sequenceDeck]},
	{What: "an Association", Seconds: 75, Event: rules.Drew, ID: deckIDs[associationDeck]},
	{What: "an In common", Seconds: 45, Event: rules.Drew, ID: deckIDs[commonDeck]},
	{What: "an Approximation", Seconds: 60, Event: rules.Drew, ID: deckIDs[approximationDeck]},
	{What: "a Luck card", Seconds: 15, Event: rules.Drew, ID: deckIDs[luckDeck]},
	{What: "collecting at Start", Seconds: 20, Event: Lapped},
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
		return errors.New("the board must be a loop that begins with its start space")
	}
	for i, s := range board.Spaces {
		deck := slices.Index(deckIDs[:luckDeck], s.Category)
		switch {
		case s.Bet < 1 || s.Bet > mostBets*g.BetStep:
			return fmt.Errorf("space %d of the board needs a highest bet from 1 to %d", i, mostBets*g.BetStep)
		case i == 0:
			deck = noDeck
		case s.Type != questionSpace && s.Type != luckSpace && s.Type != shopSpace:
			return fmt.Errorf("space %d of the board has the type %q, for which there is no rule", i, s.Type)
		case deck < 0:
			return fmt.Errorf("space %d of the board has the category %q, for which there is no rule", i, s.Category)
		}
		g.spaces = append(g.spaces, space{Space: s, deck: deck})
	}
	for _, p := range board.Passages {
		if p.From < 1 || p.To <= p.From || p.To >= len(g.spaces) {
			return fmt.Errorf("the passage from %d to %d must lead forward, and not touch the start space", p.From, p.To)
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
			var fault string
			switch e := card.Entries; {
			case len(e) == 0: // an unfilled card is passed over
			case len(e) > 1 || e[0].Form != forms[deck]:
				fault = fmt.Sprintf("must hold one entry, of the form %q", forms[deck])
			case deck == approximationDeck && e[0].Value == nil:
				fault = "has no number for its answer"
			case deck == luckDeck && !slices.Contains(effects, e[0].Effect):
				fault = fmt.Sprintf("has the effect %q, for which there is no rule", e[0].Effect)
			case e[0].Amount < -maxAmount || e[0].Amount > maxAmount:
				fault = fmt.Sprintf("has an amount past the limit of %d", maxAmount)
			}
			if fault != "" {
				return fmt.Errorf("card %s of the %s deck %s", card.ID, g.decks[deck].Name, fault)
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
			lacks = append(lacks, fmt.Errorf("the %s deck has no cards", g.decks[deck].Name))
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
