package preview

import (
	"net/http"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/studio/web"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// pieceVariant is one of the distinct pieces of a group, such as the red pawn.
type pieceVariant struct {
	bundle.Piece
	drawn scene.Piece
}

// variants returns a group's pieces without their copies.
func (v *view) variants(stack scene.Stack) []pieceVariant {
	groups := v.Draft.Game.Pieces
	group := groups[slices.IndexFunc(groups, func(g bundle.PieceGroup) bool { return g.ID == stack.ID })]
	var all []pieceVariant
	at := 0
	for _, variant := range group.Variants {
		all = append(all, pieceVariant{variant, stack.Piece(at)})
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

func (v *packRequest) pieces() {
	type group struct {
		scene.Stack
		Size  string
		Tiles []tile
	}
	guides := v.r.URL.Query().Has("guides")
	faces, numbers := v.newFaces(guides), locale.Find(v.catalog.Language()).Numbers
	var groups []group
	for _, stack := range v.groups() {
		s := group{Stack: stack}
		for _, d := range v.variants(stack) {
			t := tile{ID: stack.ID + "-" + d.ID, Name: d.Name, Text: d.Name, Copies: d.Count}
			t.Front, t.Back = faces.of(stack.ID, d.drawn)
			s.Size = numbers.Format(float64(d.drawn.W)/float64(scene.MM), "") + " × " + numbers.Format(float64(d.drawn.H)/float64(scene.MM), "mm")
			s.Tiles = append(s.Tiles, t)
		}
		groups = append(groups, s)
	}
	piecesPage.Render(v.w, v.r, http.StatusOK, v.page(web.Pieces, struct {
		Guides bool
		Groups []group
	}{guides, groups}))
}
