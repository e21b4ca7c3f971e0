package press

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

const (
	shopFolder    = "shop/"
	punchboards   = "punchboards"
	specification = "specification"
	dieSuffix     = "-die"
)

func shopFile(name string) string { return shopFolder + name + ".pdf" }

var (
	dieStroke    = &scene.Stroke{Width: 100}
	creaseStroke = &scene.Stroke{Width: 100, Dash: []scene.Len{2 * mm, mm}}
)

// order is one line of the specification.
type order struct {
	batch
	piece       scene.Piece
	file        string
	first, last int // its pages
	hasDie      bool
	boards      []impose.Sheet // its punchboards
}

func (p *plan) shop() {
	var orders []order
	for _, b := range slices.Concat(p.part(scene.Cards), p.part(scene.Board)) {
		if b.ID == punchboards || b.ID == specification || strings.HasSuffix(b.ID, dieSuffix) {
			p.findings = append(p.findings, diag.New(diag.BadLayout, b.At, "press.reserved-name", "file", shopFile(b.ID)).
				WithHint("press.change-id", "stack", b.ID))
		}
		orders = append(orders, p.facePages(b))
	}
	orders = append(orders, p.punchboards()...)
	if len(orders) == 0 {
		return
	}
	var pages []pdf.Page
	for _, items := range p.specification(orders) {
		pages = append(pages, pdf.Page{W: p.opts.Paper.size().W, H: p.opts.Paper.size().H, Items: items})
	}
	p.addPDF(shopFile(specification), "", []func() []pdf.Page{func() []pdf.Page { return pages }})
}

func (p *plan) spot() string { return cmp.Or(p.SpotColour, "CutContour") }

// bledPage returns a page of a finished size with bleed all round.
func bledPage(size impose.Size, items ...scene.Item) pdf.Page {
	return pdf.Page{
		W: size.W + 2*scene.Bleed, H: size.H + 2*scene.Bleed, Trim: scene.Rect{X: scene.Bleed, Y: scene.Bleed, W: size.W, H: size.H},
		Items: []scene.Item{&scene.Group{Transform: scene.Translate(scene.Bleed, scene.Bleed), Items: items}},
	}
}

func sidesOf(twoSided bool) []scene.Side {
	if twoSided {
		return []scene.Side{scene.Front, scene.Back}
	}
	return []scene.Side{scene.Front}
}

func dieLines(piece scene.Piece, side scene.Side) []scene.Item {
	return []scene.Item{&scene.Shape{Path: piece.Outline(side), Stroke: dieStroke}, &scene.Shape{Path: piece.Creases(side), Stroke: creaseStroke}}
}

// facePages adds a file with one face to a page, each front followed by its back.
// A stack that is not cut as a plain rectangle gets its die too.
func (p *plan) facePages(b batch) order {
	o := order{batch: b, piece: b.sample(), file: b.ID, first: 1}
	sides := sidesOf(len(o.piece.Back) > 0)
	var sheets []func() []pdf.Page
	for _, it := range b.items {
		it.file, it.page = shopFile(b.ID), o.last+1
		o.last += len(sides)
		sheets = append(sheets, func() (pages []pdf.Page) {
			defer p.progress(1)
			piece := p.layOut(it)
			for _, side := range sides {
				pages = append(pages, bledPage(sizeOf(piece), piece.Face(side)...))
			}
			return pages
		})
	}
	p.addPDF(shopFile(b.ID), "", sheets)
	if o.hasDie = len(o.piece.Cut)+len(o.piece.Folds) > 0; o.hasDie {
		die := []pdf.Page{bledPage(sizeOf(o.piece), dieLines(o.piece, scene.Front)...)}
		p.addPDF(shopFile(b.ID+dieSuffix), p.spot(), []func() []pdf.Page{func() []pdf.Page { return die }})
	}
	return o
}

// punchboards adds the pieces' art and their die lines as two files that match
// page for page. Groups do not share a board, so each can have its own stock.
func (p *plan) punchboards() (orders []order) {
	var art, dies []func() []pdf.Page
	page := 1
	for _, b := range p.part(scene.Pieces) {
		pieces := measure(b.items)
		if i := slices.IndexFunc(pieces, func(piece impose.Piece) bool { return min(piece.W, piece.H) < impose.SmallestPunch }); i >= 0 {
			p.findings = append(p.findings, diag.New(diag.BadLayout, b.At, "press.too-small-to-punch", "stack", b.ID, "size", dimensions(pieces[i].Size)).
				WithHint("press.enlarge", "least", millimetres(impose.SmallestPunch)))
		}
		o := order{batch: b, piece: b.sample(), file: punchboards, first: page, hasDie: true, boards: impose.Punchboards(pieces)}
		for _, board := range o.boards {
			for _, slot := range board.Slots {
				b.items[slot.Index].file, b.items[slot.Index].page = shopFile(punchboards), page
			}
			page += len(sidesOf(board.Flip != impose.NoBack))
			art = append(art, func() []pdf.Page {
				defer p.progress(len(board.Slots))
				return p.punchPages(board, b.items, func(slot impose.Slot, piece scene.Piece, side scene.Side) scene.Item {
					return placeFace(&board, slot, piece, side, true)
				})
			})
			dies = append(dies, func() []pdf.Page {
				return p.punchPages(board, b.items, func(slot impose.Slot, piece scene.Piece, side scene.Side) scene.Item {
					return &scene.Group{Transform: board.Place(slot, side), Items: dieLines(piece, side)}
				})
			})
		}
		o.last = page - 1
		orders = append(orders, o)
	}
	p.addPDF(shopFile(punchboards), "", art)
	p.addPDF(shopFile(punchboards+dieSuffix), p.spot(), dies)
	return orders
}

func (p *plan) punchPages(board impose.Sheet, items []*item, draw func(impose.Slot, scene.Piece, scene.Side) scene.Item) (pages []pdf.Page) {
	sides := sidesOf(board.Flip != impose.NoBack)
	var drawn [2][]scene.Item
	for _, slot := range board.Slots {
		piece := p.layOut(items[slot.Index])
		for _, side := range sides {
			drawn[side] = append(drawn[side], draw(slot, piece, side))
		}
	}
	for _, side := range sides {
		pages = append(pages, bledPage(board.Size, drawn[side]...))
	}
	return pages
}

// specification tells a shop what to make from each file.
func (p *plan) specification(orders []order) [][]scene.Item {
	l := p.newLeaflet(p.language.Say("print-specification-title"))
	row := func(first cell, bold bool, name, count, size, sides, files, boards string) {
		first.width = 12 * mm
		l.tableRow(first, cell{text: name, width: 34 * mm, bold: true}, cell{text: count, width: 15 * mm, bold: bold, align: typeset.End},
			cell{text: size, width: 28 * mm, bold: bold}, cell{text: sides, width: 10 * mm, bold: bold}, cell{text: files, note: boards, bold: bold})
	}
	row(cell{}, true, p.language.Say("print-item-column"), p.language.Say("print-count-column"), p.language.Say("print-size-column"), p.language.Say("print-sides-column"), p.language.Say("print-file-column"), "")
	for _, o := range orders {
		files := p.language.Say("print-file-pages", "file", o.file+".pdf", "first", o.first, "last", o.last)
		if o.first == o.last {
			files = p.language.Say("print-file-page", "file", o.file+".pdf", "page", o.first)
		}
		var notes []string
		for i := 0; i < len(o.boards); {
			like := 1
			for i+like < len(o.boards) && o.boards[i+like].Size == o.boards[i].Size {
				like++
			}
			boards := "print-boards-of-size"
			if like == 1 {
				boards = "print-board-of-size"
			}
			notes, i = append(notes, p.language.Say(boards, "count", like, "size", dimensions(o.boards[i].Size))), i+like
		}
		if o.hasDie && o.boards == nil {
			notes = append(notes, p.language.Say("print-die-file", "file", o.file+dieSuffix+".pdf"))
		}
		row(cell{picture: &o.piece}, false, o.Name, strconv.Itoa(len(o.items)), dimensions(sizeOf(o.piece)),
			strconv.Itoa(len(sidesOf(len(o.piece.Back) > 0))), files, strings.Join(notes, "; "))
	}
	l.heading(p.language.Say("print-files-title"))
	l.paragraph(p.language.Say("print-shop-pages", "bleed", millimetres(scene.Bleed)))
	l.paragraph(p.language.Say("print-shop-colour"))
	if slices.ContainsFunc(orders, func(o order) bool { return o.hasDie }) {
		l.paragraph(p.language.Say("print-shop-dies", "suffix", dieSuffix+".pdf", "spot", p.spot(), "gap", millimetres(impose.DieGap)))
	}
	return l.pages
}
