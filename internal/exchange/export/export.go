// Package export turns a pack's stacks into pictures for print-on-demand shops
// and for Tabletop Simulator.
package export

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"net/url"
	"runtime"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// The targets, spelt as the --to flag takes them. Each is also a folder of outputs.
const (
	PNG = "png"
	TTS = "tts"
)

// Job is a pack that is ready to export.
type Job struct {
	Title  string
	Stacks []scene.Stack
	// Folder is the absolute path of the pack's output folder. Without a BaseURL,
	// Tabletop Simulator finds its pictures there.
	Folder string
	// Progress, when set, hears how many pictures have been written.
	Progress func(done, total int)
}

// Options says what to export.
type Options struct {
	To      string // PNG or TTS
	Vendor  string // for PNG: one of Vendors, or empty for faces at their cut size
	BaseURL string // for TTS: where the pictures will be hosted
}

// Check reports options that are unknown or do not go together.
func (o Options) Check() error {
	switch {
	case o.To == "":
		return errors.New("say what to export with --to png or --to tts")
	case o.To != PNG && o.To != TTS:
		return fmt.Errorf("mazo cannot export to %s; use --to png or --to tts", diag.Quote(o.To))
	case o.Vendor != "" && o.To != PNG:
		return errors.New("--vendor goes with --to png")
	case o.BaseURL != "" && o.To != TTS:
		return errors.New("--base-url goes with --to tts")
	case o.Vendor != "" && findVendor(o.Vendor) == nil:
		return fmt.Errorf("%s is not a vendor that mazo knows; use %s", diag.Quote(o.Vendor), diag.List("or", Vendors()...))
	}
	if u, err := url.Parse(o.BaseURL); o.BaseURL != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
		return fmt.Errorf("--base-url needs a web address such as https://example.org/my-game, not %s", diag.Quote(o.BaseURL))
	}
	return nil
}

// Run is a planned export. Pictures are drawn when its files are written.
type Run struct {
	Files    []output.File // quickest when written in order
	Pictures int

	folder string
}

// Owns reports whether the run answers for an output of this name, so that an
// earlier one is stale unless the run has a file to replace it.
func (r Run) Owns(name string) bool { return strings.HasPrefix(name, r.folder+"/") }

// Export plans an export. Findings are decks that the vendor cannot make, and
// with any there is no run. An error means that the options are wrong.
func Export(job Job, opts Options) (Run, []diag.Finding, error) {
	if err := opts.Check(); err != nil {
		return Run{}, nil, err
	}
	g := &gallery{folder: opts.To, progress: job.Progress}
	var last []output.File
	if opts.To == TTS {
		last = append(last, g.tabletop(job, opts.BaseURL))
	} else if findings := g.faces(job.Stacks, findVendor(opts.Vendor)); len(findings) > 0 {
		return Run{}, diag.Sort(findings), nil
	}
	return Run{Files: append(g.files, last...), Pictures: len(g.files), folder: g.folder}, nil, nil
}

// gallery is the pictures of an export. While one is written, the next few are
// drawn on the other cores.
type gallery struct {
	folder   string
	progress func(done, total int)
	hasher   scene.Hasher
	files    []output.File
	draw     []func() ([]byte, error)

	mu      sync.Mutex
	started map[int]func() ([]byte, error)
	written int
}

// add adds a picture under a name within the gallery's folder.
func (g *gallery) add(name string, draw func() ([]byte, error)) {
	i := len(g.files)
	g.draw = append(g.draw, draw)
	g.files = append(g.files, output.File{Name: g.folder + "/" + name, Write: func(w io.Writer) error {
		data, err := g.take(i)()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}})
}

func (g *gallery) take(i int) func() ([]byte, error) {
	const mostAhead = 4 // a sheet or a board takes up to 100 MB while it is drawn
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.started == nil {
		g.started = map[int]func() ([]byte, error){}
	}
	for next := i; next < min(i+min(runtime.GOMAXPROCS(0), mostAhead), len(g.draw)); next++ {
		if g.started[next] == nil {
			result := sync.OnceValues(g.draw[next])
			g.started[next] = result
			go func() { _, _ = result() }() // its turn to be written collects the result
		}
	}
	defer delete(g.started, i)
	if g.written++; g.progress != nil {
		g.progress(min(g.written, len(g.draw)), len(g.draw))
	}
	return g.started[i]
}

func encode(img image.Image, dpi int) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, img, dpi)
	return file.Bytes(), err
}

// cutOut draws one side of a piece at its cut size, transparent outside its outline.
func cutOut(piece scene.Piece, side scene.Side, dpi int) (*image.RGBA, error) {
	img := image.NewRGBA(image.Rect(0, 0, max(1, png.Pixels(piece.W, dpi)), max(1, png.Pixels(piece.H, dpi))))
	face := &scene.Group{Items: onPaper(piece, side)}
	if len(piece.Cut) > 0 {
		face.Clip = piece.Outline(side)
	}
	return img, png.Draw(img, []scene.Item{face}, piece.Box())
}

func cutOutFile(piece scene.Piece, side scene.Side, dpi int) ([]byte, error) {
	img, err := cutOut(piece, side, dpi)
	if err != nil {
		return nil, err
	}
	return encode(img, dpi)
}

// onPaper returns a face on white that reaches well past its bleed.
func onPaper(piece scene.Piece, side scene.Side) []scene.Item {
	return append([]scene.Item{png.Paper(piece.Box().Inset(-4 * scene.Bleed).Path())}, piece.Face(side)...)
}

// dpiWithin lowers a resolution until a piece's longer side is at most so many pixels.
func dpiWithin(piece scene.Piece, dpi, pixels int) int {
	return max(1, min(dpi, pixels*25400/int(max(piece.W, piece.H))))
}
