package importer

import (
	"io"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/exchange/workbook"
	"github.com/mazo-cards/mazo/internal/project/output"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Files returns what the import adds to a pack, under names that the pack does
// not have: the pictures, and last the workbook.
func (p *Plan) Files() []output.File {
	files := each(slices.Sorted(maps.Keys(p.pictures.files)), func(name string) output.File { return p.pictures.files[name] })
	return append(files, output.File{Name: p.workbookName(), Write: func(w io.Writer) error {
		return workbook.Write(w, p.Game, p.Language.Headers, p.tabs)
	}})
}

func (p *Plan) workbookName() string {
	// A pack passes over names that start as hidden and lock files do.
	stem := strings.TrimLeft(p.stem, ".~$ ")
	if stem == "" {
		stem = "questions"
	}
	name := stem + ".xlsx"
	for n := 2; p.pictures.pack != nil; n++ {
		if _, err := fs.Stat(p.pictures.pack, name); err != nil {
			break
		}
		name = stem + "-" + strconv.Itoa(n) + ".xlsx"
	}
	return name
}

// GroupsRows reports whether the spreadsheet says which rows share a card. A card column
// with another value in every row only counts the rows.
func (p *Plan) GroupsRows() bool {
	return some(p.tabs, func(tab workbook.Tab) bool {
		var cards []string
		for i := range tab.Rows {
			cards = append(cards, words.Normal(tab.Row(i).Get(game.CardField)))
		}
		// Merged cells that were saved as CSV leave all but their first row empty.
		named := without(cards, "")
		return tab.Deck.PerCard > 1 && named != nil && (distinct(named) < len(named) || len(named)*2 <= len(cards))
	})
}
