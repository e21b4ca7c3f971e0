package picture

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"

	"github.com/mazo-cards/mazo/internal/diag"
)

// format is a kind of file that Open takes.
type format struct {
	name, ext string
	magic     []string // how a file may start; ? stands for any byte
	config    func(io.Reader) (image.Config, error)
	decode    func(io.Reader) (image.Image, error)
	inspect   func(data []byte) metadata
	strip     func(data []byte, u Use) []byte // drops metadata, and leaves the pixels as they are
}

var (
	pngFormat  = &format{"PNG", ".png", []string{pngSignature}, png.DecodeConfig, png.Decode, inspectPNG, stripPNG}
	jpegFormat = &format{"JPEG", ".jpg", []string{"\xff\xd8\xff"}, jpeg.DecodeConfig, jpeg.Decode, inspectJPEG, stripJPEG}
	tiffFormat = &format{"TIFF", ".tif", []string{"II*\x00", "MM\x00*"}, tiff.DecodeConfig, tiff.Decode, inspectTIFF, stripNothing}

	formats = []*format{
		pngFormat,
		jpegFormat,
		tiffFormat,
		{"GIF", ".gif", []string{"GIF87a", "GIF89a"}, gif.DecodeConfig, gif.Decode, inspectGIF, stripNothing},
		{"WebP", ".webp", []string{"RIFF????WEBP"}, webp.DecodeConfig, decodeWebP, inspectWebP, stripNothing},
		{"BMP", ".bmp", []string{"BM????\x00\x00\x00\x00"}, bmp.DecodeConfig, bmp.Decode, inspectBMP, stripNothing},
	}
)

// unsupportedFormats lists the files that editors most often supply in place of a usable picture.
var unsupportedFormats = []struct {
	what  diag.Message
	magic []string
}{
	{diag.Msg("image.heic"), []string{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}},
	{diag.Msg("image.avif"), []string{"????ftypavi"}},
	{diag.Msg("image.video"), []string{"????ftyp"}},
	{diag.Msg("image.pdf-document"), []string{"%PDF"}},
	{diag.Msg("image.photoshop"), []string{"8BPS"}},
	{diag.Msg("image.jpeg-xl"), []string{"\xff\x0a", "????JXL "}},
	{diag.Msg("image.jpeg-2000"), []string{"????jP  "}},
	{diag.Msg("image.metafile"), []string{"\xd7\xcd\xc6\x9a", "\x01\x00\x00\x00"}},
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
	for _, f := range unsupportedFormats {
		if slices.ContainsFunc(f.magic, starts) {
			return nil, diag.Msg("image.convert-it", "what", f.what)
		}
	}
	switch head := bytes.ToLower(data[:min(len(data), 1024)]); {
	case len(data) == 0:
		return nil, diag.Msg("image.empty")
	case bytes.Contains(head, []byte("<html")) || bytes.Contains(head, []byte("<!doctype html")):
		return nil, diag.Msg("image.web-page")
	case bytes.Contains(head, []byte("<svg")):
		return nil, diag.Msg("image.convert-it", "what", diag.Msg("image.svg-drawing"))
	case starts("version https://git-lfs"):
		return nil, diag.Msg("image.lfs-pointer")
	}
	return nil, diag.Msg("image.unknown-format")
}
