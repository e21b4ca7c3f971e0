package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/read/picture"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

const inch = 25_400

// plates prints a page of one inch by some, at 100 dpi.
func plates(t *testing.T, limit, inches int, spot string, items ...scene.Item) *image.CMYK {
	t.Helper()
	data, err := os.ReadFile(rt.Profile(t, "default_cmyk"))
	if err != nil {
		t.Fatal(err)
	}
	profile, err := separate.ParseProfile(data)
	if err != nil {
		t.Fatal(err)
	}
	doc := Document{Title: "t", Sheets: 1, Spot: spot, Press: separate.NewPress(profile, limit), Sheet: func(int) []Page {
		return []Page{{W: scene.Len(inches) * inch, H: inch, Items: items}}
	}}
	file := rt.Save(t, "x.pdf", func(w io.Writer) error { return Write(w, doc) })
	rt.WantPDFX(t, file, limit)
	return rt.Plates(t, file, 100, 1)[0]
}

func patch(x int, c scene.Colour) scene.Item {
	return &scene.Shape{Path: scene.Rect{X: scene.Len(x) * inch, W: inch, H: inch}.Path(), Fill: &c}
}

func photo(t *testing.T, box scene.Rect, w int, colours ...color.NRGBA) *scene.Image {
	t.Helper()
	img := image.NewNRGBA(image.Rect(0, 0, w, len(colours)/w))
	for i, c := range colours {
		img.SetNRGBA(i%w, i/w, c)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	p, err := picture.Open(file.Bytes(), picture.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return &scene.Image{Box: box, Picture: p}
}

func TestShapesAndPicturesGetTheInksThatLittleCMSGives(t *testing.T) {
	const n = 60
	random := rand.New(rand.NewPCG(1, 2))
	var items []scene.Item
	var pixels []color.NRGBA
	var typed strings.Builder
	for i := range n {
		c := scene.Colour{R: uint8(random.IntN(256)), G: uint8(random.IntN(256)), B: uint8(random.IntN(256))}
		items, pixels = append(items, patch(i, c)), append(pixels, color.NRGBA{c.R, c.G, c.B, 255})
		fmt.Fprintln(&typed, c.R, c.G, c.B)
	}
	page := plates(t, separate.MostLimit, n, "", append(items, photo(t, scene.Rect{Y: inch / 2, W: n * inch, H: inch / 2}, n, pixels...))...)
	cmd := exec.CommandContext(t.Context(), testtool.Need(t, "transicc"), "-n", "-t1", "-i*sRGB", "-o"+rt.Profile(t, "default_cmyk"))
	cmd.Stdin = strings.NewReader(typed.String())
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	answers := bytes.NewReader(out)
	for i := range n {
		var want [4]float64
		if _, err := fmt.Fscan(answers, &want[0], &want[1], &want[2], &want[3]); err != nil {
			t.Fatal(err)
		}
		for _, y := range []int{25, 75} {
			got := page.Pix[page.PixOffset(i*100+50, y):][:4]
			for ink := range want {
				if math.Abs(float64(got[ink])/2.55-want[ink]) > 2 {
					t.Errorf("%v at y = %d: got %v of 255, want %.1f%%", pixels[i], y, got, want)
				}
			}
		}
	}
}

// block is a text that covers the middle of the patch at x.
func block(x int, c scene.Colour) scene.Item {
	return &scene.Text{At: scene.Point{X: scene.Len(x)*inch + inch/3, Y: inch * 2 / 3}, Font: font.Symbols, Size: 30, Colour: c, Text: "█"}
}

func TestBlackTextOverprintsWhereTheLimitAllows(t *testing.T) {
	yellow, wine, nearlyBlack := scene.Colour{R: 255, G: 220}, scene.Colour{R: 110, B: 20}, scene.Colour{R: 34, G: 34, B: 34}
	texts := &scene.Group{Shared: true, Bounds: scene.Rect{W: 4 * inch, H: inch}, Items: []scene.Item{
		patch(1, wine), block(0, nearlyBlack), patch(2, yellow), block(1, scene.Colour{}), block(2, scene.White), block(3, scene.Colour{R: 128, G: 128, B: 128}),
	}}
	page := plates(t, 240, 4, "", patch(0, yellow), patch(3, yellow), texts)
	under := page.CMYKAt(5, 5)
	for x, want := range []color.CMYK{{under.C, under.M, under.Y, 255}, {K: 255}, {}, {K: 127}} {
		if got := page.CMYKAt(x*100+45, 50); got != want || under.Y < 200 {
			t.Errorf("text %d prints as %v, want %v", x, got, want)
		}
	}
}

func TestATransparentPictureShowsWhatLiesBeneath(t *testing.T) {
	blue, clear := scene.Colour{R: 40, G: 120, B: 200}, color.NRGBA{R: 255}
	solid := color.NRGBA{R: 200, G: 30, B: 30, A: 255}
	logo := photo(t, scene.Rect{W: inch, H: inch}, 4, clear, clear, solid, solid)
	turned := &scene.Group{Transform: scene.Rotate(180).Then(scene.Translate(2*inch, inch)), Shared: true, Bounds: logo.Box, Items: []scene.Item{logo}}
	page := plates(t, 300, 3, "", patch(0, blue), patch(1, blue), patch(2, scene.Colour{R: 200, G: 30, B: 30}), turned)
	if got, want := page.CMYKAt(190, 50), page.CMYKAt(50, 50); got != want {
		t.Errorf("through the picture there is %v, and beside it %v", got, want)
	}
	if got, want := page.CMYKAt(110, 50), page.CMYKAt(250, 50); got != want {
		t.Errorf("the picture has %v, want %v", got, want)
	}
}

func TestDieLinesOverprint(t *testing.T) {
	line := &scene.Shape{Path: scene.StraightLine(0, inch/2, inch, inch/2), Stroke: &scene.Stroke{Width: inch / 4}}
	page := plates(t, 400, 1, "CutContour", patch(0, scene.Colour{G: 170, B: 230}), line)
	// With no plate for the spot colour, Ghostscript shows it as magenta.
	if on, beside := page.CMYKAt(50, 50), page.CMYKAt(50, 5); on.M < 250 || on.C < beside.C-2 || beside.C < 128 {
		t.Errorf("the line prints as %v over %v", on, beside)
	}
}
