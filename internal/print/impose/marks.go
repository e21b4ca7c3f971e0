package impose

import "github.com/mazo-cards/mazo/internal/design/scene"

var (
	cutStroke  = &scene.Stroke{Width: 150, Join: scene.RoundJoin}
	foldStroke = &scene.Stroke{Width: 150, Dash: []scene.Len{1500, 1000}}
	// A white edge keeps a line visible on dark art.
	cutEdge  = &scene.Stroke{Colour: scene.White, Width: 350, Join: scene.RoundJoin}
	foldEdge = &scene.Stroke{Colour: scene.White, Width: 350, Dash: foldStroke.Dash}
)

// CutLine draws a path as a line to cut along, which is solid.
func CutLine(path scene.Path) []scene.Item { return withWhiteEdge(path, cutEdge, cutStroke) }

// FoldLine draws a path as a line to fold along, which is dashed.
func FoldLine(path scene.Path) []scene.Item { return withWhiteEdge(path, foldEdge, foldStroke) }

func withWhiteEdge(path scene.Path, edge, stroke *scene.Stroke) []scene.Item {
	if len(path) == 0 {
		return nil
	}
	return []scene.Item{&scene.Shape{Path: path, Stroke: edge}, &scene.Shape{Path: path, Stroke: stroke}}
}

// registrationMark returns a cross in a diamond, for lining up two sheets.
func registrationMark(x, y scene.Len) scene.Path {
	const arm, r = 2500, 1250
	diamond := scene.Polygon(scene.Point{X: x - r, Y: y}, scene.Point{X: x, Y: y - r}, scene.Point{X: x + r, Y: y}, scene.Point{X: x, Y: y + r})
	return append(append(diamond, scene.StraightLine(x-arm, y, x+arm, y)...), scene.StraightLine(x, y-arm, x, y+arm)...)
}
