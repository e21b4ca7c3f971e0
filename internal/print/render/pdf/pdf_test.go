package pdf

import (
	"bytes"
	"errors"
	"image/color"
	"io"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

// document has a 63 × 88 mm page for each list of items.
func document(pages ...[]scene.Item) Document {
	return Document{Sheets: len(pages), Sheet: func(i int) []Page {
		return []Page{{W: 63 * scene.MM, H: 88 * scene.MM, Trim: rt.Box(3, 5, 57, 80), Items: pages[i]}}
	}}
}

func save(t *testing.T, doc Document) string {
	t.Helper()
	return rt.Save(t, "test.pdf", func(w io.Writer) error { return Write(w, doc) })
}

// expanded returns a document with its streams uncompressed by qpdf.
func expanded(t *testing.T, doc Document) string {
	t.Helper()
	return string(rt.Run(t, "qpdf", "--qdf", save(t, doc), "-"))
}

func text(s string) []scene.Item {
	return []scene.Item{&scene.Text{At: rt.At(5, 20), Font: font.Regular, Size: 9, Text: s}}
}

func TestTextCanBeReadBack(t *testing.T) {
	// The UTF-16 bytes of these include brackets, a backslash and a carriage return.
	const awkward = `(a\b) čĨĩŜ Ċ ¿ñ?`
	if got := rt.Pages(t, save(t, document(text(awkward))))[0].Text(); got != awkward+" " {
		t.Errorf("got %q", got)
	}
}

func TestOnlyUsedFontsAreEmbedded(t *testing.T) {
	lines := strings.Split(strings.TrimSpace(string(rt.Run(t, "pdffonts", save(t, document(text("a"), text("b")))))), "\n")
	if fonts := lines[2:]; len(fonts) != 1 || !strings.Contains(fonts[0], "roboto") || !strings.Contains(fonts[0], " yes ") {
		t.Errorf("the fonts are %q", fonts)
	}
}

func TestSharedArtAndPicturesAreStoredOnce(t *testing.T) {
	count := func(doc Document) [2]int {
		file := expanded(t, doc)
		return [2]int{strings.Count(file, "/Subtype /Form"), strings.Count(file, "/Subtype /Image")}
	}
	front, copied := rt.Sampler(t).Front, rt.Sampler(t).Front
	if once, thrice := count(document(front)), count(document(front, front, copied)); once != thrice || once[0] == 0 || once[1] == 0 {
		t.Errorf("one page has %v forms and pictures, and three like it have %v", once, thrice)
	}
}

// Searching the file for each form would make this take minutes.
func BenchmarkAFormOnEveryPage(b *testing.B) {
	pages := make([][]scene.Item, 5000)
	for i := range pages {
		pages[i] = []scene.Item{&scene.Group{Shared: true, Bounds: rt.Box(0, 0, 63, 88), Items: text(strconv.Itoa(i))}}
	}
	for b.Loop() {
		if err := Write(io.Discard, document(pages...)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestSameBytesAtAnyCoreCount(t *testing.T) {
	pages := [][]scene.Item{rt.Sampler(t).Front}
	var inOneForm []scene.Item
	for i := range uint8(12) { // pictures of one width, which fpdf writes in map order
		img := &scene.Image{Box: rt.Box(0, 0, 9, 9), Picture: rt.PNG(t, rt.Quadrants(color.NRGBA{i, 0, 0, 255}))}
		pages, inOneForm = append(pages, append(text(string(rune('à'+i))), img)), append(inOneForm, img)
	}
	pages = append(pages, []scene.Item{&scene.Group{Shared: true, Bounds: rt.Box(0, 0, 9, 9), Items: inOneForm}})
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first []byte
	for _, cores := range []int{1, 2, 3, 8, 1} {
		runtime.GOMAXPROCS(cores)
		var file bytes.Buffer
		if err := Write(&file, document(pages...)); err != nil {
			t.Fatal(err)
		}
		if first == nil {
			first = file.Bytes()
		} else if !bytes.Equal(first, file.Bytes()) {
			t.Fatalf("the file differs on %d cores", cores)
		}
	}
}

func TestBoxesAreMeasuredFromTheTop(t *testing.T) {
	info := strings.Join(strings.Fields(string(rt.Run(t, "pdfinfo", "-box", save(t, document(nil))))), " ")
	for _, want := range []string{"BleedBox: 0.00 0.00 178.58 249.45", "TrimBox: 8.50 8.51 170.08 235.28"} {
		if !strings.Contains(info, want) {
			t.Errorf("no %q in %s", want, info)
		}
	}
}

func TestPureBlackIsKInkEvenBesideATransparentPicture(t *testing.T) {
	doc := document(rt.Sampler(t).Front)
	doc.PureBlack = true
	if file := expanded(t, doc); !strings.Contains(file, "0 0 0 1 k\nBT") || strings.Contains(file, "/Transparency") {
		t.Error("black text is not K ink, or the page blends in RGB")
	}
}

func TestSpotColourMayHaveAnyName(t *testing.T) {
	doc := document([]scene.Item{&scene.Shape{Path: rt.Box(5, 5, 20, 20).Path(), Stroke: &scene.Stroke{Width: 2 * scene.MM}}})
	doc.Spot = "Línea (corte) #1/2"
	if objects := string(rt.Run(t, "qpdf", "--json", save(t, doc))); !strings.Contains(objects, `"/`+doc.Spot+`"`) {
		t.Errorf("the name is not in %s", objects)
	}
	if c := rt.Raster(t, save(t, doc), 254)[0].RGBAAt(50, 100); c.R < 200 || c.G > 50 {
		t.Errorf("the line shows as %v, not magenta", c)
	}
}

func TestNothingPanics(t *testing.T) {
	broken := []scene.Item{&scene.Text{Font: &font.Face{Name: "cut", TTF: font.Regular.TTF[:3000]}, Size: 9, Text: "a"}}
	for name, doc := range map[string]Document{
		"emoji":          document(text("😀")),
		"invalid UTF-8":  document(text("a\xff")),
		"truncated font": document(broken, broken, broken),
		"failing layout": {Sheets: 3, Sheet: func(int) []Page { panic("boom") }},
	} {
		var file bytes.Buffer
		if err := Write(&file, doc); err == nil || file.Len() > 0 {
			t.Errorf("%s: error %v after %d bytes", name, err, file.Len())
		}
	}
	doc := document(nil)
	doc.Title = "😀 \xff (title)"
	save(t, doc)
}

func TestAFailedWriteIsReported(t *testing.T) {
	full := errors.New("disk full")
	if err := Write(writerFunc(func([]byte) (int, error) { return 0, full }), document(nil)); !errors.Is(err, full) {
		t.Errorf("got %v", err)
	}
}
