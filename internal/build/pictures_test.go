package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/read/pack"
)

func photograph(t *testing.T, w, h int) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, w, h)), nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// croppedRows returns a pack whose rows have these answers to one question, and one
// photograph with these attributes of a crop.
func croppedRows(t *testing.T, photo []byte, answersAndCrops ...string) pack.Source {
	t.Helper()
	book := excelize.NewFile()
	err := book.SetSheetRow("Sheet1", "A1", &[]string{"question", "answer", "picture"})
	for i := 0; i < len(answersAndCrops); i += 2 {
		row := 2 + i/2
		err = errors.Join(err, book.SetSheetRow("Sheet1", fmt.Sprint("A", row), &[]string{"Who is this?", answersAndCrops[i]}),
			book.AddPictureFromBytes("Sheet1", fmt.Sprint("C", row), &excelize.Picture{Extension: ".jpg", File: photo}))
	}
	whole, failure := book.WriteToBuffer()
	if err = errors.Join(err, failure); err != nil {
		t.Fatal(err)
	}
	// Excelize cannot crop, so the crops are put into the drawing that it wrote.
	if book, err = excelize.OpenReader(whole); err != nil {
		t.Fatal(err)
	}
	const part = "xl/drawings/drawing1.xml"
	stored, _ := book.Pkg.Load(part)
	pieces := strings.Split(string(stored.([]byte)), "<a:stretch>")
	for i := range len(pieces) - 1 {
		pieces[i] += "<a:srcRect " + answersAndCrops[2*i+1] + "/>"
	}
	book.Pkg.Store(part, []byte(strings.Join(pieces, "<a:stretch>")))
	cropped, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return pack.Source{FS: fstest.MapFS{"q.xlsx": {Data: cropped.Bytes()}}, Bare: "q.xlsx"}
}

func checkFindings(t *testing.T, r *Result, want ...string) {
	t.Helper()
	var got []string
	for _, f := range r.Findings {
		got = append(got, fmt.Sprint(f.Code, " in row ", f.Row))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCropsOfOnePhotographAreDifferentPicturesWithOneIdentity(t *testing.T) {
	photo := photograph(t, 1600, 600)
	r := Run(croppedRows(t, photo, "Ana", `r="50000"`, "Luis", `l="50000"`, "Ana", `r="40000"`, "Ana", `r="50001"`, "Eva", `l="90000" b="50000"`), Options{})
	checkFindings(t, r, "duplicate in row 5", "picture-resolution in row 6")
	for _, e := range r.Pack.Entries {
		if want := fmt.Sprintf("media/%.6x", sha256.Sum256(photo)); e.Identity.Rest != want {
			t.Errorf("row %d is known by %q, want %q", e.Row, e.Identity.Rest, want)
		}
	}
}

func TestTheBundleHoldsEachCropReduced(t *testing.T) {
	r := Run(croppedRows(t, photograph(t, 4096, 80), "Ana", ``, "Luis", `l="75000"`), Options{NoPaper: true})
	var file bytes.Buffer
	if err := r.BundleFile().Write(&file); err != nil {
		t.Fatal(err)
	}
	b, err := bundle.Read(bytes.NewReader(file.Bytes()), int64(file.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []image.Point{{2048, 40}, {1024, 80}} {
		config, err := jpeg.DecodeConfig(bytes.NewReader(b.Media[b.Decks[0].Cards[i].Entries[0].Picture]))
		if got := image.Pt(config.Width, config.Height); err != nil || got != want {
			t.Errorf("picture %d: got %v, want %v (%v)", i, got, want, err)
		}
	}
}

func TestDamagedPixelsAreAFindingWithOrWithoutPaper(t *testing.T) {
	photo := photograph(t, 100, 100)
	files := fstest.MapFS{
		"q.csv": {Data: []byte("question,answer,picture\nWho is this?,Ana,cut.jpg\nWhere is Lima?,Peru,\n")}, "cut.jpg": {Data: photo[:len(photo)-20]},
	}
	for _, noPaper := range []bool{false, true} {
		r := Run(pack.Source{FS: files, Bare: "q.csv"}, Options{NoPaper: noPaper, SkipInvalid: true})
		checkFindings(t, r, "picture-missing in row 2")
		if err := r.BundleFile().Write(io.Discard); err != nil {
			t.Error(err)
		}
	}
}
