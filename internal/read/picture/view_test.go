package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"
)

// lettered returns a PNG file of the rows abc and def, in which each pixel's grey is a letter.
func lettered(t *testing.T) []byte {
	t.Helper()
	return encoded(t, png.Encode, &image.Gray{Pix: []byte("abcdef"), Stride: 3, Rect: image.Rect(0, 0, 3, 2)})
}

func letters(img *image.RGBA) string {
	var rows []string
	for y := range img.Rect.Dy() {
		var row []byte
		for x := range img.Rect.Dx() {
			row = append(row, img.RGBAAt(x, y).G)
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "/")
}

func exifWith(orientation byte) string {
	return "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00\x00"
}

func withChunk(file []byte, kind, body string) []byte {
	return slices.Concat(file[:headerEnd], newChunk(kind, body), file[headerEnd:])
}

func TestThePictureIsCroppedThenFlippedThenTurned(t *testing.T) {
	left := Crop{Left: 0.33}
	for _, c := range []struct {
		exif    byte
		view    View
		want    string
		changed bool // from the picture with no view
	}{
		{1, View{}, "abc/def", false},
		{2, View{}, "cba/fed", false},
		{3, View{}, "fed/cba", false},
		{4, View{}, "def/abc", false},
		{5, View{}, "ad/be/cf", false},
		{6, View{}, "da/eb/fc", false},
		{7, View{}, "fc/eb/da", false},
		{8, View{}, "cf/be/ad", false},
		{1, View{Crop: left}, "bc/ef", true},
		{1, View{Crop: Crop{Right: 0.66, Top: 0.5}}, "d", true},
		{1, View{Crop: Crop{Left: 1.5, Bottom: 0.75, InPoints: true}}, "c", true},
		{1, View{Crop: Crop{Left: -0.5, Top: 0.01}}, "abc/def", false},
		{1, View{Crop: left, FlipX: true}, "cb/fe", true},
		{1, View{Crop: left, FlipY: true, Turn: 90}, "be/cf", true},
		{1, View{Turn: -90}, "cf/be/ad", true},
		{1, View{FlipX: true, FlipY: true, Turn: 540}, "abc/def", false},
		{1, View{Turn: 90}.Then(View{FlipX: true}), "ad/be/cf", true},
		{6, View{Turn: 90}, "da/eb/fc", false},
		{6, View{Turn: 180}, "fed/cba", true},
		{6, View{Crop: left}, "eb/fc", true},
	} {
		file := withChunk(lettered(t), "eXIf", exifWith(c.exif))
		p, whole := open(t, file, Options{View: c.view}), open(t, file, Options{})
		img := pixelsOf(t, copyFor(t, p, ForBundle))
		if got := letters(img); got != c.want || img.Rect.Size() != image.Pt(p.Width, p.Height) {
			t.Errorf("orientation %d, %+v: got %s, measured as %d × %d; want %s", c.exif, c.view, got, p.Width, p.Height, c.want)
		}
		if p.Hash[:IdentityDigits] != whole.Hash[:IdentityDigits] || (p.Hash != whole.Hash) != c.changed {
			t.Errorf("orientation %d, %+v: the hash is %s, and %s with no view", c.exif, c.view, p.Hash, whole.Hash)
		}
		kept, err := Embedded{file, c.view}.ForPack()
		if err != nil || bytes.Equal(kept.Data, file) == c.changed || letters(pixelsOf(t, copyFor(t, open(t, kept.Data, Options{}), ForBundle))) != c.want {
			t.Errorf("orientation %d, %+v: the file for a pack is wrong (%v)", c.exif, c.view, err)
		}
	}
}

func TestACropInPointsFollowsTheFilesResolution(t *testing.T) {
	const dpi144 = "\x00\x00\x16\x25"
	all := samples(t)
	for name, file := range map[string][]byte{
		"PNG":  withChunk(all["plain.png"].data, "pHYs", dpi144+dpi144+"\x01"),
		"JPEG": withSegment(all["photo.jpg"].data, app0, "JFIF\x00\x01\x01\x01\x00\x90\x00\x90\x00\x00"),
	} {
		if p := open(t, file, Options{View: View{Crop: Crop{Left: 5, Top: 2, InPoints: true}}}); p.Width != 30 || p.Height != 20 {
			t.Errorf("%s: %d × %d pixels are left", name, p.Width, p.Height)
		}
	}
}

func TestASlantedPhotographHasClearCorners(t *testing.T) {
	p := open(t, samples(t)["photo.jpg"].data, Options{View: View{Turn: 30}})
	file := copyFor(t, p, ForBundle)
	img := pixelsOf(t, file)
	if file.Ext != ".png" || img.Rect.Size() != image.Pt(47, 41) || file.Opaque() {
		t.Fatalf("got a %s file of %v", file.Ext, img.Rect.Size())
	}
	// Turned clockwise, the top left corner is at the top and the bottom right one at the bottom.
	if img.RGBAAt(2, 2).A != 0 || !near(img.At(13, 4), color.NRGBA{255, 0, 0, 255}) || !near(img.At(33, 36), blue) {
		t.Errorf("the corners are %v, %v and %v", img.At(2, 2), img.At(13, 4), img.At(33, 36))
	}
}

func TestACropThatLeavesNothingIsRefused(t *testing.T) {
	if _, err := Open(lettered(t), Options{View: View{Crop: Crop{Left: 0.7, Right: 0.7}}}); err == nil || !strings.Contains(err.Error(), "crops all") {
		t.Errorf("got %v", err)
	}
}
