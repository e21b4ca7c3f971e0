package press_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/press"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
	"github.com/mazo-cards/mazo/internal/text/locale"
)

// Pages are looked at with five pixels to the millimetre.
const dpi, perMM = 127, 5

func toMM(points float64) float64 { return points * 25.4 / 72 }

// area is a box on a page, in millimetres.
type area struct{ left, top, right, bottom float64 }

func areaOf(r image.Rectangle) area {
	return area{float64(r.Min.X) / perMM, float64(r.Min.Y) / perMM, float64(r.Max.X) / perMM, float64(r.Max.Y) / perMM}
}

// near allows for two pixels.
func near(a, b float64) bool { return math.Abs(a-b) <= 0.45 }

func (a area) near(b area) bool {
	return near(a.left, b.left) && near(a.top, b.top) && near(a.right, b.right) && near(a.bottom, b.bottom)
}

// proof is a PDF as poppler sees it.
type proof struct {
	pages   []rt.Page
	pixels  []*image.RGBA
	patches []map[scene.Colour]image.Rectangle
}

func look(t *testing.T, path string) proof {
	t.Helper()
	p := proof{pages: rt.Pages(t, path), pixels: rt.Raster(t, path, dpi, "-aa", "no", "-aaVector", "no")}
	for _, img := range p.pixels {
		p.patches = append(p.patches, rt.Patches(img))
	}
	return p
}

// find returns the page and the area of a face's colour, and where its word is.
// The word is missing from pages, such as the assembly page, that only show a picture.
func (p proof) find(t *testing.T, s rt.Swatch, i int, side scene.Side) (page int, painted area, word rt.Word) {
	t.Helper()
	found := 0
	for n := range p.pages {
		for _, w := range p.pages[n].Words {
			if w.Text == s.Label(i, side) && max(w.Right-w.Left, w.Bottom-w.Top) > 15 {
				page, painted, word = n, areaOf(p.patches[n][s.Colour(i, side)]), w
				found++
			}
		}
	}
	if found != 1 {
		t.Fatalf("%s is printed %d times", s.Label(i, side), found)
	}
	return page, painted, word
}

func TestEachBackLiesBehindItsFront(t *testing.T) {
	for name, opts := range map[string]press.Options{
		"long edge":  {},
		"short edge": {Sides: press.ShortEdge, Paper: press.Letter},
		"fold":       {Sides: press.Fold},
		"offset":     {BackOffset: scene.Point{X: 1500, Y: -2000}},
		"margin":     {Margin: 8 * mm, BackOffset: scene.Point{X: 1000}},
		"A3 offset":  {Sides: press.ShortEdge, Paper: press.A3, BackOffset: scene.Point{X: -1000, Y: 3000}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			poster := rt.Swatch{ID: "poster", Part: scene.Pieces, Shade: 6, Len: 1, W: 180, H: 200}
			banner := rt.Swatch{ID: "banner", Part: scene.Pieces, Shade: 7, Len: 1, W: 150, H: 110}
			r := write(t, job(quiz, wide, token, folder, sticker, poster, banner), opts)
			for file, swatches := range map[string][]rt.Swatch{"cards.pdf": {quiz, wide}, "pieces.pdf": {token, folder, poster, banner}} {
				p := look(t, r.paths[file])
				if opts.Sides != press.Fold && len(p.pages)%2 != 0 {
					t.Errorf("%s has %d pages", file, len(p.pages))
				}
				for _, s := range swatches {
					for i := range s.Len {
						checkBack(t, p, s, i, opts)
					}
				}
			}
		})
	}
}

func checkBack(t *testing.T, p proof, s rt.Swatch, i int, opts press.Options) {
	t.Helper()
	page, front, frontWord := p.find(t, s, i, scene.Front)
	backPage, back, backWord := p.find(t, s, i, scene.Back)
	w, h := toMM(p.pages[page].W), toMM(p.pages[page].H)
	wantPage, upwards := page+1, opts.Sides == press.ShortEdge
	if opts.Sides == press.Fold && s.ID != "poster" { // the poster is too large to fold
		wantPage, upwards = page, s.ID == "banner"
	} else if opts.Sides != press.Fold && page%2 != 0 {
		t.Errorf("%s is on the back of a sheet", s.Label(i, scene.Front))
	}
	// through takes a point of the back page to the front, as the paper does.
	through := func(x, y float64) (float64, float64) {
		x, y = x-float64(opts.BackOffset.X)/1000, y-float64(opts.BackOffset.Y)/1000
		if upwards {
			return x, h - y
		}
		return w - x, y
	}
	x0, y0 := through(back.left, back.top)
	x1, y1 := through(back.right, back.bottom)
	if behind := (area{min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)}); backPage != wantPage || !behind.near(front) || w > h {
		t.Errorf("%s %d: the front is at %v on page %d, and the back behind %v on page %d", s.ID, i, front, page, behind, backPage)
	}
	// Both words are a third of the way down the piece, so with both faces the same
	// way up they lie at one height along it.
	x, y := through(toMM(backWord.Left+backWord.Right)/2, toMM(backWord.Top+backWord.Bottom)/2)
	got, want := y, toMM(frontWord.Top+frontWord.Bottom)/2
	if turned := frontWord.Bottom-frontWord.Top > frontWord.Right-frontWord.Left; turned {
		got, want = x, toMM(frontWord.Left+frontWord.Right)/2
	}
	if math.Abs(got-want) > 0.05 {
		t.Errorf("%s %d: the words are at %.2f and %.2f mm along the piece", s.ID, i, want, got)
	}
}

func TestCardsAreTrueToSizeAndBleedOnlyOutwards(t *testing.T) {
	for _, paper := range []press.Paper{press.A4, press.Letter} {
		p := look(t, write(t, job(quiz), press.Options{Paper: paper, Sides: press.Fronts}).paths["cards.pdf"])
		if len(p.pages) != 2 || strings.Contains(p.pages[0].Text()+p.pages[1].Text(), "B ") {
			t.Fatalf("%v: the pages are %v", paper, p.pages)
		}
		x, y := (toMM(p.pages[0].W)-3*63)/2, (toMM(p.pages[0].H)-3*88)/2
		for i, want := range map[int]area{
			0:  {x - 3, y - 3, x + 63, y + 88},
			4:  {x + 63, y + 88, x + 126, y + 176},
			8:  {x + 126, y + 176, x + 192, y + 267},
			10: {x + 63, y - 3, x + 129, y + 91}, // the last of a part-filled sheet
		} {
			if _, got, _ := p.find(t, quiz, i, scene.Front); !got.near(want) {
				t.Errorf("%v: card %d covers %v, want %v", paper, i, got, want)
			}
		}
		for cut := range 4 {
			along, down := x+63*float64(cut), y+88*float64(cut)
			for _, at := range [][2]float64{{along, y - 4}, {along, y + 268}, {x - 4, down}, {x + 193, down}} {
				if !inked(p.pixels[0], at[0], at[1]) {
					t.Errorf("%v: no crop mark at %v", paper, at)
				}
			}
		}
	}
}

// inked reports whether there is black within a pixel of a point.
func inked(img *image.RGBA, x, y float64) bool {
	for i := range 9 {
		if c := img.RGBAAt(int(x*perMM)+i%3-1, int(y*perMM)+i/3-1); c.A > 0 && max(c.R, c.G, c.B) == 0 {
			return true
		}
	}
	return false
}

func TestPiecesHaveBleedASolidCutAndADashedFold(t *testing.T) {
	upright := folder
	upright.W, upright.Len = 120, 1
	p := look(t, write(t, job(token, upright), press.Options{}).paths["pieces.pdf"])
	page, a, _ := p.find(t, upright, 0, scene.Front)
	if !near(a.right-a.left, 126) || !near(a.bottom-a.top, 86) {
		t.Fatalf("the folder covers %v", a)
	}
	share := func(x float64) (n int) {
		for step := range 100 {
			if inked(p.pixels[page], x, a.top+5+0.73*float64(step)) {
				n++
			}
		}
		return n
	}
	if cut, fold := share(a.left+3), share(a.left+63); cut != 100 || fold < 40 || fold > 90 {
		t.Errorf("%d%% of the cut is inked and %d%% of the fold", cut, fold)
	}
	page, a, _ = p.find(t, token, 6, scene.Front)
	if corner := p.pixels[page].RGBAAt(int((a.left+3)*perMM), int((a.top+3)*perMM)); !near(a.right-a.left, 36) || corner.R != 255 {
		t.Errorf("a round token covers %v, and its corner is %v", a, corner)
	}
}

func TestMarginLineAndAssemblyPage(t *testing.T) {
	j := job(box...)
	r := write(t, j, press.Options{})
	j.Language, j.Title = locale.Find("es"), "😀 中文\x00\n"+strings.Repeat("muy largo ", 500)
	spanish := write(t, j, press.Options{Paper: press.Letter})
	for _, c := range []struct {
		path string
		page int
		want []string
	}{
		{r.paths["cards.pdf"], 3, []string{"Test Box 1.2.3 · The quiz · sheet 2 of 3 · back"}},
		{r.paths["pieces.pdf"], 0, []string{"long edge", "11 ", "The quiz", "63 × 88 mm", "How to make the token."}},
		{r.paths["board.pdf"], 0, []string{"500 × 360 mm and takes 4 sheets", "A1", "B2"}},
		{r.paths["board.pdf"], 4, []string{"The board B2 · sheet 5 of 5 · front"}},
		{spanish.paths["cards.pdf"], 0, []string{"muy largo", "… 1.2.3 · The quiz · hoja 1 de 3 · anverso"}},
		{spanish.paths["pieces.pdf"], 0, []string{"Cómo montar el juego"}},
	} {
		text := rt.Pages(t, c.path)[c.page].Text()
		for _, want := range c.want {
			if !strings.Contains(text, want) {
				t.Errorf("no %q in %q", want, text)
			}
		}
	}
}

func TestBoardTilesOverlapAndMakeUpTheBoard(t *testing.T) {
	p := look(t, write(t, job(board), press.Options{}).paths["board.pdf"])
	if len(p.pages) != 5 {
		t.Fatalf("%d pages", len(p.pages))
	}
	for page := 1; page < 5; page++ {
		// Two tiles each way make the board and its bleed, with 10 mm in common.
		if a := areaOf(p.patches[page][board.Colour(0, scene.Front)]); !near(a.right-a.left, (366+10)/2) || !near(a.bottom-a.top, (506+10)/2) {
			t.Errorf("page %d shows %v", page+1, a)
		}
	}
}

func TestInkSaverLeavesDarkTypeOnWhite(t *testing.T) {
	p := look(t, write(t, job(quiz), press.Options{InkSaver: true}).paths["cards.pdf"])
	page, _, word := p.find(t, quiz, 4, scene.Front)
	darkShare := func(r image.Rectangle) float64 {
		dark := 0
		for i := range r.Dx() * r.Dy() {
			if p.pixels[page].RGBAAt(r.Min.X+i%r.Dx(), r.Min.Y+i/r.Dx()).G < 100 {
				dark++
			}
		}
		return float64(dark) / float64(r.Dx()*r.Dy())
	}
	pixel := func(points float64) int { return int(toMM(points) * perMM) }
	inWord := darkShare(image.Rect(pixel(word.Left), pixel(word.Top), pixel(word.Right), pixel(word.Bottom)))
	if onPage := darkShare(p.pixels[page].Rect); onPage > 0.02 || inWord < 0.05 || inWord > 0.5 {
		t.Errorf("%.3f of the page is dark, and %.3f of a word", onPage, inWord)
	}
}

func TestInkSaverDarkensLightArtOnlyWhereItStoodOnDark(t *testing.T) {
	cream := scene.Colour{R: 250, G: 240, B: 220}
	icon := &scene.Group{Shared: true, Bounds: rt.Box(0, 0, 10, 1), Items: []scene.Item{rt.Fill(rt.Box(0, 0, 10, 1), cream)}}
	j := job(quiz)
	j.Stacks[0].Len, j.Stacks[0].Piece = 1, func(int) scene.Piece {
		return scene.Piece{W: 60 * mm, H: 80 * mm, Front: []scene.Item{
			&scene.Group{Shared: true, Bounds: rt.Box(0, 0, 60, 40), Items: []scene.Item{rt.Fill(rt.Box(0, 0, 60, 40), scene.Colour{B: 90})}},
			&scene.Group{Transform: scene.Translate(25*mm, 20*mm), Items: []scene.Item{icon}},
			&scene.Group{Transform: scene.Translate(25*mm, 60*mm), Items: []scene.Item{icon}},
		}}
	}
	page := look(t, write(t, j, press.Options{InkSaver: true}).paths["cards.pdf"]).pixels[0]
	const left, top = (210 - 3*60) / 2.0, (297 - 3*80) / 2.0
	at := func(y float64) uint8 { return page.RGBAAt((left+30)*perMM, int((top+y)*perMM)).G }
	if onDark, background, onLight := at(20.5), at(30), at(60.5); onDark > 80 || background != 255 || onLight < 200 {
		t.Errorf("green is %d in the icon on dark, %d beside it and %d in the icon on white", onDark, background, onLight)
	}
}

func TestInkSaverKeepsWhiteTypeOnAPhoto(t *testing.T) {
	for alpha, wantWhite := range map[uint8]bool{255: true, 0: false} {
		night := image.NewNRGBA(image.Rect(0, 0, 1, 1))
		night.SetNRGBA(0, 0, color.NRGBA{A: alpha})
		j := job(quiz)
		front := j.Stacks[0].Piece(0).Front
		label := *front[slices.IndexFunc(front, func(item scene.Item) bool { _, ok := item.(*scene.Text); return ok })].(*scene.Text)
		label.At, label.Size, label.Text, label.Colour = rt.At(20, 50), 60, "M", scene.Colour{R: 255, G: 255, B: 255}
		j.Stacks[0].Len, j.Stacks[0].Piece = 1, func(int) scene.Piece {
			return scene.Piece{W: 60 * mm, H: 80 * mm, Front: []scene.Item{&scene.Image{Box: rt.Box(5, 5, 50, 70), Picture: rt.PNG(t, night)}, &label}}
		}
		page := look(t, write(t, j, press.Options{InkSaver: true}).paths["cards.pdf"]).pixels[0]
		const left, top = (210 - 3*60) / 2, (297 - 3*80) / 2
		stem := page.RGBAAt((left+22)*perMM+perMM/2, (top+45)*perMM).G
		if stem > 200 != wantWhite {
			t.Errorf("on a picture of alpha %d, green is %d in the letter", alpha, stem)
		}
	}
}

// The test plays a printer that puts backs too far right and up, reads the sheet
// as a user would, and expects the offset that undoes the fault.
func TestCalibrationSheetGivesTheOffset(t *testing.T) {
	const slipX, slipY = 1.5, -2.5
	for _, opts := range []press.Options{{}, {Sides: press.ShortEdge, Paper: press.Letter}, {BackOffset: rt.At(-1, 1)}} {
		opts.Calibration = true
		p := look(t, write(t, job(), opts).paths["calibration.pdf"])
		w, h := toMM(p.pages[1].W), toMM(p.pages[1].H)
		showsThrough := func(x, y float64) bool {
			if opts.Sides == press.ShortEdge {
				return inked(p.pixels[0], x+slipX, h-y-slipY)
			}
			return inked(p.pixels[0], w-x-slipX, y+slipY)
		}
		var read []string
		for _, word := range p.pages[1].Words {
			x, y := toMM(word.Left+word.Right)/2, toMM(word.Top+word.Bottom)/2
			if _, err := strconv.ParseFloat(word.Text, 64); err != nil || y < 60 || y > h-12 {
				continue
			}
			// A tick lies below its number on the upper scale, and right of it on the other.
			if y < h/2-60 && inked(p.pixels[1], x, y+6) && showsThrough(x, y+18) {
				read = append(read, "X "+word.Text)
			} else if y > h/2-50 && inked(p.pixels[1], x+8, y) && showsThrough(x+18, y) {
				read = append(read, "Y "+word.Text)
			}
		}
		if got := fmt.Sprint(read); got != "[X -1.5 Y 2.5]" {
			t.Errorf("%+v: read %s", opts, got)
		}
	}
}

func TestRulerIsTrue(t *testing.T) {
	pages := rt.Pages(t, write(t, job(), press.Options{Calibration: true, Sides: press.Fronts}).paths["calibration.pdf"])
	middle := map[string]float64{}
	for _, w := range pages[0].Words {
		if y := toMM(w.Top); y > 50 && y < 80 && toMM(w.Left) > 28 { // clear of the edge scales
			middle[w.Text] = toMM(w.Left+w.Right) / 2
		}
	}
	if mms, inches := middle["150"]-middle["50"], middle["6"]-middle["2"]; len(pages) != 1 || math.Abs(mms-100) > 0.02 || math.Abs(inches-101.6) > 0.02 {
		t.Errorf("%d pages; 100 mm measures %.2f, and 4 inches %.2f", len(pages), mms, inches)
	}
}
