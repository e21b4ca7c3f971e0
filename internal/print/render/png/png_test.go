package png_test

import (
	"bytes"
	"image"
	"image/color"
	"io"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func render(t testing.TB, items []scene.Item, view scene.Rect, dpi int) *image.RGBA {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, png.Pixels(view.W, dpi), png.Pixels(view.H, dpi)))
	if err := png.Draw(img, append([]scene.Item{rt.Fill(view, scene.White)}, items...), view); err != nil {
		t.Fatal(err)
	}
	return img
}

func TestMatchesPopplersRenderingOfThePDF(t *testing.T) {
	card := rt.Sampler(t)
	path := rt.Save(t, "card.pdf", func(w io.Writer) error {
		return pdf.Write(w, pdf.Document{Sheets: 1, Sheet: func(int) []pdf.Page { return []pdf.Page{{W: card.W, H: card.H, Items: card.Front}} }})
	})
	rt.LikeThePDF(t, render(t, card.Front, card.Box(), 300), path)
}

func TestPhotographsStandTheRightWayUp(t *testing.T) {
	// Where the stored picture's top left (red) and top right (green) must end up,
	// from the EXIF standard: quadrants count in reading order.
	for orientation, want := range map[byte][2]int{1: {0, 1}, 2: {1, 0}, 3: {3, 2}, 4: {2, 3}, 5: {0, 2}, 6: {1, 3}, 7: {3, 1}, 8: {2, 0}} {
		box := rt.Box(0, 0, 20, 20)
		img := render(t, []scene.Item{&scene.Image{Box: box, Picture: rt.Photo(t, rt.Quadrants(color.NRGBA{A: 255}), orientation)}}, box, 254)
		at := func(quadrant int) color.RGBA { return img.RGBAAt(50+quadrant%2*100, 50+quadrant/2*100) }
		if red, green := at(want[0]), at(want[1]); red.R < 240 || green.G < 240 {
			t.Errorf("orientation %d: found %v for red and %v for green", orientation, red, green)
		}
	}
}

func TestShapesBeyondTheViewAreCutOff(t *testing.T) {
	img := render(t, []scene.Item{rt.Fill(rt.Box(-500, -500, 505, 1000), scene.Colour{})}, rt.Box(0, 0, 10, 10), 254)
	if got, want := rt.Patches(img)[scene.Colour{}], image.Rect(0, 0, 50, 100); got != want {
		t.Errorf("black covers %v, want %v", got, want)
	}
}

func TestFileStatesItsResolutionAndIsRGB(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, render(t, nil, rt.Box(0, 0, 63, 88), 300), 300); err != nil {
		t.Fatal(err)
	}
	const perMetre = "\x00\x00\x2e\x23" // 11,811
	if !bytes.Contains(file.Bytes(), []byte("pHYs"+perMetre+perMetre+"\x01")) {
		t.Error("no pHYs chunk for 300 dpi")
	}
	if colourType := file.Bytes()[25]; colourType != 2 {
		t.Errorf("the colour type is %d, not RGB", colourType)
	}
	if size := rt.Decode(t, file.Bytes()).Rect.Size(); size != image.Pt(744, 1039) {
		t.Errorf("the size is %v", size)
	}
}

func BenchmarkCard(b *testing.B) {
	card := rt.Sampler(b)
	for b.Loop() {
		render(b, card.Front, card.Box(), 300)
	}
}
