package press

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

// chooseBooklet typesets the rules if the run prints them, and notes which the box then holds.
func (p *plan) chooseBooklet() {
	o, asked := p.opts, p.opts.Only == scene.Rules
	if o.Since != nil {
		p.rulesHash = o.Since.Rules
	} else if p.Booklet != nil {
		p.rulesHash = new("")
	}
	// A record that does not speak of rules is of a box that was made without them.
	unwanted := o.Only != "" || p.Expansion || p.rulesHash == nil
	if p.Booklet == nil || o.Vendor != nil || len(o.Decks) > 0 || unwanted && !asked {
		return
	}
	pages, all := p.Booklet(), sha256.New()
	for _, page := range pages {
		all.Write([]byte(p.hasher.Piece(page)))
	}
	if hash := hex.EncodeToString(all.Sum(nil)[:16]); p.rulesHash == nil || *p.rulesHash != hash {
		p.rules, p.rulesHash, p.run.RulesPages = pages, &hash, len(pages)
	} else {
		p.run.RulesUnchanged = true
	}
}

// homeBooklet adds the rules, two pages to a side of the paper.
func (p *plan) homeBooklet() {
	paper, by := p.opts.paper(), p.opts.backShift()
	// Backs that are moved must stay on the paper, even when no margin was given.
	paper.Margin = max(paper.Margin, impose.LeastMargin+max(by.X, -by.X, by.Y, -by.Y))
	flip, duplex := impose.NoBack, pdf.OneSided
	if p.opts.Sides.duplex() {
		flip, duplex = p.opts.Sides.method().Flip, p.opts.Sides.viewerMode()
	}
	var sheets []sheetPages
	if len(p.rules) > 0 {
		for _, sheet := range impose.Booklet(paper, sizeOf(p.rules[0]), len(p.rules), flip) {
			sheets = append(sheets, func() []pdf.Page { return p.drawBookletSheet(sheet) })
		}
	}
	p.run.Sheets += len(sheets)
	p.addPDF(homeFile(scene.Rules), pdf.Document{Duplex: duplex}, sheets)
}

func (p *plan) drawBookletSheet(sheet impose.BookletSheet) (sides []pdf.Page) {
	size := p.opts.Paper.size()
	for side, places := range sheet {
		drawn := pdf.Page{W: size.W, H: size.H}
		for _, at := range places {
			page := p.withInkSaver(p.rules[at.Page])
			drawn.Items = append(drawn.Items, &scene.Group{Transform: at.Transform, Clip: page.Box().Path(), Items: page.Front})
		}
		if scene.Side(side) == scene.Back {
			drawn = p.offset(drawn)
		}
		sides = append(sides, drawn)
	}
	return sides
}

// shopBooklet adds the rules as single pages in reading order, and returns their line of
// the specification.
func (p *plan) shopBooklet() []specRow {
	if len(p.rules) == 0 {
		return nil
	}
	var pages []pdf.Page
	for _, page := range p.rules {
		pages = append(pages, pageWithBleed(sizeOf(page), page.Front...))
	}
	// A deck or a board that is called rules has that file's name.
	file := string(scene.Rules)
	for slices.ContainsFunc(p.Stacks, func(s scene.Stack) bool { return s.ID == file }) {
		file += "-booklet"
	}
	p.addPDF(shopFile(file), pdf.Document{}, ready(pages...))
	cover := p.rules[0]
	cover.Back = p.rules[len(pages)-1].Front
	one := batch{&scene.Stack{Name: p.say("shop.booklet")}, make([]*item, 1)}
	return []specRow{{batch: one, piece: cover, file: file, first: 1, last: len(pages), note: p.say("shop.booklet-binding")}}
}
