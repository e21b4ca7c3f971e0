package press

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

// widePage returns a page with more bleed than layouts draw. place puts a face about the
// origin, where it measures drawn. Its art is stretched beneath it to fill the rest.
func widePage(trim impose.Size, bleed scene.Len, face []scene.Item, place scene.Matrix, drawn impose.Size) pdf.Page {
	page := pdf.Page{W: trim.W + 2*bleed, H: trim.H + 2*bleed, Trim: scene.Rect{X: bleed, Y: bleed, W: trim.W, H: trim.H}}
	middle := scene.Translate(page.W/2, page.H/2)
	inner := scene.Rect{X: (page.W - drawn.W) / 2, Y: (page.H - drawn.H) / 2, W: drawn.W, H: drawn.H}
	// Only the very edge of the face's own bleed is stretched, strip by strip, so each colour
	// runs straight outwards and nothing else shows twice.
	art := []scene.Item{&scene.Group{Transform: place.Then(middle), Items: touching(face, place.Then(middle), inner.Inset(mm))}}
	for _, x := range strips(inner.X, inner.W, page.W) {
		for _, y := range strips(inner.Y, inner.H, page.H) {
			if x.zoom != 1 || y.zoom != 1 {
				page.Items = append(page.Items, &scene.Group{Clip: scene.Rect{X: x.at, Y: y.at, W: x.length, H: y.length}.Path(), Items: []scene.Item{
					&scene.Group{Transform: scene.Matrix{A: x.zoom, D: y.zoom, E: x.shift, F: y.shift}, Items: art},
				}})
			}
		}
	}
	page.Items = append(page.Items, &scene.Group{Clip: inner.Inset(seam).Path(), Items: []scene.Item{&scene.Group{Transform: place.Then(middle), Items: face}}})
	return page
}

// seam is how far the stretched strips reach under a face, so that no hairline shows.
const seam = mm / 10

// strip is a stretch of one axis of a page, and how the face is mapped onto it.
type strip struct {
	at, length  scene.Len
	zoom, shift float64
}

// strips returns the margin before a face, the face, and the margin after it.
func strips(start, length, page scene.Len) []strip {
	const edge = mm / 4 // of the face, which is stretched over the margin
	margin := max(start, 0) + 3*seam
	zoom := float64(margin+edge) / float64(edge)
	return []strip{
		{0, margin, zoom, -zoom * float64(start+seam)},
		{margin - seam, page - 2*margin + 2*seam, 1, 0},
		{page - margin, margin, zoom, float64(page) - zoom*float64(start+length-seam)},
	}
}

// touching returns the shapes and pictures that reach out of a box of the page.
func touching(items []scene.Item, toPage scene.Matrix, box scene.Rect) (out []scene.Item) {
	for _, item := range items {
		var outline scene.Path
		reach := box
		switch item := item.(type) {
		case *scene.Shape:
			if outline = item.Path; item.Stroke != nil {
				reach = box.Inset(scene.Len(float64(item.Stroke.Width) * toPage.Zoom()))
			}
		case *scene.Image:
			outline = item.Box.Path()
		case *scene.Group:
			if inner := touching(item.Items, item.Transform.Then(toPage), box); inner != nil {
				out = append(out, &scene.Group{Transform: item.Transform, Clip: item.Clip, Items: inner})
			}
		}
		if b := outline.Transform(toPage).Bounds(); len(outline) > 0 && intersection(b, reach) != b {
			out = append(out, item)
		}
	}
	return out
}
