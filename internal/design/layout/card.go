package layout

import (
	"reflect"
	"slices"
	"sync"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/design/values"
)

// maxPlans bounds a deck's cache of plans, which would otherwise have one for each
// card when, say, every row has a category of its own.
const maxPlans = 4096

// deck is one deck's layout, with the plans made from it so far.
type deck struct {
	info        *bundle.DeckInfo
	pieceLayout *pieceLayout

	mu    sync.RWMutex
	plans map[string]*plan
	backs map[string][]scene.Item // by the category of the card's only entry
}

// plan returns the plan for a card, making it if no earlier card needed the same.
func (d *Design) plan(dk *deck, card *bundle.Card) *plan {
	key := values.AppendKey(make([]byte, 0, 512), card)
	dk.mu.RLock()
	p := dk.plans[string(key)]
	dk.mu.RUnlock()
	if p != nil {
		return p
	}
	fields, needed := d.fields.Card(dk.info, card)
	p = d.makePlan(dk.pieceLayout, dk.pieceLayout.w, dk.pieceLayout.h, fields, needed)
	category := ""
	if len(card.Entries) == 1 {
		category = card.Entries[0].Category
	}
	dk.mu.Lock()
	defer dk.mu.Unlock()
	if first := dk.plans[string(key)]; first != nil {
		return first
	}
	if len(dk.plans) == maxPlans {
		clear(dk.plans)
		clear(dk.backs)
	}
	// Plans differ mostly on the front. Sharing an equal back lets a PDF store it once.
	if back, ok := dk.backs[category]; ok && reflect.DeepEqual(back, p.blank.Back) {
		p.blank.Back = back
	}
	dk.plans[string(key)], dk.backs[category] = p, p.blank.Back
	return p
}

// scratch is the reusable memory for typesetting one card. Each slice is indexed by slot.
type scratch struct {
	setters []typeset.Setter
	sizes   []typeset.Size
	faulty  []bool
}

var scratchPool = sync.Pool{New: func() any { return &scratch{setters: make([]typeset.Setter, 1)} }}

// Card lays out a card of a deck of the game. It never fails: a faulty card is
// drawn too, with a red line round each faulty box and round each entry for which
// mark, if it is not nil, returns true. It is safe for concurrent use.
func (d *Design) Card(deck string, card bundle.Card, mark func(entry int) bool) scene.Piece {
	p := d.plan(d.decks[deck], &card)
	work := scratchPool.Get().(*scratch)
	defer scratchPool.Put(work)
	work.fit(p, &card)

	piece := p.blank
	piece.ID = card.ID
	piece.Front = append(make([]scene.Item, 0, 12+2*len(p.slots)), piece.Front...)
	piece.Back = slices.Clip(piece.Back)
	for i := range p.slots {
		s := &p.slots[i]
		s.draw(&piece, func(items []scene.Item) []scene.Item {
			if s.picture == nil {
				items, _ = s.set(items, &work.setters[i], work.sizes[s.sizeGroup], work.faulty[i])
			} else if img := d.image(s, &card); img != nil {
				items = append(items, img)
			}
			return items
		})
	}
	for _, f := range p.frames {
		incomplete := slices.ContainsFunc(p.unplaced, func(c values.Cell) bool { return c.Entry == f.entry })
		if p.mistakes != nil || incomplete || mark != nil && mark(f.entry) {
			f.draw(&piece, func(items []scene.Item) []scene.Item { return append(items, redOutline(f.box)...) })
		}
	}
	return piece
}

// fit measures every slot, and finds the type size that each group of slots shares.
func (w *scratch) fit(p *plan, card *bundle.Card) {
	for len(w.setters) < len(p.slots) {
		w.setters = append(w.setters, typeset.Setter{})
	}
	w.sizes, w.faulty = w.sizes[:0], w.faulty[:0]
	for i := range p.slots {
		s := &p.slots[i]
		w.faulty = append(w.faulty, slices.ContainsFunc(s.check(&w.setters[i], card), stopsPrinting))
		w.sizes = append(w.sizes, w.setters[i].Fit())
		if s.picture == nil {
			w.sizes[s.sizeGroup] = min(w.sizes[s.sizeGroup], w.sizes[i])
		}
	}
}

// draw adds items, which are in the area's coordinates, to its face of a piece.
func (a *area) draw(piece *scene.Piece, add func([]scene.Item) []scene.Item) {
	face := &piece.Front
	if a.back {
		face = &piece.Back
	}
	if a.matrix == (scene.Matrix{}) {
		*face = add(*face)
	} else {
		*face = append(*face, &scene.Group{Transform: a.matrix, Items: add(nil)})
	}
}
