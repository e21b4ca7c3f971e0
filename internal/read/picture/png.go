package picture

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"io"
	"iter"
	"slices"

	"github.com/mazo-cards/mazo/internal/diag"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// Offsets in a PNG file of fields of its header chunk.
const pngDepth, pngColourType, pngInterlace = 24, 25, 28

// PNG's colour types.
const pngGrey, pngRGB, pngPalette, pngGreyAlpha, pngRGBA = 0, 2, 3, 4, 6

var pngChannels = map[byte]int{pngGrey: 1, pngRGB: 3, pngPalette: 1, pngGreyAlpha: 2, pngRGBA: 4}

// chunk is a whole chunk of a PNG file: length, type, body and checksum.
type chunk []byte

func (c chunk) is(kind string) bool { return string(c[4:8]) == kind }
func (c chunk) body() []byte        { return c[8 : len(c)-4] }
func (c chunk) intact() bool {
	return crc32.ChecksumIEEE(c[4:len(c)-4]) == binary.BigEndian.Uint32(c[len(c)-4:])
}

// pngChunks yields a file's chunks up to its end chunk, or as far as they are whole.
func pngChunks(data []byte) iter.Seq[chunk] {
	return func(yield func(chunk) bool) {
		for rest := data[len(pngSignature):]; len(rest) >= 12; {
			size := 12 + int64(binary.BigEndian.Uint32(rest))
			if size > int64(len(rest)) || !yield(rest[:size]) || chunk(rest).is("IEND") {
				return
			}
			rest = rest[size:]
		}
	}
}

func inspectPNG(data []byte) (meta metadata) {
	const perMetre, largestProfile = 1, 16 << 20
	for c := range pngChunks(data) {
		switch body := c.body(); {
		case c.is("eXIf"):
			meta.orientation = readTags(body).orientation()
		case c.is("pHYs") && len(body) == 9 && body[8] == perMetre:
			meta.dpiX, meta.dpiY = perMetreToDPI(binary.BigEndian.Uint32(body)), perMetreToDPI(binary.BigEndian.Uint32(body[4:]))
		case c.is("iCCP"):
			_, compressed, _ := bytes.Cut(body, []byte{0, 0}) // after the profile's name and its method of compression
			if r, err := zlib.NewReader(bytes.NewReader(compressed)); err == nil {
				meta.profile, _ = io.ReadAll(io.LimitReader(r, largestProfile)) // findProfile ignores a damaged one
			}
		}
	}
	return meta
}

// plainPNG reports whether the file's compressed pixels can go into a PDF as
// they are. That takes the usual chunks in the usual order; any other file is
// left to the standard decoder to judge.
func plainPNG(data []byte, config image.Config) bool {
	if !chunk(data[len(pngSignature):]).is("IHDR") {
		return false
	}
	colours := data[pngColourType]
	hasAlpha := colours == pngGreyAlpha || colours == pngRGBA
	if data[pngDepth] > 8 || data[pngInterlace] != 0 || hasAlpha && config.Width*config.Height > mostKeptPixels {
		return false
	}
	var order []byte
	for c := range pngChunks(data) {
		switch {
		case c.is("IHDR"), c.is("PLTE"), c.is("tRNS"), c.is("IEND"):
			order = append(order, c[4:8]...)
		case !bytes.HasSuffix(order, []byte("IDAT")):
			if c.is("IDAT") {
				order = append(order, "IDAT"...)
			}
		case !c.is("IDAT"):
			order = append(order, ' ') // so that a later IDAT chunk shows as a second run
		}
	}
	order = bytes.ReplaceAll(order, []byte(" "), nil)
	if colours == pngPalette {
		return string(order) == "IHDRPLTEIDATIEND"
	}
	return string(order) == "IHDRIDATIEND"
}

// checkPNG proves that a plain PNG file is whole without holding its pixels.
func checkPNG(data []byte, config image.Config) error {
	var parts []io.Reader
	for c := range pngChunks(data) {
		if !c.intact() || c.is("IEND") && len(c.body()) > 0 {
			return diag.Msg("image.wrong-checksum")
		}
		if c.is("IDAT") {
			parts = append(parts, bytes.NewReader(c.body()))
		}
	}
	compressed := bufio.NewReader(io.MultiReader(parts...))
	inflated, err := zlib.NewReader(compressed)
	if err != nil {
		return err
	}
	const lastFilter = 4
	rows := bufio.NewReader(inflated)
	rowSize := (config.Width*pngChannels[data[pngColourType]]*int(data[pngDepth]) + 7) / 8
	for range config.Height {
		if filter, err := rows.ReadByte(); err != nil {
			return err
		} else if filter > lastFilter {
			return diag.Msg("image.unknown-filter")
		}
		if _, err := rows.Discard(rowSize); err != nil {
			return err
		}
	}
	if _, err := rows.ReadByte(); !errors.Is(err, io.EOF) {
		return diag.Msg("image.wrong-length")
	}
	return nil
}

// Besides those of the header, the palette and the pixels, these chunks say how to show
// the pixels, and nothing about where they come from.
var displayChunks = []string{"tRNS", "pHYs", "sRGB", "gAMA", "cHRM", "sBIT", "bKGD"}

// stripPNG drops every other chunk. A plain file has only those that hold pixels, since
// fpdf stops reading at an empty chunk and trusts the length of the others.
func stripPNG(data []byte, u Use) []byte {
	out := append(make([]byte, 0, len(data)), pngSignature...)
	for c := range pngChunks(data) {
		if c.is("IHDR") || c.is("PLTE") || c.is("IEND") || c.is("IDAT") && len(c.body()) > 0 ||
			!u.plain && (c.is("IDAT") || slices.ContainsFunc(displayChunks, c.is)) {
			out = append(out, c...)
		}
	}
	return out
}
