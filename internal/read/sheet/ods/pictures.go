package ods

import (
	"math"
	"regexp"
	"strings"

	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/read/sheet/grid"
	"github.com/mazo-cards/mazo/internal/read/sheet/xmlwalk"
)

// placePicture adds the picture of a frame or a shape, unless it is a link to a file outside.
func (d *document) placePicture(g *grid.Grid, e drawn, file string) error {
	name := strings.TrimPrefix(file, "./")
	if !d.archive.Has(name) && !strings.HasPrefix(name, "Pictures/") {
		return nil
	}
	data, err := d.archive.Picture(name)
	if err != nil {
		return err
	}
	s := d.styles.resolve(e.Attr("style-name"))
	view := picture.View{Crop: cropOf(s.clip), FlipX: strings.Contains(s.mirror, "horizontal"), FlipY: strings.Contains(s.mirror, "vertical")}
	frame, turn := e.frame()
	view.Turn = turn
	g.AddPicture(grid.Picture{Embedded: &picture.Embedded{Data: data, View: view}, Box: g.BoxOf(frame), Omitted: d.omitted(e)}, frame)
	return nil
}

// call matches a name and its arguments, such as "translate (1cm 2cm)".
var call = regexp.MustCompile(`(\w+)\s*\(([^)]*)\)`)

func arguments(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", " ")) }

// cropOf reads a clip such as "rect(0cm, 0cm, 2.5cm, 0cm)", which goes clockwise from the top.
func cropOf(clip string) picture.Crop {
	var sides []string
	if match := call.FindStringSubmatch(clip); match != nil {
		sides = arguments(match[2])
	}
	if len(sides) != 4 {
		return picture.Crop{}
	}
	return picture.Crop{Top: points(sides[0]), Right: points(sides[1]), Bottom: points(sides[2]), Left: points(sides[3]), InPoints: true}
}

// transformed applies steps such as "rotate (0.52) translate (1cm 2cm)" to a frame. It
// returns the upright box around the result, and its turn in degrees clockwise.
func transformed(f grid.Frame, steps string) (_ grid.Frame, turn float64) {
	if steps == "" {
		return f, 0
	}
	x, y := f.X+f.Width/2, f.Y+f.Height/2
	for _, step := range call.FindAllStringSubmatch(steps, -1) {
		switch args := append(arguments(step[2]), "", ""); step[1] {
		case "rotate":
			angle := -xmlwalk.Float(args[0]) // the file has radians, anticlockwise
			sin, cos := math.Sincos(angle)
			x, y, turn = x*cos-y*sin, x*sin+y*cos, turn+angle
		case "translate":
			x, y = x+points(args[0]), y+points(args[1])
		}
	}
	sin, cos := math.Abs(math.Sin(turn)), math.Abs(math.Cos(turn))
	f.Width, f.Height = f.Width*cos+f.Height*sin, f.Width*sin+f.Height*cos
	f.X, f.Y = x-f.Width/2, y-f.Height/2
	return f, turn * 180 / math.Pi
}
