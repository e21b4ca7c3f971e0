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
	photograph  bool    // the pixels are opaque and compressed with loss, so JPEG suits a copy
	// unstrippable is set when the file holds metadata that its format's strip cannot take
	// out. Such a file is always encoded anew.
	unstrippable bool
}

const centimetresPerInch = 2.54

func perMetreToDPI(pixels uint32) float64 { return float64(pixels) * centimetresPerInch / 100 }

func stripNothing(data []byte, _ Use) []byte { return data }

// inspectBMP relies on the decoder having read the headers.
func inspectBMP(data []byte) metadata {
	const fileSize, headerSize, xResolution, yResolution, profileSize, withProfile = 2, 14, 38, 42, 130, 124
	field := func(at int) uint32 { return binary.LittleEndian.Uint32(data[at:]) }
	return metadata{
		dpiX: perMetreToDPI(field(xResolution)), dpiY: perMetreToDPI(field(yResolution)),
		unstrippable: int64(field(fileSize)) != int64(len(data)) || field(headerSize) == withProfile && field(profileSize) > 0,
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
			return metadata{unstrippable: true}
		}
		for len(data) > 0 && data[0] != 0 {
			skip(1 + int(data[0]))
		}
	}
	return metadata{}
}
