package press

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/carton"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
)

// The groups that boxes are in. They are made for each run, since their sizes depend on its options.
const tuckGroup, wrapGroup = "tuck-box", "box"

// Packaging is what a pack's boxes need besides its stacks.
type Packaging struct {
	// LogoNotes, if set, says what is amiss with the logo on the boxes that have been planned.
	LogoNotes func() []diag.Message
	carton.Look
	At      diag.Place              // of the pack's title
	Colours map[string]scene.Colour // by deck id
	Covers  map[string]scene.Side   // by deck id, a side of its cards that has no answer
}

// cartonGroup returns the group of the boxes that the run makes, or "".
func (p *plan) cartonGroup() string {
	o := p.opts
	hasBoard := slices.ContainsFunc(p.Stacks, func(s scene.Stack) bool { return s.Part == scene.Board })
	switch {
	case p.Packaging == nil:
		return ""
	case o.Only == scene.Box && !o.Shop:
		return tuckGroup
	case o.Only == scene.Box, o.Shop && hasBoard && o.Only == "" && o.Decks == nil && o.Vendor == nil && !p.Expansion && !p.Has(wrapGroup):
		return wrapGroup
	}
	return ""
}

// addCartons adds the run's boxes to its batches.
func (p *plan) addCartons() {
	var pieces []scene.Piece
	stack := &scene.Stack{ID: p.cartonGroup(), Name: p.say("packing.name"), Part: scene.Box}
	switch stack.ID {
	case tuckGroup:
		pieces = p.tuckBoxes()
	case wrapGroup:
		pieces = p.wraps()
	}
	// Text that does not fit a box which nobody asked for must not keep the rest from the shop.
	if p.opts.Only != scene.Box && p.findings != nil {
		p.run.NoBox, p.findings, pieces = p.findings[0].Message, nil, nil
	}
	if pieces == nil {
		return
	}
	stack.Len, stack.Piece, stack.At = len(pieces), func(i int) scene.Piece { return pieces[i] }, p.Packaging.At
	b := batch{Stack: stack}
	for i := range pieces {
		b.items = append(b.items, &item{stack: stack, index: i})
	}
	p.batches = append(p.batches, b)
}

// usualStock is the thickness of a 300 gsm card, with a little air.
const usualStock = 350

// pile returns the room that some of a stack's cards take.
func (p *plan) pile(s *scene.Stack, cards int) carton.Block {
	thickness, card := cmp.Or(p.opts.Stock, usualStock), s.Piece(0)
	if p.opts.Sides == Fold {
		thickness *= 2
	}
	return carton.Block{W: card.W, H: card.H, D: thickness * scene.Len(cards)}
}

func (p *plan) cover(s *scene.Stack, index int) carton.Face {
	return carton.Face{Piece: s.Piece(index), Side: p.Packaging.Covers[s.ID]}
}

// named gives a box its id, and reports the texts that it cannot hold.
func (p *plan) named(id string, piece scene.Piece, unfit []carton.Unfit) scene.Piece {
	for _, u := range unfit {
		f := diag.New(diag.Overflow, p.Packaging.At, "carton.too-long", "text", u.Text).WithHint("carton.shorten")
		if u.Code != diag.Overflow {
			f = diag.New(u.Code, p.Packaging.At, "carton.no-glyph", "text", u.Text, "characters", string(u.Runes)).WithHint("layout.add-font")
		}
		if !slices.ContainsFunc(p.findings, func(other diag.Finding) bool { return other.Message.Compare(f.Message) == 0 }) {
			p.findings = append(p.findings, f)
		}
	}
	piece.ID = id
	return piece
}

// tuckBoxes gives each deck as few boxes as the paper allows, and shares its cards evenly.
func (p *plan) tuckBoxes() (boxes []scene.Piece) {
	const deepest = 45 * mm // that a thumb can still reach into
	for i := range p.Stacks {
		s := &p.Stacks[i]
		if !s.Deck || p.opts.Decks != nil && !slices.Contains(p.opts.Decks, s.ID) {
			continue
		}
		most := min(s.Len, int(deepest/p.pile(s, 1).D))
		for most > 1 && !p.holdsTuckBox(carton.TuckInside(p.pile(s, most))) {
			most--
		}
		count := (s.Len + most - 1) / most
		for n := range count {
			from, to := s.Len*n/count, s.Len*(n+1)/count
			deck := carton.Deck{
				Name: s.Name, Colour: p.Packaging.Colours[s.ID], Card: p.cover(s, from), Glue: p.say("packing.glue"),
				Count: p.cardCount(to - from), Numbers: strings.Join(slices.Compact([]string{original(s.Piece(from).ID), original(s.Piece(to - 1).ID)}), " – "),
			}
			piece, unfit := p.Packaging.Tuck(carton.TuckInside(p.pile(s, to-from)), deck)
			boxes = append(boxes, p.named(s.ID+"-box-"+strconv.Itoa(n+1), piece, unfit))
		}
	}
	return boxes
}

func (p *plan) cardCount(n int) string {
	if n == 1 {
		return p.say("packing.card")
	}
	return p.say("packing.card-count", "count", n)
}

func (p *plan) holdsTuckBox(inside carton.Block) bool {
	w, h := carton.TuckSize(inside)
	return fits(scene.Box, impose.Size{W: w, H: h}, p.opts.paper())
}

// tuckSheets puts each tuck box on a sheet, after a page on making them up.
func (p *plan) tuckSheets() (sheets []homeSheet) {
	for _, b := range p.part(scene.Box) {
		l := p.newLeaflet(p.say("packing.title"))
		l.paragraph(p.say("packing.sized-for", "stock", p.Language.Numbers.Format(float64(cmp.Or(p.opts.Stock, usualStock))/float64(mm), "")))
		l.steps(p.say("assembly.actual-size")+" "+p.say("assembly.use-thick-card"), p.say("packing.cut-step"), p.say("packing.glue-step"), p.say("packing.close-step"))
		sheets = p.noteSheets(p.say("packing.title"), l.pages)
		pieces := packingSizes(b.items)
		packed, unplaced := impose.Pack(p.opts.paper(), pieces, impose.Method{})
		if unplaced != nil {
			p.findings = append(p.findings, tooLarge(b.Stack, pieces[unplaced[0]].Size, p.opts))
		}
		for _, sheet := range packed {
			sheets = append(sheets, homeSheet{Sheet: sheet, what: b.Name, items: b.items, piece: p.layOut, shaped: true})
		}
	}
	return sheets
}

// contents returns the room that all of a game takes as a factory makes it.
func (p *plan) contents() (flats, decks []carton.Block) {
	const punchboard, mountedBoard, leaf = 2 * mm, 2500, 200 // thick
	if p.hasBooklet() {
		pages := p.Booklet()
		flats = append(flats, carton.Block{W: pages[0].W, H: pages[0].H, D: leaf * scene.Len(len(pages))})
	}
	for i := range p.Stacks {
		switch s := &p.Stacks[i]; {
		case s.Len == 0, p.Expansion && !s.Deck:
		case s.Part == scene.Cards && !s.Deck && decks != nil: // such as a cover card, which goes on a deck
			decks[0].D += p.pile(s, s.Len).D
		case s.Part == scene.Cards:
			decks = append(decks, p.pile(s, s.Len))
		case s.Part == scene.Board:
			flats = append(flats, foldedBoard(s.Piece(0), mountedBoard*scene.Len(s.Len)))
		default:
			pieces := make([]impose.Piece, s.Len)
			for j := range pieces {
				piece := s.Piece(j)
				pieces[j] = impose.Piece{Size: sizeOf(piece), TwoSided: len(piece.Back) > 0}
			}
			for _, board := range impose.Punchboards(pieces) {
				flats = append(flats, carton.Block{W: board.W, H: board.H, D: punchboard})
			}
		}
	}
	return flats, decks
}

func (p *plan) hasBooklet() bool { return p.Booklet != nil && !p.Expansion }

// foldedBoard returns the room that a board takes with the folds of withHinges.
func foldedBoard(board scene.Piece, thickness scene.Len) carton.Block {
	b := carton.Block{W: board.W, H: board.H, D: thickness}
	if b.W > LargestPanel {
		b.W, b.D = b.W/2, b.D*2
	}
	if b.H > LargestPanel {
		b.H, b.D = b.H/2, b.D*2
	}
	return b
}

// wraps returns the paper of a lid and a base.
func (p *plan) wraps() []scene.Piece {
	const mostShown, fewestShown = 5, 3
	game, cards := carton.Game{ContentsTitle: p.say("packing.contents")}, 0
	var decks []*scene.Stack
	for i := range p.Stacks {
		switch s := &p.Stacks[i]; {
		case s.Deck:
			decks, cards = append(decks, s), cards+s.Len
		case p.Expansion || s.Len == 0:
		case s.Part == scene.Board:
			game.Board = &carton.Face{Piece: s.Piece(0)}
			fallthrough
		default:
			game.Contents = append(game.Contents, p.say("packing.item", "count", s.Len, "name", s.Name))
		}
	}
	if decks == nil {
		return nil
	}
	game.Contents = slices.Insert(game.Contents, 0, p.say("packing.item", "count", cards, "name", p.say("packing.card")))
	if p.hasBooklet() {
		game.Contents = append(game.Contents, p.say("packing.item", "count", 1, "name", p.say("packing.booklet")))
	}
	shown := min(max(len(decks), fewestShown), mostShown)
	for i := range shown {
		s := decks[i%len(decks)]
		game.Cards = append(game.Cards, p.cover(s, s.Len*(i-i%len(decks))/shown))
	}
	base, lid := carton.Outsides(carton.Inside(p.contents()))
	top, unfitOnTop := p.Packaging.Lid(lid, game)
	bottom, unfitBelow := p.Packaging.Base(base, game)
	return []scene.Piece{p.named("box-lid", top, unfitOnTop), p.named("box-base", bottom, unfitBelow)}
}

// wrapPages adds the wraps and their dies, page for page.
func (p *plan) wrapPages() (rows []specRow) {
	var art, dies []sheetPages
	for _, b := range p.part(scene.Box) {
		base, lid := carton.Outsides(carton.Inside(p.contents()))
		for i, it := range b.items {
			it.file, it.page = shopFile(wrapGroup), i+1
			piece, outside, stack := b.Piece(it.index), []carton.Block{lid, base}[it.index], *b.Stack
			stack.Name = []string{p.say("packing.lid"), p.say("packing.base")}[it.index]
			rows = append(rows, specRow{
				batch: batch{&stack, []*item{it}}, piece: piece, file: wrapGroup, first: i + 1, last: i + 1, hasDie: true,
				note: p.say("packing.tray", "size", Millimetres(outside.W)+" × "+dimensions(impose.Size{W: outside.H, H: outside.D}),
					"board", Millimetres(carton.Greyboard), "turn", Millimetres(carton.TurnIn)),
			})
			art = append(art, func() []pdf.Page { return []pdf.Page{pageWithBleed(sizeOf(piece), p.layOut(it).Front...)} })
			dies = append(dies, ready(pageWithBleed(sizeOf(piece), dieLines(piece, scene.Front)...))...)
		}
	}
	p.addPDF(shopFile(wrapGroup), pdf.Document{}, art)
	p.addPDF(shopFile(wrapGroup+dieSuffix), pdf.Document{Spot: p.spot()}, dies)
	return rows
}
