package play

import (
	"bytes"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/svg"
	"github.com/mazo-cards/mazo/internal/read/picture"
	"github.com/mazo-cards/mazo/internal/studio/web"
)

// Addresses are relative to the table's page.

// pieceURL is "" for a piece that the box does not have.
func (e *snapshot) pieceURL(group, variant string) string {
	if _, ok := e.pieces[group+"/"+variant]; !ok {
		return ""
	}
	return e.artURL("piece", url.Values{"id": {group + "/" + variant}})
}

// nthURL is the address of a group's nth design, or "".
func (e *snapshot) nthURL(group string, n int) string {
	if variants := e.variants(group); n < len(variants) {
		return e.pieceURL(group, variants[n].ID)
	}
	return ""
}

// cardURL is the address of a printed face. It shows no answers, except that of
// the entry whose id is open.
func (e *snapshot) cardURL(deck, id string, side scene.Side, open string) string {
	query := url.Values{"deck": {deck}, "id": {id}, "side": {side.String()}}
	if open != "" {
		query.Set("open", open)
	}
	return e.artURL("card", query)
}

func (e *snapshot) artURL(kind string, query url.Values) string {
	return "art/" + e.id + "/" + kind + "?" + query.Encode()
}

// serveArt sends what the addresses above name.
func (e *snapshot) serveArt(w http.ResponseWriter, r *http.Request) {
	kind, query := r.PathValue("kind"), r.URL.Query()
	if kind == "colours.css" {
		sendCacheable(w, "text/css; charset=utf-8", e.colours())
		return
	}
	piece, found := e.find(kind, query)
	if !found {
		web.NotFound(w, r)
		return
	}
	var out bytes.Buffer
	if err := svg.Face(&out, piece, scene.Front, svg.Options{}); err != nil {
		web.Error(w, r, http.StatusInternalServerError, diag.Cause(err))
		return
	}
	sendCacheable(w, "image/svg+xml", out.Bytes())
}

func sendCacheable(w http.ResponseWriter, mediaType string, data []byte) {
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	_, _ = w.Write(data) // fails only if the browser has gone
}

func (e *snapshot) find(kind string, query url.Values) (piece scene.Piece, found bool) {
	id := query.Get("id")
	switch kind {
	case "piece":
		piece, found = e.pieces[id]
	case "picture":
		if _, bundled := e.bundle.Media[id]; bundled && e.from.Pack.Pictures[id] != nil {
			return pictureAsPiece(e.from.Pack.Pictures[id])
		}
	case "card":
		deck := e.bundle.Deck(query.Get("deck"))
		if deck == nil {
			break
		}
		if i := slices.IndexFunc(deck.Cards, func(c bundle.Card) bool { return c.ID == id }); i >= 0 {
			card, side := e.design.Card(deck.ID, concealed(deck.Cards[i], query.Get("open")), nil), scene.Front
			if query.Get("side") == scene.Back.String() && len(card.Back) > 0 {
				side = scene.Back
			}
			return web.Upright(card, side), true
		}
	}
	return piece, found
}

// concealed returns a card with no answers but that of the entry named open.
func concealed(card bundle.Card, open string) bundle.Card {
	card.Entries = slices.Clone(card.Entries)
	for i := range card.Entries {
		if e := &card.Entries[i]; e.ID != open {
			*e = engine.Conceal(*e)
		}
	}
	return card
}

// pictureAsPiece makes a piece of a picture as the bundle has it.
func pictureAsPiece(original *picture.Picture) (_ scene.Piece, ok bool) {
	file, err := original.File(picture.ForBundle)
	if err != nil {
		return scene.Piece{}, false // the file has been changed since this save
	}
	pic, err := picture.Open(file.Data, picture.Options{})
	if err != nil {
		return scene.Piece{}, false
	}
	scale := float64(200*scene.MM) / float64(max(pic.Width, pic.Height))
	piece := scene.Piece{W: scene.Len(float64(pic.Width) * scale), H: scene.Len(float64(pic.Height) * scale)}
	piece.Front = []scene.Item{&scene.Image{Box: piece.Box(), Picture: pic}}
	return piece, true
}

// assembled returns the side that a fold-up piece shows once it is made up: the
// tallest panel between two folds. Of two alike, the lower is the right way up.
func assembled(p scene.Piece) scene.Piece {
	var folds []scene.Len
	for _, segment := range p.Folds {
		for _, point := range segment.Points() {
			folds = append(folds, point.Y)
		}
	}
	slices.Sort(folds)
	var top, height scene.Len
	for i := 1; i < len(folds); i++ {
		if gap := folds[i] - folds[i-1]; gap >= height {
			top, height = folds[i-1], gap
		}
	}
	if height == 0 {
		return p
	}
	return scene.Piece{ID: p.ID, W: p.W, H: height, Front: []scene.Item{&scene.Group{Transform: scene.Translate(0, -top), Items: p.Front}}}
}

// colourClass names the class that paints an element in one of the game's
// colours. Pages may not carry styles of their own.
func colourClass(colour string) string { return "colour-" + strings.TrimPrefix(colour, "#") }

// colours writes those classes. Each sets --colour, and --on for text upon it.
func (e *snapshot) colours() []byte {
	var all []string
	for _, l := range slices.Concat(e.bundle.Game.Stages, e.bundle.Game.Categories) {
		all = append(all, l.Colour)
	}
	for _, d := range e.bundle.Game.Decks {
		all = append(all, d.Colour)
	}
	slices.Sort(all)
	var css []byte
	for _, colour := range slices.Compact(all) {
		rgb, err := strconv.ParseUint(strings.TrimPrefix(colour, "#"), 16, 24)
		if err != nil {
			continue
		}
		// One of black and white always has the contrast that small text needs.
		ground, on := scene.Colour{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb)}, "#fff"
		if brand.Contrast(ground, scene.Colour{R: 255, G: 255, B: 255}) < 4.5 {
			on = "#000"
		}
		css = fmt.Appendf(css, ".%s { --colour: #%06x; --on: %s; }\n", colourClass(colour), rgb, on)
	}
	return css
}
