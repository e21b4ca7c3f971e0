// Package picture checks editors' image files and decodes them for printing.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"image"
	"io"
	"strings"

	"github.com/mazo-cards/mazo/internal/diag"
)

// MaxPixels is the size of the largest picture that Load takes.
const MaxPixels = 120_000_000

// ErrTooLarge matches, by errors.Is, the error for a picture that is past a limit.
var ErrTooLarge error = tooLarge(diag.Message{})

func tooLarge(reason diag.Message) diag.Message { return diag.Msg("image.too-large", "reason", reason) }

// Picture is an image file that is known to decode whole.
type Picture struct {
	Data          []byte // the editor's file, unchanged
	Hash          string // the SHA-256 of Data, in hex
	Ext           string // ".png", ".jpg" and so on, from the content
	Width, Height int    // pixels, the right way up
	// Orientation says how to stand the stored pixels the right way up. Plain and
	// Pixels leave that to the renderer, so a photograph is never recompressed.
	Orientation Orientation

	format *format
	config image.Config
}

// Load checks a picture from its first byte to its last, and keeps none of its
// pixels. An error is a diag.Message about the file, such as "it is a video".
// Load is safe for concurrent use.
func Load(data []byte) (*Picture, error) {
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
	sum := sha256.Sum256(data)
	p := &Picture{
		Data: data, Hash: hex.EncodeToString(sum[:]), Ext: f.ext, Width: config.Width, Height: config.Height,
		Orientation: readOrientation(f.exif(data)), format: f, config: config,
	}
	if p.Orientation.Transpose {
		p.Width, p.Height = p.Height, p.Width
	}
	if cost := p.decodeCost(); cost > memoryBudget {
		return nil, tooLarge(diag.Msg("image.too-much-memory", "format", f.name, "needs", cost>>20, "width", p.Width, "height", p.Height, "limit", memoryBudget>>20))
	}
	if p.plainPNG() {
		err = checkPNG(data, config)
	} else {
		err = p.decode(func(image.Image) {})
	}
	if err != nil {
		return nil, f.explain(err)
	}
	return p, nil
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
