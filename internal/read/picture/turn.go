package picture

import (
	"image"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// apply flips and turns a picture that reduce returned. size is that of the result.
func (o orientation) apply(img image.Image, size image.Point) image.Image {
	if o == (orientation{}) {
		return img
	}
	if o.oblique() {
		return o.slant(img, size)
	}
	if src, ok := img.(*image.Gray); ok {
		dst := image.NewGray(image.Rectangle{Max: size})
		o.movePixels(dst.Pix, src.Pix, src.Rect.Size(), 1)
		return dst
	}
	src, dst := toRGBA(img), image.NewRGBA(image.Rectangle{Max: size})
	o.movePixels(dst.Pix, src.Pix, src.Rect.Size(), 4)
	return dst
}

// movePixels flips and turns by whole quarters, which changes no pixel's value.
func (o orientation) movePixels(dst, src []byte, size image.Point, channels int) {
	// The pixel of src that goes top left, and the steps in src along a row and down a column of dst.
	corner, right, down := 0, channels, channels*size.X
	if o.mirror {
		corner, right = right*(size.X-1), -right
	}
	for range o.angle / quarterTurn {
		corner, right, down = corner+down*(size.Y-1), -down, right
		size.X, size.Y = size.Y, size.X
	}
	for y := range size.Y {
		for x := range size.X {
			dst = dst[copy(dst, src[corner+x*right+y*down:][:channels]):]
		}
	}
}

// slant turns a picture about its centre, leaving the corners transparent.
func (o orientation) slant(img image.Image, size image.Point) image.Image {
	// A transparent border makes the slanted edges smooth.
	src := image.NewRGBA(img.Bounds().Inset(-2))
	draw.Draw(src, img.Bounds(), img, image.Point{}, draw.Src)
	sin, cos := o.sincos()
	m := f64.Aff3{cos, -sin, 0, sin, cos, 0}
	if o.mirror {
		m[0], m[3] = -m[0], -m[3]
	}
	x, y := float64(img.Bounds().Dx())/2, float64(img.Bounds().Dy())/2
	m[2], m[5] = float64(size.X)/2-m[0]*x-m[1]*y, float64(size.Y)/2-m[3]*x-m[4]*y
	dst := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Transform(dst, m, src, src.Rect, draw.Src, nil)
	return dst
}
