// Package stock has the standard sizes in which print-on-demand shops make cards, and
// fits a layout's card onto one.
package stock

import (
	"math"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Inch is the unit that the shops measure in.
const Inch scene.Len = 25_400

// Size is a card's cut size, upright.
type Size struct {
	Name string
	W, H scene.Len
}

// The sizes.
var (
	Poker  = Size{"poker", Inch * 5 / 2, Inch * 7 / 2}
	Bridge = Size{"bridge", Inch * 9 / 4, Inch * 7 / 2}
	Tarot  = Size{"tarot", Inch * 11 / 4, Inch * 19 / 4}
	Mini   = Size{"mini", Inch * 7 / 4, Inch * 5 / 2}
	Square = Size{"square", Inch * 7 / 2, Inch * 7 / 2}
)

// Shop is a maker of cards in fixed sizes.
type Shop struct {
	Name  string    // as --vendor takes it
	Title string    // as the shop writes it
	Bleed scene.Len // the safe zone inside the cut is as wide again
	Sizes []Size
}

// SizeFor finds the shop's size that is within 2 mm of a stack's, or says that there is none.
func (s *Shop) SizeFor(stack *scene.Stack, piece scene.Piece) (Size, []diag.Finding) {
	near := func(a, b scene.Len) bool { return max(a-b, b-a) <= 2*scene.MM }
	inMM := func(l scene.Len) float64 { return math.Round(float64(l)/10) / 100 }
	var sizes []diag.Message
	for _, size := range s.Sizes {
		if near(size.W, min(piece.W, piece.H)) && near(size.H, max(piece.W, piece.H)) {
			return size, nil
		}
		sizes = append(sizes, diag.Msg("export.card-size", "name", size.Name, "width", inMM(size.W), "height", inMM(size.H)))
	}
	return Size{}, []diag.Finding{
		diag.New(diag.BadLayout, stack.At, "export.no-vendor-size", "stack", stack.ID, "width", inMM(piece.W), "height", inMM(piece.H), "vendor", s.Name).
			WithHint("export.use-vendor-size", "sizes", sizes),
	}
}

// Upright returns the matrix that stands a face upright about the origin, and the size
// that it then has. The two sides turn opposite ways, to stay back to back.
func Upright(piece scene.Piece, side scene.Side) (turn scene.Matrix, w, h scene.Len) {
	turn = scene.Translate(-piece.W/2, -piece.H/2)
	if piece.W > piece.H {
		return turn.Then(scene.Rotate([...]float64{90, -90}[side])), piece.H, piece.W
	}
	return turn, piece.W, piece.H
}
