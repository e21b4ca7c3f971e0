package pdf

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/print/separate"
	"github.com/mazo-cards/mazo/internal/read/picture"
)

// This file holds what a Document with a Press does otherwise, to be PDF/X-1a:2003. Only a
// page's own operators can name the overprint states and the CMYK pictures, and
// separate.Press.Page leaves neither in a form.

// The operators that turn overprinting on and off.
const overprintOn, overprintOff = "/Overprint gs", "/Knockout gs"

// With OPM 1, an ink at 0% leaves the ink beneath it.
const overprintStates = "/ExtGState <</Overprint <</Type /ExtGState /OP true /op true /OPM 1>> /Knockout <</Type /ExtGState /OP false /op false>>>>"

func (e *encoder) setOverprint(on bool) {
	if e.state.overprint == on {
		return
	}
	if e.state.overprint = on; on {
		e.op(overprintOn)
	} else {
		e.op(overprintOff)
	}
}

func (e *encoder) setInk(ink separate.Ink) {
	if !e.state.hasFill || e.state.ink != ink {
		e.state.ink, e.state.hasFill = ink, true
		e.ink(ink, "k")
	}
}

func (e *encoder) ink(ink separate.Ink, op string) {
	for _, v := range ink {
		e.decimal(math.Floor(float64(v)/255*1e4) / 1e4) // never up, which could pass the limit
	}
	e.op(op)
}

// plate is a picture in the four inks. fpdf takes such a picture only as a JPEG file,
// whose losses could also pass the limit of ink.
type plate struct {
	w, h int
	data stream
}

// separateImage stores a picture for the update, and returns its name.
func (r *resources) separateImage(file picture.File) (storedImage, error) {
	pixels, err := file.Pixels()
	if err != nil {
		return storedImage{}, err
	}
	w, h := pixels.Rect.Dx(), pixels.Rect.Dy()
	inks := make([]byte, 0, 4*w*h)
	for y := range h {
		// Each pixel is stored as its difference from the last, which compresses better.
		var last separate.Ink
		for px := range slices.Chunk(pixels.Pix[y*pixels.Stride:][:4*w], 4) {
			ink := r.doc.Press.Ink(scene.Colour{R: px[0], G: px[1], B: px[2]})
			inks, last = append(inks, ink[0]-last[0], ink[1]-last[1], ink[2]-last[2], ink[3]-last[3]), ink
		}
	}
	name, data := fmt.Sprintf("/P%.12x", sha256.Sum256(file.Data)), new(deflater).deflate(inks)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.plates[name] = plate{w, h, data}
	return storedImage{name: name}, nil
}

// resourcesObject is the number of the one dictionary of resources that fpdf's pages share.
const resourcesObject = 2

// conform adds what PDF/X asks for: the output intent, the keys that claim it, and an id.
func (u *update) conform(r *resources) error {
	press, hash := r.doc.Press, sha256.New()
	hash.Write(u.file)
	var pictures strings.Builder
	for _, name := range slices.Sorted(maps.Keys(r.plates)) {
		p := r.plates[name]
		fmt.Fprintf(&pictures, "%s %d 0 R\n", name, u.addStream(fmt.Sprintf(
			"/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /DeviceCMYK /BitsPerComponent 8 /DecodeParms <</Predictor 2 /Colors 4 /Columns %[1]d>>",
			p.w, p.h), p.data))
	}
	profile := u.addStream("/N 4", new(deflater).deflate(press.Data))
	hash.Write(press.Data)
	u.id = fmt.Sprintf("%.16x", hash.Sum(nil))
	// The catalog is written anew, since fpdf's lists embedded files, if none.
	u.objects[u.root] = fmt.Appendf(nil, "<<\n/Type /Catalog\n/Pages 1 0 R\n/OutputIntents [<</Type /OutputIntent /S /GTS_PDFX "+
		"/OutputConditionIdentifier (Custom) /OutputCondition %s /Info %[1]s /DestOutputProfile %d 0 R>>]\n>>", asciiString(press.Name), profile)
	err := cmp.Or(u.extend(u.info, "/Trapped /False\n/GTS_PDFXVersion (PDF/X-1a:2003)"), u.extend(resourcesObject, overprintStates))
	u.objects[resourcesObject] = bytes.Replace(u.objects[resourcesObject], []byte("/XObject <<\n"), []byte("/XObject <<\n"+pictures.String()), 1)
	return err
}

// asciiString writes a PDF string, with a question mark for any character that needs more.
func asciiString(text string) string {
	out := []byte{'('}
	for _, r := range text {
		if r < ' ' || r > '~' {
			r = '?'
		}
		out = appendEscaped(out, byte(r))
	}
	return string(out) + ")"
}
