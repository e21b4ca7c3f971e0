// Package picture is the one way from an editor's image file to an output. It
// checks the file, applies the sheet's crop and turn, converts the colours to
// sRGB, drops metadata, and reduces the picture to the size that a use needs.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// MaxPixels is the size of the largest picture that Open takes.
const MaxPixels = 120_000_000

// IdentityDigits is how many digits at the start of a Hash depend on the editor's
// file alone. The lock knows a picture by them.
const IdentityDigits = 12

// ErrTooLarge matches, by errors.Is, the error for a picture that is past a limit.
var ErrTooLarge error = tooLarge(diag.Message{})

func tooLarge(reason diag.Message) diag.Message { return diag.Msg("image.too-large", "reason", reason) }

// Picture is an image file as a sheet shows it. It is safe for concurrent use.
type Picture struct {
	// Hash is the SHA-256 of the editor's file, in hex. If the sheet crops or turns
	// the picture, the digits after IdentityDigits depend on that too.
	Hash          string
	Width, Height int // pixels, once cropped and turned

	format     *format
	config     image.Config
	fileSum    [sha256.Size]byte
	fileCRC    uint32 // quicker than fileSum to compare
	geometry   geometry
	profile    *profile // nil when the colours are sRGB already
	decodeCost int64    // bytes
	plain      bool     // fpdf and browsers read the file's pixels correctly
	strippable bool     // the file has no metadata that format.strip leaves in
	photograph bool     // JPEG suits its copies

	reread func() ([]byte, error)
	copies *copies
}

// Options say how a picture is shown, and where its bytes are kept.
type Options struct {
	View  View
	Cache Cache // may be nil
	// Reread, if set, returns the file's bytes again, so that the Picture need not hold them.
	Reread func() ([]byte, error)
}

// Load is Open and a check of the pixels, for a file that is shown whole.
func Load(data []byte) (*Picture, error) {
	p, err := Open(data, Options{})
	if err != nil {
		return nil, err
	}
	return p, prepare([]Request{{Picture: p}})
}

// Open measures a picture without decoding it, so damaged pixels show only in
// Prepare or File. An error is a diag.Message about the file, such as "it is a video".
func Open(data []byte, options Options) (*Picture, error) {
	f, err := sniff(data)
	if err != nil {
		return nil, err
	}
	config, err := f.config(bytes.NewReader(data))
	if err != nil {
		return nil, f.explain(err)
	}
	if config.Width <= 0 || config.Height <= 0 {
		return nil, diag.Msg("image.no-pixels", "format", f.name)
	}
	if float64(config.Width)*float64(config.Height) > MaxPixels {
		return nil, tooLarge(diag.Msg("image.too-many-pixels", "width", config.Width, "height", config.Height, "limit", MaxPixels/1_000_000))
	}
	p := &Picture{format: f, config: config, fileSum: sha256.Sum256(data), fileCRC: crc32.ChecksumIEEE(data)}
	p.reread, p.copies = options.Reread, newCopies(options.Cache)
	if p.reread == nil {
		p.reread = func() ([]byte, error) { return data, nil }
	}
	if p.decodeCost = decodeCost(f, config, data); p.decodeCost > memoryBudget {
		return nil, tooLarge(diag.Msg("image.too-much-memory", "format", f.name, "needs", p.decodeCost>>20, "width", config.Width, "height", config.Height, "limit", memoryBudget>>20))
	}
	meta := f.inspect(data)
	if err := p.setView(options.View, meta); err != nil {
		return nil, err
	}
	model := config.ColorModel
	grey := model == color.GrayModel || model == color.Gray16Model || f == pngFormat && data[pngColourType] == pngGreyAlpha
	p.profile = findProfile(meta.profile, grey, model == color.CMYKModel)
	p.plain = f == pngFormat && plainPNG(data, config) || f == jpegFormat && (model == color.YCbCrModel || grey)
	p.strippable, p.photograph = !meta.unstrippable, meta.photograph
	return p, nil
}

// setView works out the picture's geometry, size and hash.
func (p *Picture) setView(view View, meta metadata) error {
	stored := image.Pt(p.config.Width, p.config.Height)
	if p.geometry = view.geometry(stored, meta); p.geometry.crop.Empty() {
		return diag.Msg("image.cropped-away")
	}
	size := p.geometry.size()
	p.Width, p.Height, p.Hash = size.X, size.Y, hex.EncodeToString(p.fileSum[:])
	if g := p.geometry; g != (View{}).geometry(stored, meta) {
		sum := sha256.Sum256(fmt.Appendln(nil, p.Hash, g.crop, g.mirror, g.angle))
		p.Hash = p.Hash[:IdentityDigits] + hex.EncodeToString(sum[:])[IdentityDigits:]
	}
	return nil
}

// original returns the editor's file, provided that it is still the one that was opened.
func (p *Picture) original() ([]byte, error) {
	data, err := p.reread()
	if err != nil || crc32.ChecksumIEEE(data) != p.fileCRC {
		return nil, diag.Msg("image.changed")
	}
	return data, nil
}

// explain rewords a decoder's error for an editor.
func (f *format) explain(err error) error {
	says := func(s string) bool { return strings.Contains(err.Error(), s) }
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) ||
		says("not enough pixel data") || says("short Huffman data") || says("unexpected EOF"):
		return diag.Msg("image.cut-short", "format", f.name)
	case says("unsupported"):
		return diag.Msg("image.unsupported-variant", "format", f.name, "cause", diag.Cause(err))
	default:
		return diag.Msg("image.damaged", "format", f.name, "cause", diag.Cause(err))
	}
}
