// Package booklet sets a game's rules as pages, illustrated with a pack's own cards,
// pieces and board.
//
// Each block of the text becomes rows, which are strips as wide as the column that a
// page never ends within. The rows are then shared out among pages.
package booklet

import (
	"cmp"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/layout"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

const mm = scene.MM

// The size of a page, which is A5, and where its text goes.
var (
	page   = scene.Rect{W: 148 * mm, H: 210 * mm}
	column = scene.Rect{X: 12 * mm, Y: 12 * mm, W: 124 * mm, H: 181 * mm}
)

// Input is the box that a booklet describes.
type Input struct {
	Bundle  *bundle.Bundle // with the cards that are printed
	Design  *layout.Design
	Credits []Credit
}

// Credit says whom to thank for the picture on a card.
type Credit struct{ Card, Text string }

// Booklet is a typeset booklet, and what went wrong in setting it.
type Booklet struct {
	// Pages come in a multiple of four, from the cover to the back. There are none if the
	// built-in text does not fit the pack's game.
	Pages    []scene.Piece
	Findings []diag.Finding // in the pack's own files
	Notes    []diag.Message
}

// composer is the state of Set.
type composer struct {
	Input
	Booklet
	references map[string]string
	stacks     []scene.Stack
	body, head *typeset.Family
	ink        scene.Colour
	setter     typeset.Setter

	own    bool     // the text that is being set is the pack's
	misfit []string // what the built-in text cites and the pack's game lacks
}

// Set typesets the booklet of a box.
func (s *Source) Set(in Input) Booklet {
	words := in.Design.Words()
	family := func(word string) *typeset.Family {
		return cmp.Or(in.Design.Family(words[word]), in.Design.Family("sans"))
	}
	c := &composer{
		Input: in, stacks: in.Design.Stacks(in.Bundle.Decks), references: references(in),
		body: family("booklet-text-font"), head: family("booklet-title-font"),
	}
	c.ink, _ = art.Colour(words["ink"]) // black, for layouts that name none
	if ink := in.Design.Brand().Ink; ink != nil {
		c.ink = *ink
	}
	cover := c.cover(s.cover)
	var chapters []chapter
	for _, section := range s.sections {
		chapters = append(chapters, c.chapter(section))
	}
	c.Pages = c.bind(cover, chapters)
	if c.misfit != nil {
		c.Pages, c.Notes = nil, []diag.Message{diag.Msg("booklet.note-misfit", "name", c.misfit[0], "file", s.File)}
	}
	// A part that is on every page has the same mistake on each.
	c.Findings = slices.CompactFunc(diag.Sort(c.Findings), func(a, b diag.Finding) bool {
		return a.Place == b.Place && a.Message.Compare(b.Message) == 0
	})
	return c.Booklet
}

// fail reports a mistake if it is in the pack's text. The built-in text has none, but
// may ask for a picture or a colour that a pack has taken out of the game.
func (c *composer) fail(findings ...diag.Finding) {
	if c.own {
		c.Findings = append(c.Findings, findings...)
	}
}

// part draws one of the layouts' parts in a colour, or returns nil if it cannot.
func (c *composer) part(name string, box scene.Rect, colour scene.Colour, fields map[string]string) []scene.Item {
	fields["colour"], fields["on-colour"] = colour.Hex(), c.legibleOn(colour).Hex()
	drawn, findings := c.Design.Part("booklet-"+name, box.W, box.H, fields)
	c.Findings = append(c.Findings, findings...)
	return drawn
}

// colour returns the colour that a block or section asks for, or else the usual one.
func (c *composer) colour(of *yamldoc.Node, usual scene.Colour) scene.Colour {
	name, game := of.Get("colour"), &c.Bundle.Game
	switch {
	case name == nil:
		return usual
	case name.Text == "ink":
		return c.ink
	}
	labels := slices.Concat(game.Stages, game.Categories)
	for _, deck := range game.Decks {
		labels = append(labels, bundle.Label{ID: deck.ID, Colour: deck.Colour})
	}
	text, ids := cmp.Or(c.Design.Words()[name.Text], name.Text), []string{}
	for _, label := range labels {
		if ids = append(ids, label.ID); label.ID == name.Text {
			text = label.Colour
		}
	}
	colour, ok := art.Colour(text)
	if !ok {
		c.fail(unknown(name, diag.Msg("booklet.no-colour", "name", name.Text), name.Text, ids))
		return usual
	}
	return colour
}

// legibleOn returns the ink or white, whichever stands out more from a colour.
func (c *composer) legibleOn(under scene.Colour) scene.Colour {
	brightness := func(c scene.Colour) int { return 299*int(c.R) + 587*int(c.G) + 114*int(c.B) }
	if 2*brightness(under) > brightness(c.ink)+brightness(scene.White)*9/10 {
		return c.ink
	}
	return scene.White
}

// tint keeps a percentage of a colour's ink.
func tint(c scene.Colour, percent int) scene.Colour {
	pale := func(v uint8) uint8 { return uint8(255 - (255-int(v))*percent/100) }
	return scene.Colour{R: pale(c.R), G: pale(c.G), B: pale(c.B)}
}
