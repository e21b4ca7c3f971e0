package layout

import (
	"path"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
)

// This file lends a design's parts, words and art to pages that are no card or piece.

// Part draws one of the layouts' parts in a box of w × h, with further fields. It returns
// nil if there is no such part or it cannot be printed. Findings say why, if it is the pack's own.
func (d *Design) Part(name string, w, h scene.Len, fields map[string]string) ([]scene.Item, []diag.Finding) {
	part := d.source.parts[name]
	if part == nil {
		return nil, nil
	}
	p := d.makePlan(&pieceLayout{front: part}, w, h, d.fields.With(fields), nil)
	findings := p.mistakes
	for _, f := range p.faults {
		message, hint := f.describe()
		findings = append(findings, diag.Of(f.Code, f.at, message, hint))
	}
	switch {
	case findings == nil:
		return p.blank.Front, nil
	case d.in.Files.Own(path.Join(d.dir, path.Base(part.at.File))):
		return nil, findings
	}
	return nil, nil
}

// Words returns the layouts' words and colours by name, in the pack's language.
func (d *Design) Words() map[string]string { return d.fields.Words() }

// Art returns an art file, which a file asks for at a place, as a piece of its own size. It
// follows a brand as it would in a box with that recolour key.
func (d *Design) Art(name, recolour string, tint scene.Colour, at diag.Place) (scene.Piece, []diag.Finding) {
	drawing, findings := d.drawing(name, at)
	if drawing == nil {
		return scene.Piece{}, findings
	}
	p := planner{Design: d, recolour: recolour}
	group := p.recoloured(drawing).Group(tint)
	return scene.Piece{W: group.Bounds.W, H: group.Bounds.H, Front: []scene.Item{group}}, nil
}

// EntryBox returns the area that one entry takes on a card's front, or else the whole card.
func (d *Design) EntryBox(deck string, card bundle.Card, entry int) scene.Rect {
	p := d.plan(d.decks[deck], &card)
	for _, f := range p.frames {
		if f.entry == entry && !f.back && d.decks[deck].info.PerCard > 1 {
			return f.box.Path().Transform(f.matrix).Bounds()
		}
	}
	return p.blank.Box()
}

// DescribeUnprintable puts in an editor's words a fault with some characters of a text.
func DescribeUnprintable(f typeset.Fault, text string) (message, hint diag.Message) {
	return describeFault(f, diag.Msg("layout.the-text", "text", text), diag.Message{})
}
