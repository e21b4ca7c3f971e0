// Package png draws a scene as pixels.
package png

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	stdpng "image/png"
	"io"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Pixels returns how many pixels a length takes at a resolution.
func Pixels(l scene.Len, dpi int) int { return int((int64(l)*int64(dpi) + 12700) / 25400) }

// Paper returns a white shape to draw on.
func Paper(outline scene.Path) scene.Item {
	return &scene.Shape{Path: outline, Fill: new(scene.White)}
}

// Draw stretches the part of a scene that lies in view over all of dst.
func Draw(dst *image.RGBA, items []scene.Item, view scene.Rect) error {
	size, corner := dst.Rect.Size(), dst.Rect.Min
	toDevice := scene.Translate(-view.X, -view.Y).
		Then(scene.Scale(float64(size.X)*pixel/float64(view.W), float64(size.Y)*pixel/float64(view.H))).
		Then(scene.Translate(scene.Len(corner.X*pixel), scene.Len(corner.Y*pixel)))
	return canvas{dst: dst, toDevice: toDevice, zoom: 1, area: dst.Rect, scan: new(scanner)}.items(items)
}

// Encode writes a PNG file that states its resolution. One with no transparent
// pixel is plain RGB.
func Encode(w io.Writer, img image.Image, dpi int) error {
	var file bytes.Buffer
	if err := (&stdpng.Encoder{CompressionLevel: stdpng.BestSpeed}).Encode(&file, img); err != nil {
		return err
	}
	const headerEnd, metres = 33, 1
	be, perMetre := binary.BigEndian, uint32(math.Round(float64(dpi)/0.0254))
	chunk := append(be.AppendUint32(be.AppendUint32([]byte("\x00\x00\x00\x09pHYs"), perMetre), perMetre), metres)
	chunk = be.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	_, err := io.Copy(w, io.MultiReader(bytes.NewReader(file.Next(headerEnd)), bytes.NewReader(chunk), &file))
	return err
}

// canvas is the drawing state inside one group.
type canvas struct {
	dst      *image.RGBA
	toDevice scene.Matrix
	zoom     float64         // how much the groups so far enlarge what is drawn
	area     image.Rectangle // nothing is drawn outside it
	clip     *image.Alpha    // covers area; nil when all of it shows
	scan     *scanner
}

func (c canvas) items(items []scene.Item) error {
	for _, item := range items {
		var err error
		switch item := item.(type) {
		case *scene.Shape:
			c.shape(item)
		case *scene.Text:
			c.fill(glyphs(item), false, item.Colour)
		case *scene.Image:
			err = c.image(item)
		case *scene.Group:
			err = c.enter(item).items(item.Items)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c canvas) enter(g *scene.Group) canvas {
	c.toDevice, c.zoom = g.Transform.Then(c.toDevice), c.zoom*g.Transform.Zoom()
	if len(g.Clip) == 0 {
		return c
	}
	outline := g.Clip.Transform(c.toDevice)
	c.area = c.area.Intersect(covered(outline.Bounds()))
	mask := image.NewAlpha(c.area)
	c.scan.fill(outline, false, c.area, func(x, y int, cover []uint8) {
		c.applyClip(x, y, cover)
		copy(mask.Pix[mask.PixOffset(x, y):], cover)
	})
	c.clip = mask
	return c
}

func (c canvas) applyClip(x, y int, cover []uint8) {
	if c.clip == nil {
		return
	}
	for i, shown := range c.clip.Pix[c.clip.PixOffset(x, y):][:len(cover)] {
		if shown != 255 {
			cover[i] = uint8(int(cover[i]) * int(shown) / 255)
		}
	}
}

func (c canvas) shape(s *scene.Shape) {
	if s.Fill != nil {
		c.fill(s.Path, s.EvenOdd, *s.Fill)
	}
	if s.Stroke != nil {
		m := c.toDevice
		scale := max(math.Abs(m.A), math.Abs(m.B), math.Abs(m.C), math.Abs(m.D), 1e-6)
		c.fill(s.Stroke.Outline(s.Path, scene.Len(flatness/scale)), false, s.Stroke.Colour)
	}
}

func (c canvas) fill(path scene.Path, evenOdd bool, colour scene.Colour) {
	ink := [4]uint8{colour.R, colour.G, colour.B, 255}
	c.scan.fill(path.Transform(c.toDevice), evenOdd, c.area, func(x, y int, cover []uint8) {
		c.applyClip(x, y, cover)
		row := c.dst.Pix[c.dst.PixOffset(x, y):]
		for i, alpha := range cover {
			switch under := (*[4]uint8)(row[4*i:]); alpha {
			case 0:
			case 255:
				*under = ink
			default:
				for j := range under {
					under[j] = uint8((int(ink[j])*int(alpha) + int(under[j])*int(255-alpha) + 127) / 255)
				}
			}
		}
	})
}

// glyphs returns a run of text as one outline.
func glyphs(t *scene.Text) scene.Path {
	var path scene.Path
	for r, x := range t.Glyphs() {
		path = scene.AppendGlyph(path, t.Font, r, t.At, x, float64(t.Em())/1000)
	}
	return path
}

func (c canvas) image(img *scene.Image) error {
	shown := covered(img.Box.Path().Transform(c.toDevice).Bounds())
	if !shown.Overlaps(c.area) {
		return nil
	}
	file, err := img.File(c.zoom)
	if err != nil {
		return err
	}
	src, err := file.Pixels()
	if err != nil {
		return err
	}
	m := scene.Scale(1/float64(src.Rect.Dx()), 1/float64(src.Rect.Dy())).
		Then(img.Placement()).Then(c.toDevice).Then(scene.Scale(1.0/pixel, 1.0/pixel))
	var options draw.Options
	if c.clip != nil {
		options.DstMask = c.clip
	}
	draw.BiLinear.Transform(c.dst, f64.Aff3{m.A, m.C, m.E, m.B, m.D, m.F}, src, src.Rect, draw.Over, &options)
	return nil
}
