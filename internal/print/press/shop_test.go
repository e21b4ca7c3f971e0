package press_test

import (
	"encoding/json"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/press"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

// pageBoxes returns the boxes of each page, in points, as qpdf reads them.
func pageBoxes(t *testing.T, path string) (pages []map[string][4]float64) {
	t.Helper()
	var doc struct {
		Pages []struct{ Object string }
		Qpdf  [2]map[string]json.RawMessage
	}
	if err := json.Unmarshal(rt.Run(t, "qpdf", "--json=2", path), &doc); err != nil {
		t.Fatal(err)
	}
	for _, page := range doc.Pages {
		var object struct {
			Value struct {
				Media [4]float64 `json:"/MediaBox"`
				Bleed [4]float64 `json:"/BleedBox"`
				Trim  [4]float64 `json:"/TrimBox"`
			}
		}
		if err := json.Unmarshal(doc.Qpdf[1]["obj:"+page.Object], &object); err != nil {
			t.Fatal(err)
		}
		pages = append(pages, map[string][4]float64{"media": object.Value.Media, "bleed": object.Value.Bleed, "trim": object.Value.Trim})
	}
	return pages
}

func TestShopPagesHaveOneFaceWithBleedAndBoxes(t *testing.T) {
	r := write(t, job(box...), press.Options{Shop: true})
	for _, s := range []rt.Swatch{quiz, wide, board} {
		path, w, h := r.paths["shop/"+s.ID+".pdf"], float64(s.W), float64(s.H)
		p, sides := look(t, path), 2
		if s.OneSided {
			sides = 1
		}
		if len(p.pages) != s.Len*sides {
			t.Fatalf("%s has %d pages", s.ID, len(p.pages))
		}
		for n, boxes := range pageBoxes(t, path) {
			if page, got, _ := p.find(t, s, n/sides, scene.Side(n%sides)); page != n || !got.near(area{0, 0, w + 6, h + 6}) {
				t.Errorf("%s: face %d covers %v of page %d", s.ID, n, got, page)
			}
			for name, want := range map[string][4]float64{"media": {0, 0, w + 6, h + 6}, "bleed": {0, 0, w + 6, h + 6}, "trim": {3, 3, w + 3, h + 3}} {
				for i, points := range boxes[name] {
					if math.Abs(toMM(points)-want[i]) > 0.01 {
						t.Fatalf("%s: page %d has the %s box %v", s.ID, n, name, boxes[name])
					}
				}
			}
		}
	}
	text := rt.Pages(t, r.paths["shop/specification.pdf"])[0].Text()
	for _, want := range []string{"The quiz", "11", "63 × 88 mm", "quiz.pdf, pages 1 to 22", "500 × 360 mm", "CutContour", "not PDF/X"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in the specification: %s", want, text)
		}
	}
}

// outlines returns the box around each connected run of ink.
func outlines(img *image.RGBA) (found []area) {
	seen := make([]bool, img.Rect.Dx()*img.Rect.Dy())
	visit := func(p image.Point) bool {
		if i := p.Y*img.Rect.Dx() + p.X; p.In(img.Rect) && !seen[i] && img.Pix[4*i+1] != 255 {
			seen[i] = true
			return true
		}
		return false
	}
	for i := range seen {
		start := image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx())
		if !visit(start) {
			continue
		}
		var bounds image.Rectangle
		for queue := []image.Point{start}; len(queue) > 0; queue = queue[1:] {
			p := queue[0]
			bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			for j := range 9 {
				if next := p.Add(image.Pt(j%3-1, j/3-1)); visit(next) {
					queue = append(queue, next)
				}
			}
		}
		found = append(found, areaOf(bounds))
	}
	return found
}

func TestPunchboardsMatchTheirDies(t *testing.T) {
	flag := rt.Swatch{ID: "flag", Part: scene.Pieces, Shade: 6, Len: 12, W: 90, H: 60, Cut: scene.Polygon(rt.At(0, 0), rt.At(90, 0), rt.At(90, 30), rt.At(0, 60))}
	j := job(token, flag)
	j.SpotColour = "Die"
	r := write(t, j, press.Options{Shop: true})
	art, dies := look(t, r.paths["shop/punchboards.pdf"]), look(t, r.paths["shop/punchboards-die.pdf"])
	if len(art.pages) != len(dies.pages) {
		t.Fatalf("%d pages of art and %d of dies", len(art.pages), len(dies.pages))
	}
	var cuts [][]area
	total := 0
	for n, img := range dies.pixels {
		cuts = append(cuts, outlines(img))
		total += len(cuts[n])
		w, h := toMM(dies.pages[n].W), toMM(dies.pages[n].H)
		for i, a := range cuts[n] {
			if edge := min(a.left, a.top, w-a.right, h-a.bottom) - 3; edge < 6 || art.pages[n].W != dies.pages[n].W {
				t.Errorf("page %d: a die line is %.1f mm from the edge", n+1, edge)
			}
			for _, b := range cuts[n][:i] {
				if gap := max(a.left-b.right, b.left-a.right, a.top-b.bottom, b.top-a.bottom); gap < 5.99 {
					t.Errorf("page %d: two die lines are %.1f mm apart", n+1, gap)
				}
			}
		}
	}
	if total != 2*(token.Len+flag.Len) {
		t.Errorf("%d die lines", total)
	}
	for _, s := range []rt.Swatch{token, flag} {
		for i := range s.Len {
			frontPage, front, _ := art.find(t, s, i, scene.Front)
			backPage, back, _ := art.find(t, s, i, scene.Back)
			if w := toMM(art.pages[frontPage].W); backPage != frontPage+1 || !front.near(area{w - back.right, back.top, w - back.left, back.bottom}) {
				t.Errorf("%s %d: front at %v, back at %v", s.ID, i, front, back)
			}
			checkBleed(t, art.pixels[frontPage], dies.pixels[frontPage], front, s.Colour(i, scene.Front))
			checkBleed(t, art.pixels[backPage], dies.pixels[backPage], back, s.Colour(i, scene.Back))
		}
	}
	if file := string(rt.Run(t, "qpdf", "--qdf", r.paths["shop/punchboards-die.pdf"], "-")); !strings.Contains(file, "/Die") || strings.Contains(file, " RG\n") {
		t.Error("the die lines are not all in the spot colour")
	}
}

// checkBleed expects a piece's colour 2.6 mm around its die line, and on less
// than all of its box.
func checkBleed(t *testing.T, art, die *image.RGBA, a area, colour scene.Colour) {
	t.Helper()
	painted := func(x, y int) bool { c := art.RGBAAt(x, y); return scene.Colour{R: c.R, G: c.G, B: c.B} == colour }
	line, covered, all := 0, 0, 0
	for y := int(a.top * perMM); y < int(a.bottom*perMM); y++ {
		for x := int(a.left * perMM); x < int(a.right*perMM); x++ {
			if all++; painted(x, y) {
				covered++
			}
			if die.RGBAAt(x, y).G == 255 {
				continue
			}
			line++
			for _, d := range []image.Point{{13, 0}, {-13, 0}, {0, 13}, {0, -13}, {9, 9}, {-9, 9}, {9, -9}, {-9, -9}} {
				if !painted(x+d.X, y+d.Y) {
					t.Fatalf("the bleed of %v is %v at pixel (%d, %d)", a, art.RGBAAt(x+d.X, y+d.Y), x+d.X, y+d.Y)
				}
			}
		}
	}
	if line == 0 || covered > all*85/100 {
		t.Errorf("%d pixels of die line; the art covers %d of %d", line, covered, all)
	}
}

func TestAFoldedBoardGetsADieWithCreases(t *testing.T) {
	folded := rt.Swatch{ID: "board", Part: scene.Board, Len: 1, W: 200, H: 100, OneSided: true, Folds: scene.Polyline(rt.At(100, 0), rt.At(100, 100))}
	found := outlines(look(t, write(t, job(folded), press.Options{Shop: true}).paths["shop/board-die.pdf"]).pixels[0])
	if len(found) < 20 || !found[0].near(area{3, 3, 203, 103}) || !near(found[10].left, 103) {
		t.Errorf("want an outline and a row of dashes, got %v", found)
	}
}
