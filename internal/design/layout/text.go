package layout

import (
	"cmp"
	"maps"
	"slices"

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
	// sizeGroup is the index of the first slot that "each" made from the same node for
	// the same entry. All such slots take one type size, so that options look even.
	sizeGroup int
}

// run is one span of a slot's text.
type run struct {
	startsParagraph *typeset.Style // set on the first run of a paragraph
	text            string
	cell            *values.Cell // where the text is from, if an editor typed it
	perCard         bool         // the text is read from the cell, card by card
	listed          bool         // it is one of several items on a line
	bold            bool
}

// shortItem is the length in bytes up to which an item of a list, such as "New
// York", is not split across lines. Keeping longer ones whole would waste too much room.
const shortItem = 24

// fault is text that cannot be printed.
type fault struct {
	typeset.Fault
	run            run
	at             diag.Place
	fontLacksStyle bool // why a diag.Markup fault's style was left out, if not for room
}

// text sets a box at once if it reads the same on every card of the plan, and
// otherwise leaves a slot for it.
func (p *planner) text(items []scene.Item, n *node, at place) []scene.Item {
	zoom := at.warp.zoom(at.box)
	at.area = at.drawn()
	s := slot{area: at.area, node: n, entry: at.entry, sizeGroup: len(p.slots)}
	for _, paragraph := range n.paragraphs {
		paragraph.style.Size = max(typeset.Smallest, zoomed(paragraph.style.Size, zoom))
		paragraph.style.Gap = zoomed(paragraph.style.Gap, zoom)
		s.runs = append(s.runs, p.runs(paragraph, at.fields)...)
	}
	if s.runs == nil {
		return items
	}
	if slices.ContainsFunc(s.runs, func(r run) bool { return r.perCard }) {
		p.reserve(n, at.area, true)
		if i := slices.IndexFunc(p.slots, func(o slot) bool { return o.node == n && o.entry == s.entry && o.back == s.back }); i >= 0 {
			s.sizeGroup = i
		}
		p.slots = append(p.slots, s)
		return items
	}
	var setter typeset.Setter
	faults := s.check(&setter, nil)
	p.faults = append(p.faults, faults...)
	items, at.box = s.set(items, &setter, setter.Fit(), faults != nil)
	// at.box is now the area of the letters alone, so a label's own box may reach the edge.
	if faults == nil && at.box.W > 0 {
		p.reserve(n, at.area, false)
	}
	return items
}

// textArea is the room that one text takes.
type textArea struct {
	area
	at   diag.Place
	slot bool // its text differs from card to card
}

func (c textArea) overlaps(a area) bool {
	return c.back == a.back && c.matrix == a.matrix &&
		min(c.box.X+c.box.W-a.box.X, a.box.X+a.box.W-c.box.X, c.box.Y+c.box.H-a.box.Y, a.box.Y+a.box.H-c.box.Y) > tolerance
}

// reserve records a text's area, and reports a mistake if the text could be cut or
// print over a slot's. Two fixed texts may overlap, which is how a shadow is made.
func (p *planner) reserve(n *node, a area, slot bool) {
	p.checkSafe(n, a, diag.Msg("layout.this-text"))
	for _, c := range p.textAreas {
		if (slot || c.slot) && c.overlaps(a) {
			p.fail(mistake(n.at, "layout.text-over-text", "place", c.at).
				WithHint("layout.separate-texts").WithRelated(c.at))
			return
		}
	}
	p.textAreas = append(p.textAreas, textArea{a, n.at, slot})
}

// runs resolves a paragraph. One whose fields are all empty is left out whole,
// so "Why: $reason" prints nothing for a row without a reason.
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
			if v.Letters != nil {
				runs = append(runs, run{text: v.Letters[i], bold: true})
			}
			runs = append(runs, run{cell: &v.Cells[i], perCard: true, listed: len(v.Cells) > 1, bold: from.bold || v.Cells[i].Right})
		}
	}
	style := from.style
	style.Colour, style.Family = p.colourOrInk(from.colour, fields), p.family(from.font, fields)
	if runs == nil || hasData && !filled {
		return nil
	}
	for _, r := range runs {
		if r.cell != nil {
			p.shown[*r.cell] = true
		}
	}
	runs[0].startsParagraph = &style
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

// set appends the text that check loaded, in the slot's own coordinates, and
// returns the area of its lines. Faulty text is kept from running over its neighbours.
func (s *slot) set(items []scene.Item, setter *typeset.Setter, size typeset.Size, faulty bool) ([]scene.Item, scene.Rect) {
	corner := scene.Point{X: s.box.X, Y: s.box.Y}
	if !faulty {
		return setter.Set(items, corner, s.node.valign, size)
	}
	lines, _ := setter.Set(nil, corner, s.node.valign, size)
	return append(append(items, redOutline(s.box)...), &scene.Group{Clip: s.box.Path(), Items: lines}), s.box
}

// redOutline outlines a box in red dashes over a wider white line, so that it shows on a red card
// and does not pass for a part of the design.
func redOutline(box scene.Rect) []scene.Item {
	return []scene.Item{
		&scene.Shape{Path: box.Path(), Stroke: &scene.Stroke{Colour: scene.Colour{R: 0xff, G: 0xff, B: 0xff}, Width: 1400}},
		&scene.Shape{Path: box.Path(), Stroke: &scene.Stroke{Colour: scene.Colour{R: 0xe0, G: 0x10, B: 0x10}, Width: 700, Dash: []scene.Len{2000, 900}}},
	}
}
