package pdf

// Each test shows the behaviour of fpdf that a workaround answers or relies on.
// When one fails after an upgrade, that workaround can go or must change.

import (
	"bytes"
	"fmt"
	"image/color"
	"io"
	"strings"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-pdf/fpdf"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/read/picture"
	rt "github.com/mazo-cards/mazo/internal/testing/rendertest"
)

func bare(t *testing.T, draw func(*fpdf.Fpdf)) string {
	t.Helper()
	f := newFile()
	f.AddPage()
	draw(f)
	var file strings.Builder
	if err := f.Output(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func varies(t *testing.T, draw func(*fpdf.Fpdf)) bool {
	t.Helper()
	first := bare(t, draw)
	for range 300 {
		if bare(t, draw) != first {
			return true
		}
	}
	return false
}

func quadrantsFile(t *testing.T, last color.NRGBA) picture.File {
	t.Helper()
	file, err := rt.PNG(t, rt.Quadrants(last)).File(picture.ForPrint(64))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func drawPicture(t *testing.T, f *fpdf.Fpdf, last color.NRGBA) {
	t.Helper()
	name := fmt.Sprint(last)
	f.RegisterImageOptionsReader(name, fpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(quadrantsFile(t, last).Data))
	f.Image(name, 0, 0, 9, 9, false, "", 0, "")
}

func TestFpdfWritesInMapOrder(t *testing.T) {
	for name, draw := range map[string]func(*fpdf.Fpdf){
		"pictures of one width": func(f *fpdf.Fpdf) {
			drawPicture(t, f, color.NRGBA{1, 0, 0, 255})
			drawPicture(t, f, color.NRGBA{2, 0, 0, 255})
		},
		"page boxes": func(f *fpdf.Fpdf) {
			f.SetPageBox("TrimBox", 1, 1, 5, 5)
			f.SetPageBox("BleedBox", 0, 0, 7, 7)
		},
		"spot colours": func(f *fpdf.Fpdf) {
			addSpot(f, "a")
			addSpot(f, "b")
		},
	} {
		if !varies(t, draw) {
			t.Errorf("fpdf now sorts %s", name)
		}
	}
}

func TestFpdfDropsTheFractionFromAWidth(t *testing.T) {
	stored, err := storeImage(quadrantsFile(t, color.NRGBA{A: 255}))
	if err != nil {
		t.Fatal(err)
	}
	all := newForm(rt.Box(0, 0, 1, 1))
	all.images["a"] = stored.info
	file := bare(t, func(f *fpdf.Fpdf) { f.UseTemplate(all) })
	if !strings.Contains(file, "/Width 64\n") || !strings.Contains(file, stored.name+" ") {
		t.Error("the picture is not in the file under its name and true width")
	}
	if width, _ := stored.info.Extent(); width <= 64 || width >= 65 {
		t.Errorf("the stored width is %v", width)
	}
}

func TestFpdfBlendsInRGBOnceAPictureHasAlpha(t *testing.T) {
	file := []byte(bare(t, func(f *fpdf.Fpdf) { drawPicture(t, f, color.NRGBA{}) }))
	before := bytes.Contains(file, []byte("/Transparency"))
	dropBlending(file)
	if after := bytes.Contains(file, []byte("/Transparency")); !before || after {
		t.Errorf("a blending space before: %t, after: %t", before, after)
	}
}

func TestFpdfNamesAndSelectsTheSpotColour(t *testing.T) {
	file := bare(t, func(f *fpdf.Fpdf) { f.AddSpotColor("a(b", 0, 100, 0, 0) })
	if name := strings.Fields(strokeInSpot)[0]; !strings.Contains(file, "/Separation /a(b\n") || !strings.Contains(file, name+" ") {
		t.Errorf("fpdf now escapes the name, or does not call the colour %s", name)
	}
}

func TestFpdfCannotWriteATitleBeyondUFFFF(t *testing.T) {
	defer func() { _ = recover() }()
	if file := bare(t, func(f *fpdf.Fpdf) { f.SetTitle("😀", true) }); strings.Contains(file, "\xd8\x3d\xde\x00") {
		t.Error("fpdf now writes such titles rightly")
	}
}

func TestFpdfWritesToAFontsBytes(t *testing.T) {
	ttf := bytes.Clone(dejavusansmono.TTF) // it takes glyphs that share one stated width
	bare(t, func(f *fpdf.Fpdf) {
		f.AddUTF8FontFromBytes("a", "", ttf)
		f.SetFont("a", "", 9)
		f.Text(0, 0, "añ")
	})
	if bytes.Equal(ttf, dejavusansmono.TTF) {
		t.Error("fpdf now leaves a font's bytes alone")
	}
}

func TestFpdfKeepsGlyphsFromAnUnusedTemplate(t *testing.T) {
	size := func(text string) int {
		return len(bare(t, func(f *fpdf.Fpdf) {
			if _, err := addFont(f, font.Regular); err != nil {
				t.Fatal(err)
			}
			keepGlyphs(f, font.Regular, text)
		}))
	}
	if few, many := size("a"), size("abcdefghijklmnopqrstuvwxyz"); many < few+500 {
		t.Errorf("the file has %d bytes with one letter and %d with 26", few, many)
	}
}

func TestFpdfLeavesAStreamAloneAndWritesItsFileInOneCall(t *testing.T) {
	s := new(deflater).deflate([]byte("0 0 9 9 re f"))
	f := newFile()
	f.AddPage()
	f.RawWriteStr(string(s))
	path := rt.Save(t, "stream.pdf", func(w io.Writer) error {
		return f.Output(writerFunc(func(file []byte) (int, error) {
			if _, _, err := declareFilter(file, s); err != nil {
				return 0, err
			}
			return w.Write(file)
		}))
	})
	if !bytes.Contains(rt.Run(t, "qpdf", "--qdf", path, "-"), []byte("stream\n0 0 9 9 re f")) {
		t.Error("the page does not hold just the operators that it was given")
	}
}
