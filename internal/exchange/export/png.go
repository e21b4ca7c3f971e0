package export

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/text/words"
)

const (
	faceDPI = 300
	// mostFacePixels is 300 dpi over 85 cm. A larger board is drawn coarser.
	mostFacePixels = 10_000
)

// vendor is a shop that makes cards from pictures of an exact size.
type vendor struct {
	name  string
	bleed float64 // pixels; the safe zone inside the cut is as wide again
	cards []cardSize
}

type cardSize struct {
	name string
	w, h int // pixels, bleed included
}

var vendors = []vendor{
	{"the-game-crafter", 37.5, []cardSize{{"poker", 825, 1125}, {"tarot", 900, 1500}}},
	{"makeplayingcards", 36, []cardSize{{"poker", 822, 1122}, {"tarot", 897, 1497}}},
}

// Vendors lists the names that Options.Vendor takes.
func Vendors() (names []string) {
	for _, v := range vendors {
		names = append(names, v.name)
	}
	return names
}

func findVendor(name string) *vendor {
	i := slices.IndexFunc(vendors, func(v vendor) bool {
		return words.Fold(v.name) == words.Fold(name) || words.Fold(v.name) == "the"+words.Fold(name)
	})
	if i < 0 {
		return nil
	}
	return &vendors[i]
}

// planPNG plans a picture of each face. With a vendor, it takes only the cards.
func planPNG(job Job, opts Options) (Run, []diag.Finding) {
	queue, v := newPictureQueue(job, opts), findVendor(opts.Vendor)
	var findings []diag.Finding
	for _, stack := range job.Stacks {
		if stack.Len == 0 || v != nil && stack.Part != scene.Cards {
			continue
		}
		first := stack.Piece(0)
		draw := func(piece scene.Piece, side scene.Side) ([]byte, error) {
			return cutOutFile(piece, side, dpiWithin(piece, faceDPI, mostFacePixels))
		}
		if v != nil {
			size, ok := v.sizeFor(first)
			if !ok {
				findings = append(findings, v.noSize(stack, first))
				continue
			}
			draw = func(piece scene.Piece, side scene.Side) ([]byte, error) { return v.draw(piece, side, size) }
		}
		// Most decks have one back, which is drawn once.
		usualBack := sync.OnceValues(func() ([]byte, error) { return draw(first, scene.Back) })
		usualHash := queue.hasher.Face(first, scene.Back)
		for i := range stack.Len {
			name := fmt.Sprintf("%s/%0*d", stack.ID, max(3, len(strconv.Itoa(stack.Len))), i+1)
			queue.add(name+"-front.png", func() ([]byte, error) { return draw(stack.Piece(i), scene.Front) })
			if stack.Deck && len(first.Back) == 0 || !stack.Deck && len(stack.Piece(i).Back) == 0 {
				continue
			}
			queue.add(name+"-back.png", func() ([]byte, error) {
				if piece := stack.Piece(i); queue.hasher.Face(piece, scene.Back) != usualHash {
					return draw(piece, scene.Back)
				}
				return usualBack()
			})
		}
	}
	return queue.run(), findings
}

// trim returns a card's cut size in millimetres.
func (v *vendor) trim(size cardSize) (w, h float64) {
	return (float64(size.w) - 2*v.bleed) * 25.4 / faceDPI, (float64(size.h) - 2*v.bleed) * 25.4 / faceDPI
}

// sizeFor finds the vendor's card whose cut size is within 2 mm of a piece's.
func (v *vendor) sizeFor(piece scene.Piece) (cardSize, bool) {
	const near = 2 // mm
	for _, size := range v.cards {
		w, h := v.trim(size)
		if math.Abs(w-inMM(min(piece.W, piece.H))) <= near && math.Abs(h-inMM(max(piece.W, piece.H))) <= near {
			return size, true
		}
	}
	return cardSize{}, false
}

func inMM(l scene.Len) float64 { return float64(l) / float64(scene.MM) }

func (v *vendor) noSize(stack scene.Stack, piece scene.Piece) diag.Finding {
	var sizes []diag.Message
	for _, size := range v.cards {
		w, h := v.trim(size)
		sizes = append(sizes, diag.Msg("export.card-size", "name", size.name, "width", w, "height", h))
	}
	return diag.New(diag.BadLayout, stack.At, "export.no-vendor-size",
		"stack", stack.ID, "width", inMM(piece.W), "height", inMM(piece.H), "vendor", v.name).
		WithHint("export.use-vendor-size", "sizes", sizes)
}

// draw centres a face on a vendor's upright card, evenly scaled so that its safe
// area just fits the vendor's.
func (v *vendor) draw(piece scene.Piece, side scene.Side, size cardSize) ([]byte, error) {
	w, h, turn := piece.W, piece.H, scene.Translate(-piece.W/2, -piece.H/2)
	if w > h { // the two sides turn opposite ways to stay back to back
		w, h, turn = h, w, turn.Then(scene.Rotate([...]float64{90, -90}[side]))
	}
	zoom := min((float64(size.w)-4*v.bleed)/float64(w-2*scene.Safe), (float64(size.h)-4*v.bleed)/float64(h-2*scene.Safe))
	view := scene.Rect{W: scene.Len(float64(size.w) / zoom), H: scene.Len(float64(size.h) / zoom)}
	view.X, view.Y = -view.W/2, -view.H/2
	img := image.NewRGBA(image.Rect(0, 0, size.w, size.h))
	if err := png.Draw(img, []scene.Item{&scene.Group{Transform: turn, Items: onWhite(piece, side)}}, view); err != nil {
		return nil, err
	}
	short := func(pixels int, l scene.Len) int {
		return max(0, int(math.Ceil((float64(pixels)-float64(float64(l+2*scene.Bleed)*zoom))/2)))
	}
	extendEdges(img, short(size.w, w), short(size.h, h))
	return encode(img, faceDPI)
}

// extendEdges fills a picture's margins from the pixels just inside them. A vendor's
// bleed is a little wider than a layout's.
func extendEdges(img *image.RGBA, marginX, marginY int) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	for y := range h {
		from := min(max(y, marginY), h-1-marginY)
		if from != y {
			copy(img.Pix[img.PixOffset(0, y):][:4*w], img.Pix[img.PixOffset(0, from):])
		}
		for x := range marginX {
			img.SetRGBA(x, y, img.RGBAAt(marginX, y))
			img.SetRGBA(w-1-x, y, img.RGBAAt(w-1-marginX, y))
		}
	}
}
