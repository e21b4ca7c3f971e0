// Package impose places pieces on sheets of paper and punchboards. It knows their
// sizes and never their content.
package impose

import "github.com/mazo-cards/mazo/internal/design/scene"

const mm = scene.MM

// Size is a width and a height.
type Size struct{ W, H scene.Len }

func (s Size) turned() Size { return Size{s.H, s.W} }

// Flip is how the back of a sheet lies against its front.
type Flip uint8

// The flips.
const (
	NoBack   Flip = iota
	Sideways      // turned like the page of a book
	Upwards       // turned like the page of a wall calendar
)

// Method is how the backs of pieces get behind their fronts.
type Method struct {
	Flip Flip
	// Folded puts fronts on one half of a page and backs on the other. The paper is
	// folded between them and glued.
	Folded bool
}

// Sheet is a sheet of paper or a punchboard, with its pieces placed.
type Sheet struct {
	Paper
	Method
	Slots []Slot
	// Marks are the guides for cutting and joining, on each side of the paper.
	Marks [2][]scene.Item
	// Caption maps the start of a line of text into the margin, where there is
	// CaptionWidth of room for it.
	Caption      scene.Matrix
	CaptionWidth scene.Len
}

// Slot is the place of one piece.
type Slot struct {
	Index  int        // which of the pieces that were given
	Box    scene.Rect // its trim rectangle on the sheet's front
	Turned bool       // a quarter turn clockwise
	Window scene.Rect // how much of it shows on the sheet's front, bleed included
}

// Blank returns a sheet of paper with nothing on it.
func Blank(paper Paper, method Method) Sheet {
	return Sheet{
		Paper: paper, Method: method,
		Caption: scene.Translate(paper.pieceSideMargin(), paper.H-paper.captionBaseline()), CaptionWidth: paper.Room().W,
	}
}

// SeenFrom maps a point on the sheet's front to the same spot of paper as seen
// from a side. For a folded sheet both are on the one page.
func (s *Sheet) SeenFrom(side scene.Side) scene.Matrix {
	switch {
	case side == scene.Front:
		return scene.Matrix{}
	case s.Flip == Upwards:
		return scene.MirrorY(s.H)
	default:
		return scene.MirrorX(s.W)
	}
}

// Place maps one face of a slot's piece onto the sheet. A back is mirrored twice,
// across the piece and across the sheet, so it reads correctly and lies exactly
// behind its front whichever way the piece or the sheet is turned.
func (s *Sheet) Place(slot Slot, side scene.Side) scene.Matrix {
	box, width := slot.Box, slot.Box.W
	m := scene.Translate(box.X, box.Y)
	if slot.Turned {
		m, width = scene.Rotate(90).Then(scene.Translate(box.X+box.W, box.Y)), box.H
	}
	if side == scene.Back {
		m = scene.MirrorX(width).Then(m).Then(s.SeenFrom(side))
	}
	return m
}

// area returns where the fronts of pieces may lie inside the given margins.
func (s *Sheet) area(marginX, marginY scene.Len) scene.Rect {
	area := scene.Rect{X: marginX, Y: marginY, W: s.W - 2*marginX, H: s.H - 2*marginY}
	switch {
	case s.Folded && s.Flip == Upwards:
		area.H = area.H/2 - scene.Bleed
	case s.Folded:
		area.W = area.W/2 - scene.Bleed
	}
	return area
}

// crease returns the line that a folded sheet is folded on.
func (s *Sheet) crease() []scene.Item {
	switch {
	case !s.Folded:
		return nil
	case s.Flip == Upwards:
		return FoldLine(scene.StraightLine(0, s.H/2, s.W, s.H/2))
	default:
		return FoldLine(scene.StraightLine(s.W/2, 0, s.W/2, s.H-s.PastCaption()))
	}
}

// choices lists the ways to carry out a method, best first. A sheet can be folded
// either way; when a piece is too large for half of it, the back gets a page of
// its own, to be glued behind the front.
func (m Method) choices() (best, fallback []Method) {
	if !m.Folded {
		return []Method{m}, nil
	}
	return []Method{{Sideways, true}, {Upwards, true}}, []Method{{Flip: Sideways}}
}
