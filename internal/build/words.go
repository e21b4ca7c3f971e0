package build

import (
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/press"
	"github.com/mazo-cards/mazo/internal/read/wording"
)

// lackingWords finds what the card language lacks for this game, apart from the words
// that the game's own files ask for.
func (r *Result) lackingWords() []diag.Finding {
	var needed []string
	for _, deck := range r.Draft.Game.Decks {
		// Without these, "All of the above" would be shuffled in among the other options.
		if slices.ContainsFunc(deck.Kinds, func(k bundle.Kind) bool { return k.Form == bundle.FormChoice }) {
			needed = []string{"options.all", "options.none", "options.above", "options.article", "options.other"}
		}
	}
	if !r.options.NoPaper {
		needed = append(needed, press.WordsFor(scene.Cards)...)
		for _, group := range r.groups {
			needed = append(needed, press.WordsFor(group.Part)...)
		}
	}
	return wording.Lacking(r.Pack.Language, needed...)
}
