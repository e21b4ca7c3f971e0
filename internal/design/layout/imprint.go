package layout

import (
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
)

// This file places a brand's logo and notice.

// The values of a box's brand key.
const (
	logoBox   = "logo"
	noticeBox = "notice"
)

// noticeZoom takes the smallest type down to the 5 pt that a notice may have.
const noticeZoom = 5.0 / 7

// imprint is what a plan does with the brand.
type imprint struct {
	logos        []scene.Rect // the boxes that the logo is fitted to
	notice       bool
	noticeFaults []typeset.Fault
	recolours    bool // some box has the recolour key
	pictureBack  bool // the back has a box for a row's picture
}

// absent reports whether a box is for something that the brand lacks, and so is left out with its fill.
func (p *planner) absent(n *node) bool {
	return n.kind == logoBox && p.in.Brand.Logo == nil || n.kind == noticeBox && p.in.Brand.Notice == ""
}

// withFoot appends a node's content and, if the brand has a logo or a notice, the node's foot under it.
func (p *planner) withFoot(items []scene.Item, n *node, at place, content func([]scene.Item, place) []scene.Item) []scene.Item {
	if n.foot == nil || p.in.Brand.Logo == nil && p.in.Brand.Notice == "" {
		return content(items, anchored(n, at, 0))
	}
	strip := at
	strip.area, strip.warp = at.drawn(), nil
	if n.foot.size == 0 || n.foot.size >= strip.box.H {
		p.fail(mistake(n.foot.at, "brand.bad-foot").WithHint("brand.size-foot"))
		return items
	}
	strip.box.Y, strip.box.H = strip.box.Y+strip.box.H-n.foot.size, n.foot.size
	if items = content(items, anchored(n, at, n.foot.size)); p.countBox(n.foot, at.depth+1) {
		items = p.node(items, n.foot, strip)
	}
	return items
}

func (p *planner) logo(items []scene.Item, n *node, a area) []scene.Item {
	logo := p.in.Brand.Logo
	plate := logo.Plate(a.box)
	plate.X = a.box.X + (a.box.W-plate.W)*scene.Len(n.align)/2
	a.box = plate
	p.checkSafe(n, a, diag.Msg("brand.the-logo"))
	p.imprint.logos = append(p.imprint.logos, logo.OnPlate(plate))
	return append(items, logo.Badge(plate)...)
}

// notice sets the notice in a box that is enlarged by as much as the result is then reduced.
func (p *planner) notice(items []scene.Item, n *node, at place) []scene.Item {
	from, a := n.paragraphs[0], at.drawn()
	style := from.style
	style.Colour, style.Family = p.colourOrInk(from.colour, at.fields), p.family(from.font, at.fields)
	var setter typeset.Setter
	setter.Reset(zoomed(a.box.W, 1/noticeZoom), zoomed(a.box.H, 1/noticeZoom))
	setter.Paragraph(&style)
	setter.Add(typeset.Span{Text: p.in.Brand.Notice, Bold: from.bold, Editable: true})
	p.imprint.notice = true
	if faults := setter.Check(); faults != nil {
		p.imprint.noticeFaults = append(p.imprint.noticeFaults, faults...)
		return append(items, redOutline(a.box)...)
	}
	lines, letters := setter.Set(nil, scene.Point{}, n.valign, setter.Fit())
	m := scene.Scale(noticeZoom, noticeZoom).Then(scene.Translate(a.box.X, a.box.Y))
	a.box = letters.Path().Transform(m).Bounds()
	p.reserve(n, a, false)
	return append(items, &scene.Group{Transform: m, Items: lines})
}
