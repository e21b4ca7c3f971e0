package picture

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"slices"
	"strings"
	"testing"
)

func withSegment(file []byte, marker byte, body string) []byte {
	return slices.Concat(file[:2], binary.BigEndian.AppendUint16([]byte{0xff, marker}, uint16(2+len(body))), []byte(body), file[2:])
}

func TestNoCopyHoldsMetadata(t *testing.T) {
	const secret, comment = "SECRET", 0xfe
	all := samples(t)
	photo, drawing, still, scan := all["photo.jpg"].data, all["plain.png"].data, all["still.gif"].data, all["scan.tif"].data
	const artistTag, resolutionUnit = "\x3b\x01", "\x28\x01\x03\x00\x01\x00\x00\x00\x02\x00\x00\x00"
	files := map[string][]byte{
		"EXIF":               withSegment(photo, app1, exifPrefix+exifWith(1)+secret),
		"XMP":                withSegment(photo, app1, "http://ns.adobe.com/xap/1.0/\x00"+secret),
		"IPTC":               withSegment(photo, 0xed, "Photoshop 3.0\x00"+secret),
		"JPEG comment":       withSegment(photo, comment, secret),
		"comment after scan": slices.Concat(photo[:len(photo)-2], []byte("\xff\xfe\x00\x08"+secret+"\xff\xd9")),
		"JFIF thumbnail":     withSegment(photo, app0, "JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x02\x01"+secret),
		"damaged profile":    withSegment(photo, app2, "ICC_PROFILE\x00\x01\x01"+secret),
		"PNG text":           withChunk(drawing, "tEXt", "Author\x00"+secret),
		"PNG EXIF":           withChunk(all["16-bit.png"].data, "eXIf", exifWith(1)+secret),
		"private PNG chunk":  withChunk(drawing, "prVt", secret),
		"GIF comment":        slices.Concat(still[:len(still)-1], []byte("!\xfe\x06"+secret+"\x00;")),
		"WebP XMP":           slices.Concat(all["web.webp"].data, []byte("XMP \x06\x00\x00\x00"+secret)),
		"TIFF artist":        bytes.Replace(scan, []byte(resolutionUnit), []byte(artistTag+"\x02\x00\x04\x00\x00\x00"+secret[:4]), 1),
	}
	for name, s := range all {
		files["after the end of "+name] = slices.Concat(s.data, []byte(secret))
	}
	for name, data := range files {
		if !bytes.Contains(data, []byte(secret[:4])) {
			t.Fatalf("%s: the sample has no metadata", name)
		}
		for _, use := range []Use{ForBundle, ForPrint(40), ForPrint(20)} {
			file := copyFor(t, open(t, data, Options{}), use)
			if bytes.Contains(file.Data, []byte(secret[:4])) || !near(pixelsOf(t, file).At(2, 6), color.NRGBA{255, 0, 0, 255}) {
				t.Errorf("%s: the copy for %+v has metadata, or other pixels", name, use)
			}
		}
	}
}

func TestASmallFileWithoutMetadataIsBundledAsItIs(t *testing.T) {
	all := samples(t)
	delete(all, "empty-chunk.png")
	delete(all, "cmyk.jpg")
	all["jfif.jpg"] = sample{data: withSegment(all["photo.jpg"].data, app0, "JFIF\x00\x01\x01\x01\x00\x48\x00\x48\x00\x00")}
	for name, s := range all {
		if file := copyFor(t, open(t, s.data, Options{}), ForBundle); !bytes.Equal(file.Data, s.data) || file.Ext != name[len(name)-len(file.Ext):] {
			t.Errorf("%s became another %s file", name, file.Ext)
		}
	}
}

func TestDroppingMetadataDoesNotCompressAgain(t *testing.T) {
	photo := samples(t)["photo.jpg"].data
	tagged := withSegment(photo, app1, exifPrefix+exifWith(1))
	if !bytes.Equal(copyFor(t, open(t, tagged, Options{}), ForBundle).Data, photo) {
		t.Error("the pixels were encoded anew")
	}
}

func TestOnlyAPhotographIsReducedAsJPEG(t *testing.T) {
	for name, s := range samples(t) {
		want := ".png"
		if name == "lossy.webp" || strings.HasSuffix(name, ".jpg") {
			want = ".jpg"
		}
		if got := copyFor(t, open(t, s.data, Options{}), ForPrint(20)).Ext; got != want {
			t.Errorf("%s became a %s file", name, got)
		}
	}
}
