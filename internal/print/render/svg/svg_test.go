package svg_test

import (
	"encoding/xml"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/print/render/svg"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func face(t *testing.T, piece scene.Piece, side scene.Side, options svg.Options) string {
	t.Helper()
	var out strings.Builder
	if err := svg.Face(&out, piece, side, options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func rsvg(t *testing.T, document string) []byte {
	t.Helper()
	path := rt.Save(t, "face.svg", func(w io.Writer) error {
		_, err := io.WriteString(w, document)
		return err
	})
	return rt.Run(t, "rsvg-convert", "--dpi-x", "254", "--dpi-y", "254", path)
}

func TestLibrsvgDrawsWhatThePNGShows(t *testing.T) {
	card := rt.Sampler(t)
	want := image.NewRGBA(image.Rect(0, 0, 630, 880)) // at 254 dpi
	if err := png.Draw(want, card.Front, card.Box()); err != nil {
		t.Fatal(err)
	}
	rt.Alike(t, rt.Decode(t, rsvg(t, face(t, card, scene.Front, svg.Options{}))), want)
}

func TestEachSideIsCutToItsOwnOutline(t *testing.T) {
	swatch := rt.Swatch{ID: "flag", W: 40, H: 40, Cut: scene.Polygon(rt.At(0, 0), rt.At(40, 0), rt.At(0, 40))}
	for side, want := range [][2]uint8{scene.Front: {255, 0}, scene.Back: {0, 255}} {
		img := rt.Decode(t, rsvg(t, face(t, swatch.Stack().Piece(0), scene.Side(side), svg.Options{})))
		if got := [2]uint8{img.RGBAAt(20, 300).A, img.RGBAAt(380, 300).A}; got != want {
			t.Errorf("%v: the lower corners have alpha %v, want %v", scene.Side(side), got, want)
		}
	}
}

func TestGuidesShadeTheBandOutsideTheSafeArea(t *testing.T) {
	img := rt.Decode(t, rsvg(t, face(t, scene.Piece{W: 40 * scene.MM, H: 40 * scene.MM}, scene.Front, svg.Options{Guides: true})))
	if outside, inside := img.RGBAAt(28, 200), img.RGBAAt(32, 200); outside.R == 255 || inside.R != 255 {
		t.Errorf("2.8 mm in is %v and 3.2 mm in is %v", outside, inside)
	}
}

func TestEditorsTextNeverBecomesMarkup(t *testing.T) {
	card := rt.Sampler(t)
	card.Front = append(card.Front, &scene.Text{Font: font.Regular, Size: 9, Text: "<script>"})
	document := face(t, card, scene.Front, svg.Options{})
	if err := xml.Unmarshal([]byte(document), new(struct{})); err != nil || strings.Contains(document, "<script") {
		t.Errorf("error %v in\n%s", err, document)
	}
}

func TestAGlyphIsDefinedOnce(t *testing.T) {
	card := scene.Piece{W: scene.MM, H: scene.MM, Front: []scene.Item{&scene.Text{Font: font.Regular, Size: 9, Text: "abba abba"}}}
	document := face(t, card, scene.Front, svg.Options{})
	if defined, used := strings.Count(document, `<path id="g`), strings.Count(document, "<use"); defined != 2 || used != 8 {
		t.Errorf("%d glyphs defined and %d used, want 2 and 8", defined, used)
	}
}
