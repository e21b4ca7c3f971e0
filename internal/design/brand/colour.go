package brand

import (
	"image"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// Colour is the colour of one deck, stage or category.
type Colour struct {
	ID       string
	Name     words.Text   // of what has the colour, as the studio's form labels it
	Now, Was scene.Colour // they are equal for the editor's own category
	At       diag.Place
}

// Shade returns the colour that is as much lighter or darker than Now as a shade is than Was.
func (c Colour) Shade(shade scene.Colour) scene.Colour {
	sum := func(c scene.Colour) int { return int(c.R) + int(c.G) + int(c.B) }
	towards := 255
	if sum(shade) < sum(c.Was) {
		towards = 0
	}
	moved, whole := sum(shade)-sum(c.Was), 3*towards-sum(c.Was)
	if whole == 0 {
		return c.Now
	}
	mix := func(v uint8) uint8 { return uint8(int(v) + (towards-int(v))*moved/whole) }
	return scene.Colour{R: mix(c.Now.R), G: mix(c.Now.G), B: mix(c.Now.B)}
}

// leastContrast is what WCAG asks of headings, which is what layouts set in and on colours.
const leastContrast = 3

// Contrast returns the contrast ratio of WCAG 2, from 1 to 21.
func Contrast(a, b scene.Colour) float64 {
	linear := func(level uint8) float64 {
		if v := float64(level) / 255; v > 0.04045 {
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		return float64(level) / 255 / 12.92
	}
	light := func(c scene.Colour) float64 {
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(light(a), light(b)) / min(light(a), light(b))
}

// ColourCheck looks at cards and pieces as they print, to find the brand's colours that
// make type hard to read, and those that do not show.
type ColourCheck struct {
	brand *Brand
	shown map[scene.Colour]bool
	worst map[diag.Place]pairing // by the setting to blame
	kept  map[diag.Place][]string
}

// pairing is type on its background.
type pairing struct {
	ink, ground scene.Colour
	name        string
}

// NewColourCheck starts a check that has seen nothing.
func (b *Brand) NewColourCheck() *ColourCheck {
	return &ColourCheck{b, map[scene.Colour]bool{}, map[diag.Place]pairing{}, map[diag.Place][]string{}}
}

// Add looks at a piece of a named deck or group. Of the ids whose colour it should take,
// fixed tells those that its layout may have spelt out.
func (c *ColourCheck) Add(name string, piece scene.Piece, fixed func(id string) bool) {
	if c.brand.Ink == nil && c.brand.Colours == nil {
		return
	}
	// Half a millimetre finds the background of the smallest type, and a board needs no more than that.
	pixel := max(scene.MM/2, max(piece.W, piece.H)/1000)
	for _, face := range [][]scene.Item{piece.Front, piece.Back} {
		var letters []letter
		pixels := image.NewRGBA(image.Rect(0, 0, int(piece.W/pixel)+1, int(piece.H/pixel)+1))
		view := scene.Rect{W: scene.Len(pixels.Rect.Dx()) * pixel, H: scene.Len(pixels.Rect.Dy()) * pixel}
		_ = png.Draw(pixels, append([]scene.Item{png.Paper(view.Path())}, shapesOf(face, scene.Matrix{}, &letters)...), view) // only pictures can fail
		for _, l := range letters {
			ground := pixels.RGBAAt(int(l.at.X/pixel), int(l.at.Y/pixel))
			c.addPairing(pairing{l.colour, scene.Colour{R: ground.R, G: ground.G, B: ground.B}, name})
		}
		c.addAreas(name, pixels, fixed)
	}
}

// letter is the first of a run of text.
type letter struct {
	at     scene.Point // its middle, on the face
	colour scene.Colour
}

// shapesOf returns items without their pictures and their text, of which it lists the letters.
func shapesOf(items []scene.Item, m scene.Matrix, letters *[]letter) (shapes []scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Shape:
			// A thin line, such as the red one round faulty text, is no background.
			if item.Fill != nil || item.Stroke != nil && item.Stroke.Width > scene.MM {
				shapes = append(shapes, item)
			}
		case *scene.Text:
			*letters = append(*letters, letter{m.Apply(scene.Point{X: item.At.X + item.Em()/4, Y: item.At.Y - item.Em()/3}), item.Colour})
		case *scene.Group:
			shapes = append(shapes, &scene.Group{Transform: item.Transform, Clip: item.Clip, Items: shapesOf(item.Items, item.Transform.Then(m), letters)})
		}
	}
	return shapes
}

func (c *ColourCheck) addPairing(p pairing) {
	c.shown[p.ink] = true
	b, at := c.brand, c.brand.Settings.Ink.At
	if i := slices.IndexFunc(b.Colours, func(own Colour) bool { return own.Now == p.ground }); i >= 0 {
		at = b.Colours[i].At
	} else if i := slices.IndexFunc(b.Colours, func(own Colour) bool { return own.Now == p.ink }); i >= 0 {
		at = b.Colours[i].At
	} else if b.Ink == nil || *b.Ink != p.ink && *b.Ink != p.ground {
		return
	}
	if old, ok := c.worst[at]; !ok || Contrast(p.ink, p.ground) < Contrast(old.ink, old.ground) {
		c.worst[at] = p
	}
}

// addAreas notes the colours of a face, and whether much of it has one that the brand replaces.
func (c *ColourCheck) addAreas(name string, pixels *image.RGBA, fixed func(id string) bool) {
	count := func(of scene.Colour) (n int) {
		for p := range slices.Chunk(pixels.Pix, 4) {
			if p[0] == of.R && p[1] == of.G && p[2] == of.B {
				n++
			}
		}
		return n
	}
	for _, own := range c.brand.Colours {
		c.shown[own.Now] = c.shown[own.Now] || count(own.Now) > 0
		if fixed(own.ID) && !slices.Contains(c.brand.Palette(), own.Was) && !slices.Contains(c.kept[own.At], name) &&
			count(own.Was) > pixels.Rect.Dx()*pixels.Rect.Dy()/25 {
			c.kept[own.At] = append(c.kept[own.At], name)
		}
	}
}

// InkName is what the studio's form calls the colour of type.
var InkName = diag.Msg("brand.ink")

// fieldsWith returns the quoted names of the brand's settings that have one of some colours.
func (b *Brand) fieldsWith(colours ...scene.Colour) (names []diag.Message) {
	for _, own := range b.Colours {
		if slices.Contains(colours, own.Now) {
			names = append(names, diag.Msg("text.quoted", "text", own.Name))
		}
	}
	if b.Ink != nil && slices.Contains(colours, *b.Ink) {
		names = append(names, diag.Msg("text.quoted", "text", InkName))
	}
	return names
}

// Findings returns at most one warning of each kind for each colour. Unless the faces that
// were added are those of the whole box, a colour that none shows is no fault.
func (c *ColourCheck) Findings(wholeBox bool) (findings []diag.Finding) {
	for at, p := range c.worst {
		if ratio := Contrast(p.ink, p.ground); ratio < leastContrast {
			findings = append(findings, diag.New(diag.LowContrast, at, "brand.low-contrast", "name", p.name, "ink", p.ink.Hex(), "ground", p.ground.Hex(),
				"ratio", math.Floor(ratio*10)/10, "fields", c.brand.fieldsWith(p.ground, p.ink)).WithHint("brand.raise-contrast", "least", leastContrast))
		}
	}
	for _, own := range c.brand.Colours {
		if names := c.kept[own.At]; names != nil {
			findings = append(findings, diag.New(diag.UnusedBrand, own.At, "brand.colour-kept", "names", names, "colour", own.Was.Hex()).
				WithHint("brand.add-recolour", "id", own.ID))
		} else if wholeBox && !c.shown[own.Now] {
			findings = append(findings, diag.New(diag.UnusedBrand, own.At, "brand.colour-unseen", "field", own.Name).WithHint("brand.colour-categories"))
		}
	}
	if b := c.brand; wholeBox && b.Ink != nil && !c.shown[*b.Ink] {
		findings = append(findings, diag.New(diag.UnusedBrand, b.Settings.Ink.At, "brand.colour-unseen", "field", InkName).WithHint("brand.use-ink"))
	}
	return diag.Sort(findings)
}
