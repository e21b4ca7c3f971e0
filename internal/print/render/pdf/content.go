package pdf

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/separate"
)

// encoder turns items into drawing operators, on one goroutine. A page's first
// operator sets the unit to a micrometre, so coordinates are plain integers.
type encoder struct {
	res      *resources
	fonts    map[*font.Face]*usedFont
	deflater *deflater
	err      error

	out        []byte
	zoom       float64 // how much the open groups enlarge what is drawn
	state      state
	inText     bool
	pen        scene.Point // where the last run of text started
	parentForm *form       // the form being encoded, which must list what it draws
}

// state remembers what was last set in PDF's graphics state, so that it is not set
// again. The zero value means that nothing is known to be set.
type state struct {
	fill      scene.Colour
	ink       separate.Ink // the fill, for a press
	hasFill   bool
	overprint bool
	stroke    *scene.Stroke
	font      *font.Face
	em        scene.Len
}

// usedFont is a font with the characters that one encoder has written in it.
type usedFont struct {
	name  string
	runes [1 << 16]bool
}

func (e *encoder) page(p Page) encodedPage {
	// fpdf states a page's size to two decimals, so y is flipped about that rounded height.
	size := fpdf.SizeType{Wd: math.Round(points(p.W)*100) / 100, Ht: math.Round(points(p.H)*100) / 100}
	e.state, e.zoom = state{}, 1
	e.out = append(e.out[:0], ".002834645669 0 0 -.002834645669 0 "...)
	e.decimal(size.Ht)
	e.op("cm")
	e.ints("M", scene.MitreLimit)
	if press := e.res.doc.Press; press != nil {
		var err error
		if p.Items, err = press.Page(p.Items, scene.Rect{W: p.W, H: p.H}); err != nil {
			e.err = cmp.Or(e.err, err)
			return encodedPage{}
		}
		p.Trim = cmp.Or(p.Trim, scene.Rect{W: p.W, H: p.H})
	}
	e.items(p.Items)
	return encodedPage{size, p.Trim, e.deflater.deflate(e.out)}
}

func (e *encoder) items(items []scene.Item) {
	for _, item := range items {
		if text, ok := item.(*scene.Text); ok {
			e.text(text)
			continue
		}
		e.endText()
		e.setOverprint(e.res.doc.Press != nil && e.res.doc.Spot != "") // die lines must not cut into the art
		switch item := item.(type) {
		case *scene.Shape:
			e.shape(item)
		case *scene.Image:
			e.image(item)
		case *scene.Group:
			e.group(item)
		}
	}
	e.endText()
}

func (e *encoder) group(g *scene.Group) {
	outer, outerZoom := e.state, e.zoom
	e.zoom *= g.Transform.Zoom()
	e.op("q")
	e.transform(g.Transform)
	if len(g.Clip) > 0 {
		e.path(g.Clip)
		e.op("W n")
	}
	if g.Shared {
		e.shared(g)
	} else {
		e.items(g.Items)
	}
	e.op("Q")
	e.state, e.zoom = outer, outerZoom
}

// shared draws fixed art as a form, which the file holds once.
func (e *encoder) shared(g *scene.Group) {
	f, err := e.res.form(zoomedGroup{g, e.zoom}, func() (*form, error) {
		inner := encoder{res: e.res, fonts: e.fonts, deflater: e.deflater, zoom: e.zoom, parentForm: newForm(g.Bounds)}
		inner.transform(scene.Translate(-g.Bounds.X, -g.Bounds.Y))
		inner.items(g.Items)
		inner.parentForm.content = e.deflater.deflate(inner.out)
		return inner.parentForm, inner.err
	})
	if err != nil {
		e.err = cmp.Or(e.err, err)
		return
	}
	if e.parentForm != nil && !slices.Contains(e.parentForm.forms, fpdf.Template(f)) {
		e.parentForm.forms = append(e.parentForm.forms, f)
	}
	e.transform(scene.Translate(g.Bounds.X, g.Bounds.Y))
	e.draw(f.name())
}

func (e *encoder) image(img *scene.Image) {
	stored, err := e.res.picture(img, e.zoom)
	if err != nil {
		e.err = cmp.Or[error](e.err, diag.Msg("write.pdf-picture", "width", img.Picture.Width, "height", img.Picture.Height, "cause", err))
		return
	}
	if e.parentForm != nil {
		e.parentForm.images[stored.name] = stored.info
	}
	e.op("q")
	e.transform(scene.MirrorY(1).Then(img.Placement())) // in PDF, a picture's bottom row is at y = 0
	e.draw(stored.name)
	e.op("Q")
}

func (e *encoder) draw(name string) {
	e.out = append(e.out, name...)
	e.op(" Do")
}

func (e *encoder) shape(s *scene.Shape) {
	stroked := s.Stroke != nil && s.Stroke.Width > 0
	if len(s.Path) == 0 || s.Fill == nil && !stroked {
		return
	}
	paint := "S"
	if stroked {
		e.setStroke(s.Stroke)
	}
	if s.Fill != nil {
		e.setFill(*s.Fill)
		paint = "f"
		if stroked {
			paint = "B"
		}
		if s.EvenOdd {
			paint += "*"
		}
	}
	e.path(s.Path)
	e.op(paint)
}

func (e *encoder) path(path scene.Path) {
	for i := range path {
		for _, p := range path[i].Points() {
			e.integer(p.X)
			e.integer(p.Y)
		}
		e.out = append(e.out, "mlch"[path[i].Op], '\n')
	}
}

func (e *encoder) text(t *scene.Text) {
	used := e.fonts[t.Font]
	if used == nil {
		name, err := e.res.font(t.Font)
		e.err = cmp.Or(e.err, err)
		used = &usedFont{name: name}
		e.fonts[t.Font] = used
	}
	if press := e.res.doc.Press; press != nil {
		e.setInk(press.TextInk(t.Colour, t.Size*e.zoom))
		e.setOverprint(t.Overprint)
	} else {
		e.setFill(t.Colour)
	}
	if !e.inText {
		e.inText, e.pen = true, scene.Point{}
		e.op("BT 1 0 0 -1 0 0 Tm") // the page's y runs down, but a glyph's runs up
	}
	if em := t.Em(); e.state.font != t.Font || e.state.em != em {
		e.state.font, e.state.em = t.Font, em
		e.out = append(append(e.out, used.name...), ' ')
		e.ints("Tf", em)
	}
	e.integer(t.At.X - e.pen.X)
	e.integer(e.pen.Y - t.At.Y)
	e.pen = t.At
	// In a TJ array, a number moves the pen back.
	if e.out = append(e.out, "Td["...); t.Indent != 0 {
		e.out = strconv.AppendInt(e.out, int64(-t.Indent), 10)
	}
	e.out = append(e.out, '(')
	kerns := t.Kerns
	for at, r := range t.Text {
		if len(kerns) > 0 && int(kerns[0].At) == at {
			e.out, kerns = append(strconv.AppendInt(append(e.out, ')'), int64(-kerns[0].By), 10), '('), kerns[1:]
		}
		if r >= rune(len(used.runes)) || r == utf8.RuneError && !utf8.ValidString(t.Text) {
			e.err = cmp.Or[error](e.err, diag.Msg("write.pdf-text", "text", t.Text))
			break
		}
		used.runes[r] = true
		e.out = appendEscaped(appendEscaped(e.out, byte(r>>8)), byte(r))
	}
	e.op(")]TJ")
}

func appendEscaped(out []byte, b byte) []byte {
	switch b {
	case '(', ')', '\\':
		return append(out, '\\', b)
	case '\r':
		return append(out, '\\', 'r')
	}
	return append(out, b)
}

func (e *encoder) endText() {
	if e.inText {
		e.inText = false
		e.op("ET")
	}
}

func (e *encoder) setFill(c scene.Colour) {
	if press := e.res.doc.Press; press != nil {
		e.setInk(press.ShapeInk(c))
	} else if !e.state.hasFill || e.state.fill != c {
		e.state.fill, e.state.hasFill = c, true
		e.colour(c, "k", "g", "rg")
	}
}

func (e *encoder) setStroke(s *scene.Stroke) {
	if e.state.stroke == s {
		return
	}
	e.state.stroke = s
	if e.res.doc.Spot != "" {
		e.op(strokeInSpot)
	} else {
		e.colour(s.Colour, "K", "G", "RG")
	}
	e.ints("w", s.Width)
	e.ints("J", scene.Len(s.Cap))
	e.ints("j", scene.Len(s.Join))
	e.out = append(e.out, '[')
	e.ints("]0 d", s.DashPattern()...)
}

// colour sets a colour with whichever of the three operators suits it.
func (e *encoder) colour(c scene.Colour, cmyk, grey, rgb string) {
	switch {
	case e.res.doc.Press != nil:
		e.ink(e.res.doc.Press.ShapeInk(c), cmyk)
	case c != scene.Colour{}:
		for _, v := range [...]uint8{c.R, c.G, c.B} {
			e.decimal(math.Round(float64(v)/255*1e4) / 1e4)
		}
		e.op(rgb)
	case e.res.doc.PureBlack:
		e.ints(cmyk, 0, 0, 0, 1)
	default:
		e.ints(grey, 0)
	}
}

func (e *encoder) transform(m scene.Matrix) {
	if m == (scene.Matrix{}) || m == scene.Translate(0, 0) {
		return
	}
	for _, v := range [...]float64{m.A, m.B, m.C, m.D, m.E, m.F} {
		e.decimal(v)
	}
	e.op("cm")
}

func (e *encoder) op(name string) { e.out = append(append(e.out, name...), '\n') }

func (e *encoder) ints(op string, operands ...scene.Len) {
	for _, v := range operands {
		e.integer(v)
	}
	e.op(op)
}

func (e *encoder) integer(v scene.Len) { e.out = append(strconv.AppendInt(e.out, int64(v), 10), ' ') }

func (e *encoder) decimal(v float64) {
	if whole := scene.Len(v); float64(whole) == v {
		e.integer(whole)
		return
	}
	e.out = append(strconv.AppendFloat(e.out, v, 'f', -1, 32), ' ')
}
