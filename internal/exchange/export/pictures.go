package export

import (
	"bytes"
	"image"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/mazo-cards/mazo/internal/design/scene"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/parallel"
	"github.com/mazo-cards/mazo/internal/print/render/png"
	"github.com/mazo-cards/mazo/internal/project/output"
)

// pictureQueue is the pictures of an export, in the order of writing. While one is
// written, the next few are drawn on the other cores.
type pictureQueue struct {
	folder   string
	progress func(done, total int)
	hasher   scene.Hasher
	files    []output.File
	draw     []func() ([]byte, error)

	mu      sync.Mutex
	started map[int]func() ([]byte, error) // by index; each waits for its picture
	written int
}

func newPictureQueue(job Job, opts Options) *pictureQueue {
	return &pictureQueue{folder: opts.To, progress: job.Progress, started: map[int]func() ([]byte, error){}}
}

// run returns a run that writes the pictures and then the other files.
func (q *pictureQueue) run(others ...output.File) Run {
	inFolder := func(name string) bool { return strings.HasPrefix(name, q.folder+"/") }
	return Run{Files: slices.Concat(q.files, others), Summary: diag.Msg("done.pictures", "count", len(q.files)), owns: inFolder}
}

// add adds a picture under a name within the target's folder.
func (q *pictureQueue) add(name string, draw func() ([]byte, error)) {
	i := len(q.files)
	q.draw = append(q.draw, draw)
	q.files = append(q.files, output.File{Name: q.folder + "/" + name, Write: func(w io.Writer) error {
		data, err := q.start(i)()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	}})
}

// start starts drawing picture i and the next few, and returns a function that waits
// for picture i.
func (q *pictureQueue) start(i int) func() ([]byte, error) {
	const mostAhead = 4 // a sheet or a board takes up to 100 MB while it is drawn
	q.mu.Lock()
	defer q.mu.Unlock()
	for next := i; next < min(i+min(runtime.GOMAXPROCS(0), mostAhead), len(q.draw)); next++ {
		if q.started[next] == nil {
			var drawing parallel.Group
			var data []byte
			drawing.Go(func() (err error) {
				data, err = q.draw[next]()
				return err
			})
			q.started[next] = func() ([]byte, error) {
				err := drawing.Wait()
				return data, err
			}
		}
	}
	defer delete(q.started, i)
	if q.written++; q.progress != nil {
		q.progress(min(q.written, len(q.draw)), len(q.draw))
	}
	return q.started[i]
}

func encode(img image.Image, dpi int) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, img, dpi)
	return file.Bytes(), err
}

// cutOut draws one side of a piece at its cut size, transparent outside its outline.
func cutOut(piece scene.Piece, side scene.Side, dpi int) (*image.RGBA, error) {
	img := image.NewRGBA(image.Rect(0, 0, max(1, png.Pixels(piece.W, dpi)), max(1, png.Pixels(piece.H, dpi))))
	face := &scene.Group{Items: onWhite(piece, side)}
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

// onWhite returns a face on white that reaches well past its bleed.
func onWhite(piece scene.Piece, side scene.Side) []scene.Item {
	return append([]scene.Item{png.Paper(piece.Box().Inset(-4 * scene.Bleed).Path())}, piece.Face(side)...)
}

// dpiWithin lowers a resolution until a piece's longer side is at most so many pixels.
func dpiWithin(piece scene.Piece, dpi, pixels int) int {
	return max(1, min(dpi, pixels*25400/int(max(piece.W, piece.H))))
}
