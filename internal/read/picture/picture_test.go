package picture

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
)

var bounds = image.Rect(0, 0, 40, 24)

// halves paints the left half of a picture red and the right half another colour.
func halves[I draw.Image](img I, right color.Color) I {
	draw.Draw(img, bounds, image.NewUniform(right), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 20, 24), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	return img
}

func encoded(t testing.TB, encode func(io.Writer, image.Image) error, img image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func newChunk(kind, body string) []byte {
	c := append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), kind+body...)
	return binary.BigEndian.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}

const headerEnd = 33

func withHeader(file []byte, change func(header []byte)) []byte {
	header := bytes.Clone(file[16:29])
	change(header)
	return slices.Concat(file[:8], newChunk("IHDR", string(header)), file[headerEnd:])
}

var (
	blue      = color.NRGBA{0, 0, 255, 255}
	faintBlue = color.NRGBA{0, 0, 255, 102}
)

type sample struct {
	data      []byte
	right     color.NRGBA
	undecoded bool
}

func samples(t testing.TB) map[string]sample {
	opaque := halves(image.NewRGBA(bounds), blue)
	palette := func(c color.Color) image.Image {
		return halves(image.NewPaletted(bounds, color.Palette{color.RGBA{255, 0, 0, 255}, c}), c)
	}
	plain := encoded(t, png.Encode, opaque)
	return map[string]sample{
		"plain.png":         {plain, blue, true},
		"empty-chunk.png":   {slices.Insert(slices.Clone(plain), headerEnd, newChunk("tEXt", "")...), blue, true},
		"palette.png":       {encoded(t, png.Encode, palette(blue)), blue, true},
		"alpha.png":         {encoded(t, png.Encode, halves(image.NewNRGBA(bounds), faintBlue)), faintBlue, true},
		"palette-alpha.png": {encoded(t, png.Encode, palette(faintBlue)), faintBlue, false},
		"16-bit.png":        {encoded(t, png.Encode, halves(image.NewNRGBA64(bounds), faintBlue)), faintBlue, false},
		"photo.jpg":         {encoded(t, func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) }, opaque), blue, true},
		"still.gif":         {encoded(t, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }, palette(blue)), blue, false},
		"paint.bmp":         {encoded(t, bmp.Encode, opaque), blue, false},
		"scan.tif":          {encoded(t, func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }, opaque), blue, false},
		"web.webp":          {unpack(t, webpFile), blue, false},
		"lossy.webp":        {unpack(t, lossyWebpFile), blue, false},
		"interlaced.png":    {unpack(t, interlacedFile), blue, false},
		"cmyk.jpg":          {unpack(t, cmykFile), blue, false},
	}
}

func unpack(t testing.TB, text string) []byte {
	t.Helper()
	data, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func near(a color.Color, b color.NRGBA) bool {
	c := color.NRGBAModel.Convert(a).(color.NRGBA)
	within := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 8 }
	return within(c.R, b.R) && within(c.G, b.G) && within(c.B, b.B) && within(c.A, b.A)
}

func open(t testing.TB, data []byte, options Options) *Picture {
	t.Helper()
	p, err := Open(data, options)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func copyFor(t testing.TB, p *Picture, use Use) File {
	t.Helper()
	file, err := p.File(use)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func pixelsOf(t testing.TB, file File) *image.RGBA {
	t.Helper()
	pixels, err := file.Pixels()
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

func fpdfReads(data []byte, mediaType string) error {
	f := fpdf.New("P", "pt", "A4", "")
	f.RegisterImageOptionsReader("a", fpdf.ImageOptions{ImageType: strings.TrimPrefix(mediaType, "image/")}, bytes.NewReader(data))
	return f.Error()
}

func TestEveryKindBecomesAPlainFileWithTheSamePixels(t *testing.T) {
	for name, s := range samples(t) {
		t.Run(name, func(t *testing.T) {
			p, err := Load(s.data)
			if err != nil {
				t.Fatal(err)
			}
			if p.Width != 40 || p.Height != 24 || !strings.HasSuffix(name, p.format.ext) {
				t.Errorf("loaded as %s of %d × %d", p.format.ext, p.Width, p.Height)
			}
			file := copyFor(t, p, ForPrint(40))
			data, mediaType := file.Data, file.MediaType()
			if err := fpdfReads(data, mediaType); err != nil {
				t.Error(err)
			}
			if kept := bytes.HasSuffix(s.data, data[headerEnd:]); kept != s.undecoded {
				t.Errorf("passed through undecoded: %t", kept)
			}
			if mediaType == "image/png" && (data[pngDepth] > 8 || bytes.Contains(data, []byte("tRNS")) || bytes.Contains(data, []byte("tEXt"))) {
				t.Error("the file still has a part that fpdf misreads")
			}
			img, _, err := image.Decode(bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			if left, right := img.At(3, 12), img.At(36, 12); !near(left, color.NRGBA{255, 0, 0, 255}) || !near(right, s.right) {
				t.Errorf("the halves are %v and %v", left, right)
			}
		})
	}
}

func TestNoTruncatedFileLoads(t *testing.T) {
	for name, s := range samples(t) {
		for _, size := range []int{3, 20, len(s.data) / 2, len(s.data) * 3 / 4} {
			if _, err := Load(s.data[:size]); err == nil {
				t.Errorf("%s loads from its first %d of %d bytes", name, size, len(s.data))
			}
		}
	}
}

func TestErrorsNameTheRealCause(t *testing.T) {
	all := samples(t)
	plain, photo := all["plain.png"].data, all["photo.jpg"].data
	flipped := slices.Clone(plain)
	flipped[len(flipped)-20] ^= 1
	for want, data := range map[string]string{
		"empty":                  "",
		"HEIC":                   "\x00\x00\x00\x18ftypheic",
		"AVIF":                   "\x00\x00\x00\x18ftypavif",
		"SVG":                    `<?xml version="1.0"?><svg/>`,
		"PDF":                    "%PDF-1.7",
		"web page":               "<!DOCTYPE html><svg>",
		"Git LFS":                "version https://git-lfs.github.com/spec/v1",
		"not a PNG, JPEG":        "question,answer",
		"PNG file is cut short":  string(plain[:len(plain)-13]),
		"JPEG file is cut short": string(photo[:len(photo)-12]),
		"PNG file is damaged":    string(flipped),
		"cut short":              string(withHeader(plain, func(h []byte) { h[7]++ })), // one row more than it holds
		"do not end":             string(withHeader(plain, func(h []byte) { h[7]-- })),
	} {
		if _, err := Load([]byte(data)); err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrTooLarge) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAHugePictureIsRefusedFromItsHeader(t *testing.T) {
	for name, side := range map[string]uint32{"plain.png": 11_000, "16-bit.png": 10_000} {
		_, err := Load(withHeader(samples(t)[name].data, func(h []byte) {
			binary.BigEndian.PutUint32(h, side)
			binary.BigEndian.PutUint32(h[4:], side)
		}))
		if !errors.Is(err, ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzLoad(f *testing.F) {
	all := samples(f)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		f.Add(all[name].data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if config, _, err := image.DecodeConfig(bytes.NewReader(data)); err == nil && config.Width*config.Height > 1e6 {
			t.Skip("too slow to be worth the fuzzer's time")
		}
		p, err := Load(data)
		if err != nil {
			return
		}
		for _, use := range []Use{ForPrint(8), ForPrint(1000)} {
			file := copyFor(t, p, use)
			if err := fpdfReads(file.Data, file.MediaType()); err != nil {
				t.Fatalf("it loads but does not print: %v", err)
			}
		}
		pixelsOf(t, copyFor(t, p, ForBundle))
	})
}

// Kinds that Go cannot write: the picture of halves, saved by ImageMagick or Pillow.
const (
	webpFile       = "UklGRigAAABXRUJQVlA4TBsAAAAvJ8AFAA8Q87//8x8OhASEB/6vtUCP6H+UsAQA"
	lossyWebpFile  = "UklGRnYAAABXRUJQVlA4IGoAAABwBQCdASooABgAPhkIgkEhBgAEAGEoAdwXwD8AP0g4wLsB+leEA/ACu/9wAAveYM/szZKAAP774Xv//xxdDNSEf//4sDEX4ERof2aj5sk4BfsOsneFq/26jBKlh8aH83EP8B7MV6AAAAAA"
	interlacedFile = "iVBORw0KGgoAAAANSUhEUgAAACgAAAAYCAIAAAFw4RgBAAAAWUlEQVRIx+2SSwrAIAxEX7z/ndNNQZuFKQ0KlZldmC+iOTcMBxpPxNt8EL/X9xufyZO0neFL6bg80sz4JLs07EizXlvmU83J307MfHeXVlegYhWrWMX/K74AmE4OTfuzkzUAAAAASUVORK5CYII="
	cmykFile       = `/9j/7gAOQWRvYmUAZAAAAAAC/9sAQwADAgIDAgIDAwMDBAMDBAUIBQUEBAUKBwcGCAwKDAwLCgsLDQ4SEA0OEQ4LCxAWEBETFBUVFQwPFxgWFBgSFBUU/9sA
QwEDBAQFBAUJBQUJFA0LDRQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQU/8AAFAgAGAAoBAERAAIRAQMRAQQRAP/E
ABgAAQEBAQEAAAAAAAAAAAAAAAAGBwgJ/8QAGBABAAMBAAAAAAAAAAAAAAAAAAdFg8L/xAAXAQEBAQEAAAAAAAAAAAAAAAAACAkH/8QAGBEBAAMBAAAAAAAA
AAAAAAAAAAhFg8P/2gAOBAEAAhEDEQQAAD8A6IdzZVPVMAX8U2uXaG5OU+/FY0d7XHqL5DaxwAYE3IY5AAv4ptcu0Nycp9+Kxo72uPUXyG1jgAwJuQxyABfx
Ta5dobk5T78VjR3tceovkNrHAB//2Q==`
)
