package scene_test

import (
	"image"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func TestAPictureHasAtMost450DPIOnPaper(t *testing.T) {
	const inch = 25_400
	img := &scene.Image{Box: scene.Rect{W: inch, H: inch / 10}, Picture: rt.PNG(t, image.NewGray(image.Rect(0, 0, 1000, 100)))}
	for m, want := range map[scene.Matrix]int{
		{}: 450, scene.Rotate(33): 450, scene.Scale(0.1, 0.1): 45, scene.Scale(2, 2): 900, scene.Scale(9, 9): 1000,
	} {
		file, err := img.File(m.Zoom())
		if err != nil {
			t.Fatal(err)
		}
		if pixels, err := file.Pixels(); err != nil || pixels.Rect.Dx() != want {
			t.Errorf("under %v, the picture is not %d pixels wide (%v)", m, want, err)
		}
	}
}
