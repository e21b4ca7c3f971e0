package art

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
)

var namedColours = map[string]string{
	"black": "#000", "silver": "#c0c0c0", "gray": "#808080", "grey": "#808080", "white": "#fff", "maroon": "#800000",
	"red": "#f00", "purple": "#800080", "fuchsia": "#f0f", "green": "#008000", "lime": "#0f0", "olive": "#808000",
	"yellow": "#ff0", "navy": "#000080", "blue": "#00f", "teal": "#008080", "aqua": "#0ff", "orange": "#ffa500",
}

// Colour reads #rgb, #rrggbb or one of the basic colour names of CSS.
func Colour(text string) (colour scene.Colour, ok bool) {
	if hex, named := namedColours[strings.ToLower(text)]; named {
		text = hex
	}
	digits, hash := strings.CutPrefix(text, "#")
	v, err := strconv.ParseUint(digits, 16, 24)
	switch {
	case !hash || err != nil:
		return colour, false
	case len(digits) == 3:
		return scene.Colour{R: uint8(v>>8) * 17, G: uint8(v>>4&15) * 17, B: uint8(v&15) * 17}, true
	}
	return scene.Colour{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v)}, len(digits) == 6
}

// paint is a fill or a stroke. The zero value is none.
type paint struct {
	colour  *scene.Colour
	current bool    // it is currentColor
	fade    float64 // 0 is opaque, and 1 invisible
	server  string  // the url of a gradient or a pattern, which matters only if a shape takes it
}

var errBadColour = diag.Msg("art.bad-colour")

func parsePaint(text string) (paint, error) {
	if strings.HasPrefix(text, "url(") {
		return paint{server: text}, nil
	}
	// Inkscape adds the inks of a colour that was picked in CMYK.
	text, _, _ = strings.Cut(strings.ToLower(text), " icc-color(")
	if colour, ok := Colour(text); ok || text == "currentcolor" {
		return paint{colour: &colour, current: !ok}, nil
	}
	if c, ok := colornames.Map[text]; ok {
		return paint{colour: &scene.Colour{R: c.R, G: c.G, B: c.B}}, nil
	}
	switch {
	case text == "none" || text == "transparent":
		return paint{}, nil
	case strings.HasPrefix(text, "rgb"):
		return parseRGB(text)
	case len(text) == len("#rrggbbaa"):
		colour, ok := Colour(text[:7])
		if alpha, err := strconv.ParseUint(text[7:], 16, 8); ok && err == nil {
			return paint{colour: &colour, fade: 1 - float64(alpha)/255}, nil
		}
	}
	return paint{}, errBadColour
}

// parseRGB reads rgb() and rgba(), with numbers or percentages.
func parseRGB(text string) (paint, error) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("(), /", r) })[1:]
	if len(parts) != 3 && len(parts) != 4 {
		return paint{}, errBadColour
	}
	shares, full := [4]float64{3: 1}, [4]float64{255, 255, 255, 1}
	for i, part := range parts {
		var err error
		if shares[i], err = share(part, full[i]); err != nil {
			return paint{}, errBadColour
		}
	}
	level := func(i int) uint8 { return uint8(math.Round(255 * shares[i])) }
	return paint{colour: &scene.Colour{R: level(0), G: level(1), B: level(2)}, fade: 1 - shares[3]}, nil
}

// share reads a percentage, or a number out of full, as a value from 0 to 1.
func share(text string, full float64) (float64, error) {
	text, percent := strings.CutSuffix(text, "%")
	if percent {
		full = 100
	}
	v, err := coordinate(text)
	return min(max(v/full, 0), 1), err
}

func parseFade(opacity string) (float64, error) {
	v, err := share(opacity, 1)
	return 1 - v, err
}

// opaque returns a paint as the plain colour that it comes to, and reports one that is no such thing.
func (r *reader) opaque(p paint, fade float64, s style) paint {
	// Sliders often stop just short of either end.
	const nearly = 0.025
	if p.server != "" {
		p = r.swatch(p.server)
	}
	switch opacity := (1 - p.fade) * (1 - fade) * (1 - s.fade); {
	case p.colour == nil || opacity < nearly:
		return paint{}
	case opacity < 1-nearly:
		r.fail(diag.Msg("art.has-opacity"), diag.Msg("art.use-flat-colours"))
	}
	if p.current && s.current.colour != nil {
		return s.current
	}
	return p
}

// swatch returns the colour of a gradient that has only one, which is how Inkscape saves a named colour.
func (r *reader) swatch(url string) (p paint) {
	e := r.target(url)
	for hops := 0; e != nil && len(e.children) == 0 && hops < maxDepth; hops++ {
		e = r.target(e.get("href"))
	}
	switch {
	case e == nil:
		r.fail(diag.Msg("art.no-target", "reference", url), diag.Msg("art.save-again"))
	case !strings.HasSuffix(e.name, "Gradient"):
		r.fail(diag.Msg("art.has-pattern"), diag.Msg("art.use-flat-colours"))
	default:
		for i, stop := range e.children {
			next := r.stop(stop)
			if next.colour == nil || i > 0 && (*next.colour != *p.colour || next.fade != p.fade) {
				r.fail(diag.Msg("art.has-gradient"), diag.Msg("art.use-flat-colours"))
				return paint{}
			}
			p = next
		}
	}
	return p
}

// stop returns the colour of a gradient's stop, or none if that cannot be read.
func (r *reader) stop(e *element) paint {
	p, fade := paint{colour: &scene.Colour{}}, 0.0
	for _, a := range r.properties(e) {
		switch a.name {
		case "stop-color":
			p, _ = parsePaint(a.value)
		case "stop-opacity":
			fade, _ = parseFade(a.value)
		}
	}
	p.fade = max(p.fade, fade)
	return p
}
