package picture

import (
	"encoding/binary"
	"slices"
)

// exifPrefix precedes EXIF data, which is itself laid out as a TIFF file.
const exifPrefix = "Exif\x00\x00"

// TIFF's tags.
const (
	stripOffsetsTag, stripSizesTag = 273, 279
	orientationTag                 = 274
	xResolutionTag, yResolutionTag = 282, 283
	resolutionUnitTag              = 296
	profileTag                     = 34675
)

// pixelTags are the tags that say how a TIFF file's pixels are stored, and nothing else.
var pixelTags = []uint16{254, 256, 257, 258, 259, 262, 266, 273, 274, 277, 278, 279, 282, 283, 284, 296, 297, 317, 320, 338, 339}

// tags is the first directory of a TIFF file.
type tags struct {
	order  binary.ByteOrder
	values map[uint16]tagValue
	end    int64 // the offset past the directory and its values
	more   bool  // another directory follows
}

type tagValue struct {
	data  []byte
	width int64 // of each number
}

// readTags ignores what is damaged, as picture viewers do.
func readTags(data []byte) tags {
	const headerSize, entrySize = 8, 12
	t := tags{order: binary.BigEndian, values: map[uint16]tagValue{}}
	if len(data) < headerSize {
		return t
	}
	if data[0] == 'I' {
		t.order = binary.LittleEndian
	}
	size, at := int64(len(data)), int64(t.order.Uint32(data[4:]))+2
	if at > size {
		return t
	}
	for n := t.order.Uint16(data[at-2:]); n > 0 && at+entrySize <= size; n, at = n-1, at+entrySize {
		width, length := typeSizes(t.order.Uint16(data[at+2:]))
		length *= int64(t.order.Uint32(data[at+4:]))
		from := at + 8
		if length > 4 {
			from = int64(t.order.Uint32(data[from:]))
		}
		if from+length <= size {
			t.values[t.order.Uint16(data[at:])], t.end = tagValue{data[from : from+length], width}, max(t.end, from+length)
		}
	}
	t.end, t.more = max(t.end, at+4), at+4 <= size && t.order.Uint32(data[at:]) != 0
	return t
}

// typeSizes returns the bytes in each number of a type of value, and in each value.
func typeSizes(kind uint16) (number, value int64) {
	const short, long, fraction = 3, 4, 5
	switch kind {
	case short:
		return 2, 2
	case long:
		return 4, 4
	case fraction:
		return 4, 8
	}
	return 1, 1
}

// number returns one of a tag's numbers, or 0. A fraction counts as two.
func (t tags) number(tag uint16, index int64) int64 {
	switch v := t.values[tag]; {
	case (index+1)*v.width > int64(len(v.data)):
	case v.width == 2:
		return int64(t.order.Uint16(v.data[2*index:]))
	case v.width == 4:
		return int64(t.order.Uint32(v.data[4*index:]))
	}
	return 0
}

var orientations = map[int64]orientation{
	2: {true, 0}, 3: {false, 2 * quarterTurn}, 4: {true, 2 * quarterTurn}, 5: {true, 3 * quarterTurn},
	6: {false, quarterTurn}, 7: {true, quarterTurn}, 8: {false, 3 * quarterTurn},
}

func (t tags) orientation() orientation { return orientations[t.number(orientationTag, 0)] }

func (t tags) dpi(tag uint16) float64 {
	toDPI := map[int64]float64{0: 1, 2: 1, 3: centimetresPerInch}[t.number(resolutionUnitTag, 0)]
	return toDPI * float64(t.number(tag, 0)) / float64(max(1, t.number(tag, 1)))
}

func inspectTIFF(data []byte) metadata {
	t := readTags(data)
	for i := int64(0); t.number(stripOffsetsTag, i) > 0; i++ {
		t.end = max(t.end, t.number(stripOffsetsTag, i)+t.number(stripSizesTag, i))
	}
	const mostPadding = 3
	unstrippable := t.more || t.end+mostPadding < int64(len(data))
	for tag := range t.values {
		unstrippable = unstrippable || !slices.Contains(pixelTags, tag)
	}
	return metadata{
		orientation: t.orientation(), profile: t.values[profileTag].data,
		dpiX: t.dpi(xResolutionTag), dpiY: t.dpi(yResolutionTag), unstrippable: unstrippable,
	}
}
