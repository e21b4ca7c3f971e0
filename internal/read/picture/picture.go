// Package picture checks editors' image files and decodes them for printing.
package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"
)

// MaxPixels is the size of the largest picture that Load takes.
const MaxPixels = 120_000_000

// ErrTooLarge is wrapped by the error for a picture that is past a limit.
var ErrTooLarge = errors.New("the picture is too large")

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
// pixels. An error reads as a clause about the file, for a finding to quote.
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
		return nil, fmt.Errorf("the %s file has no pixels", f.name)
	}
	if float64(config.Width)*float64(config.Height) > MaxPixels {
		return nil, fmt.Errorf("%w: it has %d × %d pixels, and the limit is %d megapixels",
			ErrTooLarge, config.Width, config.Height, MaxPixels/1_000_000)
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
		return nil, fmt.Errorf("%w: this kind of %s file needs %d MiB to open at %d × %d pixels, and the limit is %d MiB",
			ErrTooLarge, f.name, cost>>20, p.Width, p.Height, memoryBudget>>20)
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
		return fmt.Errorf("the %s file is cut short, as after an unfinished download", f.name)
	case says("unsupported"):
		return fmt.Errorf("it is a kind of %s file that mazo cannot read (%w)", f.name, err)
	default:
		return fmt.Errorf("the %s file is damaged (%w)", f.name, err)
	}
}
