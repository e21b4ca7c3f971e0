package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// format is a kind of file that Load takes.
type format struct {
	name, ext string
	magic     []string // how a file may start; ? stands for any byte
	config    func(io.Reader) (image.Config, error)
	decode    func(io.Reader) (image.Image, error)
	exif      func(data []byte) []byte
}

func noExif([]byte) []byte { return nil }

var (
	pngFormat  = &format{"PNG", ".png", []string{pngSignature}, png.DecodeConfig, png.Decode, pngExif}
	jpegFormat = &format{"JPEG", ".jpg", []string{"\xff\xd8\xff"}, jpeg.DecodeConfig, jpeg.Decode, jpegExif}

	formats = []*format{
		pngFormat,
		jpegFormat,
		{"GIF", ".gif", []string{"GIF87a", "GIF89a"}, gif.DecodeConfig, gif.Decode, noExif},
		{"WebP", ".webp", []string{"RIFF????WEBP"}, webp.DecodeConfig, webp.Decode, noExif},
		{"BMP", ".bmp", []string{"BM????\x00\x00\x00\x00"}, bmp.DecodeConfig, bmp.Decode, noExif},
		// EXIF data is itself laid out as a TIFF file.
		{"TIFF", ".tif", []string{"II*\x00", "MM\x00*"}, tiff.DecodeConfig, tiff.Decode, func(d []byte) []byte { return d }},
	}
)

// foreign names the files that editors most often take for pictures.
var foreign = []struct {
	what  string
	magic []string
}{
	{"a HEIC photo", []string{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}},
	{"an AVIF picture", []string{"????ftypavi"}},
	{"a video", []string{"????ftyp"}},
	{"a PDF document", []string{"%PDF"}},
	{"a Photoshop document", []string{"8BPS"}},
	{"a JPEG XL picture", []string{"\xff\x0a", "????JXL "}},
	{"a JPEG 2000 picture", []string{"????jP  "}},
	{"a Windows metafile (EMF or WMF)", []string{"\xd7\xcd\xc6\x9a", "\x01\x00\x00\x00"}},
}

func sniff(data []byte) (*format, error) {
	starts := func(magic string) bool {
		if len(data) < len(magic) {
			return false
		}
		for i := range len(magic) {
			if magic[i] != '?' && magic[i] != data[i] {
				return false
			}
		}
		return true
	}
	for _, f := range formats {
		if slices.ContainsFunc(f.magic, starts) {
			return f, nil
		}
	}
	const convert = "it is %s, which mazo cannot print; save it as PNG or JPEG"
	for _, f := range foreign {
		if slices.ContainsFunc(f.magic, starts) {
			return nil, fmt.Errorf(convert, f.what)
		}
	}
	switch head := bytes.ToLower(data[:min(len(data), 1024)]); {
	case len(data) == 0:
		return nil, errors.New("the file is empty")
	case bytes.Contains(head, []byte("<html")) || bytes.Contains(head, []byte("<!doctype html")):
		return nil, errors.New("it is a web page, saved in place of the picture on it")
	case bytes.Contains(head, []byte("<svg")):
		return nil, fmt.Errorf(convert, "an SVG drawing")
	case starts("version https://git-lfs"):
		return nil, errors.New(`it is a Git LFS pointer; "git lfs pull" fetches the picture itself`)
	}
	return nil, errors.New("it is not a PNG, JPEG, GIF, WebP, BMP or TIFF picture")
}
