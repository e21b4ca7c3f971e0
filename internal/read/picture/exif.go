package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
)

// Orientation is the steps, in this order, that turn stored pixels the right
// way up. The zero value leaves them as they are.
type Orientation struct{ Transpose, FlipX, FlipY bool }

// orientations is indexed by the value of EXIF's tag.
var orientations = [...]Orientation{
	2: {FlipX: true},
	3: {FlipX: true, FlipY: true},
	4: {FlipY: true},
	5: {Transpose: true},
	6: {Transpose: true, FlipX: true},
	7: {Transpose: true, FlipX: true, FlipY: true},
	8: {Transpose: true, FlipY: true},
}

// readOrientation ignores damaged EXIF data, as picture viewers do.
func readOrientation(exif []byte) Orientation {
	const headerSize, entrySize, orientationTag = 8, 12, 0x0112
	if len(exif) < headerSize {
		return Orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(exif[4:]))
	if start+2 > int64(len(exif)) {
		return Orientation{}
	}
	entries := exif[start+2:]
	for n := order.Uint16(exif[start:]); n > 0 && len(entries) >= entrySize; n-- {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == orientationTag && value < len(orientations) {
			return orientations[value]
		}
		entries = entries[entrySize:]
	}
	return Orientation{}
}

// JPEG markers.
const (
	progressiveFrame = 0xc2
	startOfScan      = 0xda
	app1             = 0xe1
)

// jpegSegments yields the offset and the bytes, marker included, of each segment
// before a JPEG file's pixels.
func jpegSegments(data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		for at := 2; at+4 <= len(data) && data[at+1] != startOfScan; {
			if data[at] != 0xff || data[at+1] == 0xff || data[at+1] == 0 {
				at++ // padding
				continue
			}
			end := at + 2 + int(binary.BigEndian.Uint16(data[at+2:]))
			if end < at+4 || end > len(data) || !yield(at, data[at:end]) {
				return
			}
			at = end
		}
	}
}

func jpegExif(data []byte) []byte {
	for _, segment := range jpegSegments(data) {
		if exif, ok := bytes.CutPrefix(segment[4:], []byte("Exif\x00\x00")); ok && segment[1] == app1 {
			return exif
		}
	}
	return nil
}

// withoutExif drops the segments that hold a photograph's orientation, which a
// browser would apply a second time, and the place where it was taken.
func withoutExif(data []byte) []byte {
	out, from := make([]byte, 0, len(data)), 0
	for at, segment := range jpegSegments(data) {
		if segment[1] == app1 {
			out, from = append(out, data[from:at]...), at+len(segment)
		}
	}
	return append(out, data[from:]...)
}

func isProgressive(data []byte) bool {
	for _, segment := range jpegSegments(data) {
		if segment[1] == progressiveFrame {
			return true
		}
	}
	return false
}
