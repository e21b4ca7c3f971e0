package picture

import (
	"bytes"
	"encoding/binary"
)

// metadata is what a file says besides its pixels, as far as that bears on its copies.
type metadata struct {
	orientation orientation
	profile     []byte  // ICC; nil for none
	dpiX, dpiY  float64 // 0 if not stated
	// fixed is set when the file holds metadata that its format's strip cannot take out.
	// Such a file is always encoded anew.
	fixed bool
}

const centimetresPerInch = 2.54

func perMetreToDPI(pixels uint32) float64 { return float64(pixels) * centimetresPerInch / 100 }

func stripNothing(data []byte, _ Use) []byte { return data }

func inspectWebP(data []byte) (meta metadata) {
	const fileHeader, chunkHeader = 12, 8
	rest := data[fileHeader:]
	for len(rest) >= chunkHeader {
		size := int64(binary.LittleEndian.Uint32(rest[4:]))
		if size > int64(len(rest)-chunkHeader) {
			break
		}
		switch body := rest[chunkHeader:][:size]; string(rest[:4]) {
		case "VP8 ", "VP8L", "VP8X", "ALPH":
		case "ICCP":
			meta.profile, meta.fixed = body, true
		case "EXIF":
			meta.orientation, meta.fixed = readTags(bytes.TrimPrefix(body, []byte(exifPrefix))).orientation(), true
		default:
			meta.fixed = true
		}
		rest = rest[min(chunkHeader+size+size%2, int64(len(rest))):]
	}
	meta.fixed = meta.fixed || len(rest) > 0
	return meta
}

// inspectBMP relies on the decoder having read the headers.
func inspectBMP(data []byte) metadata {
	const fileSize, headerSize, xResolution, yResolution, profileSize, withProfile = 2, 14, 38, 42, 130, 124
	field := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	return metadata{
		dpiX: perMetreToDPI(field(xResolution)), dpiY: perMetreToDPI(field(yResolution)),
		fixed: int64(field(fileSize)) != int64(len(data)) || field(headerSize) == withProfile && field(profileSize) > 0,
	}
}

// inspectGIF looks for anything but frames and their timing.
func inspectGIF(data []byte) metadata {
	const header, frameHeader, trailer = 13, 10, ";"
	skip := func(n int) { data = data[min(n, len(data)):] }
	paletteSize := func(flags byte) int { return int(flags>>7) * 3 << (flags&7 + 1) }
	for skip(header + paletteSize(data[10])); len(data) > 0 && string(data) != trailer; skip(1) {
		switch {
		case data[0] == ',' && len(data) > frameHeader:
			skip(frameHeader + paletteSize(data[frameHeader-1]) + 1)
		case bytes.HasPrefix(data, []byte("!\xf9")), bytes.HasPrefix(data, []byte("!\xff\x0bNETSCAPE2.0")):
			skip(2)
		default:
			return metadata{fixed: true}
		}
		for len(data) > 0 && data[0] != 0 {
			skip(1 + int(data[0]))
		}
	}
	return metadata{}
}
