package layout

import (
	"iter"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/design/values"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// image places a card's picture in its slot. It returns nil if there is none.
func (d *Design) image(s *slot, card *bundle.Card) *scene.Image {
	pic := d.in.Pictures[s.picture.Text(card)]
	if pic == nil {
		return nil
	}
	return &scene.Image{Box: fitInside(s.box, int64(pic.Width), int64(pic.Height)), Picture: pic}
}

// PictureUses yields the name of each picture on a card, with the copy that drawing it takes.
func (d *Design) PictureUses(deck string, card bundle.Card) iter.Seq2[string, picture.Use] {
	return func(yield func(string, picture.Use) bool) {
		p := d.plan(d.decks[deck], &card)
		for i := range p.slots {
			s := &p.slots[i]
			if s.picture == nil {
				continue
			}
			if img := d.image(s, &card); img != nil && !yield(s.picture.Text(&card), img.Use()) {
				return
			}
		}
	}
}

func (d *Design) checkPicture(s *slot, card *bundle.Card) []Problem {
	const leastDPI, inch = 300, 25_400
	img := d.image(s, card)
	if img == nil {
		return nil
	}
	pic, box := img.Picture, img.Box
	needs := func(side int64) int64 { return (side*leastDPI + inch/2) / inch }
	w, h := needs(int64(box.W)), needs(int64(box.H))
	if int64(max(pic.Width, pic.Height)) >= max(w, h) {
		return nil
	}
	return []Problem{{
		Entry: s.picture.Entry, Field: values.Picture, Text: s.picture.Text(card), Code: diag.PictureResolution,
		Message: diag.Msg("layout.low-resolution", "width", pic.Width, "height", pic.Height, "dpi", int64(max(pic.Width, pic.Height))*leastDPI/max(w, h)),
		Hint:    diag.Msg("layout.use-larger-picture", "width", w, "height", h),
	}}
}
