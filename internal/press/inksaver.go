package press

import (
	"math"
	"sync"

	"github.com/mazo-cards/mazo/internal/scene"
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
	brightestLine = 170
	palestTint    = 215 // a paler patch is only a background
)

var white = scene.Colour{R: 255, G: 255, B: 255}

// inkSaver redraws faces as line art. Since nothing dark is left that type could
// stand on, all type is made dark. It is safe for concurrent use.
type inkSaver struct{ shared sync.Map }

// items redraws items that are printed at zoom times their own size.
func (s *inkSaver) items(items []scene.Item, zoom float64) []scene.Item {
	var saved []scene.Item
	for _, item := range items {
		switch original := item.(type) {
		case *scene.Shape:
			item = saveShape(*original, zoom)
		case *scene.Text:
			text := *original
			text.Colour = darkened(text.Colour, brightestType)
			item = &text
		case *scene.Group:
			item = s.group(original, zoom)
		}
		saved = append(saved, item)
	}
	return saved
}

func (s *inkSaver) group(g *scene.Group, zoom float64) *scene.Group {
	type use struct {
		group *scene.Group
		zoom  float64
	}
	if known, ok := s.shared.Load(use{g, zoom}); ok {
		return known.(*scene.Group)
	}
	saved, m := *g, g.Transform.Explicit()
	saved.Items = s.items(g.Items, zoom*math.Sqrt(math.Abs(float64(m.A*m.D)-float64(m.B*m.C))))
	if g.Shared {
		s.shared.Store(use{g, zoom}, &saved)
	}
	return &saved
}

func saveShape(s scene.Shape, zoom float64) *scene.Shape {
	printed := func(l scene.Len) scene.Len { return scene.Len(float64(l) * zoom) }
	if s.Stroke != nil {
		stroke := *s.Stroke
		if printed(stroke.Width) >= detailWidth {
			stroke.Colour = paled(darkened(stroke.Colour, brightestLine))
		} else {
			stroke.Colour = darkened(stroke.Colour, brightestLine)
		}
		s.Stroke = &stroke
	}
	if s.Fill == nil {
		return &s
	}
	bounds, colour := s.Path.Bounds(), *s.Fill
	fill := darkened(colour, brightestLine)
	switch width := printed(min(bounds.W, bounds.H)); {
	case width < detailWidth && s.Stroke == nil && colour != white:
		s.Fill = &fill
		return &s
	case width < detailWidth:
		fill = colour
	case width < backgroundWidth && brightness(colour) < palestTint:
		fill = paled(colour)
	default:
		fill = white
	}
	s.Fill = &fill
	if s.Stroke == nil {
		s.Stroke = &scene.Stroke{Colour: darkened(colour, brightestLine), Width: scene.Len(float64(outlineWidth) / max(zoom, 1e-3)), Join: scene.RoundJoin}
	}
	return &s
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
