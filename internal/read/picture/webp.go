package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"io"

	"golang.org/x/image/webp"
)

func inspectWebP(data []byte) (meta metadata) {
	const fileHeader, chunkHeader = 12, 8
	rest, alpha := data[fileHeader:], false
	for len(rest) >= chunkHeader {
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		if size > int64(len(rest)-chunkHeader) {
			break
		}
		switch body := rest[chunkHeader:][:size]; string(rest[:4]) {
		case "VP8L", "VP8X":
		case "ALPH": // which comes before the colours
			alpha = true
		case "VP8 ":
			meta.photograph = !alpha
		case "ICCP":
			meta.profile, meta.unstrippable = body, true
		case "EXIF":
			meta.orientation, meta.unstrippable = readTags(bytes.TrimPrefix(body, []byte(exifPrefix))).orientation(), true
		default:
			meta.unstrippable = true
		}
		rest = rest[min(chunkHeader+size+size%2, int64(len(rest))):]
	}
	meta.unstrippable = meta.unstrippable || len(rest) > 0
	return meta
}

// decodeWebP corrects a lossy file's pixels. They run from 16 for black to 235 for white,
// as in video, and package image takes them to run from 0 to 255, so white would print grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	lossy, _ := img.(*image.YCbCr)
	if withAlpha, ok := img.(*image.NYCbCrA); ok {
		lossy = &withAlpha.YCbCr
	}
	if lossy != nil {
		stretch(lossy.Y, 16, 235)
		stretch(lossy.Cb, 16, 240)
		stretch(lossy.Cr, 16, 240)
	}
	return img, err
}

// stretch maps the samples from low to high onto the whole range of a byte.
func stretch(samples []byte, low, high int) {
	var table [256]byte
	for v := range table {
		table[v] = byte(min(255, (max(v-low, 0)*255+(high-low)/2)/(high-low)))
	}
	for i, v := range samples {
		samples[i] = table[v]
	}
}
