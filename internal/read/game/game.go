// Package game loads a game's definition: its decks and kinds from game.yaml,
// and the columns of each kind from its JSON Schema.
package game

import (
	"encoding/json"
	"slices"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Game is everything that mazo knows of a game before it reads a pack.
type Game struct {
	ID         string          `json:"-"`
	Name       words.Text      `json:"name"`
	Stages     []Label         `json:"stages"`
	Categories []Label         `json:"categories"` // empty when they are the editor's own
	Palette    []string        `json:"palette"`
	Deal       string          `json:"deal"` // how a pack is dealt unless it says otherwise
	Decks      []*Deck         `json:"decks"`
	Rules      json.RawMessage `json:"-"` // rules.yaml, which only an engine understands

	source *yamldoc.Node // game.yaml, from which Info takes the names in any card language
}

// Label is a stage or a fixed category.
type Label struct {
	ID     string     `json:"id"`
	Name   words.Text `json:"name"`
	Colour string     `json:"colour"`
}

// Deck is one tab of the workbook and one pile of cards.
type Deck struct {
	ID       string     `json:"id"`
	Code     string     `json:"code"`
	Name     words.Text `json:"name"`
	Tab      words.Text `json:"tab"`
	Aliases  []string   `json:"aliases"`
	Colour   string     `json:"colour"`
	Box      int        `json:"box"`     // the cards in a full box; 0 for any number
	OnePer   string     `json:"one-per"` // the field that picks an entry's slot, if any
	PerCard  int        `json:"per-card"`
	Stage    string     `json:"stage"`
	Category string     `json:"category"`
	Kinds    []*Kind    `json:"kinds"`

	Slots []Label `json:"-"` // what each slot holds, when OnePer is set and OwnSlots is not
	// OwnSlots is set when the PerCard slots go to the editor's own categories. Reading
	// a pack that has fewer than two clears OnePer.
	OwnSlots bool `json:"-"`
	// Columns are those of all the kinds, in template order. One is Required if
	// every kind requires it.
	Columns []*Column `json:"-"`
}

// Kind is one sort of row.
type Kind struct {
	ID   string      `json:"id"`
	Name words.Text  `json:"name"`
	Form bundle.Form `json:"form"`
	File string      `json:"schema"`
	When string      `json:"when"`
	// MoneyEffects are the effects whose amount is paid in banknotes.
	MoneyEffects []string `json:"money-effects"`

	Help     words.Text                `json:"-"`
	Columns  []*Column                 `json:"-"`
	Examples map[string]map[string]any `json:"-"` // a sample row by field, for each language
	Schema   *jsonschema.Schema        `json:"-"`
}

// Deck returns the deck with the given id, or nil.
func (g *Game) Deck(id string) *Deck {
	return find(g.Decks, func(d *Deck) bool { return d.ID == id })
}

// DeckNamed returns the deck that a tab's name or a file's stem names, or nil.
func (g *Game) DeckNamed(name string) *Deck {
	return find(g.Decks, func(d *Deck) bool { return matches(name, d.Names()) })
}

// Names lists all that the deck's tab may be called.
func (d *Deck) Names() []string {
	return slices.Concat(phrases(d.Tab), phrases(d.Name), d.Aliases, []string{d.ID})
}

// ByOwnCategory reports whether a card has one entry for each of the editor's own categories.
func (d *Deck) ByOwnCategory() bool { return d.OwnSlots && d.OnePer != "" }

// Kind returns the kind with the given id, or nil.
func (d *Deck) Kind(id string) *Kind {
	return find(d.Kinds, func(k *Kind) bool { return k.ID == id })
}

// Column returns the column of a field such as "item 2", or nil.
func (d *Deck) Column(field string) *Column { return findColumn(d.Columns, field) }

// Column returns the kind's own view of a column, or nil if it does not use it.
func (k *Kind) Column(field string) *Column { return findColumn(k.Columns, field) }

// ColumnNamed returns the column that a header names in any language, or nil.
func (d *Deck) ColumnNamed(header string) *Column {
	header = words.Fold(header)
	return find(d.Columns, func(c *Column) bool { return slices.Contains(c.Headers, header) })
}

// find returns the first item that passes a test, or nil.
func find[T any](items []*T, test func(*T) bool) *T {
	if i := slices.IndexFunc(items, test); i >= 0 {
		return items[i]
	}
	return nil
}

func phrases(t words.Text) []string {
	var all []string
	for _, language := range locale.HeaderCodes() {
		if s, ok := t[language]; ok {
			all = append(all, s)
		}
	}
	return all
}

func matches(typed string, names []string) bool {
	typed = words.Fold(typed)
	return typed != "" && slices.ContainsFunc(names, func(name string) bool { return words.Fold(name) == typed })
}
