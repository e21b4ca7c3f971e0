package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

func fixed(values ...float64) (b []byte) {
	for _, v := range values {
		b = binary.BigEndian.AppendUint32(b, uint32(int32(math.Round(v*65536))))
	}
	return b
}

// newProfile writes an ICC profile from pairs of a tag's name and its content.
func newProfile(class, space, connection string, tags ...string) []byte {
	header := make([]byte, 128)
	copy(header[8:], "\x02\x10\x00\x00"+class+space+connection)
	copy(header[36:], "acsp")
	copy(header[68:], fixed(0.9642, 1, 0.8249))
	list, body := binary.BigEndian.AppendUint32(nil, uint32(len(tags)/2)), []byte(nil)
	for tag := range slices.Chunk(tags, 2) {
		list = binary.BigEndian.AppendUint32(append(list, tag[0]...), uint32(132+6*len(tags)+len(body)))
		list, body = binary.BigEndian.AppendUint32(list, uint32(len(tag[1]))), append(body, tag[1]...)
	}
	profile := slices.Concat(header, list, body)
	binary.BigEndian.PutUint32(profile, uint32(len(profile)))
	return profile
}

func curve(kind string, parameters ...float64) string {
	return "para\x00\x00\x00\x00\x00" + kind + "\x00\x00" + string(fixed(parameters...))
}

func rgbProfile(curve string, primaries ...float64) []byte {
	xyz := func(i int) string { return "XYZ \x00\x00\x00\x00" + string(fixed(primaries[3*i:3*i+3]...)) }
	return newProfile("mntr", "RGB ", "XYZ ", "rXYZ", xyz(0), "gXYZ", xyz(1), "bXYZ", xyz(2), "rTRC", curve, "gTRC", curve, "bTRC", curve)
}

// greyInkProfile is for four inks that each take 20 from the lightness, and add no colour.
func greyInkProfile() []byte {
	var ramp, grid []byte
	for v := range 256 {
		ramp = append(ramp, byte(v))
	}
	for inks := range 16 {
		grid = append(grid, byte(255-51*(inks&1+inks>>1&1+inks>>2&1+inks>>3)), 128, 128)
	}
	table := slices.Concat([]byte("mft1\x00\x00\x00\x00\x04\x03\x02\x00"), fixed(1, 0, 0, 0, 1, 0, 0, 0, 1), bytes.Repeat(ramp, 4), grid, bytes.Repeat(ramp, 3))
	return newProfile("prtr", "CMYK", "Lab ", "A2B0", string(table))
}

func pngWithProfile(t *testing.T, img image.Image, profile []byte) []byte {
	t.Helper()
	var body bytes.Buffer
	w := zlib.NewWriter(&body)
	if _, err := w.Write(profile); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	return withChunk(encoded(t, png.Encode, img), "iCCP", "name\x00\x00"+body.String())
}

func TestColoursAreConvertedToSRGB(t *testing.T) {
	displayP3 := rgbProfile(curve("\x03", 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045), 0.5151, 0.2412, -0.0011, 0.2920, 0.6922, 0.0419, 0.1571, 0.0666, 0.7841)
	adobeRGB := rgbProfile(curve("\x00", 2.2), 0.6097, 0.3111, 0.0195, 0.2053, 0.6257, 0.0609, 0.1492, 0.0632, 0.7446)
	linearGrey := newProfile("mntr", "GRAY", "XYZ ", "kTRC", curve("\x00", 1))
	brick, faintBrick, grey := color.NRGBA{200, 80, 60, 255}, color.NRGBA{200, 80, 60, 128}, color.Gray{64}
	inks := string(greyInkProfile())
	for name, c := range map[string]struct {
		file []byte
		want color.NRGBA
	}{
		"Display P3":          {pngWithProfile(t, halves(image.NewNRGBA(bounds), brick), displayP3), color.NRGBA{216, 70, 50, 255}},
		"Display P3, faint":   {pngWithProfile(t, halves(image.NewNRGBA(bounds), faintBrick), displayP3), color.NRGBA{216, 70, 50, 128}},
		"Adobe RGB":           {pngWithProfile(t, halves(image.NewNRGBA(bounds), brick), adobeRGB), color.NRGBA{229, 79, 56, 255}},
		"grey":                {pngWithProfile(t, halves(image.NewGray(bounds), grey), linearGrey), color.NRGBA{137, 137, 137, 255}},
		"grey for an RGB one": {pngWithProfile(t, halves(image.NewNRGBA(bounds), brick), linearGrey), brick},
		"CMYK, in two parts": {
			withSegment(withSegment(unpack(t, cmykFile), app2, "ICC_PROFILE\x00\x01\x02"+inks[:99]), app2, "ICC_PROFILE\x00\x02\x02"+inks[99:]),
			color.NRGBA{139, 139, 139, 255},
		},
	} {
		got := color.NRGBAModel.Convert(pixelsOf(t, copyFor(t, open(t, c.file, Options{}), ForBundle)).At(36, 12)).(color.NRGBA)
		apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
		if max(apart(got.R, c.want.R), apart(got.G, c.want.G), apart(got.B, c.want.B), apart(got.A, c.want.A)) > 2 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnSRGBProfileIsOnlyDropped(t *testing.T) {
	img := halves(image.NewNRGBA(bounds), blue)
	file := copyFor(t, open(t, pngWithProfile(t, img, icc.Srgb_xyz_profile_data), Options{}), ForBundle)
	if !bytes.Equal(file.Data, encoded(t, png.Encode, img)) {
		t.Error("the file was encoded anew, or keeps its profile")
	}
}
