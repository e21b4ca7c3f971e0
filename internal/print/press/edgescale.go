package press

import (
	"strconv"

	"github.com/mazo-cards/mazo/internal/design/scene"
)

// An edge scale is a row of bars that point at one edge of the calibration sheet. Bar k
// has its black tip k mm from the edge, so the lowest whole one gives the printer's margin.
const (
	edgeBars     = 20
	tipThickness = 600
	barBase      = (edgeBars + 2) * mm // from the edge; the numbers stand beyond it
	// edgeScaleDepth is how far from its edge a scale reaches, with its numbers.
	edgeScaleDepth = barBase + 4*mm
)

// edgeScales draws a scale at each edge. The left one is high and the right one low,
// where the vernier never is, whichever way the sheet is turned.
func (p *plan) edgeScales() (items []scene.Item) {
	const across, down, gap = 5 * mm, 3400, 700 // the pitch of bars along the top and the left
	const size, digitHeight = 7, 1750
	paper := p.opts.Paper.size()
	// These take a scale along the top to the top and the left of the sheet.
	top, left := scene.Translate((paper.W-edgeBars*across)/2, 0), scene.Matrix{B: 1, C: 1}.Then(scene.Translate(0, 26*mm))
	halfTurn := scene.MirrorX(paper.W).Then(scene.MirrorY(paper.H))
	var bars, tips scene.Path
	for _, scale := range []struct {
		place scene.Matrix
		pitch scene.Len
	}{{top, across}, {top.Then(halfTurn), across}, {left, down}, {left.Then(halfTurn), down}} {
		for k := scene.Len(1); k <= edgeBars; k++ {
			bar := scene.Rect{X: (k-1)*scale.pitch + gap/2, Y: k * mm, W: scale.pitch - gap, H: barBase - k*mm}
			bars = append(bars, bar.Path().Transform(scale.place)...)
			bar.H = tipThickness
			tips = append(tips, bar.Path().Transform(scale.place)...)
			middle := scale.place.Apply(scene.Point{X: bar.X + bar.W/2, Y: (barBase + edgeScaleDepth) / 2})
			items = append(items, p.centred(strconv.Itoa(int(k)), k%5 == 0, size, scene.Point{X: middle.X, Y: middle.Y + digitHeight/2}))
		}
	}
	return append(items, &scene.Shape{Path: bars, Fill: &scene.Colour{R: 215, G: 215, B: 215}}, &scene.Shape{Path: tips, Fill: &scene.Colour{}})
}

// edgeGuide says, in the middle of the sheet, how to read the edge scales. With a
// margin in force it also draws that as a frame, to check it by.
func (p *plan) edgeGuide() []scene.Item {
	paper := p.opts.Paper.size()
	l := p.blankLeaflet(scene.Rect{X: paper.W/2 - 60*mm, Y: paper.H/2 - 28*mm, W: 120 * mm, H: 70 * mm})
	l.heading(p.say("calibration.edge-title"))
	l.steps(p.say("calibration.read-edges"), p.say("calibration.give-margin"))
	l.gap(mm)
	if p.opts.Sides.duplex() {
		l.paragraph(p.say("calibration.other-lines"))
	}
	if p.opts.Margin > 0 {
		const width = 300
		l.paragraph(p.say("calibration.margin-frame", "margin", Millimetres(p.opts.Margin)))
		frame := scene.Rect{W: paper.W, H: paper.H}.Inset(p.opts.Margin + width/2)
		l.draw(&scene.Shape{Path: frame.Path(), Stroke: &scene.Stroke{Colour: grey, Width: width, Dash: []scene.Len{mm, mm}}})
	}
	return l.pages[0]
}
