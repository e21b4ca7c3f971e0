package separate_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/separate"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func profileFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(rt.Profile(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWhatIsNoPressProfileIsRefused(t *testing.T) {
	sound := profileFile(t, "default_cmyk")
	for want, files := range map[string][][]byte{
		"cmyk.not-a-profile": {nil, []byte("PK\x03\x04 and so on, for more than forty bytes in all")},
		"cmyk.truncated":     {sound[:60], sound[:len(sound)-1]},
		"cmyk.other-space":   {profileFile(t, "srgb"), profileFile(t, "sgray")},
		"cmyk.not-a-press":   {bytes.Replace(sound, []byte("prtr"), []byte("scnr"), 1)},
		"cmyk.damaged":       {append(sound[:128:128], make([]byte, len(sound)-128)...), append(sound[:2000:2000], make([]byte, len(sound)-2000)...)},
	} {
		for i, data := range files {
			if _, err := separate.ParseProfile(data); err == nil || diag.Cause(err).ID != want {
				t.Errorf("%s, file %d: got %v", want, i, err)
			}
		}
	}
}

func TestInkKeepsWithinItsLimitAndShortfallIsMeasured(t *testing.T) {
	profile, err := separate.ParseProfile(profileFile(t, "default_cmyk"))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for _, limit := range []int{separate.LeastLimit, 240, separate.UsualLimit} {
		press := separate.NewPress(profile, limit)
		for range 3000 {
			c := scene.Colour{R: uint8(random.IntN(160)), G: uint8(random.IntN(160)), B: uint8(random.IntN(160))}
			if ink := press.Ink(c); (int(ink[0])+int(ink[1])+int(ink[2])+int(ink[3]))*100 > limit*255 || ink != press.Ink(c) {
				t.Fatalf("%v gets %v under a limit of %d", c, ink, limit)
			}
		}
		if neon, sand := press.Shortfall(scene.Colour{G: 255}), press.Shortfall(scene.Colour{R: 210, G: 180, B: 140}); neon < 20 || sand > 3 {
			t.Errorf("neon green is %.1f out, and sand %.1f", neon, sand)
		}
	}
}

func TestSmallDarkOrGreyTypeIsBlackInkAlone(t *testing.T) {
	profile, err := separate.ParseProfile(profileFile(t, "default_cmyk"))
	if err != nil {
		t.Fatal(err)
	}
	press := separate.NewPress(profile, separate.UsualLimit)
	navy, slate, red, cream := scene.Colour{R: 27, G: 37, B: 89}, scene.Colour{R: 102, G: 112, B: 133}, scene.Colour{R: 220, G: 50, B: 50}, scene.Colour{R: 250, G: 240, B: 215}
	for _, c := range []struct {
		colour scene.Colour
		size   float64
		want   separate.Ink
	}{
		{navy, 10, separate.Black}, {navy, 30, press.Ink(navy)}, {slate, 5, separate.Ink{3: 144}},
		{red, 8, press.Ink(red)}, {cream, 8, press.Ink(cream)}, {scene.White, 8, separate.Ink{}},
	} {
		if got := press.TextInk(c.colour, c.size); got != c.want {
			t.Errorf("%v at %v pt: got %v, want %v", c.colour, c.size, got, c.want)
		}
	}
}
