package rendertest

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// Run returns what an outside program prints. It fails the test if the program
// fails or complains.
func Run(t testing.TB, program string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testtool.Need(t, program), args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	// pdftotext remarks on a page without words.
	if err != nil || strings.ReplaceAll(stderr.String(), "no word list\n", "") != "" {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return out
}

// Save writes a file in a temporary folder and returns its path. A PDF has to
// pass qpdf's check.
func Save(t testing.TB, name string, write func(io.Writer) error) string {
	t.Helper()
	var file bytes.Buffer
	must(t, write(&file))
	path := filepath.Join(t.TempDir(), filepath.Base(name))
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	if filepath.Ext(name) == ".pdf" {
		Run(t, "qpdf", "--check", path)
	}
	return path
}

// Decode returns a PNG file's pixels.
func Decode(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	must(t, err)
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// Raster returns poppler's rendering of each page of a PDF.
func Raster(t testing.TB, path string, dpi float64, flags ...string) (pages []*image.RGBA) {
	t.Helper()
	ppm := bytes.NewBuffer(Run(t, "pdftoppm", append(flags, "-r", strconv.FormatFloat(dpi, 'f', -1, 64), path)...))
	for ppm.Len() > 0 {
		var w, h int
		_, err := fmt.Fscanf(ppm, "P6\n%d %d\n255\n", &w, &h)
		must(t, err)
		page, rgb := image.NewRGBA(image.Rect(0, 0, w, h)), ppm.Next(3*w*h)
		for i := range w * h {
			*(*[4]byte)(page.Pix[4*i:]) = [4]byte{rgb[3*i], rgb[3*i+1], rgb[3*i+2], 255}
		}
		pages = append(pages, page)
	}
	return pages
}

// LikeThePDF fails the test unless img is what poppler makes of a PDF's first
// page. Poppler moves glyphs to whole pixels, so it draws three times
// as large and is then scaled down.
func LikeThePDF(t testing.TB, img *image.RGBA, path string) {
	t.Helper()
	large := Raster(t, path, 900, "-scale-to-x", strconv.Itoa(3*img.Rect.Dx()), "-scale-to-y", strconv.Itoa(3*img.Rect.Dy()))[0]
	want := image.NewRGBA(img.Rect)
	draw.BiLinear.Scale(want, want.Rect, large, large.Rect, draw.Src, nil)
	Alike(t, img, want)
}

// Patches returns the box around each colour's pixels.
func Patches(img *image.RGBA) map[scene.Colour]image.Rectangle {
	patches := map[scene.Colour]image.Rectangle{}
	for y := range img.Rect.Dy() {
		for x := 0; x < img.Rect.Dx(); {
			start, c := x, img.RGBAAt(x, y)
			for x < img.Rect.Dx() && img.RGBAAt(x, y) == c {
				x++
			}
			colour := scene.Colour{R: c.R, G: c.G, B: c.B}
			patches[colour] = patches[colour].Union(image.Rect(start, y, x, y+1))
		}
	}
	return patches
}

// Word is a word as pdftotext finds it, in points from the page's top left corner.
type Word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

// Page is a page as pdftotext finds it, in points.
type Page struct {
	W     float64 `xml:"width,attr"`
	H     float64 `xml:"height,attr"`
	Words []Word  `xml:"word"`
}

// Text returns the page's words, each followed by a space.
func (p Page) Text() (text string) {
	for _, w := range p.Words {
		text += w.Text + " "
	}
	return text
}

// Pages returns the words on each page of a PDF.
func Pages(t testing.TB, path string) []Page {
	t.Helper()
	var doc struct {
		Pages []Page `xml:"body>doc>page"`
	}
	must(t, xml.Unmarshal(Run(t, "pdftotext", "-bbox", path, "-"), &doc))
	return doc.Pages
}

// Alike fails the test unless two renderings agree where they overlap. Programs
// smooth edges differently, so it bounds the mean difference over the whole, and
// over each square of 16 pixels, which a misplaced letter or corner would break.
func Alike(t testing.TB, a, b *image.RGBA) {
	t.Helper()
	const square, mostOverall, mostInSquare = 16, 3.0, 32.0
	if d := a.Rect.Size().Sub(b.Rect.Size()); max(d.X, -d.X, d.Y, -d.Y) > 1 {
		t.Fatalf("the sizes are %v and %v", a.Rect.Size(), b.Rect.Size())
	}
	both := a.Rect.Intersect(b.Rect)
	mean := func(r image.Rectangle) float64 {
		sum := 0
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for i, v := range a.Pix[a.PixOffset(r.Min.X, y):][:4*r.Dx()] {
				d := int(v) - int(b.Pix[b.PixOffset(r.Min.X, y)+i])
				sum += max(d, -d)
			}
		}
		return float64(sum) / float64(3*r.Dx()*r.Dy())
	}
	if d := mean(both); d > mostOverall {
		t.Errorf("the renderings differ by %.1f of 255 on average", d)
	}
	for y := 0; y+square <= both.Dy(); y += square {
		for x := 0; x+square <= both.Dx(); x += square {
			if d := mean(image.Rect(x, y, x+square, y+square)); d > mostInSquare {
				t.Fatalf("the renderings differ by %.0f of 255 near pixel (%d, %d)", d, x, y)
			}
		}
	}
}
