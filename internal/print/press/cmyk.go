package press

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/impose"
	"github.com/mazo-cards/mazo/internal/print/render/pdf"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/print/stock"
)

// This file holds what a shop's files gain with the shop's colour profile.

// Vendor is a print-on-demand shop that makes cards from PDF/X files. Its decks run
// back 1, front 1, back 2 and so on.
type Vendor struct {
	stock.Shop
	InkLimit int
}

var vendors = []*Vendor{
	{stock.Shop{Name: "drivethrucards", Title: "DriveThruCards", Bleed: stock.Inch / 8, Sizes: []stock.Size{stock.Poker, stock.Bridge, stock.Tarot}}, 240},
}

// VendorNames lists what ParseVendor takes.
func VendorNames() (names []string) {
	for _, v := range vendors {
		names = append(names, v.Name)
	}
	return names
}

// ParseVendor reads a vendor's name. The empty string is none.
func ParseVendor(s string) (*Vendor, error) {
	switch i, ok := choose(s, VendorNames()); {
	case !ok:
		return nil, diag.Msg("cmyk.unknown-vendor", "text", s, "choices", VendorNames())
	case s != "":
		return vendors[i], nil
	}
	return nil, nil
}

// ParseInkLimit reads a percentage. The empty string is 0, for the usual limit.
func ParseInkLimit(s string) (int, error) {
	limit, _ := strconv.Atoi(strings.TrimSuffix(s, "%")) // what is no number is out of range too
	if s != "" && (limit < separate.LeastLimit || limit > separate.MostLimit) {
		return 0, diag.Msg("cmyk.bad-limit", "least", separate.LeastLimit, "most", separate.MostLimit)
	}
	return limit, nil
}

func (o Options) checkProfile() error {
	switch {
	case !o.Shop && (o.Profile != nil || o.Vendor != nil || o.InkLimit != 0):
		return diag.Msg("cmyk.needs-shop")
	case o.Profile == nil && (o.Vendor != nil || o.InkLimit != 0):
		return diag.Msg("cmyk.needs-profile")
	case o.Vendor != nil && o.InkLimit > o.Vendor.InkLimit:
		return diag.Msg("cmyk.over-vendors-limit", "vendor", o.Vendor.Name, "most", o.Vendor.InkLimit)
	case o.Vendor != nil && o.Only != "" && o.Only != scene.Cards:
		return diag.Msg("cmyk.cards-only", "vendor", o.Vendor.Name)
	}
	return nil
}

// press returns nil without a profile.
func (o Options) press() *separate.Press {
	switch {
	case o.Profile == nil:
		return nil
	case o.Vendor != nil:
		return separate.NewPress(o.Profile, cmp.Or(o.InkLimit, o.Vendor.InkLimit))
	}
	return separate.NewPress(o.Profile, cmp.Or(o.InkLimit, separate.UsualLimit))
}

// page returns a face as the vendor takes it: upright, and evenly scaled so that its safe
// area just fits the vendor's.
func (v *Vendor) page(piece scene.Piece, side scene.Side, size stock.Size) pdf.Page {
	turn, w, h := stock.Upright(piece, side)
	zoom := min(float64(size.W-2*v.Bleed)/float64(w-2*scene.Safe), float64(size.H-2*v.Bleed)/float64(h-2*scene.Safe))
	drawn := impose.Size{W: scene.Len(zoom * float64(w+2*scene.Bleed)), H: scene.Len(zoom * float64(h+2*scene.Bleed))}
	return widePage(impose.Size{W: size.W, H: size.H}, v.Bleed, piece.Face(side), turn.Then(scene.Scale(zoom, zoom)), drawn)
}

// WrapBleed is the bleed of a sheet that is glued to greyboard, of which 15 mm turn round its edge.
const WrapBleed = 18 * mm

// mountedPage returns a face of a board with the bleed to wrap it. That shows on the edge
// and the back, so it is plain black and not the art drawn out.
func mountedPage(board scene.Piece, side scene.Side) pdf.Page {
	return pageWith(WrapBleed, sizeOf(board),
		&scene.Shape{Path: board.Box().Inset(-WrapBleed).Path(), Fill: &scene.Colour{}},
		&scene.Shape{Path: board.Box().Inset(-scene.Bleed).Path(), Fill: &scene.White},
		&scene.Group{Clip: board.Box().Inset(-scene.Bleed).Path(), Items: board.Face(side)})
}

// LargestPanel is the longest side of a board that is not folded in half.
const LargestPanel = 300 * mm

// withHinges returns a board with the folds of a mounted one, unless its layout has its own.
func withHinges(board scene.Piece) scene.Piece {
	if len(board.Folds) > 0 {
		return board
	}
	if board.W > LargestPanel {
		board.Folds = scene.StraightLine(board.W/2, 0, board.W/2, board.H)
	}
	if board.H > LargestPanel {
		board.Folds = slices.Concat(board.Folds, scene.StraightLine(0, board.H/2, board.W, board.H/2))
	}
	return board
}

// describeFiles tells a shop how the pages and their colours are made.
func (p *plan) describeFiles(l *leaflet) {
	if v := p.opts.Vendor; v != nil {
		l.paragraph(p.say("inks.vendor-pages", "vendor", v.Name, "bleed", Millimetres(v.Bleed)))
	} else {
		l.paragraph(p.say("shop.pages", "bleed", Millimetres(scene.Bleed)))
	}
	if p.press == nil {
		l.paragraph(p.say("shop.colour"))
		return
	}
	if len(p.part(scene.Board)) > 0 {
		l.paragraph(p.say("inks.board", "bleed", Millimetres(WrapBleed)))
	}
	l.paragraph(p.say("inks.colour", "profile", diag.Printable(p.press.Name), "limit", p.press.Limit))
	if p.run.OutOfReach != nil {
		l.paragraph(p.say("inks.out-of-reach", "colours", strings.Join(p.run.OutOfReach, "; ")))
	}
}

// outOfReach lists the brand's colours that print visibly unlike themselves, each with its inks.
func (p *plan) outOfReach() (list []string) {
	const visible = 5 // ΔE
	for _, c := range p.BrandColours {
		ink := p.press.Ink(c)
		percent := func(i int) int { return (int(ink[i])*100 + 127) / 255 }
		text := fmt.Sprintf("%s → C%d M%d Y%d K%d", c.Hex(), percent(0), percent(1), percent(2), percent(3))
		isGrey := c.R == c.G && c.G == c.B // which is black ink, whatever the profile
		if !isGrey && p.press.Shortfall(c) > visible && !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}
