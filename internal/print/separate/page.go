package separate

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	stdpng "image/png"
	"math"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Page returns a page's items with every picture opaque, and with black text marked to
// overprint wherever that keeps within the limit of ink. Neither is left in a Shared group,
// since both depend on what lies beneath.
func (p *Press) Page(items []scene.Item, page scene.Rect) ([]scene.Item, error) {
	w := &walk{Press: p, all: items, page: page}
	ready, _ := w.items(items, scene.Matrix{}, nil)
	return ready, w.err
}

// walk goes through one page in the order that it is drawn.
type walk struct {
	*Press
	all      []scene.Item
	page     scene.Rect
	backdrop *image.RGBA // the page without its black text, once some text has needed it
	err      error
}

// items returns a group's items made ready, and whether any has changed. toPage places
// them, and below is all that the outer groups have drawn.
func (w *walk) items(items []scene.Item, toPage scene.Matrix, below []scene.Item) (ready []scene.Item, changed bool) {
	ready = slices.Clone(items)
	for i, item := range items {
		drawn := func() []scene.Item {
			return append(slices.Clip(below), &scene.Group{Transform: toPage, Items: items[:i]})
		}
		switch item := item.(type) {
		case *scene.Text:
			// In a thumbnail, the art beneath is too fine for the backdrop to show.
			const leastSize = 4 // points
			if size := item.Size * toPage.Zoom(); size >= leastSize && w.TextInk(item.Colour, size) == Black && w.hasRoomForBlack(extent(item).Path().Transform(toPage).Bounds()) {
				text := *item
				text.Overprint, ready[i] = true, &text
			}
		case *scene.Image:
			ready[i] = w.flatten(*item, toPage, drawn())
		case *scene.Group:
			if inner, differs := w.items(item.Items, item.Transform.Then(toPage), drawn()); differs {
				ready[i] = &scene.Group{Transform: item.Transform, Clip: item.Clip, Items: w.shareTheRest(item, inner)}
			}
		}
		changed = changed || ready[i] != item
	}
	return ready, changed
}

// sharedRun is a stretch of a Shared group's items.
type sharedRun struct {
	group    *scene.Group
	from, to int
}

// shareTheRest keeps shared the stretches of a Shared group that have not changed.
func (w *walk) shareTheRest(g *scene.Group, ready []scene.Item) (items []scene.Item) {
	if !g.Shared {
		return ready
	}
	for from := 0; from < len(ready); from++ {
		to := from
		for to < len(ready) && ready[to] == g.Items[to] {
			to++
		}
		if to > from {
			run, _ := w.runs.LoadOrStore(sharedRun{g, from, to}, &scene.Group{Items: g.Items[from:to], Shared: true, Bounds: g.Bounds})
			items = append(items, run.(*scene.Group))
		}
		if from = to; to < len(ready) {
			items = append(items, ready[to])
		}
	}
	return items
}

// extent returns a box around a text's letters.
func extent(t *scene.Text) scene.Rect {
	width := 0
	for _, r := range t.Text {
		width += t.Font.Advance(r)
	}
	em := t.Em()
	return scene.Rect{X: t.At.X, Y: t.At.Y - em*4/5, W: scene.Len(int64(em) * int64(width) / 1000), H: em}
}

// backdropPixel is the side of a pixel of the backdrop, about 100 to the inch.
const backdropPixel = 250

// hasRoomForBlack reports whether solid black can be printed over all of a box.
func (w *walk) hasRoomForBlack(box scene.Rect) bool {
	if w.backdrop == nil {
		w.backdrop = paper(int(w.page.W/backdropPixel)+1, int(w.page.H/backdropPixel)+1)
		view := scene.Rect{W: scene.Len(w.backdrop.Rect.Dx()) * backdropPixel, H: scene.Len(w.backdrop.Rect.Dy()) * backdropPixel}
		w.err = cmp.Or(w.err, png.Draw(w.backdrop, w.withoutBlackText(w.all), view))
	}
	area := image.Rect(int(box.X/backdropPixel), int(box.Y/backdropPixel), int((box.X+box.W)/backdropPixel)+1, int((box.Y+box.H)/backdropPixel)+1).Intersect(w.backdrop.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			under := w.backdrop.RGBAAt(x, y)
			// Overprinted black takes the place of the black beneath, and adds to the rest.
			if ink := w.Ink(scene.Colour{R: under.R, G: under.G, B: under.B}); (int(ink[0])+int(ink[1])+int(ink[2])+255)*100 > w.Limit*255 {
				return false
			}
		}
	}
	return true
}

func (w *walk) withoutBlackText(items []scene.Item) (rest []scene.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Text:
			if w.TextInk(item.Colour, item.Size) != Black {
				rest = append(rest, item)
			}
		case *scene.Group:
			rest = append(rest, &scene.Group{Transform: item.Transform, Clip: item.Clip, Items: w.withoutBlackText(item.Items)})
		default:
			rest = append(rest, item)
		}
	}
	return rest
}

func paper(w, h int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	return img
}

// flatten returns a picture with what shows through it drawn in.
func (w *walk) flatten(img scene.Image, toPage scene.Matrix, below []scene.Item) *scene.Image {
	file, err := img.File(toPage.Zoom())
	if w.err = cmp.Or(w.err, err); err != nil || file.Opaque() {
		return &img
	}
	// What lies beneath may be type, which needs these pixels however coarse the picture is.
	const perInch, inch, mostPixels = 450, 25_400, 16e6
	scale := min(toPage.Zoom()*perInch/inch, math.Sqrt(mostPixels/float64(img.Box.W)/float64(img.Box.H)))
	flat := paper(max(1, int(float64(img.Box.W)*scale)), max(1, int(float64(img.Box.H)*scale)))
	var encoded bytes.Buffer
	encoder := stdpng.Encoder{CompressionLevel: stdpng.BestSpeed}
	if err = png.Draw(flat, []scene.Item{&scene.Group{Transform: inverse(toPage), Items: below}, &img}, img.Box); err == nil {
		err = encoder.Encode(&encoded, flat)
	}
	if w.err = cmp.Or(w.err, err); err != nil {
		return &img
	}
	opaque, err := picture.Open(encoded.Bytes(), picture.Options{})
	w.err = cmp.Or(w.err, err)
	return &scene.Image{Box: img.Box, Picture: opaque}
}

func inverse(m scene.Matrix) scene.Matrix {
	m = m.Explicit()
	det := m.A*m.D - m.B*m.C
	return scene.Matrix{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det, E: (m.C*m.F - m.D*m.E) / det, F: (m.B*m.E - m.A*m.F) / det}
}
