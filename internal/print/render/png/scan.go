package png

import (
	"cmp"
	"image"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Device coordinates are integers, so every CPU draws the same pixels.
const (
	pixelBits = 8
	pixel     = 1 << pixelBits // device units to a pixel
	flatness  = pixel / 16     // how far a flattened curve may stray
	lines     = 8              // scan lines to a row of pixels
)

// covered returns the pixels that a box in device units touches.
func covered(r scene.Rect) image.Rectangle {
	return image.Rect(int(r.X)>>pixelBits, int(r.Y)>>pixelBits,
		(int(r.X)+int(r.W)+pixel-1)>>pixelBits, (int(r.Y)+int(r.H)+pixel-1)>>pixelBits)
}

// edge is a side of a polygon, from top to bottom.
type edge struct {
	top, bottom scene.Point
	winding     int
	x           int // where it crosses the current scan line
}

// scanner finds how much of each pixel a path covers. x/image/vector would not
// do: it has no even-odd rule, and it counts twice where the parts of a stroke
// overlap. The fields are buffers, kept from one path to the next.
type scanner struct {
	edges, active []edge
	steps         []int32 // the change in coverage from each pixel to the next
	cover         []uint8
}

// fill calls row with the coverage of each row of pixels, starting at (x, y),
// where the path lies within area. row may change the slice but not keep it.
func (s *scanner) fill(path scene.Path, evenOdd bool, area image.Rectangle, row func(x, y int, cover []uint8)) {
	area = area.Intersect(covered(path.Bounds()))
	if area.Empty() {
		return
	}
	s.collect(path)
	width := area.Dx()
	s.steps, s.cover = slices.Grow(s.steps[:0], width+2)[:width+2], slices.Grow(s.cover[:0], width)[:width]
	inside := -1 // the bits of a winding number that count
	if evenOdd {
		inside = 1
	}
	waiting := s.edges
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(s.steps)
		for line := range lines {
			waiting = s.advance(waiting, scene.Len(y*pixel+(2*line+1)*pixel/(2*lines)))
			winding := 0
			for i := range s.active {
				was := winding&inside != 0
				winding += s.active[i].winding
				if is := winding&inside != 0; is != was {
					s.step(min(max(s.active[i].x-area.Min.X*pixel, 0), width*pixel), is)
				}
			}
		}
		sum := int32(0)
		for x := range s.cover {
			sum += s.steps[x]
			s.cover[x] = uint8(min(sum/lines, 255))
		}
		row(area.Min.X, y, s.cover)
	}
}

func (s *scanner) collect(path scene.Path) {
	s.edges, s.active = s.edges[:0], s.active[:0]
	for _, contour := range path.Flatten(flatness) {
		a := contour.Points[len(contour.Points)-1]
		for _, b := range contour.Points {
			if a.Y < b.Y {
				s.edges = append(s.edges, edge{top: a, bottom: b, winding: 1})
			} else if a.Y > b.Y {
				s.edges = append(s.edges, edge{top: b, bottom: a, winding: -1})
			}
			a = b
		}
	}
	slices.SortFunc(s.edges, func(a, b edge) int { return cmp.Compare(a.top.Y, b.top.Y) })
}

// advance makes active the edges that cross scan line y, from left to right, and
// returns those that start lower down.
func (s *scanner) advance(waiting []edge, y scene.Len) []edge {
	for ; len(waiting) > 0 && waiting[0].top.Y <= y; waiting = waiting[1:] {
		s.active = append(s.active, waiting[0])
	}
	kept := s.active[:0]
	for _, e := range s.active {
		if e.bottom.Y <= y {
			continue
		}
		e.x = int(int64(e.top.X) + int64(e.bottom.X-e.top.X)*int64(y-e.top.Y)/int64(e.bottom.Y-e.top.Y))
		// The order hardly changes from line to line, which suits an insertion sort.
		kept = append(kept, e)
		for i := len(kept) - 1; i > 0 && kept[i-1].x > e.x; i-- {
			kept[i-1], kept[i] = e, kept[i-1]
		}
	}
	s.active = kept
	return waiting
}

// step records that one scan line enters or leaves the shape at x.
func (s *scanner) step(x int, enters bool) {
	part := int32(x % pixel)
	here, next := pixel-part, part
	if !enters {
		here, next = -here, -next
	}
	s.steps[x/pixel] += here
	s.steps[x/pixel+1] += next
}
