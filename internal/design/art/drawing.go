package art

import (
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Drawing is one SVG file.
type Drawing struct {
	bounds  scene.Rect
	figures []figure
	tinted  bool

	groups sync.Map // by tint
}

// Group returns the drawing with tint as its currentColor. The same tint gives
// the same shared group. It is safe for concurrent use.
func (d *Drawing) Group(tint scene.Colour) *scene.Group {
	if !d.tinted {
		tint = scene.Colour{}
	}
	group, ok := d.groups.Load(tint)
	if !ok {
		group, _ = d.groups.LoadOrStore(tint, &scene.Group{Shared: true, Bounds: d.bounds, Clip: d.bounds.Path(), Items: items(d.figures, tint)})
	}
	return group.(*scene.Group)
}

// items draws figures, with one group for each run of them that shares a clip.
func items(figures []figure, tint scene.Colour) []scene.Item {
	all := make([]scene.Item, 0, len(figures))
	for len(figures) > 0 {
		var run []scene.Item
		c := figures[0].clip
		for ; len(figures) > 0 && figures[0].clip == c; figures = figures[1:] {
			run = append(run, figures[0].item(tint))
		}
		for ; c != nil; c = c.outer {
			run = []scene.Item{&scene.Group{Clip: c.path, Items: run}}
		}
		all = append(all, run...)
	}
	return all
}

// Recoloured returns the drawing with each of its own colours put through swap.
func (d *Drawing) Recoloured(swap func(scene.Colour) scene.Colour) *Drawing {
	figures := slices.Clone(d.figures)
	for i := range figures {
		shape := &figures[i].shape
		if shape.Fill != nil {
			shape.Fill = new(swap(*shape.Fill))
		}
		if shape.Stroke != nil {
			shape.Stroke = new(*shape.Stroke)
			shape.Stroke.Colour = swap(shape.Stroke.Colour)
		}
	}
	return &Drawing{bounds: d.bounds, figures: figures, tinted: d.tinted}
}
