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

	// whole is the file's page, in pixels for a picture. Of a logo, shown leaves out the empty margins.
	whole, shown extent
	plate        scene.Colour
	drawing      *scene.Group
	picture      *picture.Picture
}

type extent struct{ x, y, w, h float64 }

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
		a.whole = extent{w: float64(a.picture.Width), h: float64(a.picture.Height)}
		a.shown = a.whole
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
		return nil, a.blank()
	}
	a.whole = extent{w: float64(a.drawing.Bounds.W), h: float64(a.drawing.Bounds.H)}
	a.shown = a.whole
	return a, nil
}

func (a *Art) blank() []diag.Finding {
	return []diag.Finding{diag.New(diag.BadValue, a.At, "brand.blank-art", "name", a.Name).WithHint("brand.art-formats")}
}

// Fit returns the largest box of the art's proportions in the middle of another.
func (a *Art) Fit(box scene.Rect) scene.Rect {
	return a.centred(box, min(float64(box.W)/a.shown.w, float64(box.H)/a.shown.h))
}

// Cover returns the smallest box of the art's proportions that covers another.
func (a *Art) Cover(box scene.Rect) scene.Rect {
	return a.centred(box, max(float64(box.W)/a.shown.w, float64(box.H)/a.shown.h))
}

func (a *Art) centred(box scene.Rect, scale float64) scene.Rect {
	const longest = 1 << 30 // so that a sliver of a picture stays within a scene.Len
	side := func(v float64) scene.Len { return scene.Len(min(max(1, math.Round(v*scale)), longest)) }
	w, h := side(a.shown.w), side(a.shown.h)
	return scene.Rect{X: box.X + (box.W-w)/2, Y: box.Y + (box.H-h)/2, W: w, H: h}
}

// page returns where the whole file lies when the art is fitted to a box.
func (a *Art) page(box scene.Rect) scene.Rect {
	box = a.Fit(box)
	across := func(v float64) scene.Len { return scene.Len(math.Round(v * float64(box.W) / a.shown.w)) }
	down := func(v float64) scene.Len { return scene.Len(math.Round(v * float64(box.H) / a.shown.h)) }
	return scene.Rect{X: box.X - across(a.shown.x), Y: box.Y - down(a.shown.y), W: across(a.whole.w), H: down(a.whole.h)}
}

// In draws the art as large as a box holds it, undistorted.
func (a *Art) In(box scene.Rect) scene.Item {
	page := a.page(box)
	var item scene.Item = &scene.Image{Box: page, Picture: a.picture}
	if a.drawing != nil {
		scale := scene.Scale(float64(page.W)/a.whole.w, float64(page.H)/a.whole.h)
		item = &scene.Group{Transform: scale.Then(scene.Translate(page.X, page.Y)), Items: []scene.Item{a.drawing}}
	}
	return &scene.Group{Clip: a.Fit(box).Path(), Items: []scene.Item{item}}
}

// CheckResolution returns a warning if the art is a picture with too few pixels to print in a box.
func (a *Art) CheckResolution(box scene.Rect) []diag.Finding {
	const leastDPI, inch = 300, 25_400
	page := a.page(box)
	needs := func(side scene.Len) int64 { return (int64(side)*leastDPI + inch/2) / inch }
	w, h := needs(page.W), needs(page.H)
	has := int64(max(a.whole.w, a.whole.h))
	if a.picture == nil || has+1 >= max(w, h) { // another program may have rounded the other way
		return nil
	}
	return []diag.Finding{diag.New(diag.PictureResolution, a.At, "brand.low-resolution",
		"name", a.Name, "width", a.picture.Width, "height", a.picture.Height, "dpi", has*leastDPI/max(w, h)).
		WithHint("brand.use-larger-art", "width", w, "height", h)}
}

// CheckAsBack returns warnings if the art has too few pixels to cover a card and its bleed,
// or is of such another shape that much of it is lost.
func (a *Art) CheckAsBack(card scene.Rect) []diag.Finding {
	const mostLost = 10 // per cent
	face := card.Inset(-scene.Bleed)
	cover := a.Cover(face)
	findings := a.CheckResolution(cover)
	if lost := 100 - 100*int64(face.W)*int64(face.H)/(int64(cover.W)*int64(cover.H)); lost > mostLost {
		findings = append(findings, diag.New(diag.UnusedBrand, a.At, "brand.back-cropped", "name", a.Name, "lost", lost).
			WithHint("brand.draw-back", "width", float64(face.W)/float64(scene.MM), "height", float64(face.H)/float64(scene.MM)))
	}
	return findings
}
