// Package svg draws one face of a piece as a standalone SVG document.
//
// Text becomes glyph outlines, so a browser cannot wrap it differently from the
// PDF, and an editor's words never appear as markup.
package svg

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"hash/fnv"
	"io"
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

// Options changes how a face is drawn.
type Options struct {
	Guides bool // show the cut, the folds and the band outside the safe area
}

// Face writes one side of a piece, cut to its shape, at its true size. Ids come
// from what they define, so several faces can share a web page.
func Face(w io.Writer, piece scene.Piece, side scene.Side, options Options) error {
	d := drawing{defined: map[string]bool{}, glyphs: map[glyph]string{}}
	outline := piece.Outline(side)
	items := []scene.Item{&scene.Shape{Path: outline, Fill: new(scene.White)}}
	fmt.Fprintf(&d.body, `<g clip-path="url(#%s)">`, d.clip(outline))
	d.items(append(items, piece.Face(side)...), 1)
	if options.Guides {
		d.guides(outline, piece.Creases(side))
	}
	if d.err != nil {
		return d.err
	}
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%smm" height="%smm" viewBox="0 0 %d %d">`+
		"<defs>%s</defs>%s</g></svg>\n",
		number(float64(piece.W)/1000), number(float64(piece.H)/1000), piece.W, piece.H, &d.defs, &d.body)
	return err
}

type glyph struct {
	face *font.Face
	r    rune
}

type drawing struct {
	defs, body bytes.Buffer
	defined    map[string]bool
	glyphs     map[glyph]string // ids; empty for a glyph with no ink
	err        error
}

// items draws items that the groups around them enlarge by zoom.
func (d *drawing) items(items []scene.Item, zoom float64) {
	for _, item := range items {
		switch item := item.(type) {
		case *scene.Shape:
			d.shape(item)
		case *scene.Text:
			d.text(item)
		case *scene.Image:
			d.image(item, zoom)
		case *scene.Group:
			d.body.WriteString("<g")
			if item.Transform != (scene.Matrix{}) {
				fmt.Fprintf(&d.body, ` transform="%s"`, matrix(item.Transform))
			}
			if len(item.Clip) > 0 {
				fmt.Fprintf(&d.body, ` clip-path="url(#%s)"`, d.clip(item.Clip))
			}
			d.body.WriteString(">")
			d.items(item.Items, zoom*item.Transform.Zoom())
			d.body.WriteString("</g>")
		}
	}
}

func (d *drawing) shape(s *scene.Shape) {
	fill := "none"
	if s.Fill != nil {
		fill = s.Fill.Hex()
	}
	fmt.Fprintf(&d.body, `<path d="%s" fill="%s"`, pathData(s.Path), fill)
	if s.EvenOdd {
		d.body.WriteString(` fill-rule="evenodd"`)
	}
	if line := s.Stroke; line != nil {
		fmt.Fprintf(&d.body, ` stroke="%s" stroke-width="%d" stroke-linecap="%s" stroke-linejoin="%s"`, line.Colour.Hex(), line.Width,
			[...]string{"butt", "round", "square"}[line.Cap], [...]string{"miter", "round", "bevel"}[line.Join])
		if len(line.Dash) > 0 {
			fmt.Fprintf(&d.body, ` stroke-dasharray="%s"`, bytes.Trim(fmt.Append(nil, line.Dash), "[]"))
		}
	}
	d.body.WriteString("/>")
}

func (d *drawing) text(t *scene.Text) {
	fmt.Fprintf(&d.body, `<g fill="%s" transform="translate(%d %d) scale(%s)">`, t.Colour.Hex(), t.At.X, t.At.Y, number(float64(t.Em())/1000))
	for r, x := range t.Glyphs() {
		if id := d.glyph(glyph{t.Font, r}); id != "" {
			fmt.Fprintf(&d.body, `<use href="#%s" x="%d"/>`, id, x)
		}
	}
	d.body.WriteString("</g>")
}

func (d *drawing) glyph(g glyph) string {
	id, known := d.glyphs[g]
	if known {
		return id
	}
	if path := scene.AppendGlyph(nil, g.face, g.r, scene.Point{}, 0, 1); len(path) > 0 {
		id = d.define("g", `<path id="%s" d="%s"/>`, path)
	}
	d.glyphs[g] = id
	return id
}

func (d *drawing) clip(path scene.Path) string {
	return d.define("c", `<clipPath id="%s"><path d="%s"/></clipPath>`, path)
}

// define writes an element around a path once, and returns its id.
func (d *drawing) define(prefix, element string, path scene.Path) string {
	data, hash := pathData(path), fnv.New64a()
	hash.Write(data)
	id := prefix + strconv.FormatUint(hash.Sum64(), 36)
	if !d.defined[id] {
		d.defined[id] = true
		fmt.Fprintf(&d.defs, element, id, data)
	}
	return id
}

func (d *drawing) image(img *scene.Image, zoom float64) {
	// A document shown by <img> cannot load other files, so the picture goes inside it.
	file, err := img.File(zoom)
	d.err = cmp.Or(d.err, err)
	url := "data:" + file.MediaType() + ";base64," + base64.StdEncoding.EncodeToString(file.Data)
	// Browsers round an image's own box before they transform it, so it is not 1 × 1.
	const side = 1000
	fmt.Fprintf(&d.body, `<image width="%d" height="%[1]d" preserveAspectRatio="none" transform="%s" href="%s"/>`,
		side, matrix(scene.Scale(1.0/side, 1.0/side).Then(img.Placement())), url)
}

// guides are drawn inside the face's clip, which hides the outer half of a line
// along the cut.
func (d *drawing) guides(outline, creases scene.Path) {
	fmt.Fprintf(&d.body, `<g class="guides" fill="none" stroke-linejoin="round">`+
		`<path d="%s" stroke="#00aeef" stroke-opacity=".35" stroke-width="%d"/>`+
		`<path d="%[1]s" stroke="#ec008c" stroke-width="700"/>`, pathData(outline), 2*scene.Safe)
	if len(creases) > 0 {
		fmt.Fprintf(&d.body, `<path d="%s" stroke="#ec008c" stroke-width="300" stroke-dasharray="1500 1000"/>`, pathData(creases))
	}
	d.body.WriteString("</g>")
}

func pathData(path scene.Path) []byte {
	var data []byte
	for i := range path {
		data = append(data, "MLCZ"[path[i].Op])
		for j, p := range path[i].Points() {
			if j > 0 {
				data = append(data, ' ')
			}
			data = strconv.AppendInt(append(strconv.AppendInt(data, int64(p.X), 10), ' '), int64(p.Y), 10)
		}
	}
	return data
}

func matrix(m scene.Matrix) string {
	return fmt.Sprintf("matrix(%s %s %s %s %s %s)", number(m.A), number(m.B), number(m.C), number(m.D), number(m.E), number(m.F))
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 32) }
