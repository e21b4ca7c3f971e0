// Package pdf writes pages of scenes as a PDF document.
//
// fpdf owns the document: its objects, fonts, pictures and colours. The drawing
// operators of each page are encoded and compressed here, on every core, and
// handed to it in page order.
package pdf

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync/atomic"

	"codeberg.org/go-pdf/fpdf"

	"github.com/mazo-cards/mazo/internal/design/font"
	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/print/separate"
)

// Document is a PDF file that has not been written yet.
type Document struct {
	Title  string
	Sheets int
	// Sheet lays out pages that are made together, such as a front and its back.
	// It is called once for each i below Sheets, from several goroutines at a time.
	Sheet func(i int) []Page
	// PureBlack writes black as K ink alone. Other colours are RGB.
	PureBlack bool
	// Press, when set, makes the document PDF/X-1a:2003, with every colour in its inks.
	Press *separate.Press
	// Spot, when set, is the name of the spot colour that every line is drawn in.
	Spot string
	// Duplex is asked of the viewer, as printing at 100% always is.
	Duplex Duplex
	// Cancelled, if set, is asked before each sheet, and its error ends the writing.
	Cancelled func() error
}

// Page is one page. The origin is its top left corner.
type Page struct {
	W, H  scene.Len
	Items []scene.Item
	// Trim is the finished size, for a print shop, and the rest of the page is
	// bleed. A document states it on all of its pages or on none.
	Trim scene.Rect
}

// encodedPage is a page whose items have become operators.
type encodedPage struct {
	size    fpdf.SizeType
	trim    scene.Rect
	content stream
}

// Write writes the document. The same document always gives the same bytes.
func Write(w io.Writer, doc Document) (err error) {
	defer recoverAsError(&err)
	res := newResources(doc)
	sheets := make([][]encodedPage, doc.Sheets)
	var workers parallel.Group
	var next atomic.Int64
	for range min(runtime.GOMAXPROCS(0), doc.Sheets) {
		workers.Go(func() (err error) {
			defer next.Store(int64(doc.Sheets)) // a failure stops the others too
			defer recoverAsError(&err)
			e := &encoder{res: res, fonts: map[*font.Face]*usedFont{}, deflater: new(deflater)}
			for i := int(next.Add(1)) - 1; i < doc.Sheets && e.err == nil; i = int(next.Add(1)) - 1 {
				if doc.Cancelled != nil && doc.Cancelled() != nil {
					return doc.Cancelled()
				}
				for _, page := range doc.Sheet(i) {
					sheets[i] = append(sheets[i], e.page(page))
				}
			}
			res.mergeRunes(e.fonts)
			return e.err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	return res.assemble(w, slices.Concat(sheets...))
}

// recoverAsError turns a panic into an error, since fpdf panics on some bad input.
func recoverAsError(err *error) {
	if r := recover(); r != nil {
		*err = diag.Msg("write.pdf-failed", "cause", fmt.Errorf("%v", r))
	}
}

// assemble gives fpdf the pages and all that they refer to, and writes its file.
func (r *resources) assemble(w io.Writer, pages []encodedPage) error {
	f := r.file
	f.SetTitle(plainTitle(r.doc.Title), true)
	f.SetCreator("mazo", false)
	if r.doc.Spot != "" {
		addSpot(f, r.doc.Spot)
	}
	r.subsetFonts()
	for i, p := range pages {
		f.AddPageFormat("P", p.size)
		if p.trim != (scene.Rect{}) {
			f.SetPageBox("BleedBox", 0, 0, p.size.Wd, p.size.Ht)
			f.SetPageBox("TrimBox", points(p.trim.X), p.size.Ht-points(p.trim.Y+p.trim.H), points(p.trim.W), points(p.trim.H))
		}
		if i == 0 {
			f.UseTemplate(r.indexForm())
		}
		f.RawWriteStr(string(p.content))
	}
	return f.Output(writerFunc(func(file []byte) (int, error) {
		if err := r.patch(file, pages); err != nil {
			return 0, err
		}
		u, err := newUpdate(file)
		if err == nil && r.doc.Press != nil {
			err = u.conform(r)
		} else if err == nil {
			err = u.askViewer(r.doc.Duplex)
		}
		if err != nil {
			return 0, err
		}
		n, err := w.Write(file)
		if err == nil {
			_, err = w.Write(u.bytes())
		}
		return n, err
	}))
}

// writerFunc receives fpdf's finished file, which comes in one call.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

const pointsPerLen = 72.0 / 25400

func points(l scene.Len) float64 { return float64(l) * pointsPerLen }
