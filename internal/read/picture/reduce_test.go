package picture

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"
)

func TestEachPixelIsTheAverageOfItsArea(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	src := image.NewGray(image.Rect(0, 0, 61, 45))
	for i := range src.Pix {
		src.Pix[i] = byte(random.IntN(256))
	}
	for range 100 {
		part := image.Rect(random.IntN(20), random.IntN(20), 61-random.IntN(20), 45-random.IntN(20))
		size := image.Pt(1+random.IntN(part.Dx()), 1+random.IntN(part.Dy()))
		got := reduce(src, part, size).(*image.Gray)
		w, h := float64(part.Dx())/float64(size.X), float64(part.Dy())/float64(size.Y)
		overlap := func(pixel, cell int, side float64) float64 {
			return max(0, min(float64(pixel+1), float64(cell+1)*side)-max(float64(pixel), float64(cell)*side)) / side
		}
		for _, at := range []image.Point{{}, size.Div(2), size.Sub(image.Pt(1, 1))} {
			want := 0.0
			for y := range part.Dy() {
				for x := range part.Dx() {
					want += float64(src.GrayAt(part.Min.X+x, part.Min.Y+y).Y) * overlap(x, at.X, w) * overlap(y, at.Y, h)
				}
			}
			if value := got.GrayAt(at.X, at.Y).Y; math.Abs(float64(value)-want) > 3 {
				t.Fatalf("%v as %v: the pixel at %v is %d, want %.1f", part, size, at, value, want)
			}
		}
	}
}

func TestEverySubsamplingKeepsItsColourUnderAnOddCrop(t *testing.T) {
	for ratio := range chromaSteps {
		src := image.NewYCbCr(image.Rect(0, 0, 41, 25), ratio)
		for i := range src.Cb {
			src.Cb[i], src.Cr[i] = 255, 7
		}
		for _, size := range []image.Point{{38, 24}, {7, 5}, {1, 1}} {
			got := reduce(src, image.Rect(3, 1, 41, 25), size).At(size.X-1, size.Y-1)
			if want := (color.YCbCr{Cb: 255, Cr: 7}); got != want {
				t.Errorf("%v at %v: got %v, want %v", ratio, size, got, want)
			}
		}
	}
}

func TestAClearPixelLendsNoColour(t *testing.T) {
	src := encoded(t, png.Encode, halves(image.NewNRGBA(bounds), color.NRGBA{0, 255, 0, 0}))
	file := copyFor(t, open(t, src, Options{}), ForPrint(5))
	img := pixelsOf(t, file)
	if file.Ext != ".png" || img.Rect.Size() != image.Pt(5, 3) || !near(img.At(2, 1), color.NRGBA{255, 0, 0, 128}) || img.RGBAAt(3, 1).A != 0 {
		t.Errorf("a %s file of %v, with %v in the middle", file.Ext, img.Rect.Size(), img.At(2, 1))
	}
}

func TestABundleTakesAtMost2048Pixels(t *testing.T) {
	tall := encoded(t, png.Encode, image.NewGray(image.Rect(0, 0, 30, 3000)))
	if got := pixelsOf(t, copyFor(t, open(t, tall, Options{}), ForBundle)).Rect.Size(); got != image.Pt(20, 2048) {
		t.Errorf("got %v", got)
	}
}
