package layout

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/art"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/overlay"
	"github.com/mazo-cards/mazo/internal/text/words"
)

// suggest replaces a finding's hint when name looks like a typo of a known one.
func suggest(f diag.Finding, name string, known []string) diag.Finding {
	if i := words.Closest(name, known); i >= 0 {
		return f.WithHint("hint.did-you-mean", "meant", known[i])
	}
	return f
}

func (p *planner) lookUp(name string, at diag.Place, fields *values.Set) (values.Value, bool) {
	v, ok := fields.Get(name)
	if !ok {
		known := fields.Names()
		data := slices.DeleteFunc(slices.Clone(known), func(name string) bool {
			v, _ := fields.Get(name)
			return v.Word
		})
		p.fail(suggest(mistake(at, "layout.no-field", "name", name).WithHint("layout.fields-here", "fields", data), name, known))
	} else if cited := values.RuleInWord.FindStringSubmatch(v.Text); v.Word && cited != nil {
		p.fail(mistake(at, "layout.no-rule-figure", "word", name, "figure", cited[1]).
			WithHint("layout.figure-names"))
	}
	return v, ok
}

// expand fills in a template that names something, such as a part or a colour.
// It is not ok when the template is absent or has a mistake.
func (p *planner) expand(t template, fields *values.Set) (text string, ok bool) {
	for _, token := range t.tokens {
		if !token.Field {
			text += token.Text
			continue
		}
		v, ok := p.lookUp(token.Text, t.at, fields)
		if !ok {
			return "", false
		}
		if v.Cells != nil || v.List != nil || v.Path != nil {
			p.fail(mistake(t.at, "layout.field-not-a-label", "field", token.Text).
				WithHint("layout.use-a-label"))
			return "", false
		}
		// A cell that picks a part or an icon, as in image: mode-$mode, counts as shown.
		if text += v.Text; v.From != nil {
			p.shown[*v.From] = true
		}
	}
	return text, t.tokens != nil
}

// onlyField returns the value of a template that is one field and nothing else.
func onlyField(t template, fields *values.Set) (name string, v values.Value) {
	if len(t.tokens) == 1 && t.tokens[0].Field {
		name = t.tokens[0].Text
		v, _ = fields.Get(name) // expand reports a field that does not exist
	}
	return name, v
}

// colour returns nil for none.
func (p *planner) colour(t template, fields *values.Set) *scene.Colour {
	text, ok := p.expand(t, fields)
	if !ok || text == "none" {
		return nil
	}
	colour, ok := art.Colour(text)
	if !ok {
		p.fail(mistake(t.at, "layout.bad-colour", "text", text).WithHint("layout.write-colour"))
	}
	return new(p.swap(colour))
}

// colourOrInk returns the colour of text or art, which is the brand's ink or black unless given.
func (p *planner) colourOrInk(t template, fields *values.Set) scene.Colour {
	if colour := p.colour(t, fields); colour != nil {
		return *colour
	}
	return *cmp.Or(p.in.Brand.Ink, &scene.Colour{})
}

// outline returns the shape of a place, which is drawn in box. Path data counts from the place's corner.
func (p *planner) outline(t template, at place, box scene.Rect, radius scene.Len) scene.Path {
	_, v := onlyField(t, at.fields)
	outline := v.Path
	if outline == nil {
		var err error
		switch text, _ := p.expand(t, at.fields); text {
		case "", "rect":
			radius = min(radius, box.W/2, box.H/2)
			return art.Rounded(box, radius, radius)
		case "circle":
			return art.Rounded(box, box.W, box.H)
		case "arrow":
			outline = arrow(at.box.W, at.box.H)
		default:
			if outline, err = art.Path(text); err != nil {
				p.fail(mistake(t.at, "layout.bad-shape", "text", text, "cause", diag.Cause(err)).WithHint("layout.shapes"))
			}
		}
	}
	return at.warp.path(outline.Transform(scene.Translate(at.box.X, at.box.Y)))
}

func arrow(w, h scene.Len) scene.Path {
	neck, top, bottom := max(0, w-h*4/5), h/4, h-h/4
	return scene.Polygon([]scene.Point{
		{Y: top}, {X: neck, Y: top}, {X: neck}, {X: w, Y: h / 2}, {X: neck, Y: h}, {X: neck, Y: bottom}, {Y: bottom},
	}...)
}

// paint appends a node's fill and border.
func (p *planner) paint(items []scene.Item, n *node, at place) []scene.Item {
	shape := &scene.Shape{Fill: p.colour(n.fill, at.fields)}
	if border := p.colour(n.border, at.fields); border != nil {
		shape.Stroke = &scene.Stroke{Colour: *border, Width: n.borderWidth, Dash: n.dash, Join: scene.RoundJoin, Cap: scene.RoundCap}
		if n.dash != nil {
			shape.Stroke.Cap = scene.ButtCap
		}
	} else if shape.Fill == nil {
		return items
	}
	box, radius := at.drawn().box, zoomed(n.radius, at.warp.zoom(at.box))
	if shape.Fill != nil && (n.shape.tokens == nil || n.shape.tokens[0] == values.Token{Text: "rect"}) {
		box = p.withBleed(at.drawn(), scene.Bleed+radius+n.borderWidth)
	}
	if shape.Path = p.outline(n.shape, at, box, radius); len(shape.Path) == 0 {
		return items
	}
	return append(items, shape)
}

// withBleed returns the box with each side that lies on the piece's edge moved out.
func (p *planner) withBleed(a area, by scene.Len) scene.Rect {
	const slack = 20 // micrometres that rounding the shares of a row can leave over
	b := a.box
	if a.matrix.A != 0 && a.matrix.B != 0 { // a slanted box has no side along an edge
		return b
	}
	past := func(x, y scene.Len) scene.Len {
		if q := a.matrix.Apply(scene.Point{X: x, Y: y}); min(q.X, q.Y, p.blank.W-q.X, p.blank.H-q.Y) <= slack {
			return by
		}
		return 0
	}
	left, right := past(b.X, b.Y+b.H/2), past(b.X+b.W, b.Y+b.H/2)
	top, bottom := past(b.X+b.W/2, b.Y), past(b.X+b.W/2, b.Y+b.H)
	return scene.Rect{X: b.X - left, Y: b.Y - top, W: b.W + left + right, H: b.H + top + bottom}
}

func (p *planner) image(items []scene.Item, n *node, at place) []scene.Item {
	// Art that is written to cover the face and its bleed has to cover them at any size.
	backdrop := at.warp != nil && at.matrix == scene.Matrix{} && at.box == p.written.Inset(-scene.Bleed) && !n.stretch
	at.area = at.drawn()
	if name, v := onlyField(n.names[0], at.fields); name == values.Picture && v.Text == "" {
		p.imprint.pictureBack = p.imprint.pictureBack || at.back
		if i := slices.IndexFunc(p.textAreas, func(c textArea) bool { return c.slot && c.overlaps(at.area) }); i >= 0 {
			p.fail(mistake(n.at, "layout.picture-over-text", "place", p.textAreas[i].at).
				WithHint("layout.separate-picture").WithRelated(p.textAreas[i].at))
		}
		if _, ok := p.lookUp(name, n.names[0].at, at.fields); ok && v.Cells != nil {
			p.checkSafe(n, at.area, diag.Msg("layout.this-picture"))
			p.shown[v.Cells[0]] = true
			p.slots = append(p.slots, slot{area: at.area, node: n, picture: &v.Cells[0]})
		}
		return items
	}
	name, ok := p.expand(n.names[0], at.fields)
	if !ok || name == "" {
		return items
	}
	drawing, findings := p.drawing(name, n.names[0].at)
	for _, f := range findings {
		p.fail(f)
	}
	if drawing == nil {
		return items
	}
	drawing, tint := p.recoloured(drawing), p.colourOrInk(n.colour, at.fields)
	if backdrop {
		return append(items, drawing.Backdrop(tint, p.blank.Box().Inset(-scene.Bleed), at.box)...)
	}
	group, box := drawing.Group(tint), at.box
	if !n.stretch {
		box = fitInside(box, int64(group.Bounds.W), int64(group.Bounds.H))
	}
	if box.W == 0 || box.H == 0 {
		return items
	}
	scale := scene.Scale(float64(box.W)/float64(group.Bounds.W), float64(box.H)/float64(group.Bounds.H))
	return append(items, &scene.Group{Transform: scale.Then(scene.Translate(box.X, box.Y)), Items: []scene.Item{group}})
}

// fitInside returns the largest box of the proportions w to h in the middle of another.
func fitInside(box scene.Rect, w, h int64) scene.Rect {
	fitW, fitH := scene.Len(min(int64(box.W), int64(box.H)*w/h)), scene.Len(min(int64(box.H), int64(box.W)*h/w))
	return scene.Rect{X: box.X + (box.W-fitW)/2, Y: box.Y + (box.H-fitH)/2, W: fitW, H: fitH}
}

// artFile is one art file: its drawing, or what is wrong with it.
type artFile struct {
	drawing  *art.Drawing
	findings []diag.Finding
}

// drawing reads each art file once.
func (d *Design) drawing(name string, at diag.Place) (*art.Drawing, []diag.Finding) {
	d.artMu.Lock()
	defer d.artMu.Unlock()
	if l, ok := d.art[name]; ok {
		return l.drawing, l.findings
	}
	// Joining would clean the path, and let ".." out of the folder.
	file := d.dir + "/art/" + strings.TrimSuffix(name, ".svg") + ".svg"
	data, err := []byte(nil), fs.ErrInvalid
	if fs.ValidPath(file) {
		data, err = d.in.Files.Read(file)
	}
	var l artFile
	switch {
	case errors.Is(err, fs.ErrNotExist):
		var known []string
		for _, other := range d.in.Files.List(path.Dir(file)) {
			known = append(known, strings.TrimSuffix(other, ".svg"))
		}
		missing := mistake(at, "layout.no-art", "name", name).WithHint("layout.save-art", "file", file)
		return nil, []diag.Finding{suggest(missing, name, known)}
	case err != nil:
		return nil, []diag.Finding{overlay.Finding(diag.BadLayout, at, diag.Msg("file.art", "name", name), err)}
	default:
		l.drawing, l.findings = art.Parse(d.in.Files.Path(file), data)
	}
	d.art[name] = l
	return l.drawing, l.findings
}
