package preview

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/mazo-cards/mazo/internal/cards/deal"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/svg"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// draw lays out a card, with its faulty entries marked.
func (v *view) draw(c *card) (scene.Piece, bool) {
	if c.printed == nil || v.Design == nil {
		return scene.Piece{}, false
	}
	printed := *c.printed
	printed.Entries = slices.Clone(printed.Entries)
	for i, r := range c.rows {
		// A row whose stage was mistyped keeps its slot, and is drawn there.
		switch e := &printed.Entries[i]; {
		case c.deck.OwnSlots:
			if r.LacksCategorySlot() {
				e.Category = v.categoryOfSlot(r.Slot)
			}
		case c.deck.OnePer == "stage":
			e.Stage = c.deck.Slots[r.Slot.Index].ID
		case c.deck.OnePer == "category":
			e.Category = c.deck.Slots[r.Slot.Index].ID
		}
	}
	return v.Design.Card(c.deck.ID, printed, func(i int) bool { return c.rows[i].faulty() }), true
}

// categoryOfSlot returns the editor's own category that a slot is for, or "".
func (v *view) categoryOfSlot(slot deal.Slot) string {
	for _, c := range v.Deal.Decks[slices.Index(v.Pack.Game.Decks, slot.Deck)].Categories() {
		if c.Slot == slot.Index {
			return c.Name
		}
	}
	return ""
}

// face is one side of a card or a piece, as a page shows it.
type face struct {
	URL           string
	Width, Height int // in CSS pixels
}

// faces gives out the faces on one page. A URL holds its face's hash, so after a
// save the browser fetches only the faces that changed, and it fetches a deck's
// back once.
type faces struct {
	view   *view
	guides string
	byHash map[string]*face
}

func (v *view) newFaces(guides bool) faces {
	f := faces{view: v, byHash: map[string]*face{}}
	if guides {
		f.guides = "on"
	}
	return f
}

// of returns a piece's two faces. A one-sided piece has no back.
func (f faces) of(stack string, piece scene.Piece) (front, back *face) {
	if len(piece.Back) > 0 {
		back = f.side(stack, piece, scene.Back)
	}
	return f.side(stack, piece, scene.Front), back
}

func (f faces) side(stack string, piece scene.Piece, side scene.Side) *face {
	hash := f.view.hasher.Face(piece, side)
	if f.byHash[hash] == nil {
		path := fmt.Sprintf("%sfaces/%s/%s/%s.svg", web.Overview.URL(f.view.name), url.PathEscape(stack), url.PathEscape(piece.ID), side)
		shown, _ := f.view.upright(stack, piece, side)
		// One scale for all, but with the smallest tokens large enough to judge.
		perPixel := min(scene.MM*3/8, max(piece.W, piece.H)/104+1)
		f.byHash[hash] = &face{f.view.editionLink(path, nil, "v", hash, "guides", f.guides), int(shown.W / perPixel), int(shown.H / perPixel)}
	}
	return f.byHash[hash]
}

// upright turns a card the way that it is read. Other pieces stay as they are printed.
func (v *view) upright(stack string, piece scene.Piece, side scene.Side) (scene.Piece, scene.Side) {
	if v.Pack.Game.Deck(stack) == nil {
		return piece, side
	}
	return web.Upright(piece, side), scene.Front
}

// find returns a card of a deck, or a piece of a group.
func (v *view) find(stack, id string) (scene.Piece, bool) {
	if c := v.byID[id]; c != nil && c.deck.ID == stack {
		return v.draw(c)
	}
	for _, group := range v.groups() {
		if group.ID != stack {
			continue
		}
		for _, d := range v.variants(group) {
			if d.ID == id {
				return d.drawn, true
			}
		}
	}
	return scene.Piece{}, false
}

func (v *packRequest) face() {
	piece, found := v.find(v.r.PathValue("stack"), v.r.PathValue("id"))
	side, known := map[string]scene.Side{"front.svg": scene.Front, "back.svg": scene.Back}[v.r.PathValue("side")]
	if !found || !known {
		web.NotFound(v.w, v.r)
		return
	}
	query := v.r.URL.Query()
	shown, shownSide := v.upright(v.r.PathValue("stack"), piece, side)
	var b bytes.Buffer
	if err := svg.Face(&b, shown, shownSide, svg.Options{Guides: query.Has("guides")}); err != nil {
		web.Error(v.w, v.r, http.StatusInternalServerError, diag.Cause(err))
		return
	}
	// After a save, an old URL gives the new face, which must not be kept under it.
	if query.Get("v") == v.hasher.Face(piece, side) {
		v.w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	}
	v.w.Header().Set("Content-Type", "image/svg+xml")
	_, _ = b.WriteTo(v.w) // fails only if the browser has gone
}
