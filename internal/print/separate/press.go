// Package separate turns a scene's sRGB colours into the four inks of a press, through
// the press's own ICC profile, and readies pages for PDF/X-1a, which has no transparency.
package separate

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

// Profile is a press's colour profile.
type Profile struct {
	Data    []byte
	Name    string
	Version int // the major version of the ICC format

	sRGBToXYZ, toInks, fromInks *icc.Pipeline
	toLab                       *icc.XYZtoLAB
	inLab                       bool // toInks takes Lab, and fromInks gives it, in place of XYZ
}

// intent keeps each colour that the press can reach, and gives the nearest for any other.
const intent = icc.RelativeColorimetricRenderingIntent

// ParseProfile reads an ICC file. Its error is a diag.Message.
func ParseProfile(data []byte) (p *Profile, err error) {
	const headerSize = 128
	switch {
	case len(data) < 40 || string(data[36:40]) != "acsp":
		return nil, diag.Msg("cmyk.not-a-profile")
	case len(data) < max(headerSize, int(binary.BigEndian.Uint32(data))):
		return nil, diag.Msg("cmyk.truncated")
	case string(data[16:20]) != "CMYK":
		return nil, diag.Msg("cmyk.other-space", "space", strings.TrimSpace(string(data[16:20])))
	case string(data[12:16]) != "prtr":
		return nil, diag.Msg("cmyk.not-a-press")
	}
	defer func() {
		if recover() != nil || err != nil { // icc panics on some damaged profiles
			p, err = nil, diag.Msg("cmyk.damaged")
		}
	}()
	return decode(data)
}

func decode(data []byte) (*Profile, error) {
	parsed, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	sRGB, err := icc.DecodeProfile(bytes.NewReader(icc.Srgb_xyz_profile_data))
	if err != nil {
		return nil, err
	}
	p := &Profile{Data: data, Version: int(data[8]), toLab: icc.NewXYZtoLAB(sRGB.PCSIlluminant), inLab: parsed.Header.ProfileConnectionSpace == icc.ColorSpaceLab}
	p.Name, _ = parsed.Description() // the caller names one that has none
	if p.sRGBToXYZ, err = sRGB.CreateTransformerToPCS(intent, 3, true); err != nil {
		return nil, err
	}
	if p.toInks, err = parsed.CreateTransformerToDevice(intent, false, true); err != nil {
		return nil, err
	}
	if p.fromInks, err = parsed.CreateTransformerToPCS(intent, 4, true); err != nil {
		return nil, err
	}
	// With its tables overwritten, a profile still parses.
	if paper, dark := p.inks(scene.White), p.inks(scene.Colour{}); !(total(paper) < 0.2 && total(dark) > 0.8) {
		return nil, diag.Msg("cmyk.damaged")
	}
	return p, nil
}

func (p *Profile) xyz(c scene.Colour) (x, y, z float64) {
	return p.sRGBToXYZ.Transform(float64(c.R)/255, float64(c.G)/255, float64(c.B)/255)
}

// inks returns cyan, magenta, yellow and black, each from 0 to 1.
func (p *Profile) inks(c scene.Colour) (inks [4]float64) {
	var in [4]float64
	if in[0], in[1], in[2] = p.xyz(c); p.inLab {
		in[0], in[1], in[2] = p.toLab.Transform(in[0], in[1], in[2])
	}
	p.toInks.TransformGeneral(inks[:], in[:])
	for i, v := range inks {
		inks[i] = min(max(v, 0), 1)
	}
	return inks
}

func total(inks [4]float64) float64 { return inks[0] + inks[1] + inks[2] + inks[3] }

// Ink is cyan, magenta, yellow and black, each from 0 to 255.
type Ink [4]uint8

// Black is black ink alone.
var Black = Ink{3: 255}

// Press is a profile with a limit of total ink. It is safe for concurrent use.
type Press struct {
	*Profile
	Limit int // in percent, out of 400

	// known has the complement of each sRGB colour's Ink, or 0 until that is first asked for.
	// The profile takes a microsecond for a colour, and a table that interpolates is less exact.
	known []atomic.Uint32
	runs  sync.Map // by sharedRun
}

// The limits of total ink that make sense, and the one that most offset presses have.
const (
	LeastLimit = 180
	MostLimit  = 400
	UsualLimit = 300
)

// NewPress returns a press with a limit from LeastLimit to MostLimit.
func NewPress(profile *Profile, limit int) *Press {
	return &Press{Profile: profile, Limit: limit, known: make([]atomic.Uint32, 1<<24)}
}

// Ink returns the inks for a colour of a picture.
func (p *Press) Ink(c scene.Colour) (ink Ink) {
	slot := &p.known[int(c.R)<<16|int(c.G)<<8|int(c.B)]
	if packed := slot.Load(); packed != 0 {
		binary.LittleEndian.PutUint32(ink[:], ^packed)
		return ink
	}
	if c != scene.White { // which some profiles give a trace of ink
		// Rounding may add half a step to each of the four.
		for i, v := range limited(p.inks(c), float64(p.Limit)/100-2.0/255) {
			ink[i] = uint8(math.Round(v * 255))
		}
	}
	slot.Store(^binary.LittleEndian.Uint32(ink[:]))
	return ink
}

// limited brings inks down to a total. Equal parts of the three colours make grey, so
// first they give way to black, and only then are they thinned.
func limited(inks [4]float64, most float64) [4]float64 {
	if total(inks) <= most {
		return inks
	}
	grey := min((total(inks)-most)/2, inks[0], inks[1], inks[2], 1-inks[3])
	inks = [4]float64{inks[0] - grey, inks[1] - grey, inks[2] - grey, inks[3] + grey}
	thinned := min(1, (most-inks[3])/(total(inks)-inks[3]))
	return [4]float64{inks[0] * thinned, inks[1] * thinned, inks[2] * thinned, inks[3]}
}

// ShapeInk returns the inks for a shape's colour. Pure black is black ink alone, so that
// a thin line does not depend on four plates meeting.
func (p *Press) ShapeInk(c scene.Colour) Ink {
	if c == (scene.Colour{}) {
		return Black
	}
	return p.Ink(c)
}

// TextInk returns the inks for text of a size in points. For the same reason, grey is black
// ink alone, and so is any dark colour at the sizes that are read.
func (p *Press) TextInk(c scene.Colour, size float64) Ink {
	const (
		headline          = 14      // points, from which a slip of the plates does not show
		dark, light       = 72, 200 // brightnesses out of 255
		tinted, slateBlue = 8, 48   // how far a grey's channels may be apart: in a headline, and in small type
	)
	brightness, tint := (299*int(c.R)+587*int(c.G)+114*int(c.B))/1000, max(c.R, c.G, c.B)-min(c.R, c.G, c.B)
	switch small := size < headline; {
	case brightness <= dark && (small || tint <= tinted):
		return Black
	case tint == 0, brightness < light && (tint <= tinted || small && tint <= slateBlue):
		return Ink{3: uint8(255 - brightness)}
	}
	return p.Ink(c)
}

// Shortfall returns how far a colour prints from how it shows, as CIE76 ΔE. Side by side,
// anyone sees 5.
func (p *Press) Shortfall(c scene.Colour) float64 {
	var inks, printed [4]float64
	for i, v := range p.Ink(c) {
		inks[i] = float64(v) / 255
	}
	if p.fromInks.TransformGeneral(printed[:], inks[:]); !p.inLab {
		printed[0], printed[1], printed[2] = p.toLab.Transform(printed[0], printed[1], printed[2])
	}
	l, a, b := p.toLab.Transform(p.xyz(c))
	return math.Hypot(l-printed[0], math.Hypot(a-printed[1], b-printed[2]))
}
