package picture

import (
	"cmp"
	"image"
	"math"
)

// Embedded is an image file inside a workbook, and how the sheet shows it.
type Embedded struct {
	Data []byte
	View View
}

// View is what a sheet does to a file's stored pixels: it crops them, then flips
// them, then turns them. The zero value shows the whole picture.
type View struct {
	Crop         Crop
	FlipX, FlipY bool
	Turn         float64 // degrees, clockwise
}

// Crop is how much is cut off each side, as a fraction of the picture. A negative
// amount adds a blank margin in a sheet, and is ignored.
type Crop struct {
	Left, Top, Right, Bottom float64
	// InPoints makes the amounts lengths, on the picture at the resolution that its file states.
	InPoints bool
}

// Then returns the view that flips and turns v's result as outer says, as a group of shapes does.
func (v View) Then(outer View) View {
	if outer.FlipX != outer.FlipY {
		v.Turn = -v.Turn
	}
	return View{Crop: v.Crop, FlipX: v.FlipX != outer.FlipX, FlipY: v.FlipY != outer.FlipY, Turn: v.Turn + outer.Turn}
}

// geometry is a View worked out for one file. Views that look alike have equal geometries.
type geometry struct {
	crop image.Rectangle // of the stored pixels
	orientation
}

// orientation is a flip from left to right, followed by a turn.
type orientation struct {
	mirror bool
	angle  int // clockwise, in hundredths of a degree, below a full turn
}

const quarterTurn = 90_00

// oblique reports whether the turn leaves the picture's edges slanted.
func (o orientation) oblique() bool { return o.angle%quarterTurn != 0 }

func (o orientation) sincos() (sin, cos float64) {
	return math.Sincos(float64(o.angle) * math.Pi / (2 * quarterTurn))
}

func (v View) geometry(stored image.Point, meta metadata) geometry {
	g := geometry{crop: v.Crop.pixels(stored, meta), orientation: orientation{mirror: v.FlipX != v.FlipY}}
	turn := math.Mod(v.Turn, 360) + 360
	if v.FlipY {
		turn += 180
	}
	if !math.IsNaN(turn) {
		g.angle = int(math.Round(turn*100)) % (4 * quarterTurn)
	}
	// Spreadsheet programs draw the stored pixels, and stand a photograph upright by
	// turning its frame. So a sheet's turn includes the one that EXIF asks for.
	g.orientation = cmp.Or(g.orientation, meta.orientation)
	return g
}

// pixels returns the part of the stored pixels that is left.
func (c Crop) pixels(stored image.Point, meta metadata) image.Rectangle {
	const pointsPerInch, assumedDPI = 72, 96
	perX, perY := float64(stored.X), float64(stored.Y)
	if c.InPoints {
		perX, perY = cmp.Or(meta.dpiX, assumedDPI)/pointsPerInch, cmp.Or(meta.dpiY, assumedDPI)/pointsPerInch
	}
	cut := func(pixels float64) int {
		if pixels > 0 {
			return int(math.Round(min(pixels, MaxPixels)))
		}
		return 0
	}
	return image.Rectangle{
		Min: image.Pt(cut(c.Left*perX), cut(c.Top*perY)),
		Max: stored.Sub(image.Pt(cut(c.Right*perX), cut(c.Bottom*perY))),
	}
}

// size returns the size of the upright rectangle that holds the cropped and turned picture.
func (g geometry) size() image.Point {
	sin, cos := g.sincos()
	sin, cos = math.Abs(sin), math.Abs(cos)
	w, h := float64(g.crop.Dx()), float64(g.crop.Dy())
	return image.Pt(int(math.Round(w*cos+h*sin)), int(math.Round(w*sin+h*cos)))
}
