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

// specRow is one line of the specification.
type specRow struct {
	batch
	piece       scene.Piece
	size        impose.Size // as a vendor cuts it; zero for the piece's own
	file        string
	first, last int // its pages
	hasDie      bool
	note        string
	boards      []impose.Sheet // its punchboards
}

func (p *plan) shop() {
	var rows []specRow
	for _, b := range slices.Concat(p.part(scene.Cards), p.part(scene.Board)) {
		if b.ID == punchboards || b.ID == specification || strings.HasSuffix(b.ID, dieSuffix) {
			p.findings = append(p.findings, diag.New(diag.BadLayout, b.At, "press.reserved-name", "file", shopFile(b.ID)).
				WithHint("press.change-id", "stack", b.ID))
		}
		rows = append(rows, p.facePages(b))
	}
	rows = slices.Concat(rows, p.punchboards(), p.shopBooklet(), p.wrapPages())
	if len(rows) == 0 {
		return
	}
	var pages []pdf.Page
	for _, items := range p.specification(rows) {
		pages = append(pages, pdf.Page{W: p.opts.Paper.size().W, H: p.opts.Paper.size().H, Items: items})
	}
	p.addPDF(shopFile(specification), pdf.Document{}, ready(pages...))
}

func (p *plan) spot() string { return cmp.Or(p.SpotColour, "CutContour") }

// pageWithBleed returns a page of a finished size with bleed all round.
func pageWithBleed(size impose.Size, items ...scene.Item) pdf.Page {
	return pageWith(scene.Bleed, size, items...)
}

func pageWith(bleed scene.Len, size impose.Size, items ...scene.Item) pdf.Page {
	return pdf.Page{
		W: size.W + 2*bleed, H: size.H + 2*bleed, Trim: scene.Rect{X: bleed, Y: bleed, W: size.W, H: size.H},
		Items: []scene.Item{&scene.Group{Transform: scene.Translate(bleed, bleed), Items: items}},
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
func (p *plan) facePages(b batch) specRow {
	row := specRow{batch: b, piece: b.sample(), file: b.ID, first: 1}
	sides, bleed := sidesOf(len(row.piece.Back) > 0), scene.Bleed
	pageOf := func(piece scene.Piece, side scene.Side) pdf.Page {
		return pageWithBleed(sizeOf(piece), piece.Face(side)...)
	}
	if v := p.opts.Vendor; v != nil {
		size, faults := v.SizeFor(b.Stack, row.piece)
		p.findings, sides = append(p.findings, faults...), []scene.Side{scene.Back, scene.Front}
		pageOf = func(piece scene.Piece, side scene.Side) pdf.Page { return v.page(piece, side, size) }
		row.size = impose.Size{W: size.W, H: size.H}
	} else if b.Part == scene.Board && p.press != nil {
		row.piece, pageOf, bleed = withHinges(row.piece), mountedPage, WrapBleed
	}
	var sheets []sheetPages
	for _, it := range b.items {
		it.file, it.page = shopFile(b.ID), row.last+1
		row.last += len(sides)
		sheets = append(sheets, func() (pages []pdf.Page) {
			defer p.progress(1)
			piece := p.layOut(it)
			for _, side := range sides {
				pages = append(pages, pageOf(piece, side))
			}
			return pages
		})
	}
	p.addPDF(shopFile(b.ID), pdf.Document{}, sheets)
	if row.hasDie = len(row.piece.Cut)+len(row.piece.Folds) > 0 && p.opts.Vendor == nil; row.hasDie {
		p.addPDF(shopFile(b.ID+dieSuffix), pdf.Document{Spot: p.spot()}, ready(pageWith(bleed, sizeOf(row.piece), dieLines(row.piece, scene.Front)...)))
	}
	return row
}

// punchboards adds the pieces' art and their die lines as two files that match
// page for page. Groups do not share a board, so each can have its own stock.
func (p *plan) punchboards() (rows []specRow) {
	var art, dies []sheetPages
	page := 1
	for _, b := range p.part(scene.Pieces) {
		pieces := packingSizes(b.items)
		if i := slices.IndexFunc(pieces, func(piece impose.Piece) bool { return min(piece.W, piece.H) < impose.SmallestPunch }); i >= 0 {
			p.findings = append(p.findings, diag.New(diag.BadLayout, b.At, "press.too-small-to-punch", "stack", b.ID, "size", dimensions(pieces[i].Size)).
				WithHint("press.enlarge", "least", Millimetres(impose.SmallestPunch)))
		}
		row := specRow{batch: b, piece: b.sample(), file: punchboards, first: page, hasDie: true, boards: impose.Punchboards(pieces)}
		for _, board := range row.boards {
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
		row.last = page - 1
		rows = append(rows, row)
	}
	p.addPDF(shopFile(punchboards), pdf.Document{}, art)
	p.addPDF(shopFile(punchboards+dieSuffix), pdf.Document{Spot: p.spot()}, dies)
	return rows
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
		pages = append(pages, pageWithBleed(board.Size, drawn[side]...))
	}
	return pages
}

// specification tells a shop what to make from each file.
func (p *plan) specification(rows []specRow) [][]scene.Item {
	l := p.newLeaflet(p.say("shop.title"))
	addRow := func(first cell, bold bool, name, count, size, sides, files, boards string) {
		first.width = 12 * mm
		l.tableRow(first, cell{text: name, width: 34 * mm, bold: true}, cell{text: count, width: 15 * mm, bold: bold, align: typeset.End},
			cell{text: size, width: 28 * mm, bold: bold}, cell{text: sides, width: 10 * mm, bold: bold}, cell{text: files, note: boards, bold: bold})
	}
	addRow(cell{}, true, p.say("shop.item-column"), p.say("shop.count-column"), p.say("shop.size-column"),
		p.say("shop.sides-column"), p.say("shop.file-column"), "")
	for _, row := range rows {
		files := p.say("shop.file-pages", "file", row.file+".pdf", "first", row.first, "last", row.last)
		if row.first == row.last {
			files = p.say("shop.file-page", "file", row.file+".pdf", "page", row.first)
		}
		var notes []string
		for i := 0; i < len(row.boards); {
			same := 1
			for i+same < len(row.boards) && row.boards[i+same].Size == row.boards[i].Size {
				same++
			}
			boards := "shop.boards-of-size"
			if same == 1 {
				boards = "shop.board-of-size"
			}
			notes, i = append(notes, p.say(boards, "count", same, "size", dimensions(row.boards[i].Size))), i+same
		}
		if row.hasDie && row.boards == nil {
			notes = append(notes, p.say("shop.die-file", "file", row.file+dieSuffix+".pdf"))
		}
		if row.note != "" {
			notes = append(notes, row.note)
		}
		addRow(cell{picture: &row.piece}, false, row.Name, strconv.Itoa(len(row.items)), dimensions(cmp.Or(row.size, sizeOf(row.piece))),
			strconv.Itoa(len(sidesOf(len(row.piece.Back) > 0))), files, strings.Join(notes, "; "))
	}
	l.heading(p.say("shop.files-title"))
	p.describeFiles(l)
	if slices.ContainsFunc(rows, func(row specRow) bool { return row.hasDie }) {
		l.paragraph(p.say("shop.dies", "suffix", dieSuffix+".pdf", "spot", p.spot(), "gap", Millimetres(impose.DieGap)))
	}
	return l.pages
}
