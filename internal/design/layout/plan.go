package layout

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

const (
	maxDepth = 64
	maxBoxes = 20_000 // on one piece, with every "use" and "each" written out
	// maxReach keeps boxes, and the sums of their sides, within a scene.Len.
	maxReach = 20_000 * scene.MM
	// With more categories than this, few cards share a face, so marking each face
	// as shared art would cost a renderer more than it saves.
	maxSharedCategories = 500
)

// plan is a layout with every box resolved. All that is left to do for a card
// is to fill the slots, so one plan serves every card with the same values.AppendKey.
type plan struct {
	blank    scene.Piece // holds what is the same on all those cards
	slots    []slot
	frames   []frame
	unplaced []values.Cell // what the card needs and the layout has no place for
	faults   []fault       // in the text that is not in a slot
	mistakes []diag.Finding
	empty    bool // the card has no valid row, and so nothing to check
	imprint  imprint
}

// area is a box on one face.
type area struct {
	back   bool
	box    scene.Rect
	matrix scene.Matrix // from the box's coordinates to the face's
}

// frame is the area that one entry takes.
type frame struct {
	area
	entry int
}

// planner makes one plan.
type planner struct {
	*Design
	plan
	written   scene.Rect // the piece, at the size that its layout gives
	safe      safeArea
	shown     map[values.Cell]bool
	textAreas []textArea
	using     []string // the parts that are being placed, outermost first
	boxes     int
	recolour  string // the id that the nearest recolour key gives
	stopped   bool   // by a limit
}

// place is where a node goes, and the fields that it can use there.
type place struct {
	area   // as the layout is written
	warp   warp
	fields *values.Set
	entry  int
	depth  int
}

// makePlan lays out a piece of w × h. Needed lists the cells that it must show.
func (d *Design) makePlan(b *pieceLayout, w, h scene.Len, fields *values.Set, needed []values.Cell) *plan {
	p := &planner{Design: d, shown: map[values.Cell]bool{}}
	whole, size := scene.Rect{W: w, H: h}, b.size(w, h)
	p.written, p.blank = whole, scene.Piece{W: size.W, H: size.H}
	at := place{area: area{box: whole}, fields: fields, entry: fields.Entry}
	at.warp = stretched(whole, size, [4]scene.Len{scene.Safe, scene.Safe, scene.Safe, scene.Safe})
	if b.shape.tokens != nil || b.radius > 0 {
		p.blank.Cut = p.outline(b.shape, at, size, b.radius)
	}
	if b.folds.tokens != nil {
		p.blank.Folds = p.outline(b.folds, at, size, 0)
	}
	p.checkOnPiece(p.blank.Cut, b.shape.at, diag.Msg("layout.the-cut-line"))
	p.checkOnPiece(p.blank.Folds, b.folds.at, diag.Msg("layout.the-fold-line"))
	p.safe = edgesOf(p.blank.Outline(scene.Front))
	p.blank.Front = p.face(b.front, b.replaced[scene.Front], at)
	at.back = true
	p.blank.Back = p.face(b.back, b.replaced[scene.Back], at)
	p.empty = len(needed) == 0
	p.unplaced = slices.DeleteFunc(needed, func(c values.Cell) bool { return c.Among(p.shown) })
	result := p.plan
	return &result
}

// face lays out one side, or covers it with a brand's art if that is not nil.
func (p *planner) face(root *node, replacement *brand.Art, at place) []scene.Item {
	bounds := p.blank.Box().Inset(-scene.Bleed)
	if replacement != nil {
		return []scene.Item{&scene.Group{Items: []scene.Item{replacement.In(replacement.Cover(bounds))}, Clip: bounds.Path(), Bounds: bounds, Shared: true}}
	}
	if root == nil {
		return nil
	}
	if at.entry >= 0 {
		p.frames = append(p.frames, frame{area{back: at.back, box: p.blank.Box().Inset(scene.Safe / 2)}, at.entry})
	}
	items := p.stack(nil, []*node{root}, at)
	shared := len(p.in.Bundle.Game.Categories) <= maxSharedCategories
	return []scene.Item{&scene.Group{Items: items, Clip: bounds.Path(), Bounds: bounds, Shared: shared}}
}

// fail records a mistake, unless its place has one already.
func (p *planner) fail(f diag.Finding) {
	if !slices.ContainsFunc(p.mistakes, func(g diag.Finding) bool { return g.Place == f.Place }) {
		p.mistakes = append(p.mistakes, f)
	}
}

func mistake(at diag.Place, id string, args ...any) diag.Finding {
	return diag.New(diag.BadLayout, at, id, args...)
}

// countBox counts one box against the limits, and reports whether to go on.
func (p *planner) countBox(n *node, depth int) bool {
	switch p.boxes++; {
	case p.stopped:
	case p.boxes > maxBoxes:
		p.stop(diag.New(diag.TooLarge, n.at, "layout.too-many-boxes").
			WithHint("layout.use-one-svg"))
	case depth > maxDepth:
		p.stop(diag.New(diag.TooLarge, n.at, "layout.too-deep").WithHint("layout.flatten"))
	}
	return !p.stopped
}

// stop abandons the plan, with f as its only mistake.
func (p *planner) stop(f diag.Finding) { p.mistakes, p.stopped = []diag.Finding{f}, true }

// node appends what a node draws in its box.
func (p *planner) node(items []scene.Item, n *node, at place) []scene.Item {
	if at.depth++; p.stopped || p.absent(n) {
		return items
	}
	if max(at.box.X, -at.box.X, at.box.Y, -at.box.Y) > maxReach {
		p.fail(mistake(n.at, "layout.far-off-piece").WithHint("layout.lengths-in-mm"))
		return items
	}
	if at.fields.Entry >= 0 && at.fields.Entry != at.entry {
		at.entry = at.fields.Entry
		p.frames = append(p.frames, frame{at.drawn(), at.entry})
	}
	if n.keepsShape() {
		at.warp = at.warp.evenly(at.box)
	}
	if id, ok := p.expand(n.recolour, at.fields); ok {
		defer func(outer string) { p.recolour = outer }(p.recolour)
		p.recolour, p.imprint.recolours = id, true
	}
	return turned(items, at, p.angle(n.rotate, at.fields), func(items []scene.Item, at place) []scene.Item {
		items = p.paint(items, n, at)
		b := &at.box
		*b = scene.Rect{X: b.X + n.pad[3], Y: b.Y + n.pad[0], W: b.W - n.pad[1] - n.pad[3], H: b.H - n.pad[0] - n.pad[2]}
		if b.W < 0 || b.H < 0 {
			p.fail(mistake(n.at, "layout.too-much-padding").WithHint("layout.reduce-padding"))
			return items
		}
		return p.withFoot(items, n, at, func(items []scene.Item, at place) []scene.Item {
			if b := at.box; n.turn == 90 || n.turn == 270 {
				at.box = scene.Rect{X: b.X + (b.W-b.H)/2, Y: b.Y + (b.H-b.W)/2, W: b.H, H: b.W}
			}
			return turned(items, at, n.turn, func(items []scene.Item, at place) []scene.Item { return p.content(items, n, at) })
		})
	})
}

// turned appends what draw does, turned about the middle of the box.
func turned(items []scene.Item, at place, degrees float64, draw func([]scene.Item, place) []scene.Item) []scene.Item {
	if degrees == 0 {
		return draw(items, at)
	}
	m, inside := at.warp.turned(at.box, degrees)
	at.matrix, at.warp = m.Then(at.matrix), inside
	if inner := draw(nil, at); inner != nil {
		return append(items, &scene.Group{Transform: m, Items: inner})
	}
	return items
}

func (p *planner) angle(t template, fields *values.Set) float64 {
	text, ok := p.expand(t, fields)
	if !ok {
		return 0
	}
	degrees, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(degrees) || math.Abs(degrees) > 360 {
		p.fail(mistake(t.at, "layout.bad-angle", "text", text).WithHint("layout.give-degrees"))
		return 0
	}
	return degrees
}

func (p *planner) content(items []scene.Item, n *node, at place) []scene.Item {
	switch n.kind {
	case "row", "col":
		return p.rowOrCol(items, n, at)
	case "stack":
		return p.stack(items, n.children, at)
	case "text":
		return p.text(items, n, at)
	case "image":
		return p.image(items, n, at)
	case "use":
		return p.use(items, n, at)
	case logoBox:
		return p.logo(items, n, at.drawn())
	case noticeBox:
		return p.notice(items, n, at)
	}
	return items
}

func (p *planner) use(items []scene.Item, n *node, at place) []scene.Item {
	var name string
	for _, t := range n.names {
		var ok bool
		if name, ok = p.expand(t, at.fields); !ok {
			return items
		}
		part := p.source.parts[name]
		if part == nil {
			continue
		}
		if i := slices.Index(p.using, name); i >= 0 {
			p.stop(mistake(t.at, "layout.part-cycle", "part", name, "chain", strings.Join(append(p.using[i:], name), " > ")).
				WithHint("layout.break-cycle"))
			return items
		}
		p.using = append(p.using, name)
		items = p.stack(items, []*node{part}, at)
		p.using = p.using[:len(p.using)-1]
		return items
	}
	p.fail(suggest(mistake(n.names[len(n.names)-1].at, "layout.no-part", "name", name).WithHint("layout.define-part"),
		name, slices.Sorted(maps.Keys(p.source.parts))))
	return items
}

// instance is a child node, or one of its repeats.
type instance struct {
	*node
	fields *values.Set
}

func (p *planner) instances(children []*node, at place) []instance {
	var all []instance
	for _, child := range children {
		if !p.countBox(child, at.depth+1) {
			return nil
		}
		if child.each.tokens == nil {
			all = append(all, instance{child, at.fields})
			continue
		}
		v, ok := p.lookUp(child.each.tokens[0].Text, child.each.at, at.fields)
		if ok && v.List == nil {
			p.fail(mistake(child.each.at, "layout.field-not-a-list", "field", child.each.tokens[0].Text).WithHint("layout.each-takes-a-list"))
		}
		for _, item := range v.List {
			if !p.countBox(child, at.depth+1) {
				return nil
			}
			all = append(all, instance{child, item.Within(at.fields)})
		}
	}
	return all
}

func (p *planner) stack(items []scene.Item, children []*node, at place) []scene.Item {
	for _, child := range p.instances(children, at) {
		in := at
		in.fields = child.fields
		if b := child.box; b != nil {
			in.box = scene.Rect{X: at.box.X + b.X, Y: at.box.Y + b.Y, W: b.W, H: b.H}
		}
		spot := child.fields.Spot
		if spot == nil || child.each.tokens == nil {
			if child.size != 0 || child.share != wholeShare {
				p.fail(mistake(child.at, "layout.size-outside-row").
					WithHint("layout.place-with-at"))
			}
			items = p.node(items, child.node, in)
			continue
		}
		if child.size == 0 {
			p.fail(mistake(child.at, "layout.board-box-needs-size").WithHint("layout.add-width"))
		}
		w := spot.Length()
		if w == 0 {
			w = child.size
		}
		in.box.X += (spot.From.X + spot.To.X - w) / 2
		in.box.Y += (spot.From.Y + spot.To.Y - child.size) / 2
		in.box.W, in.box.H = w, child.size
		items = turned(items, in, spot.Angle(), func(items []scene.Item, in place) []scene.Item { return p.node(items, child.node, in) })
	}
	return items
}

// rowOrCol shares a row's width, or a column's height, among its children. Equal
// shares are equal to the micrometre, so an entry that fits one slot fits all.
func (p *planner) rowOrCol(items []scene.Item, n *node, at place) []scene.Item {
	children := p.instances(n.children, at)
	in := at
	start, extent := &in.box.X, &in.box.W
	if n.kind == "col" {
		start, extent = &in.box.Y, &in.box.H
	}
	room, shares := *extent, int64(0)
	spare := int64(room) - int64(n.gap)*int64(len(children)-1)
	for _, child := range children {
		if child.box != nil {
			p.fail(mistake(child.at, "layout.at-outside-stack", "kind", n.kind).WithHint("layout.use-size-or-share"))
		}
		if spare -= int64(child.size); child.size == 0 {
			shares += int64(child.share)
		}
	}
	if spare < 0 {
		p.fail(mistake(n.at, "layout.row-too-full", "kind", n.kind, "total", mm(int64(room)-spare), "room", mm(int64(room))).
			WithHint("layout.shrink-or-share"))
		return items
	}
	for _, child := range children {
		if *extent = child.size; child.size == 0 {
			*extent = scene.Len(spare * int64(child.share) / shares)
		}
		in.fields = child.fields
		items = p.node(items, child.node, in)
		*start += *extent + n.gap
	}
	return items
}

func mm(micrometres int64) string {
	return strconv.FormatFloat(math.Round(float64(micrometres)/10)/100, 'f', -1, 64) + " mm"
}
