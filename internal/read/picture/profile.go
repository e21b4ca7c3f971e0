package picture

import (
	"bytes"
	"crypto/sha256"
	"image"
	"math"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

// profile is a colour profile other than sRGB.
type profile struct {
	channels int // 1 for grey, 3 for RGB, 4 for CMYK
	table    func() *colourTable
}

// profiles holds a func() *profile for the SHA-256 of each profile that has been met.
// The photographs of one camera all have the same.
var profiles sync.Map

// findProfile returns nil if a picture's colours need no conversion. Like picture
// viewers, it ignores a profile that is damaged or is for another kind of picture.
func findProfile(data []byte, grey, cmyk bool) *profile {
	if data == nil {
		return nil
	}
	parse, _ := profiles.LoadOrStore(sha256.Sum256(data), sync.OnceValue(func() *profile { return parseProfile(data) }))
	p := parse.(func() *profile)()
	if p == nil || grey != (p.channels == 1) || cmyk != (p.channels == 4) {
		return nil
	}
	return p
}

func parseProfile(data []byte) *profile {
	defer func() { _ = recover() }() // icc panics on some damaged profiles
	parsed, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil || parsed.IsSRGB() {
		return nil
	}
	channels := map[icc.ColorSpace]int{icc.ColorSpaceGray: 1, icc.ColorSpaceRGB: 3, icc.ColorSpaceCMYK: 4}[parsed.Header.DataColorSpace]
	const compensateBlack, clamp, mapGamut, optimize = true, false, false, true
	pipeline, err := parsed.CreateTransformerToSRGB(icc.PerceptualRenderingIntent, compensateBlack, channels, clamp, mapGamut, optimize)
	if err != nil || channels == 0 {
		return nil
	}
	return &profile{channels, sync.OnceValue(func() *colourTable { return newColourTable(pipeline, channels) })}
}

// toSRGB converts a picture that reduce returned, and may overwrite it.
func (p *profile) toSRGB(img image.Image) image.Image {
	t := p.table()
	switch img := img.(type) {
	case *image.Gray:
		for i := range img.Pix {
			_, img.Pix[i], _ = t.convert(img.Pix[i : i+1])
		}
		return img
	case *image.CMYK:
		for px := img.Pix; len(px) > 0; px = px[4:] {
			px[0], px[1], px[2] = t.convert(px[:4])
			px[3] = 255
		}
		return &image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect}
	}
	rgba := toRGBA(img)
	for px := rgba.Pix; len(px) > 0; px = px[4:] {
		switch alpha := int(px[3]); alpha {
		case 0:
		case 255:
			px[0], px[1], px[2] = t.convert(px[:p.channels])
		default: // the colour is premultiplied
			unpremultiply(px)
			px[0], px[1], px[2] = t.convert(px[:p.channels])
			for i, v := range px[:3] {
				px[i] = byte((int(v)*alpha + 127) / 255)
			}
		}
	}
	return rgba
}

// colourTable holds a profile's colours on a grid, since icc takes a microsecond for
// each. They are in linear light and not yet clipped to sRGB, so that they vary smoothly
// between the grid's points.
type colourTable struct {
	steps   int    // between the points on each axis
	strides [4]int // by channel
	linear  [][3]int32
	encoded [fullLight + 1]byte // sRGB's value for each amount of light
}

const fullLight = 1 << 14

func newColourTable(pipeline *icc.Pipeline, channels int) *colourTable {
	t := &colourTable{steps: map[int]int{1: 255, 3: 32, 4: 16}[channels]}
	points := 1
	for c := range channels {
		t.strides[c], points = points, points*(t.steps+1)
	}
	t.linear = make([][3]int32, points)
	var in, out [4]float64
	for i := range t.linear {
		for c := range channels {
			in[c] = float64(i/t.strides[c]%(t.steps+1)) / float64(t.steps)
		}
		pipeline.TransformGeneral(out[:], in[:])
		for c, v := range out[:3] {
			t.linear[i][c] = int32(math.Round(lightOf(v) * fullLight))
		}
	}
	value := 0
	for light := range t.encoded {
		for lightOf((float64(value)+0.5)/255)*fullLight < float64(light) {
			value++
		}
		t.encoded[light] = byte(value)
	}
	return t
}

// lightOf undoes sRGB's curve.
func lightOf(v float64) float64 {
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

// convert interpolates one colour. From the grid's point below it, it steps along each
// axis in turn, starting with the one on which the colour lies farthest from that point.
func (t *colourTable) convert(colour []byte) (r, g, b byte) {
	var axes [4]int // for each, how far along the colour lies out of 255, and then its channel in two bits
	at := 0
	for c, v := range colour {
		point := min(int(v)*t.steps/255, t.steps-1)
		at += point * t.strides[c]
		axes[c] = (int(v)*t.steps-point*255)<<2 | c
		for i := c; i > 0; i-- {
			axes[i-1], axes[i] = max(axes[i-1], axes[i]), min(axes[i-1], axes[i])
		}
	}
	from := &t.linear[at]
	red, green, blue := from[0]*255, from[1]*255, from[2]*255
	for _, axis := range axes[:len(colour)] {
		at += t.strides[axis&3]
		to, along := &t.linear[at], int32(axis>>2)
		red, green, blue = red+(to[0]-from[0])*along, green+(to[1]-from[1])*along, blue+(to[2]-from[2])*along
		from = to
	}
	encode := func(light int32) byte { return t.encoded[max(0, min(light/255, fullLight))] }
	return encode(red), encode(green), encode(blue)
}
