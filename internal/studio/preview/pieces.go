package preview

import (
	"net/http"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// design is one of the different pieces of a group.
type design struct {
	bundle.Piece
	drawn scene.Piece
}

// designs returns a group's pieces without their copies.
func (v *view) designs(stack scene.Stack) []design {
	groups := v.Draft.Game.Pieces
	group := groups[slices.IndexFunc(groups, func(g bundle.PieceGroup) bool { return g.ID == stack.ID })]
	var all []design
	at := 0
	for _, variant := range group.Variants {
		all = append(all, design{variant, stack.Piece(at)})
		at += max(variant.Count, 1)
	}
	return all
}

// groups returns the pieces and the board, or nothing while the layouts have errors.
func (v *view) groups() []scene.Stack {
	if v.Design == nil {
		return nil
	}
	return v.Design.Stacks(nil)
}

func (v *visit) pieces() {
	type shelf struct {
		scene.Stack
		Size  string
		Tiles []tile
	}
	guides := v.r.URL.Query().Has("guides")
	faces := v.newFaces(guides)
	var shelves []shelf
	for _, stack := range v.groups() {
		s := shelf{Stack: stack}
		for _, d := range v.designs(stack) {
			t := tile{ID: stack.ID + "-" + d.ID, Name: d.Name, Text: d.Name, Copies: d.Count}
			t.Front, t.Back = faces.of(stack.ID, d.drawn)
			s.Size, s.Tiles = size(d.drawn), append(s.Tiles, t)
		}
		shelves = append(shelves, s)
	}
	piecesPage.Render(v.w, http.StatusOK, v.page(web.Pieces, struct {
		Guides  bool
		Shelves []shelf
	}{guides, shelves}))
}
