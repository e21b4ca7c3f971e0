package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math"
)

// Use is what a copy of a picture is wanted for.
type Use struct {
	longSide int // the most pixels
	quality  int // of a JPEG file
	// plain asks for a file that fpdf and every browser read correctly: a grey or colour
	// JPEG, or a PNG of at most 8 bits that is not interlaced and has an alpha channel or
	// no transparency.
	plain bool
}

// The uses whose size does not depend on a layout.
var (
	ForBundle = Use{longSide: 2048, quality: 85}
	forPack   = Use{longSide: math.MaxInt32, quality: 95}
)

// ForPrint is the use of a picture on a face, with at most so many pixels on its long side.
func ForPrint(longSide int) Use { return Use{longSide: max(longSide, 1), quality: 90, plain: true} }

// mostKeptPixels bounds a copy. It covers A3 at 300 dpi.
const mostKeptPixels = 18_000_000

// File is a copy of a picture: cropped, upright, in sRGB and without metadata.
type File struct {
	Data []byte
	Ext  string // ".jpg" or ".png", unless the use is not ForPrint
}

// MediaType returns the type of a file made ForPrint.
func (f File) MediaType() string {
	if f.Ext == jpegFormat.ext {
		return "image/jpeg"
	}
	return "image/png"
}

// Pixels decodes a file made ForPrint.
func (f File) Pixels() (*image.RGBA, error) {
	img, _, err := image.Decode(bytes.NewReader(f.Data))
	if err != nil {
		return nil, err
	}
	return toRGBA(img), nil
}

// Opaque reports whether a file made ForPrint hides all that lies under it.
func (f File) Opaque() bool {
	if f.Ext == jpegFormat.ext {
		return true
	}
	pixels, err := f.Pixels()
	return err == nil && pixels.Opaque()
}

// Ext returns the extension of the picture's copy for a use.
func (p *Picture) Ext(u Use) string {
	switch {
	case p.keepsPixels(u):
		return p.format.ext
	case p.photograph && !p.geometry.oblique(): // a slanted picture has transparent corners
		return jpegFormat.ext
	}
	return pngFormat.ext
}

// keepsPixels reports whether the editor's file serves a use once its metadata is
// dropped, so that it need not be compressed again.
func (p *Picture) keepsPixels(u Use) bool {
	whole := geometry{crop: image.Rect(0, 0, p.config.Width, p.config.Height)}
	return p.geometry == whole && p.profile == nil && p.config.ColorModel != color.CMYKModel &&
		max(p.Width, p.Height) <= u.longSide && p.strippable && (p.plain || !u.plain)
}

// longSide returns the number of pixels on the long side of a new copy.
func (p *Picture) longSide(u Use) int {
	long := max(p.Width, p.Height)
	kept := float64(long) * math.Sqrt(mostKeptPixels/(float64(p.Width)*float64(p.Height)))
	return min(u.longSide, long, int(min(kept, MaxPixels)))
}

// ForPack returns a file to keep in a pack, where no sheet crops or turns it. That is
// the editor's own file, metadata included, if the view changes nothing.
func (e Embedded) ForPack() (File, error) {
	whole, err := Open(e.Data, Options{})
	if err != nil {
		return File{}, err
	}
	shown, err := Open(e.Data, Options{View: e.View})
	if err != nil {
		return File{}, err
	}
	if shown.Hash == whole.Hash {
		return File{e.Data, whole.format.ext}, nil
	}
	return shown.File(forPack)
}

// encode makes the copy for a use from the file's decoded pixels.
func (p *Picture) encode(decoded image.Image, u Use) ([]byte, error) {
	long, wanted := int64(max(p.Width, p.Height)), int64(p.longSide(u))
	scaled := func(w, h int) image.Point {
		side := func(n int) int { return int(max(1, (int64(n)*wanted+long/2)/long)) }
		return image.Pt(side(w), side(h))
	}
	// Reducing comes first, since it leaves the other steps fewer pixels.
	img := reduce(decoded, p.geometry.crop, scaled(p.geometry.crop.Dx(), p.geometry.crop.Dy()))
	if p.profile != nil {
		img = p.profile.toSRGB(img)
	}
	img = p.geometry.apply(img, scaled(p.Width, p.Height))
	var out bytes.Buffer
	var err error
	if p.Ext(u) == jpegFormat.ext {
		err = jpeg.Encode(&out, img, &jpeg.Options{Quality: u.quality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, forPNG(img))
	}
	return out.Bytes(), err
}
