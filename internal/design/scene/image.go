package scene

import (
	"math"

	"github.com/mazo-cards/mazo/internal/read/picture"
)

// mostDPI is the resolution that a larger picture is reduced to. Print needs 300 dpi,
// and the rest keeps line art sharp.
const mostDPI = 450

func (i *Image) useAt(zoom float64) picture.Use {
	const inch = 25_400
	return picture.ForPrint(int(float64(max(i.Box.W, i.Box.H)) * zoom * mostDPI / inch))
}

// Use returns the copy of the picture that File needs when no group enlarges it.
func (i *Image) Use() picture.Use { return i.useAt(1) }

// File returns the picture with the pixels that it needs on paper. zoom is how much
// the groups around it enlarge it.
func (i *Image) File(zoom float64) (picture.File, error) {
	if zoom > 1.25 { // up to here, the usual copy has well over 300 dpi
		return i.Picture.File(i.useAt(zoom))
	}
	file, err := i.Picture.File(i.Use())
	if err != nil || zoom > 0.99 {
		return file, err
	}
	// A thumbnail is made from the usual copy, so that a photograph is not decoded again.
	usual, err := picture.Open(file.Data, picture.Options{})
	if err != nil {
		return picture.File{}, err
	}
	return usual.File(i.useAt(zoom))
}

// Placement maps the picture, taken as a square from (0, 0) to (1, 1), onto the box.
func (i *Image) Placement() Matrix {
	return Scale(float64(i.Box.W), float64(i.Box.H)).Then(Translate(i.Box.X, i.Box.Y))
}

// Zoom returns how much m enlarges lengths, to four decimals, so that a turn gives exactly 1.
func (m Matrix) Zoom() float64 {
	m = m.Explicit()
	return math.Round(max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D))*1e4) / 1e4
}
