package press_test

import (
	"image"
	"image/color"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/press"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func TestNothingIsPrintedInTheMargin(t *testing.T) {
	for name, opts := range map[string]press.Options{
		"long edge":  {Margin: 12_700, Paper: press.Letter, BackOffset: rt.At(-3, 4)},
		"short edge": {Margin: 20 * mm, Sides: press.ShortEdge},
		"fold":       {Margin: 12_700, Sides: press.Fold},
		"fronts":     {Margin: 25 * mm, Sides: press.Fronts},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			small := board
			small.W, small.H = 300, 200
			r := write(t, job(quiz, token, folder, small), opts)
			margin := float64(opts.Margin) / 1000
			for _, file := range []string{"cards.pdf", "pieces.pdf", "board.pdf"} {
				for n, page := range rt.Pages(t, r.paths[file]) {
					if !strings.Contains(page.Text(), "sheet") {
						t.Errorf("page %d of %s has no caption", n+1, file)
					}
					// A board's words run on beyond its tile, hidden.
					for _, w := range page.Words {
						if toMM(min(w.Left, w.Top, page.W-w.Right, page.H-w.Bottom)) < margin && w.Text != small.Label(0, scene.Front) {
							t.Errorf("page %d of %s has %+v in its margin", n+1, file, w)
						}
					}
				}
				for n, img := range rt.Raster(t, r.paths[file], 25.4) { // a pixel to the millimetre
					if at, found := inkOutside(img, img.Rect.Inset(int(margin)-1)); found {
						t.Errorf("page %d of %s has ink at %v", n+1, file, at)
					}
				}
			}
		})
	}
}

func inkOutside(img *image.RGBA, printable image.Rectangle) (image.Point, bool) {
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		if at := image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx()); !at.In(printable) && img.RGBAAt(at.X, at.Y) != (color.RGBA{255, 255, 255, 255}) {
			return at, true
		}
	}
	return image.Point{}, false
}

func TestTextNearTheEdgeIsNoted(t *testing.T) {
	// withWordAt gives nine cards a word on one side, so far below their top.
	withWordAt := func(side scene.Side, y scene.Len) press.Job {
		j := job(quiz)
		j.Stacks[0].Len, j.Stacks[0].Piece = 9, func(i int) scene.Piece {
			piece := quiz.Stack().Piece(i)
			word := &scene.Text{At: rt.At(20, 0), Font: font.Regular, Size: 7, Text: "Word"}
			piece.Face(side)[1] = &scene.Group{Transform: scene.Translate(0, y*mm), Items: []scene.Item{word}}
			return piece
		}
		return j
	}
	// The word is in the top 5 mm of the second tile, which is cut off.
	tiled := job(board)
	tiled.Stacks[0].Piece = func(int) scene.Piece {
		return scene.Piece{W: 180 * mm, H: 536 * mm, Front: []scene.Item{&scene.Text{At: rt.At(50, 267), Font: font.Regular, Size: 7, Text: "Word"}}}
	}
	for name, c := range map[string]struct {
		job  press.Job
		opts press.Options
		want []string
	}{
		"on Letter":         {withWordAt(scene.Front, 6), press.Options{Paper: press.Letter}, []string{"cards.pdf"}},
		"further in":        {withWordAt(scene.Front, 8), press.Options{Paper: press.Letter}, nil},
		"on A4":             {withWordAt(scene.Front, 6), press.Options{}, nil},
		"on a back":         {withWordAt(scene.Back, 84), press.Options{Paper: press.Letter}, []string{"cards.pdf"}},
		"an unprinted back": {withWordAt(scene.Back, 84), press.Options{Paper: press.Letter, Sides: press.Fronts}, nil},
		"a moved back":      {withWordAt(scene.Back, 8), press.Options{Paper: press.Letter, BackOffset: rt.At(0, -2)}, []string{"cards.pdf"}},
		"a known margin":    {withWordAt(scene.Front, 6), press.Options{Paper: press.Letter, Margin: 5 * mm}, nil},
		"a tile's rim":      {tiled, press.Options{}, nil},
		"for a shop":        {withWordAt(scene.Front, 6), press.Options{Shop: true}, nil},
	} {
		run := plan(t, c.job, c.opts)
		if writeAll(t, run, io.Discard); !slices.Equal(run.TextNearEdge(), c.want) {
			t.Errorf("%s: got %v", name, run.TextNearEdge())
		}
	}
}

// Each number must stand at a bar whose tip is that far from the nearest edge.
func TestCalibrationSheetGivesTheMargin(t *testing.T) {
	p := look(t, write(t, job(), press.Options{Calibration: true, Paper: press.Letter, Sides: press.Fronts}).paths["calibration.pdf"])
	w, h, read := toMM(p.pages[0].W), toMM(p.pages[0].H), 0
	for _, word := range p.pages[0].Words {
		x, y := toMM(word.Left+word.Right)/2, toMM(word.Top+word.Bottom)/2
		k, err := strconv.ParseFloat(word.Text, 64)
		nearest := min(x, y, w-x, h-y)
		if err != nil || nearest > 25 {
			continue
		}
		inkAt := func(depth float64) bool {
			at := map[float64][2]float64{x: {depth, y}, y: {x, depth}, w - x: {w - depth, y}, h - y: {x, h - depth}}[nearest]
			return inked(p.pixels[0], at[0], at[1])
		}
		if read++; !inkAt(k+0.25) || inkAt(k-0.6) {
			t.Errorf("the bar at %+v does not begin there", word)
		}
	}
	if read != 4*20 {
		t.Errorf("the scales have %d numbers", read)
	}
}

func TestViewersAreAskedForActualSizeAndTheDuplexMode(t *testing.T) {
	for _, c := range []struct {
		opts       press.Options
		file, want string
	}{
		{press.Options{}, "cards.pdf", "DuplexFlipLongEdge"},
		{press.Options{}, "board.pdf", "Simplex"},
		{press.Options{Sides: press.ShortEdge}, "pieces.pdf", "DuplexFlipShortEdge"},
		{press.Options{Sides: press.ShortEdge, Calibration: true}, "calibration.pdf", "DuplexFlipShortEdge"},
		{press.Options{Sides: press.Fold}, "cards.pdf", "Simplex"},
		{press.Options{Sides: press.Fronts}, "pieces.pdf", "Simplex"},
		{press.Options{Shop: true}, "shop/wide.pdf", ""},
	} {
		objects := string(rt.Run(t, "qpdf", "--qdf", write(t, job(wide, token, board), c.opts).paths[c.file], "-"))
		want := "/ViewerPreferences << /Duplex /" + c.want + " /PrintScaling /None >>"
		if c.want == "" {
			want = "/ViewerPreferences << /PrintScaling /None >>"
		}
		if !strings.Contains(strings.Join(strings.Fields(objects), " "), want) {
			t.Errorf("%+v: %s has no %s", c.opts, c.file, want)
		}
	}
}

func TestParseMargin(t *testing.T) {
	for text, want := range map[string]scene.Len{"": 0, "0": 0, "12.7": 12_700, " 13 mm": 13 * mm, "12,7": 12_700} {
		if got, err := press.ParseMargin(text); got != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"-1", "wide", "NaN", "Inf", "51", "0.5in", "1,2,3"} {
		if got, err := press.ParseMargin(text); err == nil {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestOnlyWhatNoPaperHoldsIsTooLargeForAny(t *testing.T) {
	onA3 := rt.Swatch{ID: "poster", Part: scene.Pieces, Len: 1, W: 399, H: 281}
	piece := rt.Swatch{ID: "ruler", Part: scene.Pieces, Len: 2, W: 400, H: 20}
	card := rt.Swatch{ID: "mat", Part: scene.Cards, Len: 2, W: 300, H: 300}
	var files []string
	for _, f := range press.TooLargeForAnyPaper(job(quiz, card, onA3, piece, board).Stacks) {
		files = append(files, f.File)
	}
	if !slices.Equal(files, []string{"mat.yaml", "ruler.yaml"}) {
		t.Errorf("got %v", files)
	}
}
