// Package scene is the one display list. Layouts fill it with text that is
// already placed, and renderers draw it without deciding anything, so PDF, SVG
// and PNG cannot disagree.
//
// The origin is a face's top left corner at the trim, and y grows downwards.
package scene

import (
	"fmt"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Len is a length in micrometres. Integers keep layout the same on every CPU.
type Len int32

// Lengths that layouts and sheets agree on.
const (
	MM    Len = 1000
	Bleed     = 3 * MM // how far a background runs past the cut
	Safe      = 3 * MM // how far everything else stays inside it
)

// Point is a position.
type Point struct{ X, Y Len }

// Rect is a box, by its top left corner and size.
type Rect struct{ X, Y, W, H Len }

// Colour is an opaque sRGB colour. The zero value is black.
type Colour struct{ R, G, B uint8 }

// Hex writes the colour as #rrggbb.
func (c Colour) Hex() string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// White is the colour of the paper.
var White = Colour{255, 255, 255}

// Item is a *Shape, *Text, *Image or *Group. Items are drawn in order and never
// change once made, so faces and goroutines can share them.
type Item interface{ item() }

// Shape is a filled or stroked path.
type Shape struct {
	Path    Path
	Fill    *Colour // nil for none
	EvenOdd bool
	Stroke  *Stroke // nil for none
}

// Stroke is how a path's outline is drawn.
type Stroke struct {
	Colour Colour
	Width  Len
	Cap    Cap
	Join   Join
	Dash   []Len // lengths on and off; empty for a solid line
}

// Cap is the shape of a line's end. The values are PDF's.
type Cap uint8

// The caps.
const (
	ButtCap Cap = iota
	RoundCap
	SquareCap
)

// Join is the shape of a line's corner. The values are PDF's.
type Join uint8

// The joins. A mitre is cut off at four line widths, as in SVG.
const (
	MitreJoin Join = iota
	RoundJoin
	BevelJoin
)

// Text is a run on one line in one font, which has a glyph for each character.
// There is no shaping.
type Text struct {
	At     Point // where the baseline starts
	Font   *font.Face
	Size   float64 // points
	Colour Colour
	Text   string
	// Indent moves the run along its line, and Kerns move its later characters, in
	// thousandths of an em. A face's hash leaves both out.
	Indent int
	Kerns  []Kern
	// Overprint has a press print it over what lies beneath, and not in a hole cut for it.
	Overprint bool
}

// Kern moves a text's characters from one on.
type Kern struct {
	At int32 // how many bytes come before that one
	By int32
}

// Image is a picture stretched over a box.
type Image struct {
	Box     Rect
	Picture *picture.Picture
}

// Group draws its items transformed and clipped.
type Group struct {
	Transform Matrix // from the items' coordinates to the parent's; the zero value changes nothing
	Clip      Path   // in the items' coordinates; empty for none
	Items     []Item
	// Shared marks fixed art that many faces hold by this same pointer, so that a
	// renderer can store it once. Its items lie within Bounds, which is in the
	// items' coordinates.
	Shared bool
	Bounds Rect
}

func (*Shape) item() {}
func (*Text) item()  {}
func (*Image) item() {}
func (*Group) item() {}
