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
	"github.com/mazo-cards/mazo/internal/print/stock"
	"github.com/mazo-cards/mazo/internal/text/words"
)

const (
	faceDPI = 300
	// mostFacePixels is 300 dpi over 85 cm. A larger board is drawn coarser.
	mostFacePixels = 10_000
)

// vendor is a shop that makes cards from pictures of an exact size.
type vendor struct{ stock.Shop }

var usualSizes = []stock.Size{stock.Poker, stock.Bridge, stock.Tarot, stock.Mini, stock.Square}

var vendors = []vendor{
	{stock.Shop{Name: "the-game-crafter", Title: "The Game Crafter", Bleed: stock.Inch / 8, Sizes: usualSizes}},
	{stock.Shop{Name: "makeplayingcards", Title: "MakePlayingCards", Bleed: stock.Inch * 36 / faceDPI, Sizes: usualSizes}},
}

func pixels(l scene.Len) float64 { return float64(l) * faceDPI / float64(stock.Inch) }

// Vendors lists the names that Options.Vendor takes.
func Vendors() (names []string) {
	for _, v := range vendors {
		names = append(names, v.Name)
	}
	return names
}

func findVendor(name string) *vendor {
	i := slices.IndexFunc(vendors, func(v vendor) bool {
		return words.Fold(v.Name) == words.Fold(name) || words.Fold(v.Name) == "the"+words.Fold(name)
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
			size, faults := v.SizeFor(&stack, first)
			if findings = append(findings, faults...); faults != nil {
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

// draw centres a face on a vendor's upright card, evenly scaled so that its safe
// area just fits the vendor's.
func (v *vendor) draw(piece scene.Piece, side scene.Side, size stock.Size) ([]byte, error) {
	turn, w, h := stock.Upright(piece, side)
	width, height := int(math.Round(pixels(size.W+2*v.Bleed))), int(math.Round(pixels(size.H+2*v.Bleed)))
	zoom := min((float64(width)-4*pixels(v.Bleed))/float64(w-2*scene.Safe), (float64(height)-4*pixels(v.Bleed))/float64(h-2*scene.Safe))
	view := scene.Rect{W: scene.Len(float64(width) / zoom), H: scene.Len(float64(height) / zoom)}
	view.X, view.Y = -view.W/2, -view.H/2
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	if err := png.Draw(img, []scene.Item{&scene.Group{Transform: turn, Items: onWhite(piece, side)}}, view); err != nil {
		return nil, err
	}
	short := func(across int, l scene.Len) int {
		return max(0, int(math.Ceil((float64(across)-float64(float64(l+2*scene.Bleed)*zoom))/2)))
	}
	extendEdges(img, short(width, w), short(height, h))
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

// VendorTitle returns how one of Vendors writes its own name.
func VendorTitle(name string) string { return findVendor(name).Title }
