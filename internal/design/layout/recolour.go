package layout

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

// This file carries a brand's colours to those that layouts and art spell out.

// swaps holds the colours to print in place of others.
type swaps map[scene.Colour]scene.Colour

// loadSwaps works out the swaps by the id that a box's recolour key gives. Those under ""
// apply everywhere.
func (d *Design) loadSwaps() {
	b, everywhere := d.in.Brand, swaps{}
	was, named := art.Colour(d.source.words["ink"].String())
	if named && b.Ink != nil && !slices.ContainsFunc(b.Colours, func(c brand.Colour) bool { return c.Now == was }) {
		everywhere[was] = *b.Ink
	}
	d.swaps = map[string]swaps{"": everywhere}
	for _, c := range b.Colours {
		own := swaps{c.Was: c.Now}
		for _, shade := range oneOrMore(d.source.shades[c.ID]) {
			if colour, _ := art.Colour(shade.Text); colour != c.Now { // the schema has checked it
				own[colour] = c.Shade(colour)
			}
		}
		d.swaps[c.ID] = own
	}
}

// swap returns the colour to print for one that is written in the box being placed.
func (p *planner) swap(c scene.Colour) scene.Colour {
	for _, id := range [...]string{p.recolour, ""} {
		if now, ok := p.swaps[id][c]; ok {
			return now
		}
	}
	return c
}

// recoloured returns a drawing with the swaps of the box being placed. Boxes with the same swaps share it.
func (p *planner) recoloured(drawing *art.Drawing) *art.Drawing {
	key := recolouring{drawing, p.recolour}
	if len(p.swaps[p.recolour]) == 0 {
		if key.id = ""; len(p.swaps[""]) == 0 {
			return drawing
		}
	}
	known, ok := p.recolouredArt.Load(key)
	if !ok {
		known, _ = p.recolouredArt.LoadOrStore(key, drawing.Recoloured(p.swap))
	}
	return known.(*art.Drawing)
}

type recolouring struct {
	drawing *art.Drawing
	id      string
}

// OwnInk returns the colour, as the layouts write it, that a brand's ink takes the place of.
func (d *Design) OwnInk() string { return cmp.Or(d.source.words["ink"].String(), "#000000") }
