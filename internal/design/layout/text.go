package layout

import (
	"cmp"
	"maps"
	"slices"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
)

// slot is a box for text, or for an entry's picture.
type slot struct {
	area
	node    *node
	entry   int
	picture *values.Cell
	runs    []run
	// leader is the first slot that "each" made from the same node for the same
	// entry. All such slots take one type size, so that a list looks even.
	leader int
}

// run is one span of a slot's text.
type run struct {
	opens  *typeset.Style // set on the first run of a paragraph
	text   string
	cell   *values.Cell // where the text is from, if an editor typed it
	late   bool         // the text is read from the cell, card by card
	listed bool         // it is one of several items on a line
	bold   bool
}

// shortItem is the length of the longest item that is kept on one line. Doing so
// for longer ones would waste the room that they need.
const shortItem = 24

// fault is text that cannot be printed.
type fault struct {
	typeset.Fault
	run run
	at  diag.Place
}

// text sets a box at once if it reads the same on every card of the plan, and
// otherwise leaves a slot for it.
func (p *planner) text(items []scene.Item, n *node, at place) []scene.Item {
	s := slot{area: at.area, node: n, entry: at.entry, leader: len(p.slots)}
	for _, paragraph := range n.paragraphs {
		s.runs = append(s.runs, p.runs(paragraph, at.fields)...)
	}
	if s.runs == nil {
		return items
	}
	if slices.ContainsFunc(s.runs, func(r run) bool { return r.late }) {
		p.claim(n, at.area, true)
		if i := slices.IndexFunc(p.slots, func(o slot) bool { return o.node == n && o.entry == s.entry && o.back == s.back }); i >= 0 {
			s.leader = i
		}
		p.slots = append(p.slots, s)
		return items
	}
	var setter typeset.Setter
	faults := s.check(&setter, nil)
	p.faults = append(p.faults, faults...)
	items, at.box = s.set(items, &setter, setter.Fit(), faults != nil)
	// Only the letters matter here, so a label's box may run to the edge.
	if faults == nil && at.box.W > 0 {
		p.claim(n, at.area, false)
	}
	return items
}

// claim is the room that one text takes.
type claim struct {
	area
	at   diag.Place
	slot bool
}

func (c claim) overlaps(a area) bool {
	return c.back == a.back && c.matrix == a.matrix &&
		min(c.box.X+c.box.W-a.box.X, a.box.X+a.box.W-c.box.X, c.box.Y+c.box.H-a.box.Y, a.box.Y+a.box.H-c.box.Y) > tolerance
}

// claim refuses text that could be cut, or that could print over an editor's.
// Fixed words may overlap each other, which is how a shadow is made.
func (p *planner) claim(n *node, a area, slot bool) {
	p.checkSafe(n, a, diag.Msg("layout.this-text"))
	for _, c := range p.claims {
		if (slot || c.slot) && c.overlaps(a) {
			p.fail(mistake(n.at, "layout.text-over-text", "place", c.at).
				WithHint("layout.separate-texts").WithRelated(c.at))
			return
		}
	}
	p.claims = append(p.claims, claim{a, n.at, slot})
}

// runs resolves a paragraph. One that has fields, all of them empty, is left
// out with its label, which is how a layout copes with optional columns.
func (p *planner) runs(from paragraph, fields *values.Set) []run {
	var runs []run
	hasData, filled := false, false
	for _, token := range from.text.tokens {
		if !token.Field {
			runs = append(runs, run{text: token.Text, bold: from.bold})
			continue
		}
		v, _ := p.lookUp(token.Text, from.text.at, fields)
		if v.Path != nil || len(v.List) > len(v.Cells) || v.Cells != nil && v.Cells[0].Field == values.Picture {
			p.fail(mistake(from.text.at, "layout.field-not-text", "field", token.Text).WithHint("layout.where-fields-go"))
		}
		hasData = hasData || !v.Word
		filled = filled || !v.Word && (v.Text != "" || v.Cells != nil)
		if v.Text != "" {
			runs = append(runs, run{text: v.Text, cell: v.From, bold: from.bold})
		}
		for i := range v.Cells {
			if i > 0 {
				runs = append(runs, run{text: v.Separator, bold: from.bold})
			}
			if v.Bulleted {
				runs = append(runs, run{text: v.Cells[i].Bullet(), bold: from.bold})
			}
			runs = append(runs, run{cell: &v.Cells[i], late: true, listed: len(v.Cells) > 1, bold: from.bold || v.Cells[i].Right})
		}
	}
	style := from.style
	style.Colour, style.Family = p.ink(from.colour, fields), p.family(from.font, fields)
	if runs == nil || hasData && !filled {
		return nil
	}
	for _, r := range runs {
		if r.cell != nil {
			p.shown[*r.cell] = true
		}
	}
	runs[0].opens = &style
	return runs
}

func (p *planner) family(t template, fields *values.Set) *typeset.Family {
	name, _ := p.expand(t, fields)
	if family := p.families[cmp.Or(name, "sans")]; family != nil {
		return family
	}
	known := slices.Sorted(maps.Keys(p.families))
	p.fail(suggest(mistake(t.at, "layout.no-font", "name", name).WithHint("layout.known-fonts", "fonts", known), name, known))
	return p.families["sans"]
}

// check loads the slot's text into a setter, and returns its faults.
func (s *slot) check(setter *typeset.Setter, card *bundle.Card) []fault {
	setter.Reset(s.box.W, s.box.H)
	for i := range s.runs {
		r := &s.runs[i]
		if r.opens != nil {
			setter.Paragraph(r.opens)
		}
		span := typeset.Span{Text: r.text, Bold: r.bold, Editable: r.cell != nil}
		if r.late {
			span.Text = r.cell.Text(card)
			span.Whole = r.listed && len(span.Text) <= shortItem
		}
		setter.Add(span)
	}
	var faults []fault
	for _, f := range setter.Check() {
		faults = append(faults, fault{f, s.runs[f.Span], s.node.at})
	}
	return faults
}

// set appends the text that check loaded, in the slot's own coordinates, and
// returns the area of its lines. Faulty text is kept from running over its neighbours.
func (s *slot) set(items []scene.Item, setter *typeset.Setter, size typeset.Size, faulty bool) ([]scene.Item, scene.Rect) {
	corner := scene.Point{X: s.box.X, Y: s.box.Y}
	if !faulty {
		return setter.Set(items, corner, s.node.valign, size)
	}
	lines, _ := setter.Set(nil, corner, s.node.valign, size)
	return append(items, &scene.Group{Clip: s.box.Path(), Items: lines}, alarm(s.box)), s.box
}

// alarm outlines a box in red.
func alarm(box scene.Rect) scene.Item {
	return &scene.Shape{Path: box.Path(), Stroke: &scene.Stroke{Colour: scene.Colour{R: 0xe0, G: 0x10, B: 0x10}, Width: 500}}
}
