package brand

import (
	"image"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/png"
)

// This file makes a logo fit to stand on any background.

var darkPlate = scene.Colour{R: 0x22, G: 0x22, B: 0x22}

// inspect looks at a logo's pixels, to leave out its empty margins and to pick the colour of its plate.
func (a *Art) inspect() []diag.Finding {
	const side, rim = 400, 2 // pixels
	view := a.Fit(scene.Rect{W: 100 * scene.MM, H: 100 * scene.MM})
	pixels := image.NewRGBA(image.Rect(0, 0, max(1, int(view.W*side/(100*scene.MM))), max(1, int(view.H*side/(100*scene.MM)))))
	_ = png.Draw(pixels, []scene.Item{a.In(view)}, view) // a picture's pixels have been checked
	var painted image.Rectangle
	outline, pale := 0, 0
	empty := func(x, y int) bool { return image.Pt(x, y).In(pixels.Rect) && pixels.RGBAAt(x, y).A < 128 }
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			c := pixels.RGBAAt(x, y)
			if c.A > 0 {
				painted = painted.Union(image.Rect(x, y, x+1, y+1))
			}
			if c.A > 250 && (empty(x-rim, y) || empty(x+rim, y) || empty(x, y-rim) || empty(x, y+rim)) {
				if outline++; Contrast(scene.Colour{R: c.R, G: c.G, B: c.B}, scene.White) < 1.2 {
					pale++
				}
			}
		}
	}
	if painted.Empty() {
		return a.blank()
	}
	if a.plate = scene.White; pale*2 > outline {
		a.plate = darkPlate
	}
	painted = painted.Inset(-1).Intersect(pixels.Rect)
	across, down := a.whole.w/float64(pixels.Rect.Dx()), a.whole.h/float64(pixels.Rect.Dy())
	a.shown = extent{float64(painted.Min.X) * across, float64(painted.Min.Y) * down, float64(painted.Dx()) * across, float64(painted.Dy()) * down}
	return nil
}

// plateMargin is the room round a logo on a plate of some size.
func plateMargin(plate scene.Rect) scene.Len { return min(plate.W, plate.H) / 8 }

// Plate returns the largest plate for the logo in the middle of a box.
func (a *Art) Plate(box scene.Rect) scene.Rect { return a.OnPlate(box).Inset(-plateMargin(box)) }

// OnPlate returns the box that the logo takes on a plate.
func (a *Art) OnPlate(plate scene.Rect) scene.Rect { return a.Fit(plate.Inset(plateMargin(plate))) }

// PlateColour returns a colour that the logo shows on: white, or a dark one for a white logo.
func (a *Art) PlateColour() scene.Colour { return a.plate }

// Badge draws the logo on its plate in the middle of a box, so that it shows on any background.
func (a *Art) Badge(box scene.Rect) []scene.Item {
	radius := plateMargin(box)
	return []scene.Item{&scene.Shape{Path: art.Rounded(a.Plate(box), radius, radius), Fill: &a.plate}, a.In(a.OnPlate(box))}
}
