package preview

import (
	"archive/zip"
	"io/fs"
	"mime"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

func listing(t *testing.T, dir string) (names []string) {
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

func TestDownloads(t *testing.T) {
	t.Parallel()
	dir := spanish(t, "erudito")
	before := listing(t, dir)
	s := start(t, dir)
	// The form sends every option, whichever button was pressed.
	const query = "?paper=letter&sides=fronts&deck=luck&back-offset=1,-1&ink-saver=on"
	buttons := all(`action="([^"]*)"`, s.get("/packs/erudito-es/downloads"))
	if len(buttons) != 10 {
		t.Fatalf("the form offers %q", buttons)
	}
	got := map[string]string{}
	for _, button := range buttons {
		r, name := s.fetch(button+query), filepath.Base(button)
		_, params, _ := mime.ParseMediaType(r.header.Get("Content-Disposition"))
		if r.status != http.StatusOK || params["filename"] != "erudito-es-"+name {
			t.Fatalf("%s: %d %v\n%s", name, r.status, r.header, text(r.body))
		}
		if got[name] = r.body; filepath.Ext(name) == ".pdf" && name != "proof.pdf" && !strings.Contains(r.body, "/MediaBox [0 0 612.00 792.00]") {
			t.Errorf("%s is not a PDF on Letter paper", name)
		}
	}
	b, err := bundle.Read(strings.NewReader(got["bundle.zip"]), int64(len(got["bundle.zip"])))
	if must(t, err); b.Manifest.Game != "erudito" {
		t.Errorf("the bundle is of %q", b.Manifest.Game)
	}
	shop, err := zip.NewReader(strings.NewReader(got["shop.zip"]), int64(len(got["shop.zip"])))
	must(t, err)
	_, err = fs.Stat(shop, "shop/sequence.pdf")
	must(t, err)
	if after := listing(t, dir); !slices.Equal(before, after) {
		t.Errorf("the pack held %q, and now holds %q", before, after)
	}
	if words := pdfText(t, got["cards.pdf"]); !strings.Contains(words, b.Deck("luck").Cards[0].ID) || strings.Contains(words, "SEQ-001") {
		t.Errorf("cards.pdf should hold the luck deck alone:\n%s", words)
	}
}

func pdfText(t *testing.T, pdf string) string {
	t.Helper()
	command := exec.Command(testtool.Need(t, "pdftotext"), "-", "-")
	command.Stdin = strings.NewReader(pdf)
	out, err := command.Output()
	must(t, err)
	return string(out)
}

func TestDownloadsOfAFaultyPack(t *testing.T) {
	t.Parallel()
	s := start(t, folder(t, "pack.yaml", triviaPack, "q.csv", capitals+"Music,Who has no answer?,,\n"))
	const downloads = "/packs/quiz/downloads"
	s.shows(downloads, "Leave out the faulty rows", "!Board PDF", "!Rules PDF")
	for path, want := range map[string]struct {
		status int
		reason string
	}{
		"/cards.pdf":  {http.StatusConflict, "some rows have errors"},
		"/bundle.zip": {http.StatusConflict, "some rows have errors"},
		"/cards.pdf?skip-invalid=on&back-offset=far": {http.StatusBadRequest, `"far" is not an offset`},
		"/cards.pdf?skip-invalid=on&margin=wide":     {http.StatusBadRequest, `"wide" is not a margin`},
		"/cards.pdf?skip-invalid=on&deck=tv":         {http.StatusBadRequest, `no deck "tv"`},
		"/board.pdf?skip-invalid=on":                 {http.StatusNotFound, "nothing to print"},
	} {
		if r := s.fetch(downloads + path); r.status != want.status || !strings.Contains(text(r.body), want.reason) {
			t.Errorf("%s: %d\n%s", path, r.status, text(r.body))
		}
	}
	book, err := excelize.OpenReader(strings.NewReader(s.get(downloads + "/findings.xlsx")))
	must(t, err)
	var marked []string
	for _, tab := range book.GetSheetList() {
		comments, err := book.GetComments(tab)
		must(t, err)
		for _, c := range comments {
			marked = append(marked, c.Cell)
		}
	}
	if !slices.Equal(marked, []string{"C5"}) {
		t.Errorf("the annotated workbook has comments on %q", marked)
	}
	if words := pdfText(t, s.get(downloads+"/cards.pdf?skip-invalid=on")); !strings.Contains(words, "Debussy") || strings.Contains(words, "Q-004") {
		t.Errorf("cards.pdf should lack only the faulty row:\n%s", words)
	}
}
