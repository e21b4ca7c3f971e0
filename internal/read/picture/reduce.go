package picture

import (
	"encoding/binary"
	"image"
	"image/draw"
)

// reduce returns a part of a picture at a size that is no larger than the part's. Each
// new pixel is the average of the area that it covers, which keeps thin lines and adds
// no halo. The result is a new *image.YCbCr, Gray, CMYK or RGBA.
//
// The scalers of x/image/draw convert every pixel to floating-point RGBA, which for a
// photograph takes longer than decoding it.
func reduce(src image.Image, part image.Rectangle, size image.Point) image.Image {
	bounds := image.Rectangle{Max: size}
	across, down := divide(part.Min.X, part.Max.X, 1, size.X), divide(part.Min.Y, part.Max.Y, 1, size.Y)
	if src.Bounds().Min == (image.Point{}) && part.In(src.Bounds()) {
		switch src := src.(type) {
		case *image.YCbCr:
			dst, step := image.NewYCbCr(bounds, image.YCbCrSubsampleRatio420), chromaSteps[src.SubsampleRatio]
			average(dst.Y, rowsOf(src.Y, src.YStride), 1, across, down)
			across, down = divide(part.Min.X, part.Max.X, step.X, (size.X+1)/2), divide(part.Min.Y, part.Max.Y, step.Y, (size.Y+1)/2)
			average(dst.Cb, rowsOf(src.Cb, src.CStride), 1, across, down)
			average(dst.Cr, rowsOf(src.Cr, src.CStride), 1, across, down)
			return dst
		case *image.Gray:
			dst := image.NewGray(bounds)
			average(dst.Pix, rowsOf(src.Pix, src.Stride), 1, across, down)
			return dst
		case *image.CMYK:
			dst := image.NewCMYK(bounds)
			average(dst.Pix, rowsOf(src.Pix, src.Stride), 4, across, down)
			return dst
		}
	}
	// Premultiplied alpha keeps the colour of transparent pixels out of their neighbours.
	dst, row, converted := image.NewRGBA(bounds), image.NewRGBA(image.Rect(0, 0, part.Max.X, 1)), -1
	average(dst.Pix, func(y int) []byte {
		if y != converted {
			clear(row.Pix) // the first frame of a GIF may not cover the picture
			draw.Draw(row, row.Rect, src, image.Pt(0, y), draw.Src)
			converted = y
		}
		return row.Pix
	}, 4, across, down)
	return dst
}

// chromaSteps says how many pixels share one sample of colour, across and down.
var chromaSteps = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2}, image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
}

func rowsOf(pix []byte, stride int) func(y int) []byte {
	return func(y int) []byte { return pix[y*stride:] }
}

// whole is one sample, in the fractions of a sample that edges and weights are given in.
const whole = 256

// divide cuts the pixels from one position to another into count equal spans, and returns
// their edges. It measures them in samples, which are each step pixels wide.
func divide(from, to, step, count int) (edges []int) {
	edges = make([]int, count+1)
	for i := range edges {
		edges[i] = (from*whole + int(int64(i)*int64(to-from)*whole/int64(count))) / step
	}
	return edges
}

// average fills dst with the average of each cell of a grid that lies over rows of
// interleaved channels.
func average(dst []byte, row func(y int) []byte, channels int, across, down []int) {
	width, samples := len(across)-1, (across[len(across)-1]+whole-1)/whole
	rows, columns := newRowMixer(samples*channels), newColumnMixer(across, samples)
	for y := range len(down) - 1 {
		mixed := rows.mix(row, down[y], down[y+1])
		for c := range channels {
			columns.mix(dst[y*width*channels+c:], mixed[c:], channels)
		}
	}
}

// rowMixer averages rows, eight bytes at a time. The even and the odd bytes of each eight
// are summed apart, so that every byte has 16 bits for its sum.
type rowMixer struct {
	length int
	sums   []struct{ even, odd uint64 }
	buffer []byte // a whole number of eights
}

func newRowMixer(length int) *rowMixer {
	eights := (length + 7) / 8
	return &rowMixer{length, make([]struct{ even, odd uint64 }, eights), make([]byte, 8*eights)}
}

// mix returns the average of the rows between two edges, which is valid until the next call.
func (m *rowMixer) mix(row func(y int) []byte, top, bottom int) []byte {
	const evenBytes, halves = 0x00ff00ff00ff00ff, 0x0080008000800080
	sums, buffer := m.sums, m.buffer
	clear(sums)
	for y, given := top/whole, 0; y*whole < bottom; y++ {
		upToHere := (min((y+1)*whole, bottom) - top) * whole / (bottom - top) // so the weights add up to whole
		weight := uint64(upToHere - given)
		given = upToHere
		copy(buffer, row(y)[:m.length])
		for i := range sums {
			eight := binary.LittleEndian.Uint64(buffer[8*i : 8*i+8])
			sums[i].even += eight & evenBytes * weight
			sums[i].odd += eight >> 8 & evenBytes * weight
		}
	}
	for i, sum := range sums {
		binary.LittleEndian.PutUint64(buffer[8*i:8*i+8], (sum.even+halves)>>8&evenBytes|(sum.odd+halves)&^evenBytes)
	}
	return buffer
}

// columnMixer averages spans of a row. A span's sum is the difference between the running
// totals at its two edges, which takes the same time however wide the span is.
type columnMixer struct {
	edges   []int
	inverse []int64 // of each span's length, times 1<<inverseBits
	totals  []int64 // of the samples before each one
}

const inverseBits = 48

func newColumnMixer(edges []int, samples int) *columnMixer {
	m := &columnMixer{edges, make([]int64, len(edges)-1), make([]int64, samples+2)}
	for i := range m.inverse {
		m.inverse[i] = 1 << inverseBits / int64(edges[i+1]-edges[i])
	}
	return m
}

// mix reads and writes every stride-th byte.
func (m *columnMixer) mix(dst, row []byte, stride int) {
	totals, total := m.totals, int64(0)
	for i := range len(totals) - 2 {
		total += int64(row[i*stride])
		totals[i+1] = total
	}
	totalAt := func(edge int) int64 {
		i, part := uint(edge)/whole, int64(uint(edge)%whole)
		return totals[i]*(whole-part) + totals[i+1]*part
	}
	before, ends := totalAt(m.edges[0]), m.edges[1:]
	for x, inverse := range m.inverse {
		after := totalAt(ends[x])
		dst[x*stride] = byte(((after-before)*inverse + 1<<(inverseBits-1)) >> inverseBits)
		before = after
	}
}

// toRGBA returns img itself if it is RGBA already.
func toRGBA(img image.Image) *image.RGBA {
	rgba, ok := img.(*image.RGBA)
	if !ok {
		rgba = image.NewRGBA(img.Bounds())
		draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	}
	return rgba
}

// forPNG leaves a grey picture grey, so that it prints in black ink alone. It makes clear
// pixels white, since PDF viewers let their colour seep into the edges beside them.
func forPNG(img image.Image) image.Image {
	if grey, ok := img.(*image.Gray); ok {
		return grey
	}
	rgba := toRGBA(img)
	for px := rgba.Pix; len(px) > 0; px = px[4:] {
		if px[3] != 255 {
			unpremultiply(px)
		}
	}
	return &image.NRGBA{Pix: rgba.Pix, Stride: rgba.Stride, Rect: rgba.Rect}
}

func unpremultiply(pixel []byte) {
	alpha := int(pixel[3])
	for i, v := range pixel[:3] {
		if pixel[i] = 255; int(v) < alpha {
			pixel[i] = byte((int(v)*255 + alpha/2) / alpha)
		}
	}
}
