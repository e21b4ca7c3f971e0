package web

import (
	"math"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Upright returns one side of a card as the front of a piece, turned the way a
// player would hold it. Some cards are printed sideways, and a screen does not turn.
func Upright(card scene.Piece, side scene.Side) scene.Piece {
	face := scene.Piece{ID: card.ID, W: card.W, H: card.H, Cut: card.Outline(side), Folds: card.Creases(side), Front: card.Face(side)}
	var turn scene.Matrix
	switch x, y := readingDirection(face.Front, scene.Matrix{}); {
	case math.Abs(y) <= math.Abs(x):
		return face
	case y > 0:
		turn = scene.Matrix{B: -1, C: 1, F: float64(face.W)}
	default:
		turn = scene.Matrix{B: 1, C: -1, E: float64(face.H)}
	}
	face.W, face.H, face.Cut, face.Folds = face.H, face.W, face.Cut.Transform(turn), face.Folds.Transform(turn)
	face.Front = []scene.Item{&scene.Group{Transform: turn, Items: face.Front}}
	return face
}

// readingDirection adds up the directions in which the items read, letter by letter. A
// picture counts as a line of text.
func readingDirection(items []scene.Item, m scene.Matrix) (x, y float64) {
	m = m.Explicit()
	for _, item := range items {
		var dx, dy float64
		switch item := item.(type) {
		case *scene.Text:
			dx, dy = m.A*float64(len(item.Text)), m.B*float64(len(item.Text))
		case *scene.Image:
			dx, dy = m.A*40, m.B*40
		case *scene.Group:
			dx, dy = readingDirection(item.Items, item.Transform.Then(m))
		}
		x, y = x+dx, y+dy
	}
	return x, y
}
