package press

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

func homeFile(part scene.Part) string { return string(part) + ".pdf" }

// homeSheet is one sheet of paper for a home printer.
type homeSheet struct {
	impose.Sheet
	what  string       // for the caption
	notes []scene.Item // the front of a sheet that is read, not cut
	items []*item      // indexed by the slots
	// piece lays out a slot's piece.
	piece func(*item) scene.Piece
	// shaped says that art follows each piece's outline, which is drawn. Otherwise
	// the sheet's crop marks guide the cuts.
	shaped bool
}

func (s *homeSheet) pageCount() int {
	if s.Flip == impose.NoBack || s.Folded {
		return 1
	}
	return 2
}

func (p *plan) home() {
	p.run.nearEdge = map[string]*atomic.Bool{}
	p.addHome(homeFile(scene.Cards), p.cardSheets())
	p.addHome(homeFile(scene.Pieces), p.pieceSheets())
	p.addHome(homeFile(scene.Board), p.boardSheets())
	p.homeBooklet()
	p.addHome(homeFile(scene.Box), p.tuckSheets())
}

// addHome numbers a file's sheets and adds it to the run.
func (p *plan) addHome(name string, sheets []homeSheet) {
	duplex := pdf.OneSided
	// In duplex printing every sheet needs a back page, or the next front would print on its back.
	if p.opts.Sides.duplex() && slices.ContainsFunc(sheets, func(s homeSheet) bool { return s.Flip != impose.NoBack }) {
		duplex = p.opts.Sides.viewerMode()
		for i := range sheets {
			sheets[i].Flip = p.opts.Sides.method().Flip
		}
	}
	draw, page := make([]sheetPages, len(sheets)), 1
	for i := range sheets {
		s, newItems := &sheets[i], 0
		for _, slot := range s.Slots {
			if it := s.items[slot.Index]; it.file == "" { // a board is on several sheets
				it.file, it.page = name, page
				newItems++
			}
		}
		page += s.pageCount()
		if p.opts.Sides.duplex() {
			p.run.Sheets++
		} else {
			p.run.Sheets += s.pageCount()
		}
		draw[i] = func() []pdf.Page {
			defer p.progress(newItems)
			return p.drawSheet(s, i+1, len(sheets))
		}
	}
	p.run.nearEdge[name] = new(atomic.Bool)
	p.addPDF(name, pdf.Document{Duplex: duplex}, draw)
}

// cardSheets starts each deck on a new sheet.
func (p *plan) cardSheets() (sheets []homeSheet) {
	for _, b := range p.part(scene.Cards) {
		card, method := b.sample(), p.opts.Sides.method()
		if len(card.Back) == 0 {
			method = impose.Method{}
		}
		grid := impose.Grid(p.opts.paper(), sizeOf(card), len(b.items), method)
		if grid == nil {
			p.findings = append(p.findings, tooLarge(b.Stack, sizeOf(card), p.opts))
		}
		for _, sheet := range grid {
			sheets = append(sheets, homeSheet{Sheet: sheet, what: b.Name, items: b.items, piece: p.layOut})
		}
	}
	return sheets
}

// pieceSheets lets all the groups share sheets, after the assembly page.
func (p *plan) pieceSheets() (sheets []homeSheet) {
	var items []*item
	for _, b := range p.part(scene.Pieces) {
		items = append(items, b.items...)
	}
	if len(items) == 0 {
		return nil
	}
	pieces := packingSizes(items)
	packed, unplaced := impose.Pack(p.opts.paper(), pieces, p.opts.Sides.method())
	for _, i := range unplaced {
		p.findings = append(p.findings, tooLarge(items[i].stack, pieces[i].Size, p.opts))
	}
	if p.opts.Since == nil && len(p.opts.Decks) == 0 {
		sheets = p.noteSheets(p.say("assembly.title"), p.assembly())
	}
	for _, sheet := range packed {
		var names []string
		for _, slot := range sheet.Slots {
			if name := items[slot.Index].stack.Name; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		sheets = append(sheets, homeSheet{Sheet: sheet, what: strings.Join(names, ", "), items: items, piece: p.layOut, shaped: true})
	}
	return sheets
}

func packingSizes(items []*item) []impose.Piece {
	pieces := make([]impose.Piece, len(items))
	for i, it := range items {
		piece := it.stack.Piece(it.index)
		pieces[i] = impose.Piece{Size: sizeOf(piece), TwoSided: len(piece.Back) > 0}
	}
	return pieces
}

func (p *plan) noteSheets(what string, pages [][]scene.Item) (sheets []homeSheet) {
	for _, page := range pages {
		sheets = append(sheets, homeSheet{Sheet: impose.Blank(p.opts.paper(), impose.Method{}), what: what, notes: page})
	}
	return sheets
}

// drawSheet lays out each of a sheet's pieces once, for both its pages.
func (p *plan) drawSheet(s *homeSheet, number, of int) []pdf.Page {
	sides := [2][]scene.Item{slices.Clone(s.notes)}
	var lines []scene.Item
	for _, slot := range s.Slots {
		piece := s.piece(s.items[slot.Index])
		sides[scene.Front] = append(sides[scene.Front], placeFace(&s.Sheet, slot, piece, scene.Front, s.shaped))
		p.checkEdge(s, slot, piece, scene.Front)
		if s.Flip != impose.NoBack && len(piece.Back) > 0 {
			sides[scene.Back] = append(sides[scene.Back], placeFace(&s.Sheet, slot, piece, scene.Back, s.shaped))
			p.checkEdge(s, slot, piece, scene.Back)
		}
		cut := piece.Cut
		if s.shaped {
			cut = piece.Outline(scene.Front)
		}
		if drawn := slices.Concat(impose.FoldLine(piece.Folds), impose.CutLine(cut)); len(drawn) > 0 {
			lines = append(lines, inSlot(&s.Sheet, slot, scene.Front, &scene.Group{Items: drawn}))
		}
	}
	sides[scene.Front] = append(sides[scene.Front], lines...)
	page := func(side string, items ...[]scene.Item) pdf.Page {
		return pdf.Page{W: s.W, H: s.H, Items: append(slices.Concat(items...), p.caption(s, number, of, side))}
	}
	if s.Folded {
		return []pdf.Page{p.withinMargin(page("margin.front-and-back", sides[scene.Front], sides[scene.Back], s.Marks[scene.Front]))}
	}
	pages := []pdf.Page{p.withinMargin(page("margin.front", sides[scene.Front], s.Marks[scene.Front]))}
	if s.Flip != impose.NoBack {
		pages = append(pages, p.withinMargin(p.offset(page("margin.back", sides[scene.Back], s.Marks[scene.Back]))))
	}
	return pages
}

// offset moves a back page to where a duplex printer needs it.
func (p *plan) offset(back pdf.Page) pdf.Page {
	if by := p.opts.backShift(); by != (scene.Point{}) {
		back.Items = []scene.Item{&scene.Group{Transform: scene.Translate(by.X, by.Y), Items: back.Items}}
	}
	return back
}

// placeFace puts one face in its slot. A shaped one ends a bleed past its outline.
func placeFace(sheet *impose.Sheet, slot impose.Slot, piece scene.Piece, side scene.Side, shaped bool) scene.Item {
	face := &scene.Group{Items: piece.Face(side)}
	if shaped && len(piece.Cut) > 0 {
		face.Clip = piece.Outline(side).Grown(scene.Bleed)
	}
	return inSlot(sheet, slot, side, face)
}

// inSlot moves a new group to a slot, and returns it clipped to the slot's window.
func inSlot(sheet *impose.Sheet, slot impose.Slot, side scene.Side, g *scene.Group) scene.Item {
	g.Transform = sheet.Place(slot, side)
	return &scene.Group{Clip: slot.Window.Path().Transform(sheet.SeenFrom(side)), Items: []scene.Item{g}}
}

// caption returns the line in a page's margin. When it is too long, the pack's title and
// the names of the pieces are shortened, never the version, sheet number or side.
func (p *plan) caption(s *homeSheet, number, of int, side string) scene.Item {
	const size = 6.5
	title, what := []rune(diag.Printable(p.Title)), []rune(diag.Printable(s.what))
	for {
		text := strings.TrimSpace(string(title)+" "+diag.Printable(p.Version)) + " · " + string(what) + " · " +
			p.say("margin.sheet-number", "number", number, "total", of) + " · " + p.say(side)
		items, width := p.Fonts.Line(strings.TrimPrefix(text, " · "), false, size, grey, scene.Point{})
		longer := &title
		if len(what) > len(title) {
			longer = &what
		}
		if width <= s.CaptionWidth || len(*longer) < 10 {
			return &scene.Group{Transform: s.Caption, Items: items}
		}
		*longer = append((*longer)[:len(*longer)*4/5], '…')
	}
}
