package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/brand"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/typeset"
	"github.com/mazo-cards/mazo/internal/diag"
)

// brandSample is one card or piece, which stands for all that have its layout and colours.
type brandSample struct {
	imprint
	id     string // of its deck or variant; "" for the board, which may have every colour
	name   string // of its deck or group
	layout *pieceLayout
	piece  scene.Piece
}

// CheckBrand returns what keeps the brand from reaching these decks and the pieces, or
// spoils them. Each finding is at the line of pack.yaml to change. An expansion is not a wholeBox.
func (d *Design) CheckBrand(decks []bundle.Deck, wholeBox bool) []diag.Finding {
	b := &d.in.Brand
	if !b.Settings.Given {
		return nil
	}
	samples := d.samples(decks)
	findings := slices.Concat(d.refused, d.checkLogo(samples), d.checkNotice(samples))
	colours := b.NewColourCheck()
	for _, s := range samples {
		colours.Add(s.name, s.piece, func(id string) bool { return s.layout.own && !s.recolours && (s.id == id || s.id == "") })
	}
	for _, dk := range d.decks {
		if back := dk.pieceLayout.replaced[scene.Back]; back != nil {
			findings = append(findings, back.CheckAsBack(dk.pieceLayout.size(dk.pieceLayout.w, dk.pieceLayout.h))...)
		}
	}
	return diag.Sort(append(findings, colours.Findings(wholeBox)...))
}

// samples returns the pieces, and each card that is the first with some kind of row in some colour.
func (d *Design) samples(decks []bundle.Deck) (all []brandSample) {
	colourOf := map[string]string{}
	for _, label := range d.in.Bundle.Game.Categories {
		colourOf[label.ID] = label.Colour
	}
	for _, deck := range decks {
		dk, cards, seen := d.decks[deck.ID], deck.Cards, map[[3]string]bool{}
		if len(cards) == 0 {
			cards = d.trialCards(dk.info)
		}
		for _, card := range cards {
			before := len(seen)
			for _, e := range card.Entries {
				seen[[3]string{e.Kind, e.Stage, colourOf[e.Category]}] = true
			}
			if p := d.plan(dk, &card); len(seen) > before && !p.empty {
				all = append(all, brandSample{p.imprint, deck.ID, dk.info.Name, dk.pieceLayout, d.Card(deck.ID, card, nil)})
			}
		}
	}
	for _, g := range d.groups {
		for i, piece := range g.variants {
			id := g.Variants[i].ID
			if g.Part == scene.Board {
				id = ""
			}
			all = append(all, brandSample{g.imprint, id, g.Name, g.layout, piece})
		}
	}
	return all
}

// noPlace reports the decks and pieces whose layouts leave out a box of the brand.
func noPlace(samples []brandSample, box string, at diag.Place, lacks func(brandSample) bool) []diag.Finding {
	var names []string
	var places []diag.Place
	for _, s := range samples {
		if lacks(s) && s.layout.replaced[scene.Front] == nil && !slices.Contains(names, s.name) {
			names, places = append(names, s.name), append(places, s.layout.named)
		}
	}
	if names == nil {
		return nil
	}
	return []diag.Finding{diag.New(diag.UnusedBrand, at, "brand.no-place", "key", box, "names", names).
		WithHint("brand.add-box", "key", box).WithRelated(places...)}
}

func (d *Design) checkLogo(samples []brandSample) []diag.Finding {
	logo := d.in.Brand.Logo
	if logo == nil {
		return nil
	}
	var largest scene.Rect
	for _, s := range samples {
		for _, box := range s.logos {
			if box.W > largest.W {
				largest = box
			}
		}
	}
	return append(logo.CheckResolution(largest), noPlace(samples, logoBox, logo.At, func(s brandSample) bool { return s.logos == nil })...)
}

func (d *Design) checkNotice(samples []brandSample) []diag.Finding {
	at := d.in.Brand.Settings.Notice.At
	if d.in.Brand.Notice == "" {
		return nil
	}
	// A token has no room for a line of type, so a notice is expected only on what is as large as a card.
	const smallestCard = 50 * scene.MM
	findings := noPlace(samples, noticeBox, at, func(s brandSample) bool {
		return !s.notice && min(s.piece.W, s.piece.H) >= smallestCard && len(s.piece.Folds) == 0
	})
	var worst typeset.Fault
	var on string
	for _, s := range samples {
		for _, f := range s.noticeFaults {
			if on == "" || f.Excess > worst.Excess {
				worst, on = f, s.name
			}
		}
	}
	if on == "" {
		return findings
	}
	message, hint := describeFault(worst, diag.Msg("brand.the-notice"), diag.Msg("layout.shorten-by", "count", worst.Excess))
	if worst.Code == diag.Overflow && worst.Word == "" {
		message = diag.Msg("brand.notice-too-long", "name", on)
	}
	return append(findings, diag.Of(worst.Code, at, message, hint))
}

// blameFont moves a finding of words that do not fit a built-in layout to the brand's font.
// They fit in the built-in ones, and an editor has no such file to open.
func (d *Design) blameFont(f diag.Finding) diag.Finding {
	if d.in.Brand.Font == (brand.Font{}) || !strings.HasPrefix(f.File, d.dir+"/") || d.in.Files.Own(f.File) {
		return f
	}
	fonts := d.in.Brand.Settings.Fonts
	return diag.Of(diag.Overflow, cmp.Or(fonts["bold"].At, fonts["regular"].At), f.Message, diag.Msg("brand.use-narrower-font")).WithRelated(f.Place)
}
