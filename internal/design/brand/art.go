package brand

import (
	"bytes"
	"math"
	"path"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/read/pack"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// Art is a logo or a card back: a drawing or a picture, to be placed in any box of a scene.
type Art struct {
	Name string     // its path in the pack
	At   diag.Place // where pack.yaml names it

	w, h    float64 // only their proportion matters for a drawing
	drawing *scene.Group
	picture *picture.Picture
}

func loadArt(files overlay.Files, file pack.Setting) (*Art, []diag.Finding) {
	data, err := files.Read(file.Value)
	if err != nil {
		return nil, []diag.Finding{overlay.Finding(diag.BadValue, file.At, diag.Msg("file.art", "name", file.Value), err)}
	}
	a := &Art{Name: file.Value, At: file.At}
	if !strings.EqualFold(path.Ext(a.Name), ".svg") && !bytes.HasPrefix(data, []byte("<")) {
		if a.picture, err = picture.Load(data); err != nil {
			return nil, []diag.Finding{diag.New(diag.BadValue, a.At, "brand.bad-art", "name", a.Name, "cause", diag.Cause(err)).WithHint("brand.art-formats")}
		}
		a.w, a.h = float64(a.picture.Width), float64(a.picture.Height)
		return a, nil
	}
	drawing, findings := art.Parse(files.Path(a.Name), data)
	for i, f := range findings {
		findings[i] = diag.Of(diag.BadValue, a.At, diag.Msg("brand.bad-drawing", "place", f.Place, "cause", f.Message), f.Hint).WithRelated(f.Place)
	}
	if drawing == nil {
		return nil, findings
	}
	if a.drawing = drawing.Group(scene.Colour{}); len(a.drawing.Items) == 0 {
		return nil, []diag.Finding{diag.New(diag.BadValue, a.At, "brand.blank-art", "name", a.Name).WithHint("brand.art-formats")}
	}
	a.w, a.h = float64(a.drawing.Bounds.W), float64(a.drawing.Bounds.H)
	return a, nil
}

// Fit returns the largest box of the art's proportions in the middle of another.
func (a *Art) Fit(box scene.Rect) scene.Rect {
	return a.centred(box, min(float64(box.W)/a.w, float64(box.H)/a.h))
}

// Cover returns the smallest box of the art's proportions that covers another.
func (a *Art) Cover(box scene.Rect) scene.Rect {
	return a.centred(box, max(float64(box.W)/a.w, float64(box.H)/a.h))
}

func (a *Art) centred(box scene.Rect, scale float64) scene.Rect {
	const longest = 1 << 30 // so that a sliver of a picture stays within a scene.Len
	side := func(v float64) scene.Len { return scene.Len(min(max(1, math.Round(v*scale)), longest)) }
	w, h := side(a.w), side(a.h)
	return scene.Rect{X: box.X + (box.W-w)/2, Y: box.Y + (box.H-h)/2, W: w, H: h}
}

// In draws the art as large as a box holds it, undistorted.
func (a *Art) In(box scene.Rect) scene.Item {
	box = a.Fit(box)
	if a.picture != nil {
		return &scene.Image{Box: box, Picture: a.picture}
	}
	scale := scene.Scale(float64(box.W)/a.w, float64(box.H)/a.h)
	return &scene.Group{Transform: scale.Then(scene.Translate(box.X, box.Y)), Items: []scene.Item{a.drawing}}
}

// CheckResolution returns a warning if the art is a picture with too few pixels to print in a box.
func (a *Art) CheckResolution(box scene.Rect) []diag.Finding {
	const leastDPI, inch = 300, 25_400
	box = a.Fit(box)
	needs := func(side scene.Len) int64 { return (int64(side)*leastDPI + inch/2) / inch }
	w, h := needs(box.W), needs(box.H)
	has := int64(max(a.w, a.h))
	if a.picture == nil || has >= max(w, h) {
		return nil
	}
	return []diag.Finding{diag.New(diag.PictureResolution, a.At, "brand.low-resolution",
		"name", a.Name, "width", a.picture.Width, "height", a.picture.Height, "dpi", has*leastDPI/max(w, h)).
		WithHint("brand.use-larger-art", "width", w, "height", h)}
}
