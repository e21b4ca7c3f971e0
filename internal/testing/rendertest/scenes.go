// Package rendertest gives tests scenes to draw, and reads what was drawn with
// programs that mazo does not control.
package rendertest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

const mm = scene.MM

// At returns a point given in millimetres.
func At(x, y scene.Len) scene.Point { return scene.Point{X: x * mm, Y: y * mm} }

// Box returns a rectangle given in millimetres.
func Box(x, y, w, h scene.Len) scene.Rect {
	return scene.Rect{X: x * mm, Y: y * mm, W: w * mm, H: h * mm}
}

// Fill returns a filled rectangle.
func Fill(box scene.Rect, colour scene.Colour) *scene.Shape {
	return &scene.Shape{Path: box.Path(), Fill: &colour}
}

// Circle returns the outline of the circle that fills a square at the origin.
func Circle(diameter scene.Len) scene.Path {
	r := diameter / 2
	k := r * 5523 / 10000
	path := scene.Path{{Op: scene.Move, P: [3]scene.Point{{X: r}}}}
	for quarter := range 4 {
		arc := scene.Path{{Op: scene.Curve, P: [3]scene.Point{{X: r, Y: k}, {X: k, Y: r}, {Y: r}}}}
		path = append(path, arc.Transform(scene.Rotate(float64(90*quarter)))...)
	}
	return append(path, scene.Segment{Op: scene.Close}).Transform(scene.Translate(r, r))
}

// Quadrants returns a 64 × 48 picture that is red, green, blue and the last colour,
// in reading order.
func Quadrants(last color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 64, 48))
	colours := []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, last}
	for y := range 48 {
		for x := range 64 {
			img.SetNRGBA(x, y, colours[y/24*2+x/32])
		}
	}
	return img
}

// PNG returns an image as a picture.
func PNG(t testing.TB, img image.Image) *picture.Picture {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, img))
	p, err := picture.Load(file.Bytes())
	must(t, err)
	return p
}

// Photo returns an image as a JPEG picture with an EXIF orientation.
func Photo(t testing.TB, img image.Image, orientation byte) *picture.Picture {
	t.Helper()
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, img, &jpeg.Options{Quality: 100}))
	exif := fmt.Appendf(nil, "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00", orientation)
	p, err := picture.Load(slices.Insert(file.Bytes(), 2, exif...))
	must(t, err)
	return p
}

// Sampler returns a 63 × 88 mm card whose front uses all that a scene can hold.
func Sampler(t testing.TB) scene.Piece {
	t.Helper()
	navy, red := scene.Colour{R: 20, G: 30, B: 90}, scene.Colour{R: 220, G: 40, B: 40}
	star := scene.Polygon(At(6, 0), At(10, 12), At(0, 4), At(12, 4), At(2, 12))
	badge := &scene.Group{Shared: true, Bounds: Box(-1, -1, 14, 14), Items: []scene.Item{
		&scene.Shape{Path: Circle(12 * mm), Fill: &red, Stroke: &scene.Stroke{Colour: navy, Width: mm}},
		&scene.Text{At: At(3, 8), Font: font.Bold, Size: 14, Colour: scene.White, Text: "Ñ"},
	}}
	moved := func(m scene.Matrix, items ...scene.Item) scene.Item { return &scene.Group{Transform: m, Items: items} }
	front := []scene.Item{
		Fill(Box(-3, -3, 69, 94), scene.Colour{R: 255, G: 240, B: 200}),
		&scene.Text{At: At(4, 8), Font: font.Regular, Size: 7, Text: `¿Qué (pasó) en \ 1984? Čč Ĩĩ Ŝ`},
		&scene.Text{At: At(4, 14), Font: font.Bold, Size: 12.25, Colour: navy, Text: "Bold answer"},
		&scene.Text{At: At(40, 14), Font: font.Symbols, Size: 12, Text: "★ → ♞"},
		moved(scene.Translate(4*mm, 17*mm), &scene.Shape{Path: star, Fill: &navy}),
		moved(scene.Translate(18*mm, 17*mm), &scene.Shape{Path: star, Fill: &navy, EvenOdd: true}),
		moved(scene.Translate(32*mm, 17*mm), badge),
		moved(scene.Rotate(30).Then(scene.Scale(0.8, 0.6)).Then(scene.Translate(50*mm, 17*mm)), badge),
		&scene.Shape{Path: scene.Polyline(At(4, 48), At(59, 48)), Stroke: &scene.Stroke{Width: mm, Dash: []scene.Len{4 * mm, 2 * mm, mm}}},
		&scene.Image{Box: Box(4, 52, 20, 15), Picture: PNG(t, Quadrants(color.NRGBA{A: 100}))},
		&scene.Image{Box: Box(27, 52, 12, 16), Picture: Photo(t, Quadrants(color.NRGBA{A: 255}), 6)},
		&scene.Group{Transform: scene.Translate(43*mm, 52*mm), Clip: Circle(16 * mm), Items: []scene.Item{
			&scene.Group{Shared: true, Bounds: Box(0, 0, 20, 20), Items: []scene.Item{
				&scene.Image{Box: Box(0, 0, 20, 15), Picture: PNG(t, Quadrants(color.NRGBA{255, 255, 0, 255}))},
				moved(scene.Translate(7*mm, 7*mm), badge),
			}},
		}},
		moved(scene.Rotate(-15).Then(scene.Translate(6*mm, 84*mm)), &scene.Text{Font: font.Serif, Size: 20, Colour: red, Text: "Turned type", Indent: 150, Kerns: []scene.Kern{{At: 1, By: -120}, {At: 8, By: -90}}}),
	}
	for i := range scene.Len(3) {
		zigzag := scene.Polyline(At(6+19*i, 43), At(10+19*i, 35), At(14+19*i, 43), At(19+19*i, 38))
		front = append(front, &scene.Shape{Path: zigzag, Stroke: &scene.Stroke{Colour: navy, Width: 2500, Cap: scene.Cap(i), Join: scene.Join(i)}})
	}
	return scene.Piece{ID: "sampler", W: 63 * mm, H: 88 * mm, Front: front}
}

// Swatch is a stack whose every face is one colour of its own, so that a test
// can find it on a page. A face also bears its name in white.
type Swatch struct {
	ID         string
	Part       scene.Part
	Shade      uint8     // from 0 to 7; no two swatches of a test have the same
	Len        int       // colours repeat after 64
	W, H       scene.Len // mm
	Cut, Folds scene.Path
	OneSided   bool
}

// Colour returns the colour of a face.
func (s Swatch) Colour(i int, side scene.Side) scene.Colour {
	return scene.Colour{R: 3 + 4*uint8(i%64), G: 10 + 24*s.Shade, B: 1 + 200*uint8(side)}
}

// Label returns the word on a face.
func (s Swatch) Label(i int, side scene.Side) string {
	return fmt.Sprintf("%s%d%c", s.ID, i, "FB"[side])
}

// Stack returns the swatch as a stack. One of cards is a deck.
func (s Swatch) Stack() scene.Stack {
	face := func(i int, side scene.Side) []scene.Item {
		if side == scene.Back && s.OneSided {
			return nil
		}
		return []scene.Item{
			Fill(Box(-3, -3, s.W+6, s.H+6), s.Colour(i, side)),
			&scene.Text{At: At(s.W/4, s.H/3), Font: font.Regular, Size: 7, Colour: scene.White, Text: s.Label(i, side)},
		}
	}
	return scene.Stack{
		ID: s.ID, Name: "The " + s.ID, Note: "How to make the " + s.ID + ".", Part: s.Part, Deck: s.Part == scene.Cards, Len: s.Len,
		At: diag.Place{File: s.ID + ".yaml", Line: 2},
		Piece: func(i int) scene.Piece {
			return scene.Piece{
				ID: fmt.Sprint(s.ID, "-", i), W: s.W * mm, H: s.H * mm, Cut: s.Cut, Folds: s.Folds,
				Front: face(i, scene.Front), Back: face(i, scene.Back),
			}
		},
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
