package brand

import (
	"math"
	"testing"
	"testing/fstest"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func logo(t *testing.T, shapes string) *Art {
	t.Helper()
	files := fstest.MapFS{"a.svg": {Data: []byte(`<svg viewBox="0 0 210 297">` + shapes + `</svg>`)}}
	b, findings := Load(overlay.Files{Pack: files}, pack.Brand{Logo: pack.Setting{Value: "a.svg"}}, nil)
	if findings != nil {
		t.Fatal(findings)
	}
	return b.Logo
}

func TestALogoLeavesItsEmptyPageBehind(t *testing.T) {
	box := scene.Rect{W: 30 * scene.MM, H: 30 * scene.MM}
	got := logo(t, `<rect x="20" y="30" width="120" height="40"/>`).Fit(box)
	if got.W != box.W || math.Abs(float64(got.W)/float64(got.H)-3) > 0.2 {
		t.Errorf("a logo of 3 to 1 takes %+v", got)
	}
}

func TestOnlyAWhiteOutlineNeedsADarkPlate(t *testing.T) {
	for shapes, want := range map[string]scene.Colour{
		`<circle cx="99" cy="99" r="80" fill="#fff"/><circle cx="99" cy="99" r="70"/>`: darkPlate,
		`<circle cx="99" cy="99" r="80"/><circle cx="99" cy="99" r="70" fill="#fff"/>`: scene.White,
		`<rect width="210" height="297" fill="#fff"/><circle cx="99" cy="99" r="20"/>`: scene.White,
	} {
		if got := logo(t, shapes).PlateColour(); got != want {
			t.Errorf("%s stands on %v", shapes, got)
		}
	}
}

func TestContrastIsWCAGs(t *testing.T) {
	for colour, want := range map[scene.Colour]float64{{}: 21, scene.White: 1, {R: 0x76, G: 0x76, B: 0x76}: 4.54, {R: 255}: 4} {
		if got := Contrast(colour, scene.White); math.Abs(got-want) > 0.005 {
			t.Errorf("%v on white has %f, want %f", colour, got, want)
		}
	}
}

func TestAShadeKeepsItsDistance(t *testing.T) {
	c := Colour{Was: scene.Colour{B: 200}, Now: scene.Colour{R: 100}}
	for shade, want := range map[scene.Colour]scene.Colour{{B: 100}: {R: 50}, scene.White: scene.White, c.Was: c.Now} {
		if got := c.Shade(shade); got != want {
			t.Errorf("%v becomes %v, want %v", shade, got, want)
		}
	}
}
