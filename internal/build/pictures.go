package build

import (
	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/cards/bundler"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// preparePictures checks every picture and makes the copies that the outputs will need.
// It follows the loading of the layouts, which give the sizes, so that one decoding
// serves for all of this.
func (r *Result) preparePictures() {
	if len(r.Pack.Pictures) == 0 {
		return
	}
	uses := map[string][]picture.Use{}
	if r.Design != nil {
		for _, deck := range r.Draft.Decks {
			for _, card := range deck.Cards {
				for name, use := range r.Design.PictureUses(deck.ID, card) {
					uses[name] = append(uses[name], use)
				}
			}
		}
	}
	if r.options.Bundle {
		for name := range r.Pack.Pictures {
			uses[name] = append(uses[name], picture.ForBundle)
		}
	}
	r.add(r.Pack.PreparePictures(uses, r.pictureProgress))
}

func (r *Result) pictureProgress(done, total int) {
	r.options.Progress(diag.Msg("step.pictures"), done, total)
}

// prepareBundle makes, on several cores, the copies for a bundle that Run was not told of.
func (r *Result) prepareBundle(content *bundle.Bundle) {
	var requests []picture.Request
	for _, name := range bundler.Pictures(content) {
		requests = append(requests, picture.Request{Picture: r.Pack.Pictures[name], Uses: []picture.Use{picture.ForBundle}})
	}
	picture.Prepare(requests, r.pictureProgress) // bundledPicture meets any error again
}

// bundledPicture returns a picture's file in the bundle.
func (r *Result) bundledPicture(name string) ([]byte, error) {
	file, err := r.Pack.Pictures[name].File(picture.ForBundle)
	if err != nil {
		return nil, diag.Msg("image.not-bundled", "name", name, "cause", diag.Cause(err))
	}
	return file.Data, nil
}
