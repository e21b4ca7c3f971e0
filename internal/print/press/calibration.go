package press

import (
	"slices"
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

// The vernier is the scale that measures how far backs are out of line. It has ticks
// on both sides of the paper. The back's are a step further apart than the front's,
// so tick k of each meet when the back is printed k steps too far left or up, and
// k steps is the offset that corrects it.
const (
	vernierPitch = 9500
	vernierStep  = mm / 2
	vernierTicks = 8 // on each side of the middle one
)

var tickStroke = &scene.Stroke{Width: 300}

// calibration adds a sheet that checks a printer's scale, measures its margin and, for
// a duplex printer, how far it puts backs from fronts.
func (p *plan) calibration() {
	sheet := impose.Blank(p.opts.paper(), impose.Method{})
	// The scales have fixed places, so the text does not move with a margin.
	box := scene.Rect{W: sheet.W, H: sheet.H}.Inset(edgeScaleDepth + 4*mm)
	front := p.leafletIn(box, p.say("calibration.title"))
	front.paragraph(p.say("assembly.actual-size") + " " + p.say("calibration.ruler-step"))
	front.draw(p.ruler(scene.Point{X: box.X, Y: front.y + 3*mm})...)
	pages := []pdf.Page{{W: sheet.W, H: sheet.H, Items: slices.Concat(front.pages[0], p.edgeGuide(), p.edgeScales())}}
	if p.opts.Sides.duplex() {
		sheet.Method = p.opts.Sides.method()
		back := p.leafletIn(box, p.say("calibration.vernier-title"))
		back.steps(p.say("calibration.hold-to-light"), p.say("calibration.read-scales"), p.say("calibration.give-offset"))
		behind, labelled := p.vernier(scene.Point{X: sheet.W / 2, Y: sheet.H / 2})
		// SeenFrom is its own inverse, so it also takes the back's points to the front.
		pages[0].Items = append(pages[0].Items, &scene.Shape{Path: behind.Transform(sheet.SeenFrom(scene.Back)), Stroke: tickStroke})
		items := slices.Concat(back.pages[0], labelled)
		pages = append(pages, p.offset(pdf.Page{W: sheet.W, H: sheet.H, Items: items}))
	}
	p.run.Sheets = 1
	p.addPDF("calibration.pdf", pdf.Document{Duplex: p.opts.Sides.viewerMode()}, ready(pages...))
}

// ruler draws 150 mm above a line and 6 inches below it.
func (p *plan) ruler(corner scene.Point) []scene.Item {
	const inch = 25_400
	x0, y := corner.X, corner.Y+9*mm
	ticks := scene.StraightLine(x0, y, x0+6*inch, y)
	var items []scene.Item
	for i := range scene.Len(151) {
		x, height := x0+i*mm, 2*mm
		switch {
		case i%10 == 0:
			height = 5 * mm
			items = append(items, p.centred(strconv.Itoa(int(i)), false, 8, scene.Point{X: x, Y: y - 6*mm}))
		case i%5 == 0:
			height = 3500
		}
		ticks = append(ticks, scene.StraightLine(x, y, x, y-height)...)
	}
	for i := range scene.Len(6*8 + 1) {
		x, height := x0+i*inch/8, 2*mm
		switch {
		case i%8 == 0:
			height = 5 * mm
			items = append(items, p.centred(strconv.Itoa(int(i/8)), false, 8, scene.Point{X: x, Y: y + 8*mm}))
		case i%4 == 0:
			height = 3500
		}
		ticks = append(ticks, scene.StraightLine(x, y, x, y+height)...)
	}
	return append(items, &scene.Shape{Path: ticks, Stroke: &scene.Stroke{Width: 150}},
		p.centred("mm", true, 7, scene.Point{X: x0 + 4500, Y: y - 6*mm}), p.centred("in", true, 7, scene.Point{X: x0 + 3500, Y: y + 8*mm}))
}

// vernier returns the front's ticks as they show through the paper, and the
// back's with their numbers. The numbers include the offset that is in force.
func (p *plan) vernier(middle scene.Point) (behind scene.Path, labelled []scene.Item) {
	// The scales keep clear of the text above them, and of the ruler, which lies
	// behind the foot of the page when the sheet is turned upwards.
	across, down := scene.Point{X: middle.X, Y: middle.Y - 58*mm}, scene.Point{X: middle.X + 84*mm, Y: middle.Y + 36*mm}
	var ticks scene.Path
	for k := scene.Len(-vernierTicks); k <= vernierTicks; k++ {
		near, far := k*vernierPitch, k*(vernierPitch+vernierStep)
		behind = slices.Concat(behind,
			scene.StraightLine(across.X+near, across.Y-2*mm, across.X+near, across.Y+9*mm),
			scene.StraightLine(down.X-2*mm, down.Y+near, down.X+9*mm, down.Y+near))
		ticks = slices.Concat(ticks,
			scene.StraightLine(across.X+far, across.Y-9*mm, across.X+far, across.Y+2*mm),
			scene.StraightLine(down.X-9*mm, down.Y+far, down.X+2*mm, down.Y+far))
		labelled = append(labelled,
			p.centred(offsetLabel(p.opts.BackOffset.X+k*vernierStep), k == 0, 9, scene.Point{X: across.X + far, Y: across.Y - 11*mm}),
			p.centred(offsetLabel(p.opts.BackOffset.Y+k*vernierStep), k == 0, 9, scene.Point{X: down.X - 14*mm, Y: down.Y + far + mm}))
	}
	return behind, append(labelled, &scene.Shape{Path: ticks, Stroke: tickStroke},
		p.centred("X", true, 16, scene.Point{X: across.X - (vernierTicks+1)*(vernierPitch+vernierStep), Y: across.Y}),
		p.centred("Y", true, 16, scene.Point{X: down.X - 25*mm, Y: down.Y + 2*mm}))
}

func offsetLabel(l scene.Len) string { return strconv.FormatFloat(float64(l)/float64(mm), 'f', -1, 64) }
