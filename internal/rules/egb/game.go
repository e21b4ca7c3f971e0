// Package egb plays Yo Fui a EGB: a race through five stages, each closed by a
// final challenge. docs/rules.md lists its rules and rulings.
package egb

import (
	"cmp"
	"errors"
	"slices"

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
	return rules.About{MinPlayers: g.MinPlayers, MaxPlayers: g.MaxPlayers, SeatName: "Player"}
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
			return rules.Msg("egb.space-out-of-order", "space", i)
		}
		if s.Type == "end" {
			g.stages = append(g.stages, stage{Label: labels[n], first: first, end: i})
			first = i + 1
		} else if _, ok := spaceDecks[s.Type]; !ok {
			return rules.Msg("rules.unknown-space", "space", i, "type", s.Type)
		}
	}
	if n := len(g.stages); n < len(labels) {
		return rules.Msg("egb.no-end-space", "stage", labels[n].ID)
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
			return rules.Msg("egb.no-final", "stage", s.ID)
		}
		s.final = g.Finals[i]
		if err := cmp.Or(rules.CheckRange("of", s.final.Of, 1, 20), rules.CheckRange("need", s.final.Need, 1, s.final.Of)); err != nil {
			return err
		}
		switch s.final.Challenge {
		case examFinal, flipFinal, tvFinal, marbleFinal:
		case candyFinal:
			if len(g.candies) < s.final.Of {
				return rules.Msg("egb.too-few-candies", "count", len(g.candies), "of", s.final.Of)
			}
		default:
			return rules.Msg("egb.unknown-final", "challenge", s.final.Challenge)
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
				switch name := g.decks[deck].Name; {
				case deck == everyoneDeck:
					if !slices.Contains([]string{reboundKind, majorityKind}, e.Kind) {
						return rules.Msg("egb.unknown-kind", "card", card.ID, "deck", name, "kind", e.Kind)
					}
				case e.Form == bundle.FormEffect:
					if !slices.Contains([]string{moveEffect, rollAgainEffect, skipTurnEffect}, e.Effect) {
						return rules.Msg("rules.unknown-effect", "card", card.ID, "deck", name, "effect", e.Effect)
					}
				case !slices.Contains([]string{soloMode, groupMode, guessMode, imitateMode}, e.Mode):
					return rules.Msg("egb.unknown-mode", "card", card.ID, "deck", name, "mode", e.Mode)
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
			lacks = append(lacks, rules.Msg("rules.empty-deck", "deck", d.Name))
		case deck >= examDeck:
			lacks = append(lacks, rules.Msg("egb.no-full-card", "deck", d.Name, "count", need))
		default:
			lacks = append(lacks, rules.Msg("egb.no-cards-for-stages", "deck", d.Name, "stages", short, "count", len(short)))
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
