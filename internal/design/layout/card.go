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

// maxPlans bounds the memory of a deck whose every card differs in its labels.
const maxPlans = 4096

// deck is one deck's layout, with the plans made from it so far.
type deck struct {
	info      *bundle.DeckInfo
	blueprint *blueprint

	mu    sync.RWMutex
	plans map[string]*plan
	backs map[string][]scene.Item // by the category of the card's only entry
}

func (d *Design) plan(k *deck, card *bundle.Card) *plan {
	key := values.AppendKey(make([]byte, 0, 512), card)
	k.mu.RLock()
	p := k.plans[string(key)]
	k.mu.RUnlock()
	if p != nil {
		return p
	}
	fields, needed := d.fields.Card(k.info, card)
	p = d.arrange(k.blueprint, k.blueprint.w, k.blueprint.h, fields, needed)
	category := ""
	if len(card.Entries) == 1 {
		category = card.Entries[0].Category
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if first := k.plans[string(key)]; first != nil {
		return first
	}
	if len(k.plans) == maxPlans {
		clear(k.plans)
		clear(k.backs)
	}
	// Plans differ mostly on the front. With one back among them, a PDF stores it once.
	if back, ok := k.backs[category]; ok && reflect.DeepEqual(back, p.blank.Back) {
		p.blank.Back = back
	}
	k.plans[string(key)], k.backs[category] = p, p.blank.Back
	return p
}

// workbench is the memory for setting one card.
type workbench struct {
	setters []typeset.Setter // by slot
	sizes   []typeset.Size
	faulty  []bool
}

var workbenches = sync.Pool{New: func() any { return &workbench{setters: make([]typeset.Setter, 1)} }}

// Card lays out a card of a deck of the game. It never fails: a faulty card is
// drawn too, with a red line round each faulty box and round each entry for which
// mark, if it is not nil, returns true. It is safe for concurrent use.
func (d *Design) Card(deck string, card bundle.Card, mark func(entry int) bool) scene.Piece {
	p := d.plan(d.decks[deck], &card)
	bench := workbenches.Get().(*workbench)
	defer workbenches.Put(bench)
	bench.fit(p, &card)

	piece := p.blank
	piece.ID = card.ID
	piece.Front = append(make([]scene.Item, 0, 12+2*len(p.slots)), piece.Front...)
	piece.Back = slices.Clip(piece.Back)
	for i := range p.slots {
		s := &p.slots[i]
		s.draw(&piece, func(items []scene.Item) []scene.Item {
			if s.picture == nil {
				items, _ = s.set(items, &bench.setters[i], bench.sizes[s.leader], bench.faulty[i])
			} else if pic := d.in.Pictures[s.picture.Text(&card)]; pic != nil {
				items = append(items, &scene.Image{Box: contain(s.box, int64(pic.Width), int64(pic.Height)), Picture: pic})
			}
			return items
		})
	}
	for _, f := range p.frames {
		if p.mistakes != nil || mark != nil && mark(f.entry) || slices.ContainsFunc(p.lost, func(c values.Cell) bool { return c.Entry == f.entry }) {
			f.draw(&piece, func(items []scene.Item) []scene.Item { return append(items, alarm(f.box)) })
		}
	}
	return piece
}

// fit measures every slot, and finds the size for each leader's group.
func (w *workbench) fit(p *plan, card *bundle.Card) {
	for len(w.setters) < len(p.slots) {
		w.setters = append(w.setters, typeset.Setter{})
	}
	w.sizes, w.faulty = w.sizes[:0], w.faulty[:0]
	for i := range p.slots {
		s := &p.slots[i]
		w.faulty = append(w.faulty, s.check(&w.setters[i], card) != nil)
		w.sizes = append(w.sizes, w.setters[i].Fit())
		if s.picture == nil {
			w.sizes[s.leader] = min(w.sizes[s.leader], w.sizes[i])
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
