package game

import (
	"slices"
	"sync"
)

// CardField is the column that says which card a row goes on.
const CardField = "card"

// These columns are always the built-in ones, since a pack's own copy of the shared
// columns may be older than they are.
var (
	// CardColumn is not among a deck's columns until AddCardColumn, because a pack that
	// does not ask for it may have a column of its own by that name.
	CardColumn = builtInColumn(CardField)
	// CreditColumn names who made a picture. It is never among a deck's columns.
	CreditColumn = builtInColumn("credit")
	// Levels has the words for a difficulty as its choices, easiest first.
	Levels = builtInColumn("level")
)

func builtInColumn(name string) func() *Column {
	return sync.OnceValue(func() *Column {
		files := &schemaFiles{read: map[string]*schemaDoc{}}
		layers, err := files.chain(schemaInFile{commonColumns, &schemaDoc{Ref: "#/$defs/" + name}})
		if err != nil {
			panic(err) // the file is embedded
		}
		c := newColumn(name, layers)
		c.Common = true
		return c
	})
}

// AddCardColumn gives every deck the card column, first among those that are never printed.
func (g *Game) AddCardColumn() {
	with := func(columns []*Column) []*Column {
		at := slices.IndexFunc(columns, func(c *Column) bool { return c.Common })
		if at < 0 {
			at = len(columns)
		}
		return slices.Insert(columns, at, CardColumn())
	}
	for _, d := range g.Decks {
		if slices.ContainsFunc(phrases(CardColumn().Name), func(name string) bool { return d.ColumnNamed(name) != nil }) {
			continue // it has been added, or the game has a use of its own for that header
		}
		d.Columns = with(d.Columns)
		for _, k := range d.Kinds {
			k.Columns = with(k.Columns)
		}
	}
}

// GroupsEntries reports whether any of the game's cards hold several entries.
func (g *Game) GroupsEntries() bool {
	return slices.ContainsFunc(g.Decks, func(d *Deck) bool { return d.PerCard > 1 })
}
