package play

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/build"
	"github.com/mazo-cards/mazo/internal/cards/bundler"
	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/rules/messages"
	"github.com/mazo-cards/mazo/internal/text/number"
)

// snapshot is a pack as it was at one save, ready to play. It never changes.
type snapshot struct {
	id   string        // in the address of its art, which browsers may then keep
	from *build.Result // what it was made from; games read only the bundle
	err  error         // why it cannot be played, one reason or several joined; the rest is then unset

	bundle  *bundle.Bundle
	game    *engine.Game
	isQuiz  bool
	design  *layout.Design
	pieces  map[string]scene.Piece // by "group/variant"
	skipped []diag.Message         // the faulty rows that it goes without
}

func newSnapshot(from *build.Result) *snapshot {
	e := &snapshot{id: rand.Text(), from: from}
	e.err = e.open()
	return e
}

// open takes the content as any other client would: from a verified bundle.zip.
func (e *snapshot) open() error {
	if e.from == nil || e.from.Design == nil || !e.from.Usable(build.ForBundle) {
		return diag.Msg("table.no-bundle")
	}
	var file bytes.Buffer
	// The pictures are left empty, and each is made when a page shows it.
	err := bundler.Stream(&file, e.from.Playable(), func(string) ([]byte, error) { return nil, nil })
	if err != nil {
		return err
	}
	if e.bundle, err = bundle.Read(bytes.NewReader(file.Bytes()), int64(file.Len())); err != nil {
		return err
	}
	if e.game, err = engine.Open(e.bundle); err != nil {
		return messages.Error(err)
	}
	e.isQuiz = e.game.About().QuizLength > 0
	e.design, e.skipped, e.pieces = e.from.Design, e.from.Skipped(build.ForBundle), map[string]scene.Piece{}
	for _, stack := range e.design.Stacks(nil) {
		for i := range stack.Len {
			piece := stack.Piece(i)
			if stack.ID == "pawn" || stack.ID == "soldier" {
				piece = assembled(piece)
			}
			e.pieces[stack.ID+"/"+piece.ID] = piece
		}
	}
	return nil
}

// numbers is how the cards write numbers, and so how guesses are typed and shown.
func (e *snapshot) numbers() number.Style { return e.from.Pack.Language.Numbers }

func (e *snapshot) sampleNumber() string { return e.numbers().Format(12500.5, "") }

// variants returns the designs in a group of pieces.
func (e *snapshot) variants(group string) []bundle.Piece {
	for _, g := range e.bundle.Game.Pieces {
		if g.ID == group {
			return g.Variants
		}
	}
	return nil
}

func (e *snapshot) deck(id string) bundle.DeckInfo {
	decks := e.bundle.Game.Decks
	return decks[slices.IndexFunc(decks, func(d bundle.DeckInfo) bool { return d.ID == id })]
}

// deckOf returns the deck of a card. A quiz card goes by its category, as its printed face does.
func (e *snapshot) deckOf(card *engine.Card) bundle.DeckInfo {
	deck := e.deck(card.Deck)
	if e.isQuiz {
		category := label(e.bundle.Game.Categories, card.Entry.Category)
		deck.Name, deck.Colour = cmp.Or(category.Name, deck.Name), cmp.Or(category.Colour, deck.Colour)
	}
	return deck
}

// label finds a stage or a category. One that is not listed is named by its id.
func label(labels []bundle.Label, id string) bundle.Label {
	if i := slices.IndexFunc(labels, func(l bundle.Label) bool { return l.ID == id }); i >= 0 {
		return labels[i]
	}
	return bundle.Label{ID: id, Name: id}
}
