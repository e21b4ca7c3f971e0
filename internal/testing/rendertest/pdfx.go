package rendertest

import (
	"bytes"
	"image"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/internal/testing/testtool"
)

// Profile returns the path of one of Ghostscript's colour profiles, such as default_cmyk.
// They are not ours to ship.
func Profile(t testing.TB, name string) string {
	t.Helper()
	testtool.Need(t, "gs")
	path := "/usr/share/color/icc/ghostscript/" + name + ".icc"
	if _, err := os.Stat(path); err != nil && os.Getenv("CI") == "" {
		t.Skip("Ghostscript's profiles are not where Debian has them")
	}
	return path
}

var plateHeader = regexp.MustCompile(`(?s)^P7\nWIDTH (\d+)\nHEIGHT (\d+)\n.*?ENDHDR\n`)

// Plates returns a PDF's first pages as Ghostscript would print them, overprinting included.
func Plates(t testing.TB, file string, dpi, pages int) (all []*image.CMYK) {
	t.Helper()
	out := Run(t, "gs", "-q", "-sDEVICE=pamcmyk32", "-dOverprint=/simulate", "-r"+strconv.Itoa(dpi), "-dLastPage="+strconv.Itoa(pages), "-o", "-", file)
	for len(out) > 0 {
		header := plateHeader.FindSubmatch(out[:min(len(out), 200)])
		if header == nil {
			t.Fatalf("Ghostscript wrote %.40q for %s", out, file)
		}
		w, _ := strconv.Atoi(string(header[1]))
		h, _ := strconv.Atoi(string(header[2]))
		page := image.NewCMYK(image.Rect(0, 0, w, h))
		all, out = append(all, page), out[len(header[0])+copy(page.Pix, out[len(header[0]):]):]
	}
	return all
}

// notInPDFX lists names and operators as qpdf writes them. Searching for each is far quicker
// than a regular expression, over a file's every stream.
var notInPDFX = []string{
	"/DeviceRGB", "/CalRGB", "/ICCBased", "/SMask", "/Transparency", "/LZWDecode", "/JPXDecode", "/JavaScript", "/Encrypt", "/EmbeddedFiles",
	" /ca ", " /CA ", " /BM /", " rg\n", " RG\n",
}

// WantPDFX holds a file to the rules of PDF/X-1a:2003, and its first pages to a limit of ink.
func WantPDFX(t testing.TB, file string, inkLimit int) {
	t.Helper()
	info, plain := string(Run(t, "pdfinfo", file)), Run(t, "qpdf", "--qdf", "--object-streams=disable", file, "-")
	for _, want := range []string{`PDF version: +1\.[34]\n`, `PDF subtype: +PDF/X-1a:2003`, `Title: +\S`, `CreationDate: +\S`, `ModDate: +\S`} {
		if !regexp.MustCompile(want).MatchString(info) {
			t.Errorf("%s: pdfinfo does not say %s", file, want)
		}
	}
	for _, want := range []string{"/Trapped /False", "/S /GTS_PDFX", "/DestOutputProfile"} {
		if !bytes.Contains(plain, []byte(want)) {
			t.Errorf("%s lacks %s", file, want)
		}
	}
	if !bytes.Contains(Run(t, "qpdf", "--show-object=trailer", file), []byte("/ID [")) {
		t.Errorf("%s has no id", file)
	}
	if pages := bytes.Count(plain, []byte("/Type /Page\n")); pages == 0 || bytes.Count(plain, []byte("/TrimBox")) != pages || bytes.Count(plain, []byte("/BleedBox")) != pages {
		t.Errorf("%s: some of its %d pages lack a TrimBox or a BleedBox", file, pages)
	}
	for _, unwanted := range notInPDFX {
		if bytes.Contains(plain, []byte(unwanted)) {
			t.Errorf("%s has %q", file, unwanted)
		}
	}
	for _, line := range strings.Split(string(Run(t, "pdfimages", "-list", file)), "\n")[2:] {
		if fields := strings.Fields(line); len(fields) > 5 && (fields[2] != "image" || fields[5] != "cmyk") {
			t.Errorf("%s has the picture %s", file, line)
		}
	}
	if fonts := Run(t, "pdffonts", file); regexp.MustCompile(` no +(yes|no) +(yes|no) `).Match(fonts) {
		t.Errorf("%s has a font that is not embedded:\n%s", file, fonts)
	}
	for i, page := range Plates(t, file, 50, 2) {
		most := 0
		for px := page.Pix; len(px) > 0; px = px[4:] {
			most = max(most, int(px[0])+int(px[1])+int(px[2])+int(px[3]))
		}
		if most*100 > inkLimit*255 {
			t.Errorf("%s, page %d, has %d%% of ink", file, i+1, most*100/255)
		}
	}
}
