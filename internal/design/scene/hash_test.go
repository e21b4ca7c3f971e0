package scene_test

import (
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

// first returns the first item of a type on a piece's front.
func first[T scene.Item](p *scene.Piece) (found T) {
	for _, item := range p.Front {
		if found, ok := item.(T); ok {
			return found
		}
	}
	return found
}

func TestAnyVisibleChangeChangesTheHash(t *testing.T) {
	seen := map[string]string{new(scene.Hasher).Piece(rt.Sampler(t)): "nothing"}
	if seen[new(scene.Hasher).Piece(rt.Sampler(t))] == "" {
		t.Fatal("two like pieces have different hashes")
	}
	for name, change := range map[string]func(*scene.Piece){
		"size":      func(p *scene.Piece) { p.W++ },
		"cut":       func(p *scene.Piece) { p.Cut = rt.Circle(p.W) },
		"folds":     func(p *scene.Piece) { p.Folds = rt.Circle(p.W) },
		"side":      func(p *scene.Piece) { p.Front, p.Back = nil, p.Front },
		"words":     func(p *scene.Piece) { first[*scene.Text](p).Text += "?" },
		"font":      func(p *scene.Piece) { first[*scene.Text](p).Font = font.Bold },
		"type size": func(p *scene.Piece) { first[*scene.Text](p).Size += 0.25 },
		"fill":      func(p *scene.Piece) { first[*scene.Shape](p).Fill.B++ },
		"stroke":    func(p *scene.Piece) { first[*scene.Shape](p).Stroke = &scene.Stroke{} },
		"picture":   func(p *scene.Piece) { first[*scene.Image](p).Picture.Hash = "other" },
		"place":     func(p *scene.Piece) { first[*scene.Group](p).Transform.E++ },
		"clip":      func(p *scene.Piece) { first[*scene.Group](p).Clip = rt.Circle(p.W) },
		"shared art": func(p *scene.Piece) {
			badge := p.Front[6].(*scene.Group).Items[0].(*scene.Group)
			badge.Items = badge.Items[:1]
		},
	} {
		piece := rt.Sampler(t)
		change(&piece)
		hash := new(scene.Hasher).Piece(piece)
		if seen[hash] != "" {
			t.Errorf("changing %s gives the same hash as changing %s", name, seen[hash])
		}
		seen[hash] = name
	}
}
