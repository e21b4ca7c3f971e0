package booklet

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/yamldoc"
)

// pictures returns what a key of a block or the cover asks to show, each as a piece with only a front. Those that
// the box does not hold, such as a card of an empty deck, are left out.
func (c *composer) pictures(owner *yamldoc.Node, key string, colour scene.Colour) (shown []scene.Piece) {
	for _, spec := range items(owner.Get(key)) {
		var found []scene.Piece
		switch {
		case spec.Get("card") != nil:
			found = c.card(spec, spec.Get("card"))
		case spec.Get("entry") != nil:
			found = c.card(spec, spec.Get("entry"))
		case spec.Get("piece") != nil:
			found = c.pieces(spec)
		case spec.Get("space") != nil:
			found = c.space(spec.Get("space"))
		case spec.Get("passage") != nil:
			found = c.passage(spec.Get("passage"))
		case spec.Get("art") != nil:
			drawing, findings := c.Design.Art(spec.Get("art").Text, owner.Get("colour").String(), colour, spec.Get("art").At)
			if c.fail(findings...); drawing.W > 0 && drawing.H > 0 {
				found = append(found, drawing)
			}
		default:
			c.fail(diag.New(diag.BadLayout, spec.At, "booklet.no-subject").WithHint("booklet.name-subject"))
		}
		for _, piece := range found {
			if turn := spec.Get("turn"); turn != nil {
				piece = turned(piece, turn.Value.(float64))
			}
			shown = append(shown, piece)
		}
	}
	return shown
}

func sideOf(spec *yamldoc.Node) scene.Side {
	if spec.Get("side").String() == scene.Back.String() {
		return scene.Back
	}
	return scene.Front
}

func (c *composer) card(spec, deck *yamldoc.Node) []scene.Piece {
	var ids []string
	for _, info := range c.Bundle.Game.Decks {
		ids = append(ids, info.ID)
	}
	i := slices.Index(ids, deck.Text)
	if i < 0 {
		c.fail(unknown(deck, diag.Msg("layout.no-deck", "id", deck.Text), deck.Text, ids))
		return nil
	}
	kind, kinds := spec.Get("kind"), []string{}
	for _, k := range c.Bundle.Game.Decks[i].Kinds {
		kinds = append(kinds, k.ID)
	}
	if kind != nil && !slices.Contains(kinds, kind.Text) {
		c.fail(unknown(kind, diag.Msg("booklet.no-kind", "name", kind.Text), kind.Text, kinds))
	}
	card, entry := sample(c.Bundle.Deck(deck.Text), kind.String())
	if card == nil {
		return nil
	}
	piece := c.Design.Card(deck.Text, *card, nil)
	if spec.Get("entry") == deck {
		return []scene.Piece{detail(piece, c.Design.EntryBox(deck.Text, *card, entry).Inset(-mm/2))}
	}
	return []scene.Piece{face(piece, sideOf(spec))}
}

// pieces returns one variant of a group, or one of each.
func (c *composer) pieces(spec *yamldoc.Node) (found []scene.Piece) {
	const most = 12
	id, wanted := spec.Get("piece"), spec.Get("variant")
	var ids, variants []string
	for _, group := range c.Bundle.Game.Pieces {
		ids = append(ids, group.ID)
	}
	g := slices.Index(ids, id.Text)
	if g < 0 {
		c.fail(unknown(id, diag.Msg("layout.no-group", "id", id.Text), id.Text, ids))
		return nil
	}
	stack, first := c.stacks[slices.IndexFunc(c.stacks, func(s scene.Stack) bool { return s.ID == id.Text })], 0
	for _, variant := range c.Bundle.Game.Pieces[g].Variants {
		if wanted == nil && len(found) < most || wanted.String() == variant.ID {
			found = append(found, face(stack.Piece(first), sideOf(spec)))
		}
		variants, first = append(variants, variant.ID), first+variant.Count
	}
	if found == nil {
		c.fail(unknown(wanted, diag.Msg("booklet.no-variant", "name", wanted.Text), wanted.Text, variants))
	}
	return found
}

// space shows the square of the board round a space, up to its nearest neighbour's.
func (c *composer) space(name *yamldoc.Node) []scene.Piece {
	var known map[string]bundle.Space
	board := c.Bundle.Game.Board
	if board != nil {
		known = firstSpaces(board)
	}
	space, ok := known[name.Text]
	if !ok {
		c.fail(unknown(name, diag.Msg("booklet.no-space", "name", name.Text), name.Text, slices.Sorted(maps.Keys(known))))
		return nil
	}
	return c.boardAround(space, space)
}

func (c *composer) passage(number *yamldoc.Node) []scene.Piece {
	board, i := cmp.Or(c.Bundle.Game.Board, &bundle.Board{}), int(number.Value.(float64))-1
	if i >= len(board.Passages) {
		c.fail(diag.New(diag.BadLayout, number.At, "booklet.no-passage", "number", i+1, "has", len(board.Passages)).WithHint("booklet.count-passages"))
		return nil
	}
	return c.boardAround(board.Spaces[board.Passages[i].From], board.Spaces[board.Passages[i].To])
}

// boardAround shows the part of the board that holds two spaces.
func (c *composer) boardAround(a, b bundle.Space) []scene.Piece {
	i := slices.IndexFunc(c.stacks, func(s scene.Stack) bool { return s.Part == scene.Board })
	if i < 0 {
		return nil
	}
	centre := func(s bundle.Space) scene.Point { return scene.Point{X: values.Length(s.X), Y: values.Length(s.Y)} }
	reach := 18 * mm
	for _, other := range c.Bundle.Game.Board.Spaces {
		if apart := (values.Spot{From: centre(a), To: centre(other)}).Length(); other != a {
			reach = max(mm, min(reach, apart/2))
		}
	}
	return []scene.Piece{detail(c.stacks[i].Piece(0), scene.Polyline(centre(a), centre(b)).Bounds().Inset(-reach))}
}

// face returns one side of a piece as a picture, cut out along its outline.
func face(piece scene.Piece, side scene.Side) scene.Piece {
	if len(piece.Face(side)) == 0 {
		side = scene.Front
	}
	return scene.Piece{W: piece.W, H: piece.H, Cut: piece.Outline(side), Front: piece.Face(side)}
}

// detail returns a part of a piece's front as a picture.
func detail(piece scene.Piece, box scene.Rect) scene.Piece {
	radius := min(box.W, box.H, 40*mm) / 8
	return scene.Piece{
		W: box.W, H: box.H, Cut: art.Rounded(scene.Rect{W: box.W, H: box.H}, radius, radius),
		Front: []scene.Item{moved(-box.X, -box.Y, piece.Front...)},
	}
}

func turned(picture scene.Piece, degrees float64) scene.Piece {
	box := picture.Box().Path().Transform(scene.Rotate(degrees)).Bounds()
	m := scene.Rotate(degrees).Then(scene.Translate(-box.X, -box.Y))
	return scene.Piece{W: box.W, H: box.H, Cut: picture.Cut.Transform(m), Front: []scene.Item{&scene.Group{Transform: m, Items: picture.Front}}}
}

var edge = &scene.Stroke{Colour: scene.Colour{R: 90, G: 90, B: 90}, Width: 150, Join: scene.RoundJoin}

// drawn places a picture. One that is cut out has a fine line round it, and white paper behind.
func drawn(picture scene.Piece, m scene.Matrix) []scene.Item {
	if len(picture.Cut) == 0 {
		return []scene.Item{&scene.Group{Transform: m, Clip: picture.Box().Path(), Items: picture.Front}}
	}
	outline := picture.Cut.Transform(m)
	return []scene.Item{
		&scene.Shape{Path: outline, Fill: &scene.White},
		&scene.Group{Transform: m, Clip: picture.Cut, Items: picture.Front},
		&scene.Shape{Path: outline, Stroke: edge},
	}
}

// shelf stands pictures side by side in the middle of a box, all of one height, which is
// the greatest that fits.
func shelf(pictures []scene.Piece, box scene.Rect) row {
	gap := min(2*mm, box.W/scene.Len(4*len(pictures)))
	gaps, breadth := gap*scene.Len(len(pictures)-1), 0.0
	for _, p := range pictures {
		breadth += float64(p.W) / float64(p.H)
	}
	height := math.Floor(min(float64(box.H), float64(box.W-gaps)/breadth))
	r := row{height: scene.Len(height)}
	x := (box.W - gaps - scene.Len(breadth*height)) / 2
	for _, p := range pictures {
		zoom := max(height, 1) / float64(p.H)
		r.items = append(r.items, drawn(p, scene.Scale(zoom, zoom).Then(scene.Translate(x, 0)))...)
		x += scene.Len(zoom*float64(p.W)) + gap
	}
	return r
}
