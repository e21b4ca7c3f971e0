// Package brand opens the files that a pack's brand names, and gives its logo,
// notice, colours and font in the forms that scenes take.
package brand

import (
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/game"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/text/locale"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Brand is a publisher's look. The zero value changes nothing.
type Brand struct {
	Logo   *Art          // nil for none; Badge draws it on any background
	Notice string        // such as a copyright line; "" for none
	Ink    *scene.Colour // of type; nil for the layouts' own
	Font   Font
	// Colours are those of decks, stages and categories. The bundle's labels have them already.
	Colours []Colour
	Backs   map[string]*Art // by deck id
	// Settings has the card sizes, and where pack.yaml says each thing.
	Settings pack.Brand
}

// Load opens a brand's files. What has an error is left out of the result, so that the
// rest can be previewed.
func Load(files overlay.Files, settings pack.Brand, g *game.Game) (Brand, []diag.Finding) {
	b := Brand{Notice: settings.Notice.Value, Backs: map[string]*Art{}, Settings: settings}
	var findings, faults []diag.Finding
	b.Font, findings = loadFont(files, settings.Fonts)
	if settings.Logo.Value != "" {
		if b.Logo, faults = loadArt(files, settings.Logo); b.Logo != nil {
			faults = b.Logo.inspect()
		}
		findings = append(findings, faults...)
	}
	for _, deck := range slices.Sorted(maps.Keys(settings.Backs)) {
		b.Backs[deck], faults = loadArt(files, settings.Backs[deck])
		findings = append(findings, faults...)
	}
	if ink, ok := art.Colour(settings.Ink.Value); ok {
		b.Ink = &ink
	}
	for _, c := range settings.Colours {
		now, _ := art.Colour(c.Colour) // the pack's reader has checked it
		was, ok := art.Colour(c.Was)
		if !ok {
			was = now
		}
		b.Colours = append(b.Colours, Colour{ID: c.ID, Name: colourName(g, c.ID), Now: now, Was: was, At: c.At})
	}
	return b, findings
}

// colourName returns the name of the deck, the stage or the category with an id. The id of the
// editor's own category is its name.
func colourName(g *game.Game, id string) words.Text {
	if deck := g.Deck(id); deck != nil {
		return deck.Name
	}
	for _, label := range slices.Concat(g.Stages, g.Categories) {
		if label.ID == id {
			return label.Name
		}
	}
	return words.Text{locale.Default: id}
}

// Palette lists the ink and the other colours, each once.
func (b *Brand) Palette() (all []scene.Colour) {
	if b.Ink != nil {
		all = append(all, *b.Ink)
	}
	for _, c := range b.Colours {
		if !slices.Contains(all, c.Now) {
			all = append(all, c.Now)
		}
	}
	return all
}
