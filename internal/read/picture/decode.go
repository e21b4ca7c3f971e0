package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	// memoryBudget is shared by all pictures that are being decoded at once.
	memoryBudget = 640 << 20
	// mostKeptPixels bounds a decoded picture. It covers A3 at 300 dpi.
	mostKeptPixels = 18_000_000
)

var memory = semaphore.NewWeighted(memoryBudget)

// Plain returns the picture as a file that fpdf and every browser read correctly:
// a grey or colour JPEG, or a PNG of at most 8 bits that is not interlaced and
// has an alpha channel or no transparency. It carries no orientation. Most files
// are like that already, and are not decoded. The type is "image/jpeg" or
// "image/png".
func (p *Picture) Plain() (data []byte, mediaType string, err error) {
	model := p.config.ColorModel
	switch {
	case p.plainPNG():
		return barePNG(p.Data), "image/png", nil
	case p.format == jpegFormat && (model == color.YCbCrModel || model == color.GrayModel):
		return withoutExif(p.Data), "image/jpeg", nil
	}
	pixels, err := p.Pixels(p.Width, p.Height)
	if err != nil {
		return nil, "", err
	}
	var out bytes.Buffer
	if p.format == jpegFormat {
		err = jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 95})
		return out.Bytes(), "image/jpeg", err
	}
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, pixels)
	return out.Bytes(), "image/png", err
}

// Pixels decodes the picture, as stored, for showing the right way up at w × h
// pixels. One that is several times larger comes back reduced.
func (p *Picture) Pixels(w, h int) (*image.RGBA, error) {
	factor := max(1, min(p.Width/max(w, 1), p.Height/max(h, 1)))
	for (p.Width/factor)*(p.Height/factor) > mostKeptPixels {
		factor++
	}
	var pixels *image.RGBA
	err := p.decode(func(img image.Image) { pixels = reduce(img, p.config.Width, p.config.Height, factor) })
	return pixels, err
}

// decode waits until memoryBudget has room, and then calls use with the pixels,
// which use must not keep.
func (p *Picture) decode(use func(image.Image)) (err error) {
	cost := p.decodeCost()
	if err := memory.Acquire(context.Background(), cost); err != nil {
		return err
	}
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
		if cost > memoryBudget/8 {
			runtime.GC() // or the next picture would be allocated beside this one
		}
		memory.Release(cost)
	}()
	img, err := p.format.decode(bytes.NewReader(p.Data))
	if err == nil {
		use(img)
	}
	return err
}

// decodeCost estimates the bytes that the decoder needs.
func (p *Picture) decodeCost() int64 {
	perPixel := int64(4)
	switch model := p.config.ColorModel; model {
	case color.GrayModel:
		perPixel = 1
	case color.YCbCrModel:
		perPixel = 3
	case color.RGBA64Model, color.NRGBA64Model, color.CMYKModel:
		perPixel = 8
	}
	switch {
	case p.format == jpegFormat && isProgressive(p.Data):
		perPixel *= 5 // four bytes of coefficients beside each sample
	case p.format == pngFormat && p.Data[pngInterlace] != 0, p.Ext == ".tif":
		perPixel *= 2
	}
	return perPixel * int64(p.Width) * int64(p.Height)
}

// reduce averages each square of factor × factor pixels of a w × h picture,
// converting one band of rows at a time.
func reduce(src image.Image, w, h, factor int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, (w+factor-1)/factor, (h+factor-1)/factor))
	if factor == 1 {
		draw.Draw(dst, dst.Rect, src, image.Point{}, draw.Src)
		return dst
	}
	band := image.NewRGBA(image.Rect(0, 0, w, min(factor, h)))
	for y := range dst.Rect.Dy() {
		clear(band.Pix)
		draw.Draw(band, band.Rect, src, image.Pt(0, y*factor), draw.Src)
		rows := min(factor, h-y*factor)
		for x := range dst.Rect.Dx() {
			columns := min(factor, w-x*factor)
			var sum [4]int
			for row := range rows {
				for i, v := range band.Pix[band.PixOffset(x*factor, row):][:4*columns] {
					sum[i%4] += int(v)
				}
			}
			for i, v := range sum {
				dst.Pix[dst.PixOffset(x, y)+i] = uint8(v / (rows * columns))
			}
		}
	}
	return dst
}
