package picture

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"
)

// JPEG markers.
const (
	progressiveFrame          = 0xc2
	firstRestart, lastRestart = 0xd0, 0xd7
	endOfImage                = 0xd9
	startOfScan               = 0xda
	app0, app1, app2          = 0xe0, 0xe1, 0xe2
	app14                     = 0xee
)

// segment is a part of a JPEG file: its marker, its length and its body. That of a
// scan includes the compressed pixels.
type segment []byte

func (s segment) marker() byte { return s[1] }

// after returns the rest of an application's segment that starts with a name.
func (s segment) after(marker byte, name string) ([]byte, bool) {
	body, ok := bytes.CutPrefix(s[4:], []byte(name))
	return body, ok && s.marker() == marker
}

// jpegSegments yields the segments up to the end of a file's first picture, or as far as they are whole.
func jpegSegments(data []byte) iter.Seq[segment] {
	return func(yield func(segment) bool) {
		for rest := data[nextMarker(data, 2):]; len(rest) >= 4 && rest[1] != endOfImage; {
			size := 2 + int(binary.BigEndian.Uint16(rest[2:]))
			if size < 4 || size > len(rest) {
				return
			}
			next := nextMarker(rest, size)
			if rest[1] == startOfScan {
				size = next
			}
			if !yield(rest[:size]) {
				return
			}
			rest = rest[next:]
		}
	}
}

// nextMarker returns the offset of the next segment, past any padding or compressed pixels.
func nextMarker(data []byte, at int) int {
	for {
		n := bytes.IndexByte(data[at:], 0xff)
		if at += n; n < 0 || at+1 == len(data) {
			return len(data)
		}
		if m := data[at+1]; m != 0 && m != 0xff && (m < firstRestart || m > lastRestart) {
			return at
		}
		at++
	}
}

// jfifFields is the length of what precedes the size of the thumbnail in a JFIF
// segment: the version, a unit, and the resolution across and down.
const jfifFields = 7

func inspectJPEG(data []byte) (meta metadata) {
	var exif []byte
	var profileParts [][]byte // each starts with its number and the count of parts
	for s := range jpegSegments(data) {
		if s.marker() == startOfScan {
			break
		}
		if body, ok := s.after(app0, "JFIF\x00"); ok && len(body) >= jfifFields {
			toDPI := map[byte]float64{1: 1, 2: centimetresPerInch}[body[2]]
			meta.dpiX, meta.dpiY = toDPI*float64(binary.BigEndian.Uint16(body[3:])), toDPI*float64(binary.BigEndian.Uint16(body[5:]))
		} else if body, ok := s.after(app1, exifPrefix); ok && exif == nil {
			exif = body
		} else if body, ok := s.after(app2, "ICC_PROFILE\x00"); ok && len(body) > 2 {
			profileParts = append(profileParts, body)
		}
	}
	slices.SortFunc(profileParts, bytes.Compare)
	for _, part := range profileParts {
		meta.profile = append(meta.profile, part[2:]...)
	}
	meta.orientation, meta.photograph = readTags(exif).orientation(), true
	return meta
}

// stripJPEG keeps only what a decoder needs. Phones put previews, depth maps and
// videos after the picture's end, so that goes too.
func stripJPEG(data []byte, _ Use) []byte {
	out := append(make([]byte, 0, len(data)), data[:2]...)
	for s := range jpegSegments(data) {
		// JFIF's and Adobe's segments say how the colours are stored.
		if body, ok := s.after(app0, "JFIF\x00"); ok && len(body) >= jfifFields {
			const start, noThumbnail = "\xff\xe0\x00\x10JFIF\x00", "\x00\x00"
			out = append(append(append(out, start...), body[:jfifFields]...), noThumbnail...)
		} else if _, ok := s.after(app14, "Adobe"); ok || s.marker() < app0 {
			out = append(out, s...)
		}
	}
	return append(out, 0xff, endOfImage)
}

func isProgressive(data []byte) bool {
	for s := range jpegSegments(data) {
		if m := s.marker(); m == progressiveFrame || m == startOfScan {
			return m == progressiveFrame
		}
	}
	return false
}
