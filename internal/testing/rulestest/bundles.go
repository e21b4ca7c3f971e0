// Package rulestest makes bundles and loaded dice for tests of the engines and
// of what is built on them. The bundles have the built-in figures, boards and
// pieces, and numbered filler on their cards.
package rulestest

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/box"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

const grey = "#808080"

// EGB returns a full box of Yo Fui a EGB.
func EGB(t testing.TB) *bundle.Bundle {
	b := newBundle(t, bundle.Game{ID: "egb", Stages: labels("school", "kiosk", "park", "living-room", "bedroom")})
	challenge := func(mode string) bundle.Entry {
		return bundle.Entry{Kind: "challenge", Form: bundle.FormPrompt, Mode: mode}
	}
	effect := func(effect string, amount int) bundle.Entry {
		return bundle.Entry{Kind: "effect", Form: bundle.FormEffect, Effect: effect, Amount: amount}
	}
	addDeck(b, bundle.DeckInfo{ID: "individual", PerCard: 5, OnePer: "stage"}, 68, bundle.Entry{Kind: "remember", Form: bundle.FormOpen, Answer: "Yes"})
	addDeck(b, bundle.DeckInfo{ID: "everyone", PerCard: 5, OnePer: "stage"}, 22,
		bundle.Entry{Kind: "rebound", Form: bundle.FormPrompt}, bundle.Entry{Kind: "majority", Form: bundle.FormPrompt})
	addDeck(b, bundle.DeckInfo{ID: "challenges", PerCard: 5, OnePer: "stage"}, 22,
		challenge("solo"), challenge("group"), challenge("guess"), challenge("imitate"), challenge("solo"), challenge("guess"),
		effect("move", 1), effect("move", 3), effect("move", -2), effect("roll-again", 0), effect("skip-turn", 0))
	addDeck(b, bundle.DeckInfo{ID: "exam", PerCard: 5, Stage: "school"}, 40, bundle.Entry{Kind: "exam", Form: bundle.FormOpen, Answer: "Yes"})
	addDeck(b, bundle.DeckInfo{ID: "tv", PerCard: 1, Stage: "living-room"}, 40, bundle.Entry{Kind: "tv", Form: bundle.FormOpen, Answer: "Yes"})
	return b
}

// Erudito returns a full box of El Erudito.
func Erudito(t testing.TB) *bundle.Bundle {
	b := newBundle(t, bundle.Game{ID: "erudito", Categories: labels("sequence", "association", "in-common", "approximation")})
	five, key := []string{"a", "b", "c", "d", "e"}, []int{4, 1, 2, 0, 3}
	for i, e := range []bundle.Entry{
		{Form: bundle.FormOrder, Items: five, Order: key},
		{Form: bundle.FormMatch, Left: five, Right: five, Pairs: key},
		{Form: bundle.FormCommon, Items: five, Answer: "Letters"},
		{Form: bundle.FormNumber, Value: new(6.17), Answer: "6.17"},
	} {
		e.Kind = b.Game.Categories[i].ID
		addDeck(b, bundle.DeckInfo{ID: e.Kind, PerCard: 1, Category: e.Kind}, 42, e)
	}
	addDeck(b, bundle.DeckInfo{ID: "luck", PerCard: 1}, 28,
		Luck("coin", 0), Luck("move", 1), Luck("move", 2), Luck("move", 3), Luck("move", 5), Luck("move", -2), Luck("move", -4),
		Luck("money", 200), Luck("money", 500), Luck("money", -200), Luck("money", -100),
		Luck("collect", 100), Luck("collect", 200), Luck("new-question", 0))
	return b
}

// Luck returns the entry of a luck card.
func Luck(effect string, amount int) bundle.Entry {
	return bundle.Entry{Kind: "luck", Form: bundle.FormEffect, Effect: effect, Amount: amount}
}

func labels(ids ...string) []bundle.Label {
	var list []bundle.Label
	for _, id := range ids {
		list = append(list, bundle.Label{ID: id, Name: id, Colour: grey})
	}
	return list
}

func newBundle(t testing.TB, game bundle.Game) *bundle.Bundle {
	t.Helper()
	contents, findings := box.Load(overlay.Files{}, game, locale.Find(locale.Default))
	figures, more := yamldoc.Load(overlay.Files{}, "schema/"+game.ID+"/rules.yaml", nil, diag.BadGame)
	if findings != nil || more != nil {
		t.Fatal(findings, more)
	}
	var err error
	if game.Rules, err = json.Marshal(figures.Plain()); err != nil {
		t.Fatal(err)
	}
	game.Name, game.Board = game.ID, contents.Board
	for _, group := range contents.Groups {
		game.Pieces = append(game.Pieces, group.PieceGroup)
	}
	return &bundle.Bundle{Manifest: bundle.Manifest{Game: game.ID, Title: "Filler", Language: locale.Default}, Game: game}
}

func addDeck(b *bundle.Bundle, info bundle.DeckInfo, cards int, entries ...bundle.Entry) {
	info.Name, info.Colour = info.ID, grey
	for _, e := range entries {
		if !slices.ContainsFunc(info.Kinds, func(k bundle.Kind) bool { return k.ID == e.Kind }) {
			info.Kinds = append(info.Kinds, bundle.Kind{ID: e.Kind, Name: e.Kind, Form: e.Form})
		}
	}
	b.Game.Decks = append(b.Game.Decks, info)
	b.Decks = append(b.Decks, bundle.Deck{ID: info.ID})
	Fill(b, info.ID, cards, entries...)
}

// Fill replaces a deck's cards with full ones that take the entries in rotation.
func Fill(b *bundle.Bundle, id string, cards int, entries ...bundle.Entry) {
	info := b.Game.Decks[slices.IndexFunc(b.Game.Decks, func(d bundle.DeckInfo) bool { return d.ID == id })]
	deck := b.Deck(id)
	deck.Cards = make([]bundle.Card, cards)
	for i := range deck.Cards {
		card := &deck.Cards[i]
		card.ID = fmt.Sprint(id, "-", i+1)
		for slot := range info.PerCard {
			e := entries[(i+slot)%len(entries)]
			e.ID, e.Stage, e.Category = fmt.Sprint(card.ID, "-", slot+1), info.Stage, info.Category
			e.Question = "Filler " + e.ID
			if info.OnePer != "" {
				e.Stage = b.Game.Stages[slot].ID
			}
			card.Entries = append(card.Entries, e)
		}
	}
}
