// Package egb plays Yo Fui a EGB: a race through five stages, each closed by a
// final challenge. docs/rules.md lists its rules and rulings.
package egb

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/rules"
)

// The decks, as indexes of deckIDs and State.Piles.
const (
	individualDeck = iota
	everyoneDeck
	challengesDeck
	examDeck
	tvDeck
	deckCount
)

var deckIDs = [deckCount]string{"individual", "everyone", "challenges", "exam", "tv"}

// spaceDecks gives the deck that each type of space draws from, and finalDecks
// the same for final challenges.
var (
	spaceDecks = map[string]int{"empty": individualDeck, "everyone": everyoneDeck, "challenge": challengesDeck}
	finalDecks = map[string]int{examFinal: examDeck, tvFinal: tvDeck}
)

// The final challenges.
const (
	examFinal   = "exam"
	candyFinal  = "candy"
	flipFinal   = "flip"
	tvFinal     = "tv"
	marbleFinal = "marble"
)

// What the entries of the Everyone and Challenges decks can be.
const (
	reboundKind  = "rebound"
	majorityKind = "majority"

	soloMode    = "solo"
	groupMode   = "group"
	guessMode   = "guess"
	imitateMode = "imitate"

	moveEffect      = "move"
	rollAgainEffect = "roll-again"
	skipTurnEffect  = "skip-turn"
)

type figures struct {
	MinPlayers     int     `json:"minPlayers"`
	MaxPlayers     int     `json:"maxPlayers"`
	DieSides       int     `json:"dieSides"`
	Step           int     `json:"step"`
	ReboundSeconds int     `json:"reboundSeconds"`
	Attempts       int     `json:"attempts"`
	Finals         []final `json:"finals"`
}

type final struct {
	Stage     string `json:"stage"`
	Challenge string `json:"challenge"`
	Need      int    `json:"need"`
	Of        int    `json:"of"`
	Tries     int    `json:"tries"`
	Seconds   int    `json:"seconds"`
}

type stage struct {
	bundle.Label
	first, end int // indexes of spaces
	final      final
}

type game struct {
	figures
	bundle  *bundle.Bundle
	spaces  []bundle.Space
	stages  []stage
	decks   [deckCount]*rules.Deck
	candies []bundle.Piece
}

// New makes a bundle ready to play, or says what it lacks.
func New(b *bundle.Bundle) (rules.Game, error) {
	g := &game{bundle: b}
	if err := cmp.Or(rules.ReadFigures(b, &g.figures), rules.ReadDecks(b, deckIDs[:], g.decks[:])); err != nil {
		return nil, err
	}
	if err := cmp.Or(g.check(), g.readBoard(), g.readFinals(), g.checkEntries(), g.checkStock()); err != nil {
		return nil, err
	}
	return g, nil
}

func (g *game) About() rules.About {
	return rules.About{MinPlayers: g.MinPlayers, MaxPlayers: g.MaxPlayers, SeatName: "Player", Timings: timings}
}

var timings = []rules.Timing{
	{What: "a roll", Seconds: 10, Event: rules.Rolled},
	{What: "an individual question", Seconds: 30, Event: rules.Drew, ID: deckIDs[individualDeck]},
	{What: "an Everyone card", Seconds: 30, Event: rules.Drew, ID: deckIDs[everyoneDeck]},
	{What: "each answer in a Rebound", Seconds: 4, Event: Named},
	{What: "a Challenges card", Seconds: 45, Event: rules.Drew, ID: deckIDs[challengesDeck]},
	{What: "a final challenge", Seconds: 60, Event: Attempted},
}

func (f figures) check() error {
	return cmp.Or(
		rules.CheckRange("minPlayers", f.MinPlayers, 2, rules.MaxSeats),
		rules.CheckRange("maxPlayers", f.MaxPlayers, f.MinPlayers, rules.MaxSeats),
		rules.CheckRange("dieSides", f.DieSides, 2, 100),
		rules.CheckRange("step", f.Step, 1, 100),
		rules.CheckRange("reboundSeconds", f.ReboundSeconds, 1, 3600),
		rules.CheckRange("attempts", f.Attempts, 1, 100),
	)
}

func (g *game) readBoard() error {
	g.spaces = g.bundle.Game.Board.Spaces
	labels := g.bundle.Game.Stages
	first := 0
	for i := 1; i < len(g.spaces); i++ {
		s, n := g.spaces[i], len(g.stages)
		if n == len(labels) || s.Stage != labels[n].ID {
			return fmt.Errorf("space %d of the board is not in the stage that comes next", i)
		}
		if s.Type == "end" {
			g.stages = append(g.stages, stage{Label: labels[n], first: first, end: i})
			first = i + 1
		} else if _, ok := spaceDecks[s.Type]; !ok {
			return fmt.Errorf("space %d of the board has the type %q, for which there is no rule", i, s.Type)
		}
	}
	if n := len(g.stages); n < len(labels) {
		return fmt.Errorf("the board has no end space for the stage %q", labels[n].ID)
	}
	return nil
}

func (g *game) readFinals() error {
	for _, group := range g.bundle.Game.Pieces {
		if group.ID == "candy" {
			g.candies = candies(group)
		}
	}
	for n := range g.stages {
		s := &g.stages[n]
		i := slices.IndexFunc(g.Finals, func(f final) bool { return f.Stage == s.ID })
		if i < 0 {
			return fmt.Errorf("the rule figures give no final challenge for the stage %q", s.ID)
		}
		s.final = g.Finals[i]
		if err := cmp.Or(rules.CheckRange("of", s.final.Of, 1, 20), rules.CheckRange("need", s.final.Need, 1, s.final.Of)); err != nil {
			return err
		}
		switch s.final.Challenge {
		case examFinal, flipFinal, tvFinal, marbleFinal:
		case candyFinal:
			if len(g.candies) < s.final.Of {
				return fmt.Errorf("the box has %d pieces in the group \"candy\", and the challenge takes %d away", len(g.candies), s.final.Of)
			}
		default:
			return fmt.Errorf("there is no final challenge called %q", s.final.Challenge)
		}
	}
	return nil
}

// candies lists each candy by itself, up to more than anyone could remember.
func candies(group bundle.PieceGroup) []bundle.Piece {
	const most = 100
	var all []bundle.Piece
	for _, variant := range group.Variants {
		for range min(variant.Count, most-len(all)) {
			all = append(all, bundle.Piece{ID: variant.ID, Name: variant.Name, Count: 1})
		}
	}
	return all
}

// checkEntries finds an entry that a pack's own schemas allow and no rule covers.
func (g *game) checkEntries() error {
	for _, deck := range []int{everyoneDeck, challengesDeck} {
		for _, card := range g.decks[deck].Cards {
			for _, e := range card.Entries {
				what, value, known := "mode", e.Mode, []string{soloMode, groupMode, guessMode, imitateMode}
				if deck == everyoneDeck {
					what, value, known = "kind", e.Kind, []string{reboundKind, majorityKind}
				} else if e.Form == bundle.FormEffect {
					what, value, known = "effect", e.Effect, []string{moveEffect, rollAgainEffect, skipTurnEffect}
				}
				if !slices.Contains(known, value) {
					return fmt.Errorf("card %s of the %s deck has the %s %q, for which there is no rule", card.ID, g.decks[deck].Name, what, value)
				}
			}
		}
	}
	return nil
}

// checkStock makes sure that every draw the board can ask for finds a card.
func (g *game) checkStock() error {
	var lacks []error
	for deck, d := range g.decks {
		var short []string
		need := 1
		for i := range g.stages {
			s := &g.stages[i]
			if g.drawsFrom(s, deck) && !slices.ContainsFunc(d.Cards, func(c bundle.Card) bool { return s.entryOn(&c, deck) >= 0 }) {
				short, need = append(short, s.Name), s.final.Need
			}
		}
		switch {
		case short == nil:
		case len(d.Cards) == 0:
			lacks = append(lacks, fmt.Errorf("the %s deck has no cards", g.decks[deck].Name))
		case deck >= examDeck:
			lacks = append(lacks, fmt.Errorf("the %s deck has no card with at least %s", g.decks[deck].Name, rules.Count(need, "question")))
		default:
			lacks = append(lacks, fmt.Errorf("the %s deck has no cards for %s", g.decks[deck].Name, strings.Join(short, ", ")))
		}
	}
	return errors.Join(lacks...)
}

func (g *game) drawsFrom(s *stage, deck int) bool {
	if d, ok := finalDecks[s.final.Challenge]; ok && d == deck {
		return true
	}
	return slices.ContainsFunc(g.spaces[max(s.first, 1):s.end], func(space bundle.Space) bool { return spaceDecks[space.Type] == deck })
}

// entryOn returns the entry that a player in this stage starts with, or -1 when
// the card is of no use to them.
func (s *stage) entryOn(card *bundle.Card, deck int) int {
	if deck >= examDeck {
		if len(card.Entries) < s.final.Need {
			return -1
		}
		return 0
	}
	for i := range card.Entries {
		if card.Entries[i].Stage == s.ID {
			return i
		}
	}
	return -1
}
