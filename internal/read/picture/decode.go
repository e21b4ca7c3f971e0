package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime"

	"golang.org/x/sync/semaphore"
)

// memoryBudget is shared by all pictures that are being decoded at once.
const memoryBudget = 640 << 20

var memory = semaphore.NewWeighted(memoryBudget)

// decode waits until memoryBudget has room, and then calls use with the file's
// pixels, which use must not keep.
func (p *Picture) decode(data []byte, use func(image.Image) error) (err error) {
	if err := memory.Acquire(context.Background(), p.decodeCost); err != nil {
		return err
	}
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("%v", r)
		}
		const large = 24 << 20
		if p.decodeCost > large {
			runtime.GC() // or the next picture would be allocated beside this one
		}
		memory.Release(p.decodeCost)
	}()
	img, err := p.format.decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	return use(img)
}

// decodeCost estimates the bytes that the decoder needs.
func decodeCost(f *format, config image.Config, data []byte) int64 {
	perPixel := int64(4)
	switch config.ColorModel {
	case color.GrayModel:
		perPixel = 1
	case color.YCbCrModel:
		perPixel = 3
	case color.RGBA64Model, color.NRGBA64Model, color.CMYKModel:
		perPixel = 8
	}
	switch {
	case f == jpegFormat && isProgressive(data):
		perPixel *= 5 // four bytes of coefficients beside each sample
	case f == pngFormat && data[pngInterlace] != 0, f == tiffFormat:
		perPixel *= 2
	}
	return perPixel * int64(config.Width) * int64(config.Height)
}
