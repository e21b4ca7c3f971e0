package press

import (
	"math"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// What the ink saver does to a patch of colour depends on its narrower side.
const (
	// A patch narrower than this is a detail and is kept. No type fits on it.
	detailWidth = 2 * scene.MM
	// A patch wider than this is a background and turns white. One in between
	// turns pale, so that icons keep their colours.
	backgroundWidth = 14 * scene.MM
	outlineWidth    = scene.MM / 5
)

// Brightnesses, from 0 for black to 255 for white.
const (
	brightestType = 60
	palestTint    = 215 // a paler patch is only a background
	leastContrast = 60  // a line that stands out less is only texture
)

// inkSaver redraws faces as line art. What stood out from a background that is
// gone must now stand out from white paper, so light type and light icons turn
// dark. It is safe for concurrent use.
type inkSaver struct{ shared sync.Map }

// patch is an area of colour as the layout drew it.
type patch struct {
	box    scene.Rect
	colour scene.Colour
}

// backdrop is what has been drawn so far in one group's coordinates.
type backdrop struct {
	zoom    float64 // the printed size of a unit, in micrometres
	base    scene.Colour
	patches []patch
}

// under returns the colour behind the middle of a box.
func (b *backdrop) under(box scene.Rect) scene.Colour {
	middle := scene.Point{X: box.X + box.W/2, Y: box.Y + box.H/2}
	for _, p := range slices.Backward(b.patches) {
		if contains(p.box, middle) {
			return p.colour
		}
	}
	return b.base
}

func (s *inkSaver) face(piece scene.Piece, side scene.Side) []scene.Item {
	items := s.items(piece.Face(side), &backdrop{zoom: 1, base: scene.White})
	if items == nil {
		return nil
	}
	// An outline at the edge of the bleed would look like a line to cut along.
	return []scene.Item{&scene.Group{Clip: piece.Box().Inset(-scene.Bleed + 2*outlineWidth).Path(), Items: items}}
}

func (s *inkSaver) items(items []scene.Item, b *backdrop) (saved []scene.Item) {
	for i, item := range items {
		switch original := item.(type) {
		case *scene.Shape:
			item = b.shape(*original)
		case *scene.Text:
			if text := *original; !onPhoto(text, items[:i]) {
				text.Colour = darkened(text.Colour, brightestType)
				item = &text
			}
		case *scene.Group:
			item = s.group(original, b)
		}
		saved = append(saved, item)
	}
	return saved
}

// onPhoto reports whether text lies on a picture that hides the paper. Pictures
// print as they are, so such text keeps its colour.
func onPhoto(text scene.Text, below []scene.Item) bool {
	return slices.ContainsFunc(below, func(item scene.Item) bool {
		photo, ok := item.(*scene.Image)
		if !ok || !contains(photo.Box, text.At) {
			return false
		}
		file, err := photo.File(1)
		return err == nil && file.Opaque()
	})
}

func contains(box scene.Rect, p scene.Point) bool {
	return box.X <= p.X && p.X < box.X+box.W && box.Y <= p.Y && p.Y < box.Y+box.H
}

// groupUse is all that the redrawing of a group depends on.
type groupUse struct {
	group *scene.Group
	zoom  float64
	base  scene.Colour
}

// savedGroup is a redrawn group, with the patches that it had in its parent's coordinates.
type savedGroup struct {
	group   scene.Group
	patches []patch
}

func (s *inkSaver) group(g *scene.Group, outer *backdrop) *scene.Group {
	m := g.Transform.Explicit()
	moved := func(box scene.Rect) scene.Rect { return box.Path().Transform(m).Bounds() }
	use := groupUse{g, outer.zoom * math.Sqrt(math.Abs(float64(m.A*m.D)-float64(m.B*m.C))), outer.under(moved(extent(g)))}
	known, ok := s.shared.Load(use)
	if !ok {
		saved, inner := &savedGroup{group: *g}, backdrop{zoom: use.zoom, base: use.base}
		saved.group.Items = s.items(g.Items, &inner)
		for _, p := range inner.patches {
			saved.patches = append(saved.patches, patch{moved(p.box), p.colour})
		}
		if known = saved; g.Shared {
			known, _ = s.shared.LoadOrStore(use, saved)
		}
	}
	saved := known.(*savedGroup)
	outer.patches = append(outer.patches, saved.patches...)
	return &saved.group
}

// extent returns a box around a group's art, in its items' coordinates.
func extent(g *scene.Group) scene.Rect {
	if g.Shared {
		return g.Bounds
	}
	var all scene.Path
	for _, item := range g.Items {
		switch item := item.(type) {
		case *scene.Shape:
			all = append(all, item.Path...)
		case *scene.Group:
			all = append(all, extent(item).Path().Transform(item.Transform)...)
		}
	}
	return all.Bounds()
}

func (b *backdrop) shape(s scene.Shape) *scene.Shape {
	printed := func(l scene.Len) scene.Len { return scene.Len(float64(l) * b.zoom) }
	box := s.Path.Bounds()
	under := b.under(box)
	if s.Stroke != nil {
		stroke := *s.Stroke
		if stroke.Colour = onWhite(stroke.Colour, under); s.Fill != nil {
			// An outline may be there to stand out from its own fill.
			if other := onWhite(s.Stroke.Colour, *s.Fill); brightness(other) < brightness(stroke.Colour) {
				stroke.Colour = other
			}
		}
		if printed(stroke.Width) >= detailWidth {
			stroke.Colour = paled(stroke.Colour)
		}
		s.Stroke = &stroke
	}
	if s.Fill == nil {
		return &s
	}
	colour, fill := *s.Fill, scene.White
	switch width := printed(min(box.W, box.H)); {
	case width < detailWidth:
		if s.Stroke == nil {
			fill = onWhite(colour, under)
			s.Fill = &fill
		}
		return &s
	case width < backgroundWidth && brightness(colour) < palestTint:
		fill = paled(colour)
	}
	// A path of several parts, such as a pattern of dots, does not fill its box.
	if !slices.ContainsFunc(s.Path[1:], func(step scene.Segment) bool { return step.Op == scene.Move }) {
		b.patches = append(b.patches, patch{box, colour})
	}
	if s.Fill = &fill; s.Stroke == nil {
		s.Stroke = &scene.Stroke{Colour: onWhite(colour, under), Width: scene.Len(float64(outlineWidth) / b.zoom), Join: scene.RoundJoin}
	}
	return &s
}

// onWhite returns a colour that stands out from white paper about as much as c
// did from the colour under it.
func onWhite(c, under scene.Colour) scene.Colour {
	switch contrast := brightness(c) - brightness(under); {
	case contrast > leastContrast:
		return darkened(c, max(brightestType, 255-3*contrast/2))
	case contrast < -leastContrast:
		return c
	case brightness(c) < palestTint-leastContrast:
		return paled(c)
	default:
		return darkened(c, palestTint)
	}
}

// brightness runs from 0 for black to 255 for white.
func brightness(c scene.Colour) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }

// darkened keeps a colour's hue and makes it no brighter than most.
func darkened(c scene.Colour, most int) scene.Colour {
	b := brightness(c)
	if b <= most {
		return c
	}
	dim := func(v uint8) uint8 { return uint8(int(v) * most / b) }
	return scene.Colour{R: dim(c.R), G: dim(c.G), B: dim(c.B)}
}

// paled keeps a quarter of a colour's ink.
func paled(c scene.Colour) scene.Colour {
	return scene.Colour{R: 255 - (255-c.R)/4, G: 255 - (255-c.G)/4, B: 255 - (255-c.B)/4}
}
